import {
  and,
  anyHand,
  bid,
  cheapest,
  fitIn,
  hcp,
  isMajor,
  jump,
  length,
  levelOf,
  Notrump,
  noHand,
  not,
  type OptionsOf,
  option,
  or,
  Priority,
  provided,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  type Suit,
  setting,
  stopped,
  strainName,
  unbidSuits,
  wasAsked,
} from "@bidbox/core";

export const settings = {
  forcing: setting(
    option.oneOf("round", "game"),
    "round",
    "How long it forces at the two level; at the three level it always forces to game",
  ),
};
export type Options = OptionsOf<typeof settings>;

const TOPIC = "fourth-suit";

const ask = (situation: Situation, fourth: Suit, options: Options): readonly Rule[] => {
  const call = cheapest(situation, fourth);
  const toGame = options.forcing === "game" || levelOf(call) === 3;
  const { me, partner } = situation;
  const noMajorFit = and(...partner.suits.filter(isMajor).map((major) => not(fitIn(situation, major))));
  const hasDoubts = or(not(stopped(fourth)), ...me.suits.filter(isMajor).map((major) => length(major, 5)), hcp(17));
  return provided(
    levelOf(call) > 1 && call < bid(3, Notrump),
    rule(
      "ask",
      call,
      hcp(toGame ? (partner.last?.terms.forces ? 9 : 12) : 11),
      `Fourth suit: artificial, forcing ${toGame ? "to game" : "for one round"}`,
      {
        artificial: true,
        forces: toGame ? "game" : "round",
        asks: { topic: TOPIC, suit: fourth },
        priority: Priority.lastResort + 1,
        when: and(
          noMajorFit,
          hasDoubts,
          or(hcp(13), ...partner.suits.slice(1).map((second) => length(second, 0, 3))),
          or(hcp(12), not(stopped(fourth))),
        ),
      },
    ),
  );
};

const answers = (situation: Situation, fourth: Suit): readonly Rule[] => {
  const { me, partner, us } = situation;
  const terms = { answers: true, priority: Priority.answer };
  const [first = fourth, second = fourth] = me.suits;
  const theirs = partner.suits[0] ?? fourth;
  // Below a game force, a simple answer may be passed, so extras must jump.
  const extras = us.force === "game" ? noHand : hcp(14);
  const lengthIn = (suit: Suit, cards: number): Rule =>
    rule("length", cheapest(situation, suit), length(suit, cards), `Extra length in ${strainName(suit)}`, terms);
  const supporting = rule(
    "support",
    cheapest(situation, theirs),
    length(theirs, 3),
    `Three ${strainName(theirs)}`,
    terms,
  );
  return [
    ...provided(
      isMajor(theirs) && jump(situation, theirs) === bid(3, theirs) && extras !== noHand,
      rule(
        "jump-support",
        bid(3, theirs),
        and(length(theirs, 3), extras),
        `Three ${strainName(theirs)} and enough for game`,
        { ...terms, forces: "game" },
      ),
    ),
    ...provided(isMajor(theirs), supporting),
    ...provided(
      extras !== noHand,
      rule(
        "stopper-and-extras",
        bid(3, Notrump),
        and(stopped(fourth), extras),
        `A stopper in ${strainName(fourth)} and enough for game`,
        terms,
      ),
    ),
    rule("stopper", cheapest(situation, Notrump), stopped(fourth), `A stopper in ${strainName(fourth)}`, terms),
    ...provided(
      extras !== noHand,
      rule("extras", cheapest(situation, fourth), hcp(15), "Enough for game, with no stopper", {
        ...terms,
        artificial: true,
        forces: "game",
      }),
    ),
    lengthIn(second, 5),
    lengthIn(first, 6),
    ...provided(!isMajor(theirs), supporting),
    ...provided(
      extras === noHand && cheapest(situation, fourth) < bid(3, Notrump),
      rule("raise", cheapest(situation, fourth), length(fourth, 4), `Four ${strainName(fourth)}`, terms),
    ),
    rule(
      "nothing-extra",
      cheapest(situation, first),
      anyHand,
      "No support, no stopper and nothing more to show",
      terms,
    ),
  ];
};

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const { us, me, partner, role, contested } = situation;
  if (wasAsked(situation, TOPIC) && us.pendingAsk?.suit !== undefined)
    return rhoBid(situation) ? [] : answers(situation, us.pendingAsk.suit);
  const [fourth] = unbidSuits(situation);
  const isThirdSuit =
    role === "responder" && me.actions.length === 1 && partner.suits.length === 2 && us.suits.length === 3;
  return isThirdSuit && fourth !== undefined && !contested && !me.passedHand && partner.last?.terms.kind === "rebid"
    ? ask(situation, fourth, options)
    : [];
};
