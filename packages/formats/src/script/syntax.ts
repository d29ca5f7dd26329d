import type { BySuit, Holding, Seat, Suit, Vulnerability } from "@bidbox/core";

/** What is added up over a hand's suits. A number picks one of the ten alternative point counts. */
export type Measure = "length" | "hcp" | "controls" | "losers" | number;

export type Operator = "||" | "&&" | "==" | "!=" | "<" | "<=" | ">" | ">=" | "+" | "-" | "*" | "/" | "%";

/** An integer expression about a deal. Zero is false. */
export type Expression =
  | { readonly kind: "number"; readonly value: number }
  | { readonly kind: "count"; readonly measure: Measure; readonly seat: Seat; readonly suit: Suit | undefined }
  | { readonly kind: "shape"; readonly seat: Seat; readonly allowed: readonly boolean[] }
  | { readonly kind: "card"; readonly seat: Seat; readonly suit: Suit; readonly rank: Holding }
  | { readonly kind: "not" | "imps" | "variable"; readonly operand: Expression }
  | {
      readonly kind: "binary";
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
      readonly line: number;
    }
  | { readonly kind: "choice"; readonly test: Expression; readonly chosen: Expression; readonly otherwise: Expression };

/** One side of a frequency table. */
export interface Axis {
  readonly value: Expression;
  readonly low: number;
  readonly high: number;
}

export type Action =
  | { readonly kind: "printall" | "printpbn" | "printew" }
  | { readonly kind: "printoneline" | "printcompact"; readonly value: Expression | undefined }
  | { readonly kind: "print"; readonly seats: readonly Seat[] }
  | { readonly kind: "printes"; readonly parts: readonly (string | Expression)[] }
  | { readonly kind: "average"; readonly label: string; readonly value: Expression }
  | { readonly kind: "frequency"; readonly label: string; readonly axes: readonly Axis[] };

/** A parsed `dealer` script. */
export interface Script {
  readonly generate?: number;
  readonly produce?: number;
  readonly dealer?: Seat;
  readonly vulnerable?: Vulnerability;
  readonly predeal: Readonly<Partial<Record<Seat, BySuit<Holding>>>>;
  /** All must hold. */
  readonly conditions: readonly Expression[];
  readonly actions: readonly Action[];
  /** Points by rank, ace first, where the script has redefined a count. */
  readonly scales: ReadonlyMap<Measure, readonly number[]>;
}
