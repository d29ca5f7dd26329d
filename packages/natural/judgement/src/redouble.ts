import {
  and,
  cardTest,
  cheapest,
  hcp,
  length,
  levelOf,
  longest,
  Notrump,
  or,
  pointsForTricks,
  Redouble,
  type Rule,
  rule,
  type Situation,
  strainName,
  strainOf,
  unbidSuits,
} from "@bidbox/core";
import { prospects } from "./reasons.ts";

export const RESCUE = "rescue";

/** Points beyond an even chance with which a doubled game is worth redoubling. */
const TO_SPARE = 3.5;

/** Over a penalty double, a redouble is to play at the four level or higher, and a cry for help below it. */
export const redoubles = (situation: Situation): readonly Rule[] => {
  const { ourContract, risk, highBid, balancing, partner, us, outlook } = situation;
  if (!ourContract || risk !== "X" || situation.forced) return [];
  const strain = strainOf(highBid);
  if (levelOf(highBid) >= 4)
    return [
      rule(
        "redouble",
        Redouble,
        outlook().reaches(strain, pointsForTricks(strain, levelOf(highBid) + 6) + TO_SPARE),
        "To play: we expect to make it",
        { kind: "penalty", because: prospects(situation, strain) },
      ),
    ];
  const unbid = unbidSuits(situation);
  const twoPlaces = or(
    ...unbid.flatMap((suit, index) => unbid.slice(index + 1).map((other) => and(length(suit, 4), length(other, 4)))),
  );
  const isPartnersSuit = strain !== Notrump && partner.suits.includes(strain) && us.agreedSuit !== strain;
  if (!isPartnersSuit || !balancing) return [];
  return [
    rule("sos", Redouble, and(length(strain, 0, 1), twoPlaces), "SOS: asks for another suit", {
      alert: true,
      forces: "round",
      asks: { topic: RESCUE },
      when: and(
        hcp(0, 7),
        cardTest("a hopeless fit", (hand) => outlook().fit(strain, hand.lengths[strain]).cards < 5.8),
        ...unbid.map((suit) => length(suit, 0, 5)),
      ),
    }),
  ];
};

/** The answer to an SOS: the longest unbid suit. */
export const rescues = (situation: Situation): readonly Rule[] => {
  const unbid = unbidSuits(situation).toSorted((a, b) => cheapest(situation, a) - cheapest(situation, b));
  return unbid.map((suit) =>
    rule("rescue", cheapest(situation, suit), longest(suit, unbid), `Rescues to ${strainName(suit)}`, {
      signsOff: true,
    }),
  );
};
