import {
  and,
  anyHand,
  bid,
  Clubs,
  type Constraint,
  cheapest,
  Diamonds,
  dummyPoints,
  gameValues,
  hcp,
  isMajor,
  length,
  levelOf,
  not,
  or,
  Pass,
  Priority,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  type Suit,
  slamValues,
  strainName,
  suitOf,
  type Terms,
  wasAsked,
} from "@bidbox/core";

const TOPIC = "opening-strength";
const MAXIMUM = "raise-strength";
const ANSWER = { answers: true, priority: Priority.answer } as const;
/** How far either side of game values opener consults responder. */
const DOUBT = 0.8;

const raise = (trumps: Suit): Rule =>
  rule(
    "raise",
    bid(2, Clubs),
    and(length(trumps, 3), dummyPoints(trumps, 10), hcp(8)),
    `Drury: a good raise in ${strainName(trumps)}`,
    {
      kind: "raise",
      artificial: true,
      agrees: trumps,
      forces: "round",
      asks: { topic: TOPIC, suit: trumps },
      priority: Priority.convention - 5,
      when: or(length(trumps, 3, 4), hcp(10)),
    },
  );

const game = (trumps: Suit, shows: Constraint, terms: Terms = {}): Rule =>
  rule("game", bid(4, trumps), shows, "Enough for game", { ...ANSWER, signsOff: true, ...terms });

const signOff = (situation: Situation, trumps: Suit, shows: Constraint): Rule =>
  rule("sign-off", cheapest(situation, trumps), shows, "No interest in game", { ...ANSWER, signsOff: true });

const replies = (situation: Situation, trumps: Suit): readonly Rule[] => [
  game(trumps, gameValues(situation, trumps, DOUBT), { when: not(slamValues(situation, trumps)) }),
  rule("full-opening", bid(2, Diamonds), gameValues(situation, trumps, -DOUBT), "A full opening: asks for a maximum", {
    ...ANSWER,
    artificial: true,
    forces: "round",
    asks: { topic: MAXIMUM, suit: trumps },
  }),
  signOff(situation, trumps, anyHand),
];

export const rules = (situation: Situation): readonly Rule[] => {
  const { me, partner, us } = situation;
  if (!me.passedHand && !partner.passedHand) return [];
  if (rhoBid(situation)) return [];
  const trumps = us.pendingAsk?.suit;
  if (trumps !== undefined && wasAsked(situation, TOPIC)) return replies(situation, trumps);
  if (trumps !== undefined && wasAsked(situation, MAXIMUM))
    return [game(trumps, gameValues(situation, trumps)), signOff(situation, trumps, anyHand)];
  const opening = partner.last?.terms.kind === "opening" ? partner.last.call : Pass;
  const opened = suitOf(opening);
  return me.passedHand && isMajor(opened) && levelOf(opening) === 1 && !situation.contested ? [raise(opened)] : [];
};
