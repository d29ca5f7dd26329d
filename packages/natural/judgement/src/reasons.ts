import { type Hand, Notrump, type Situation, type Strain, strainName } from "@bidbox/core";

const NUMBERS = [
  "no",
  "one",
  "two",
  "three",
  "four",
  "five",
  "six",
  "seven",
  "eight",
  "nine",
  "ten",
  "eleven",
  "twelve",
  "thirteen",
];
const inWords = (count: number): string => NUMBERS[Math.max(0, Math.min(13, Math.round(count)))] ?? "";

const tricksInWords = (tricks: number): string =>
  Math.abs(tricks - Math.round(tricks)) < 0.25 || tricks > 13 || tricks < 1
    ? `about ${inWords(tricks)} tricks`
    : `${inWords(Math.floor(tricks))} or ${inWords(Math.ceil(tricks))} tricks`;

const holding = (situation: Situation, hand: Hand, strain: Strain): string => {
  const outlook = situation.outlook();
  const total = outlook.combinedHcp(hand.hcp);
  const doubt = Math.sqrt(situation.partner.shown.expected().hcpVariance);
  const [low, high] = [Math.max(hand.hcp, Math.round(total - doubt)), Math.round(total + doubt)];
  const points = `We probably hold ${low >= high ? low : `${low}–${high}`} HCP`;
  if (strain === Notrump) return points;
  return `${points} and ${inWords(outlook.fit(strain, hand.lengths[strain]).cards)} ${strainName(strain)}`;
};

/** The private reason for playing in a strain: "We probably hold 25–27 HCP and eight spades, worth about ten tricks". */
export const prospects =
  (situation: Situation, strain: Strain) =>
  (hand: Hand): string =>
    `${holding(situation, hand, strain)}, worth ${tricksInWords(situation.outlook().ourTricks(hand, strain))}${strain === Notrump ? " in notrump" : ""}`;

/** The private reason for defending. */
export const defence =
  (situation: Situation, strain: Strain) =>
  (hand: Hand): string =>
    `${holding(situation, hand, Notrump)}, and they should take ${tricksInWords(situation.outlook().theirTricks(hand, strain))} in ${strainName(strain)}`;
