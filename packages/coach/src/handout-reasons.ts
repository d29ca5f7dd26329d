import {
  type Auction,
  type Call,
  type Hand,
  isBid,
  isMajor,
  Notrump,
  SUITS_DOWN,
  type Suit,
  strainName,
  strainOf,
} from "@bidbox/core";
import type { ExplainedCall } from "@bidbox/formats";
import type { Table } from "@bidbox/router";
import { isRight } from "fp-ts/lib/Either.js";
import { gradeCall } from "./grade.ts";
import { cardsIn } from "./words.ts";

/** A call of a lesson. One that the system chose has its private reason too. */
export type LessonCall = ExplainedCall & { readonly reason?: string };

/** A meaning in its two parts: the sentence, and what it tells partner. */
export const partsOf = (meaning: string): { readonly says: string; readonly shows: string } => {
  const [, says = meaning, shows = ""] = /^(.*) \[([^[]*)\]$/s.exec(meaning) ?? [];
  return { says, shows };
};

/** The features that bear on a call: the suits that it names or speaks of, and balance for notrump. */
const featuresBehind = (hand: Hand, { call, alert }: LessonCall, why: string): readonly string[] => {
  const strain = isBid(call) && !alert ? strainOf(call) : undefined;
  const matters = (suit: Suit): boolean =>
    suit === strain ||
    why.includes(strainName(suit)) ||
    (why.includes("major") && isMajor(suit) && hand.lengths[suit] >= 4);
  return [
    ...SUITS_DOWN.filter(matters).map((suit) => cardsIn(hand, suit)),
    ...(strain === Notrump && hand.balanced ? ["a balanced hand"] : []),
  ];
};

/** Why a hand makes a call: "Holds 9 HCP and four hearts. Asks for a four-card major." */
export const reasonFor = (hand: Hand, made: LessonCall): string => {
  // The system's own reason opens with the whole shape in figures, which is put into words here.
  const why = made.reason?.replace(/^With \d+ HCP[^.]*\. /, "") ?? partsOf(made.meaning).says;
  const held = [`${hand.hcp} HCP`, ...featuresBehind(hand, made, why)];
  return `Holds ${held.join(", ").replace(/, ([^,]*)$/, " and $1")}. ${why.replace(/\.$/, "")}.`;
};

/** What the coach would tell a student who made a call. */
export const whyNot = (table: Table, hand: Hand, auction: Auction, call: Call): string | undefined =>
  [gradeCall(table, hand, auction, call)].find(isRight)?.right.reason;
