import {
  anyHand,
  CALLS,
  type Call,
  type Convention,
  Double,
  isBid,
  levelOf,
  Pass,
  parseCalls,
  type Result,
  type Seat,
  seatAfter,
  sideOf,
  type TeachingNotes,
} from "@bidbox/core";
import { failure, hasConstraints, unknownName } from "@bidbox/core/internal";
import { type BidAuction, type Cursor, cursorAt, type System, type Table } from "@bidbox/router";
import { rulesAfter, type StandingRule, systemAt, takingPart } from "@bidbox/router/internal";
import { exists, isLeft, isRight } from "fp-ts/lib/Either.js";
import { none } from "fp-ts/lib/Option.js";
import { findConvention, isCalled, isRuleOf, userOf } from "./convention-name.ts";
import { NATURAL_TOPICS, type NaturalTopic } from "./natural-topics.ts";
import { headingsOf } from "./notes-topic.ts";
import { neverMade, type Route, seated } from "./route.ts";

/** Something that a lesson can be about: a plugin, or a part of natural bidding. */
export interface Topic {
  readonly id: string;
  readonly name: string;
  readonly level: TeachingNotes["level"];
  /** A few sentences for the student. */
  readonly note: string;
}

/** Every natural topic is about a double or a bid below the four level. */
const LOW_CALLS = CALLS.filter((call) => call === Double || (isBid(call) && levelOf(call) <= 3));

const ofPlugin = ({ id, name, notes }: Convention): Topic => ({ id, name, level: notes.level, note: notes.whenUsed });
const ofNatural = ({ id, name, level, note }: NaturalTopic): Topic => ({ id, name, level, note });

/** A plugin of the same name comes first. */
export const naturalTopic = (table: Table, name: string, student: Seat | undefined): NaturalTopic | undefined =>
  findConvention(systemAt(table, userOf(table, name, student)).plugins, name)
    ? undefined
    : NATURAL_TOPICS.find(isCalled(name));

const isExampleAt = (cursor: Cursor, call: Call, { isExample }: NaturalTopic): boolean => {
  const read = cursor.meaningOf(call);
  if (isLeft(read) || !read.right.systemic) return false;
  const next = cursor.after(call);
  return isRight(next) && isExample(read.right, cursor.situation, next.right.situation);
};

/** The route, if there is one, on which the student gives an example of a natural topic after a lead-up. */
export const examplesAfter = (
  table: Table,
  topic: NaturalTopic,
  leadUp: string,
  conditions: Pick<Route, "vulnerable" | "scoring">,
  dealer?: Seat,
  student?: Seat,
): readonly Route[] => {
  const parsed = parseCalls(leadUp);
  if (isLeft(parsed)) return [];
  const placed = seated([...parsed.right, Pass], dealer, student);
  const before = { ...conditions, dealer: placed.dealer, calls: placed.calls.slice(0, -1) };
  const cursor = cursorAt(table, before);
  if (isLeft(cursor) || isLeft(neverMade(table, before))) return [];
  const [first, ...others] = LOW_CALLS.filter((call) => isExampleAt(cursor.right, call, topic));
  const { hand = anyHand } = topic;
  return first === undefined ? [] : [{ ...before, hand, calls: [...before.calls, first], others }];
};

/** Whether a convention keeps a call after any of its lead-ups. Blackwood does not, once key cards are played. */
export const keepsACall = (system: System, convention: Convention): boolean => {
  // Compiling every table would slow the page, so only one whose notes say that the others change its use is looked into.
  const plays = (id: string): boolean => system.plugins.some((each) => each.id === id);
  const isReworded =
    convention.tier === "convention" &&
    "notesAmong" in convention &&
    convention.notesAmong(plays).whenUsed !== convention.notes.whenUsed;
  if (!isReworded) return true;
  // Asked like this, it names its lead-ups and works nothing out.
  const leadUps: (readonly Call[])[] = [];
  convention.constraints((calls) => {
    leadUps.push(calls);
    return none;
  });
  const hasRuleAfter = (calls: readonly Call[]): boolean =>
    exists((rules: readonly StandingRule[]) => rules.some(({ id }) => isRuleOf(convention, id)))(
      rulesAfter(system, { dealer: "N", vulnerable: "None", calls }),
    );
  return leadUps.some(hasRuleAfter);
};

/** The topics that a system can give lessons on: the plugins that take part, and then the natural topics that it bids. */
export const lessonTopics = (system: System): readonly Topic[] => [
  ...takingPart(system.plugins)
    .filter(hasConstraints)
    .filter((each) => keepsACall(system, each))
    .map(ofPlugin),
  ...NATURAL_TOPICS.filter(
    (topic) =>
      naturalTopic(system, topic.id, undefined) &&
      topic.leadUps.flat().some((leadUp) => examplesAfter(system, topic, leadUp, { vulnerable: "None" }).length > 0),
  ).map(ofNatural),
];

/** The topic with an id or a name. */
export const findTopic = (table: Table, name: string, student: Seat | undefined): Topic | undefined => {
  const natural = naturalTopic(table, name, student);
  const plugin = findConvention(systemAt(table, userOf(table, name, student)).plugins, name);
  return natural ? ofNatural(natural) : plugin && ofPlugin(plugin);
};

/** Refuses a name that is no topic and no plugin. */
export const unknownTopic = (table: Table, topic: string, student: Seat | undefined): Result<never> | undefined => {
  const { name, plugins } = systemAt(table, userOf(table, topic, student));
  const ids = [...plugins, ...NATURAL_TOPICS].map(({ id }) => id);
  return findTopic(table, topic, student) || ids.includes(topic)
    ? undefined
    : failure("bad-request", unknownName(`convention in ${name}:`, topic, [...headingsOf(plugins), ...ids]));
};

/** The turn at which a topic first comes up in an auction: for the student's side, if there is a student. */
export const topicTurn = (
  table: Table,
  id: string,
  auction: BidAuction,
  student: Seat | undefined,
): number | undefined => {
  const natural = naturalTopic(table, id, student);
  const convention = findConvention(systemAt(table, userOf(table, id, student)).plugins, id);
  const { calls, dealer, decisions } = auction;
  const opening = calls.findIndex((call) => call !== Pass);
  const isExample = (turn: number): boolean => {
    if (calls[turn] === Pass) return false;
    if (!natural) return convention !== undefined && isRuleOf(convention, decisions[turn]?.rule ?? "");
    const sofar = calls.slice(opening, turn).join();
    const isAfter = (leadUp: string): boolean => [parseCalls(leadUp)].find(isRight)?.right.join() === sofar;
    if (!natural.leadUps.flat().some(isAfter)) return false;
    const cursor = cursorAt(table, { ...auction, calls: calls.slice(0, turn) });
    return isRight(cursor) && isExampleAt(cursor.right, calls[turn] ?? Pass, natural);
  };
  return [...calls.keys()].find(
    (turn) => (student === undefined || sideOf(seatAfter(dealer, turn)) === sideOf(student)) && isExample(turn),
  );
};
