import { type Auction, formatCall } from "@bidbox/core";
import { readAuction, type System } from "@bidbox/router";
import { isRight } from "fp-ts/lib/Either.js";
import { caseOf } from "./case.ts";
import type { BoardMeanings, MeasuredCall } from "./meanings.ts";

/** How well a rule's calls are described, with its worst case. */
export interface RuleMeanings {
  readonly rule: string;
  readonly calls: number;
  /** How many of the hands lay outside the usual range. */
  readonly outside: number;
  /** The mean bits that its calls claim, true or not. */
  readonly bits: number;
  readonly example: string;
}

/** How true and how telling the usual ranges are, over all calls other than passes. */
export interface MeaningsReport {
  readonly calls: number;
  readonly asDescribed: number;
  /** Off by more than two high-card points, or more than one card. */
  readonly farOff: number;
  /** With two meanings, declared or not. */
  readonly joined: number;
  /** The mean bits a call: each bit halves the hands that fit. One whose hand is not as described counts for none. */
  readonly trueBits: number;
  /** By the bits that all of a rule's calls together fall short of the mean. */
  readonly vaguest: readonly RuleMeanings[];
  /** By the number of hands outside the usual range. */
  readonly leastTruthful: readonly RuleMeanings[];
}

type Use = readonly [call: MeasuredCall, auction: Auction];
type Measure = (call: MeasuredCall) => number;

const RULES_SHOWN = 10;

const total = (uses: readonly Use[], measure: Measure): number => uses.reduce((sum, [call]) => sum + measure(call), 0);
const bits: Measure = (call) => call.bits;
/** A card counts for two points, as it does in what is far off. */
const distance: Measure = ({ hcpOff, cardsOff }) => hcpOff + 2 * cardsOff;
const outside: Measure = (call) => Number(distance(call) > 0);

/** A case in the form that `bidbox bid` takes, and what its call is said to mean. */
const exampleOf = (system: System | undefined, [{ hand, turn, meaning: said }, auction]: Use): string => {
  const words = auction.calls.map(formatCall);
  const read = system && readAuction(system, auction);
  const meaning = read ? (isRight(read) ? read.right[turn]?.meaning : read.left.message) : said;
  return `${caseOf(hand, auction, turn)}: ${words[turn]}, ${meaning}`;
};

const worstRules = (
  system: System | undefined,
  all: readonly Use[],
  blame: "chooser" | "owner",
  { cost, severity }: Readonly<Record<"cost" | "severity", Measure>>,
): readonly RuleMeanings[] => {
  const byRule = new Map<string, Use[]>();
  for (const use of all) {
    const uses = byRule.get(use[0][blame]) ?? [];
    byRule.set(use[0][blame], uses);
    uses.push(use);
  }
  return [...byRule]
    .map(([rule, uses]) => ({ rule, uses, harm: total(uses, cost) }))
    .filter(({ harm }) => harm > 0)
    .sort((a, b) => b.harm - a.harm)
    .slice(0, RULES_SHOWN)
    .map(({ rule, uses }) => ({
      rule,
      calls: uses.length,
      outside: total(uses, outside),
      bits: total(uses, bits) / uses.length,
      example: exampleOf(
        system,
        uses.reduce((worst, use) => (severity(use[0]) > severity(worst[0]) ? use : worst)),
      ),
    }));
};

/** Sums up the boards' meanings, unless they hold nothing but passes. */
export const reportOnMeanings = (
  system: System | undefined,
  boards: readonly BoardMeanings[],
): MeaningsReport | undefined => {
  const uses = boards.flatMap(({ auction, calls }) => calls.map((call): Use => [call, auction]));
  if (uses.length === 0) return undefined;
  const meanBits = total(uses, bits) / uses.length;
  const shortfall: Measure = (call) => meanBits - call.bits;
  return {
    calls: uses.length,
    asDescribed: uses.length - total(uses, outside),
    farOff: total(uses, ({ hcpOff, cardsOff }) => Number(hcpOff > 2 || cardsOff > 1)),
    joined: total(uses, ({ joined }) => Number(joined)),
    trueBits: total(uses, (call) => (outside(call) ? 0 : call.bits)) / uses.length,
    vaguest: worstRules(system, uses, "owner", { cost: shortfall, severity: shortfall }),
    leastTruthful: worstRules(system, uses, "chooser", { cost: outside, severity: distance }),
  };
};
