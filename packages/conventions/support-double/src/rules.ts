import {
  and,
  bid,
  Double,
  enemyStopped,
  gameValues,
  hcp,
  isMajor,
  isNotrump,
  length,
  levelOf,
  Notrump,
  not,
  provided,
  Redouble,
  type Rule,
  rule,
  type Situation,
  type Suit,
  strainName,
  suitOf,
  wasAsked,
} from "@bidbox/core";

const TOPIC = "support";

const showSupport = (situation: Situation, major: Suit): readonly Rule[] => {
  const isRedouble = situation.interference === Double;
  return provided(
    situation.interference !== undefined && situation.highBid < bid(2, major) && !isNotrump(situation.highBid),
    rule(
      isRedouble ? "redouble" : "double",
      isRedouble ? Redouble : Double,
      length(major, 3, 3),
      `Support: exactly three ${strainName(major)}`,
      {
        alert: true,
        forces: isRedouble ? undefined : "round",
        asks: { topic: TOPIC, suit: major },
      },
    ),
  );
};

/** Responder's weak continuations; stronger hands are left to judgement. */
const signOffs = (situation: Situation, major: Suit): readonly Rule[] => {
  const weak = and(hcp(0, 10), not(gameValues(situation, major, -1)));
  const terms = { signsOff: true, when: weak };
  return [
    rule("fit", bid(2, major), length(major, 5), "Five trumps, to play", { ...terms, agrees: major }),
    ...(situation.forced
      ? [
          rule("1nt", bid(1, Notrump), enemyStopped(situation), "Only four trumps, and a stopper", terms),
          ...situation.partner.suits.map((suit) =>
            rule("preference", bid(2, suit), length(suit, 4), "Only four trumps: prefers opener's suit", terms),
          ),
          rule("seven-card-fit", bid(2, major), hcp(0, 10), "Nothing better than the seven-card fit", terms),
        ]
      : []),
  ];
};

export const rules = (situation: Situation): readonly Rule[] => {
  const { us, me, partner, opening } = situation;
  if (wasAsked(situation, TOPIC) && us.pendingAsk?.suit !== undefined) return signOffs(situation, us.pendingAsk.suit);
  const response = partner.last;
  const major = suitOf(response?.call);
  return opening &&
    me.last === opening &&
    response?.terms.kind === "response" &&
    levelOf(response.call) === 1 &&
    isMajor(major)
    ? showSupport(situation, major)
    : [];
};
