import {
  and,
  bid,
  Double,
  dummyPoints,
  gameValues,
  Hearts,
  hcp,
  isMajor,
  isMinor,
  length,
  Notrump,
  noHand,
  not,
  or,
  provided,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  Spades,
  strainName,
  suitOf,
  wasAsked,
} from "@bidbox/core";

const TOPIC = "jordan";

export const rules = (situation: Situation): readonly Rule[] => {
  const { opening, partner, interference } = situation;
  const trumps = suitOf(opening?.call);
  if (opening?.terms.kind !== "opening" || trumps === undefined) return [];
  if (wasAsked(situation, TOPIC)) {
    const game = or(gameValues(situation, trumps), isMinor(trumps) ? gameValues(situation, Notrump) : noHand);
    return provided(
      !rhoBid(situation),
      rule("minimum", bid(3, trumps), hcp(0, 15), "No game facing a limit raise", { when: not(game) }),
    );
  }
  const raise = and(
    length(trumps, isMajor(trumps) ? 3 : 5),
    or(hcp(10), and(length(trumps, 4, 4), hcp(8), dummyPoints(trumps, 11))),
  );
  return provided(
    partner.last === opening && interference === Double,
    rule("raise", bid(2, Notrump), raise, `Jordan: a limit raise or better in ${strainName(trumps)}`, {
      artificial: true,
      agrees: trumps,
      forces: "round",
      asks: { topic: TOPIC },
      when: isMajor(trumps) ? undefined : and(length(Hearts, 0, 3), length(Spades, 0, 3)),
    }),
  );
};
