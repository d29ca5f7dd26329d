import {
  bid,
  type Call,
  type Convention,
  Double,
  displayCall,
  isBid,
  Notrump,
  Pass,
  Redouble,
  strainName,
  strainOf,
  strainSymbol,
  suitOf,
} from "@bidbox/core";
import type { System } from "@bidbox/router";
import type { StandingRule } from "@bidbox/router/internal";
import { conventionsOf } from "./card.ts";
import { type Agreement, agreementsAfter, callsIn, type LeadUp, pluginOf } from "./card-agreements.ts";
import { layoutOf, type Selection, type Spot } from "./card-layout.ts";
import { hiddenRules, sayingOf } from "./card-notes.ts";
import { type Statement, statementOf } from "./card-statement.ts";

/** One or more calls that mean the same, each in its own suit. */
export interface Row {
  readonly calls: readonly Call[];
  readonly says: string;
  readonly hand: Statement;
  readonly intent: Agreement["read"]["intent"];
  readonly alert: boolean;
  /** The answers, if the first call asks a question. */
  readonly answers: readonly Row[];
}

/** The calls after one auction, which has the opponents' calls in brackets. */
export interface Group {
  readonly heading: string;
  readonly leadUp: LeadUp;
  readonly rows: readonly Row[];
}

export interface Box {
  readonly title: string;
  readonly groups: readonly Group[];
}

const isSlamBid = (call: Call): boolean => isBid(call) && call >= bid(4, Notrump);

const headingOf = (calls: readonly Call[], note: string | undefined): string => {
  const shown = calls.flatMap((call, turn) => {
    const isOurs = (calls.length - turn) % 2 === 0;
    const hadBid = calls.some((earlier, place) => place < turn && (turn - place) % 2 === 0 && earlier !== Pass);
    return call === Pass && !(isOurs && hadBid) ? [] : [isOurs ? displayCall(call) : `(${displayCall(call)})`];
  });
  return `${shown.length === 0 ? "Opening" : `After ${shown.join(" – ")}`}${note ? `: ${note}` : ""}`;
};

/** A row's words with other words for the suit that its first call names. */
const renamed = ({ calls: [call = Pass], says, hand }: Row, name: string): Pick<Row, "says" | "hand"> => {
  const suit = suitOf(call);
  const rename = (text: string): string => (suit === undefined ? text : text.replaceAll(strainName(suit), name));
  const each = (phrases: readonly string[]): readonly string[] => phrases.map(rename);
  return { says: rename(says), hand: { strengths: hand.strengths.map(each), shape: each(hand.shape) } };
};

/** Joins the rows that differ only in the suit bid. */
const merged = (rows: readonly Row[]): readonly Row[] => {
  const alike = new Map<string, readonly [Row, ...Row[]]>();
  for (const row of rows) {
    const { says, hand } = renamed(row, "");
    const key = JSON.stringify([says, hand.strengths, hand.shape.toSorted(), row.intent, row.alert, row.answers]);
    alike.set(key, [...(alike.get(key) ?? []), row] as [Row, ...Row[]]);
  }
  return [...alike.values()].map(([first, ...others]) => {
    const calls = [first, ...others].flatMap((row) => row.calls);
    const suits = calls.map((call) => strainSymbol(strainOf(call))).join("/");
    return others.length === 0 ? first : { ...first, ...renamed(first, suits), calls };
  });
};

/** Reads a system's meanings in the standard auctions, and then in those of any convention that they missed. */
export const boxesOf = (system: System): { readonly boxes: readonly Box[]; readonly played: readonly Convention[] } => {
  const conventions = conventionsOf(system);
  const tierOf = (rule: StandingRule): string | undefined => conventions.find(({ id }) => id === pluginOf(rule))?.tier;
  const [hidden, layout] = [hiddenRules(system), layoutOf(system)];
  const [listed, answered, plugins] = [new Set<string>(), new Set<string>(), new Set<string>()];

  const isSelected = (selection: Selection, rule: StandingRule, calls: readonly Call[] = []): boolean => {
    if (typeof selection === "object") return callsIn(selection.calls).includes(rule.call);
    const tier = tierOf(rule);
    if (tier === "judgement" || (rule.call === Pass && tier !== "convention")) return false;
    if (selection !== "slam" && isSlamBid(rule.call) && !calls.some(isSlamBid)) return false;
    if (selection === "doubles") return rule.call === Double || rule.call === Redouble;
    if (selection === "artificial") return rule.terms.artificial === true;
    if (selection === "all") return rule.call !== Pass;
    if (selection === "agreed") return tier !== "natural";
    return !listed.has(rule.id) && (selection === "new" || tier !== "natural");
  };

  const rowOf = (agreement: Agreement, answers: readonly Row[] = []): Row => {
    const { rule, read } = agreement;
    listed.add(rule.id);
    plugins.add(pluginOf(rule));
    const { call, says, intent, alert } = read;
    return { calls: [call], says: sayingOf(rule, says), hand: statementOf(agreement), intent, alert, answers };
  };

  /** Each question's answers are given once. Those to an opening or a double have places of their own, or are natural. */
  const answersTo = ({ rule, read }: Agreement, leadUp: LeadUp): readonly Row[] => {
    const topic = rule.terms.asks?.topic;
    const isOpening = leadUp.calls.every((call) => call === Pass);
    if (topic === undefined || answered.has(topic) || isOpening || !isBid(read.call)) return [];
    answered.add(topic);
    const after = { ...leadUp, calls: [...leadUp.calls, read.call, Pass] };
    return merged(
      agreementsAfter(system, after, ({ id, terms }) => terms.answers === true && !hidden.has(id)).map((each) =>
        rowOf(each),
      ),
    );
  };

  const groupOf = (leadUp: LeadUp, isWanted: (rule: StandingRule) => boolean, note?: string): readonly Group[] => {
    const agreements = agreementsAfter(system, leadUp, (rule) => !hidden.has(rule.id) && isWanted(rule));
    // A pass that takes other hands too has lost the words of its rule, and is no agreement.
    const telling = agreements.filter(({ rule, read }) => rule.call !== Pass || rule.says === read.says);
    const rows = merged(telling.map((each) => rowOf(each, answersTo(each, leadUp))));
    return rows.length === 0 ? [] : [{ heading: headingOf(leadUp.calls, note), leadUp, rows }];
  };

  const groupAt = (spot: Spot): readonly Group[] => {
    const [auction, selection, note, alerts] = spot;
    // An auction's last place on the card takes the rows of the notes that no other place has listed.
    const isLast = layout.flatMap(([, spots]) => spots).findLast(([other]) => other === auction) === spot;
    const isWanted = (rule: StandingRule): boolean =>
      isSelected(selection, rule, callsIn(auction)) || (isLast && tierOf(rule) === "notes" && !listed.has(rule.id));
    return groupOf({ calls: callsIn(auction), alerts }, isWanted, note);
  };

  const standard = layout.map(([title, spots]) => ({ title, groups: spots.flatMap(groupAt) }));
  const others = conventions
    .filter(({ id, tier }) => tier === "convention" && !plugins.has(id))
    .flatMap(({ id, name, leadUps }) =>
      leadUps.flatMap((text) =>
        groupOf({ calls: callsIn(text) }, (rule) => pluginOf(rule) === id && isSelected("slam", rule), name),
      ),
    );
  return {
    boxes: [...standard, { title: "Other conventions", groups: others }].filter(({ groups }) => groups.length > 0),
    played: conventions.filter(({ id }) => plugins.has(id)),
  };
};
