import {
  type Call,
  type Hand,
  levelOf,
  Notrump,
  type Situation,
  type Strain,
  strainName,
  strainOf,
} from "@bidbox/core";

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
  const [low, high] = [Math.max(hand.hcp, Math.round(total - doubt)), Math.min(40, Math.round(total + doubt))];
  const points = `We probably hold ${low >= high ? low : `${low}–${high}`} HCP`;
  if (strain === Notrump) return points;
  return `${points} and ${inWords(outlook.fit(strain, hand.lengths[strain]).cards)} ${strainName(strain)}`;
};

/** The private reason for playing in a strain: "We probably hold 25–27 HCP and eight spades, worth about ten tricks". */
export const prospects =
  (situation: Situation, strain: Strain) =>
  (hand: Hand): string =>
    `${holding(situation, hand, strain)}, worth ${tricksInWords(situation.outlook().ourTricks(hand, strain))}${strain === Notrump ? " in notrump" : ""}`;

/** The tricks from which an estimate is put into words as twelve. */
const NEARLY_TWELVE = 11.75;

/** The private reason for settling in a contract, which owns up to a slam that is being let go. */
export const stopping =
  (situation: Situation, contract: Call) =>
  (hand: Hand): string => {
    const strain = strainOf(contract);
    const reason = prospects(situation, strain)(hand);
    if (levelOf(contract) >= 6 || situation.outlook().ourTricks(hand, strain) < NEARLY_TWELVE) return reason;
    return `${reason} if all goes well, but too much is unknown to bid a slam`;
  };

/** The private reason for defending. */
export const defence =
  (situation: Situation, strain: Strain) =>
  (hand: Hand): string =>
    `${holding(situation, hand, Notrump)}, and they should take ${tricksInWords(situation.outlook().theirTricks(hand, strain))} in ${strainName(strain)}`;
