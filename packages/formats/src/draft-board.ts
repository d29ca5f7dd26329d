import { boardConditions, checkAuction, type Deal, type Result, type Seat, type Vulnerability } from "@bidbox/core";
import { isLeft, left, right } from "fp-ts/lib/Either.js";
import type { Board, BoardResult, ReadOptions, RecordedCall } from "./board.ts";

/** Something parsed from a file, and the line it came from. */
export type Found<A> = { readonly result: Result<A>; readonly line: number } | undefined;

/** What a reader found in one record. */
export interface DraftBoard extends Pick<Board, "tags" | "tricks"> {
  readonly line: number;
  /** Its place in the file, from one. */
  readonly ordinal: number;
  readonly label: string | undefined;
  readonly deal: Found<Partial<Deal>>;
  readonly dealer: Found<Seat>;
  readonly vulnerable: Found<Vulnerability>;
  readonly auction: Found<readonly RecordedCall[]>;
}

export const LONGEST_LINE = 1_000_000;

export const fileFault = (line: number, message: string): BoardResult => left({ code: "bad-file", message, line });
export const lineTooLong = (line: number): BoardResult =>
  fileFault(line, `the line is longer than ${LONGEST_LINE} characters`);

const valueOf = <A>(found: Found<A>): A | undefined =>
  found && !isLeft(found.result) ? found.result.right : undefined;

/** Checks a record and fills in what it leaves out, alike for every format. */
export const finishBoard = (draft: DraftBoard, { skipAuctions }: ReadOptions): BoardResult => {
  const label = draft.label?.trim() || String(draft.ordinal);
  const board = /^0*[1-9]\d{0,8}$/.test(label) ? Number(label) : label;
  const usual = boardConditions(typeof board === "number" ? board : draft.ordinal);
  const deal = valueOf(draft.deal);
  const dealer = valueOf(draft.dealer) ?? usual.dealer;
  const vulnerable = valueOf(draft.vulnerable) ?? usual.vulnerable;
  const recorded = skipAuctions ? undefined : draft.auction;
  const auction = valueOf(recorded);
  const legality = recorded &&
    auction && {
      line: recorded.line,
      result: checkAuction({ dealer, vulnerable, calls: auction.map(({ call }) => call) }),
    };
  for (const found of [draft.deal, draft.dealer, draft.vulnerable, recorded, legality]) {
    const result: Result<unknown> | undefined = found?.result;
    if (found && result && isLeft(result))
      return left({ code: result.left.code, message: `board ${board}: ${result.left.message}`, line: found.line });
  }
  if (!deal) return fileFault(draft.line, `board ${board} has no Deal`);
  const warnings = [
    ...(draft.dealer ? [] : [`board ${board} has no Dealer; its number gives ${dealer}`]),
    ...(draft.vulnerable ? [] : [`board ${board} has no Vulnerable; its number gives ${vulnerable}`]),
  ];
  return right({
    board: {
      board,
      dealer,
      vulnerable,
      deal,
      auction: auction?.length ? auction : undefined,
      tricks: draft.tricks,
      tags: draft.tags,
    },
    line: draft.line,
    warnings,
  });
};
