import {
  and,
  anyHand,
  bid,
  type Constraint,
  countsShown,
  Double,
  grandSlamValues,
  length,
  Notrump,
  not,
  or,
  Pass,
  provided,
  type Rule,
  rule,
  type Situation,
  type Suit,
  settleIn,
  slamValues,
} from "@bidbox/core";
import { ANSWER, QUEEN } from "./answers.ts";
import { keyCards, making, trumpQueen } from "./key-cards.ts";

const PLACED = { ...ANSWER, signsOff: true } as const;

/** With this many trumps expected, the queen will probably fall. */
const ENOUGH_TRUMPS = 9;

const longTrumps = ({ outlook }: Situation, trumps: Suit): Constraint => {
  let own = 0;
  while (own < 9 && outlook().fit(trumps, own).cards < ENOUGH_TRUMPS) own++;
  return length(trumps, own);
};

/** The asker's decision. Of the two numbers that an answer may mean, the lower is assumed, and partner corrects. */
export const afterKeyCards = (situation: Situation, trumps: Suit): readonly Rule[] => {
  const { partner, ourContract, risk, highBid } = situation;
  const [shown = 0] = countsShown(situation);
  const [all, four] = [making(trumps, 5, shown), making(trumps, 4, shown)];
  const hasQueen = partner.last?.rule === "roman-key-card/two-and-queen" ? anyHand : trumpQueen(trumps);
  const solid = or(hasQueen, longTrumps(situation, trumps));
  const place = (name: string, level: number, shows: Constraint, says: string): Rule =>
    rule(name, settleIn(situation, bid(level, trumps)), shows, says, PLACED);
  const askingForQueen = (shows: Constraint): readonly Rule[] =>
    provided(
      shown < 2 && ourContract && highBid + 1 < bid(5, trumps),
      rule("queen-ask", highBid + 1, shows, "Asks for the queen of trumps", {
        ...ANSWER,
        artificial: true,
        forces: "round",
        asks: { topic: QUEEN, suit: trumps },
      }),
    );
  const mayStop = highBid < bid(5, trumps) || (ourContract && highBid === bid(5, trumps));
  return [
    place(
      "grand-slam",
      7,
      and(all, solid, grandSlamValues(situation, trumps, -0.5)),
      "Every key card, the queen and the values for seven",
    ),
    ...askingForQueen(and(all, not(solid), grandSlamValues(situation, trumps, -1))),
    place(
      "slam",
      6,
      or(all, and(four, mayStop ? or(solid, slamValues(situation, trumps, 2)) : anyHand)),
      "At most one key card is missing",
    ),
    ...askingForQueen(four),
    ...provided(shown < 2, place("slam", 6, four, "At most one key card is missing")),
    place("sign-off", 5, anyHand, "Two key cards are missing, or one and the queen"),
    // The answer, or their bid, has taken us past five of our suit.
    ourContract
      ? rule("sign-off", bid(5, Notrump), anyHand, "Two key cards are missing", PLACED)
      : rule("defend", risk === "" ? Double : Pass, anyHand, "No slam for us: penalty", { kind: "penalty" }),
  ];
};

/** An asker who holds every key card was looking for seven. */
export const afterQueen = (situation: Situation, trumps: Suit): readonly Rule[] => {
  const { partner } = situation;
  const all = making(trumps, 5, partner.calls.at(-2)?.terms.counts?.[0] ?? 0);
  return [
    partner.last?.rule === "roman-key-card/queen"
      ? rule("grand-slam", bid(7, trumps), all, "Every key card, the queen and the values for seven", PLACED)
      : rule("slam", bid(6, trumps), all, "Only the queen is missing", PLACED),
  ];
};

/** The asker may have signed off for fear of the lower count. */
export const afterPlacing = ({ me, highBid }: Situation, trumps: Suit): readonly Rule[] => {
  const high = me.last?.terms.counts?.[1];
  return [
    ...provided(
      high !== undefined && highBid < bid(6, trumps),
      rule("higher-count", bid(6, trumps), keyCards(trumps, [high ?? 0]), "The higher number of key cards", PLACED),
    ),
    rule("respect", Pass, anyHand, "The asker has placed the contract"),
  ];
};
