import * as b from "@bidbox/core";
import { MARGINS } from "./margins.ts";
import { prospects } from "./reasons.ts";
import type { Stance } from "./stance.ts";

export const RESCUE = "rescue";

/** At the four or five level a redouble is to play. Whoever doubles a slam knows something that points do not. */
export const redoubles = ({ situation }: Stance): readonly b.Rule[] => {
  const [level, strain] = [b.levelOf(situation.highBid), b.strainOf(situation.highBid)];
  // Where they have bid too, our contract may be a sacrifice, and a redouble could drive them back to their own.
  if (level < 4 || level > 5 || (situation.them.suits.length > 0 && !situation.us.ownsHand)) return [];
  const values = situation.outlook().reaches(strain, b.pointsForTricks(strain, level + 6) + MARGINS.redouble.toSpare);
  const terms: b.Terms = { kind: "penalty", because: prospects(situation, strain) };
  return [b.rule("redouble", b.Redouble, values, "To play: we expect to make it", terms)];
};

/** Lower down, in the pass-out seat and in partner's suit, it is a cry for help. */
export const sosRedoubles = ({ situation }: Stance): readonly b.Rule[] => {
  const { highBid, balancing, partner, us, outlook } = situation;
  const strain = b.strainOf(highBid);
  const isPartnersSuit = strain !== b.Notrump && partner.suits.includes(strain) && us.agreedSuit !== strain;
  if (!isPartnersSuit || !balancing || b.levelOf(highBid) >= 4) return [];
  const unbid = b.unbidSuits(situation);
  const twoPlaces = b.or(
    ...unbid.flatMap((suit, index) =>
      unbid.slice(index + 1).map((other) => b.and(b.length(suit, 4), b.length(other, 4))),
    ),
  );
  return [
    b.rule("sos", b.Redouble, b.and(b.length(strain, 0, 1), twoPlaces), "SOS: asks for another suit", {
      alert: true,
      forces: "round",
      asks: { topic: RESCUE },
      when: b.and(
        b.hcp(0, MARGINS.redouble.sosHcp),
        b.cardTest(
          "a hopeless fit",
          (hand) => outlook().fit(strain, hand.lengths[strain]).cards < MARGINS.trumps.hopeless,
        ),
        ...unbid.map((suit) => b.length(suit, 0, 5)),
      ),
    }),
  ];
};

/** The answer to an SOS: the longest unbid suit. */
export const rescues = ({ situation }: Stance): readonly b.Rule[] => {
  const unbid = b
    .unbidSuits(situation)
    .toSorted((one, other) => b.cheapest(situation, one) - b.cheapest(situation, other));
  return unbid.map((suit) =>
    b.rule("rescue", b.cheapest(situation, suit), b.longest(suit, unbid), `Rescues to ${b.strainName(suit)}`, {
      signsOff: true,
    }),
  );
};
