import { type Auction, type Call, isBid, isLegal, Pass, parseCalls } from "@bidbox/core";
import { cursorAt, type ReadCall, readAuction, type System } from "@bidbox/router";
import { PLAIN_BOARD, rulesAfter, type StandingRule } from "@bidbox/router/internal";
import { getOrElse, isLeft } from "fp-ts/lib/Either.js";
import { type Declared, formatStatement, statementOf } from "./card-statement.ts";

/** An auction on a plain board, with nobody vulnerable unless it says so. */
export type LeadUp = Pick<Auction, "calls" | "alerts"> & Partial<Pick<Auction, "vulnerable">>;

/** The vulnerability of a plain board, given from the side that is next to call. North deals. */
export const vulnerabilityAfter = (calls: readonly Call[], us: boolean, them: boolean): Auction["vulnerable"] => {
  if (us === them) return us ? "All" : "None";
  return us === (calls.length % 2 === 0) ? "NS" : "EW";
};

/** The id of the plugin that gives a rule. */
export const pluginOf = ({ id }: StandingRule): string => id.slice(0, id.indexOf("/"));

/** The calls of an auction that is written in the source. */
export const callsIn = (text: string): readonly Call[] => getOrElse((): readonly Call[] => [])(parseCalls(text));

/** A call that the system makes: its rule, and how partner reads it. */
export interface Agreement extends Declared {
  readonly rule: StandingRule;
}

/** An agreement for the first wanted rule with each key. There are none if the system never bids that way. */
const agreementsBy =
  (keyOf: (rule: StandingRule) => Call | string) =>
  (system: System, leadUp: LeadUp, isWanted: (rule: StandingRule) => boolean): readonly Agreement[] => {
    const auction = { ...PLAIN_BOARD, ...leadUp };
    const standing = getOrElse((): readonly StandingRule[] => [])(rulesAfter(system, auction));
    const wanted = standing.filter(isWanted);
    if (wanted.length === 0) return [];
    const [cursor, earlier] = [cursorAt(system, auction), readAuction(system, auction)];
    const isStray = ({ systemic, call }: ReadCall, turn: number): boolean =>
      !systemic && call !== Pass && (auction.calls.length - turn) % 2 === 0;
    if (isLeft(cursor) || isLeft(earlier) || earlier.right.some(isStray)) return [];
    const { situation } = cursor.right;
    const found = new Map<Call | string, Agreement>();
    for (const rule of wanted) {
      if (found.has(keyOf(rule)) || !isLegal(situation, rule.call)) continue;
      const read = cursor.right.meaningOf(rule.call);
      if (isLeft(read) || !read.right.systemic) continue;
      const rules = standing.filter(({ call }) => call === rule.call);
      found.set(keyOf(rule), { rule, rules, read: read.right, before: situation.me.shown });
    }
    const place = ({ read: { call } }: Agreement): number => (isBid(call) ? call : call - 100);
    return [...found.values()].sort((a, b) => place(a) - place(b));
  };

/** The calls that wanted rules give after an auction, lowest first. */
export const agreementsAfter = agreementsBy(({ call }) => call);

/** One call for each wanted rule. */
export const agreementsByRule = agreementsBy(({ id }) => id);

/** The agreed hand and the intent. That a pass or a plain double may be passed goes without saying. */
export const inBrief = (agreement: Declared): string => {
  const { call, intent } = agreement.read;
  return [formatStatement(statementOf(agreement)), isBid(call) || intent !== "not forcing" ? intent : ""]
    .filter((part) => part !== "")
    .join("; ");
};
