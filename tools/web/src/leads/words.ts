import {
  type Auction,
  type Contract,
  duplicateScore,
  imps,
  isVulnerable,
  type Scoring,
  SUITS_DOWN,
  strainName,
  strainSymbol,
} from "@bidbox/core";
import type { Estimate, Lead, Leads } from "@bidbox/simulation";
import type { Card, CardValue } from "@bidbox/solver";

const RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split(" ");

export const rankName = ({ rank }: Card): string => RANKS[rank] ?? "";
export const cardName = (card: Card): string => strainSymbol(card.suit) + rankName(card);

export const isSameCard = (one: Card, other: Card): boolean => one.suit === other.suit && one.rank === other.rank;
export const includesCard = ({ card, equals }: Lead, led: Card): boolean =>
  [card, ...equals].some((each) => isSameCard(each, led));

/** An honour is a lead of its own, however it has fared so far. */
const figuresOf = ({ card, tricks, beats, gain }: Lead): string =>
  JSON.stringify([card.suit, Math.max(card.rank, RANKS.indexOf("9")), tricks, beats, gain]);

/** Spot cards of one suit that have fared alike share the place of the first of them. */
export const withEqualsJoined = (leads: readonly Lead[]): readonly Lead[] =>
  leads.flatMap((lead) => {
    const alike = leads.filter((other) => figuresOf(other) === figuresOf(lead));
    const [, ...equals] = alike.flatMap((each) => [each.card, ...each.equals]);
    return alike[0] === lead ? [{ ...lead, equals }] : [];
  });

/** Two standard errors: luck in the layouts moves a figure further about one time in twenty. */
export const marginOf = ({ error }: Estimate): number => 2 * error;

/** A board that is won and not tied is worth half a top, so a gain of 1 at matchpoints is 50%. */
export const GAIN_SCALE = { IMP: 1, MP: 50 };

/** However sure a smaller loss may be, no player would call it a mistake. */
const TRIFLE = { IMP: 0.3, MP: 0.06 };

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

const lossInWords = ({ mean }: Estimate, scoring: Scoring): string =>
  scoring === "MP" ? `${Math.round(-mean * GAIN_SCALE.MP)}% of a top` : `${(-mean).toFixed(1)} IMPs`;

/** What a finished ranking says of a lead, or with no lead, which to make. */
export const verdictOn = ({ leads, scoring }: Leads, led: Card | undefined): string => {
  const joined = withEqualsJoined(leads);
  const lead = led && joined.find((each) => includesCard(each, led));
  const first = cardName(leads[0].card);
  if (!lead) return `${first} ranks first.`;
  const name = cardName(led);
  if (lead === joined[0]) return `${name} ranks first${name === first ? "" : `, as an equal of ${first}`}.`;
  if (lead.gain.mean + marginOf(lead.gain) >= 0)
    return `${name} may be as good as any: ${first} ranks first, but does not score clearly better.`;
  if (lead.gain.mean > -TRIFLE[scoring]) return `${name} is a reasonable lead: ${first} is only a shade better.`;
  return `${first} is a better lead: beside it, ${name} loses about ${lossInWords(lead.gain, scoring)} on average.`;
};

const outcomeOf = ({ level }: Contract, defenders: number): string => {
  const over = 13 - defenders - (level + 6);
  if (over < 0) return `goes ${-over} down`;
  return over === 0 ? "just makes" : `makes with ${counted(over, "overtrick")}`;
};

/** "any spade, ♥A or ♥K". */
const cardsTaking = (most: number, values: readonly CardValue[]): string =>
  new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    SUITS_DOWN.flatMap((suit) => {
      const held = values.filter(({ card }) => card.suit === suit);
      const taking = held.filter(({ tricks }) => tricks === most).map(({ card }) => cardName(card));
      return held.length > 1 && taking.length === held.length ? [`any ${strainName(suit).slice(0, -1)}`] : taking;
    }),
  );

/** What a lead cost on the deal itself, beside the best card for one who can see all four hands. */
export const costOnDeal = (values: readonly CardValue[], contract: Contract, auction: Auction, led: Card): string => {
  const most = Math.max(...values.map(({ tricks }) => tricks));
  const taken = values.find(({ card }) => isSameCard(card, led))?.tricks ?? most;
  const outcome = `On this deal, double dummy, the contract ${outcomeOf(contract, taken)} after ${cardName(led)}.`;
  if (taken === most) return `${outcome} No lead does better.`;
  const score = (defenders: number): number =>
    duplicateScore(contract, 13 - defenders, isVulnerable(contract.declarer, auction.vulnerable));
  const points = score(taken) - score(most);
  const worth = auction.scoring === "MP" ? `${points} points` : counted(imps(points), "IMP");
  return `${outcome} That costs ${counted(most - taken, "trick")} and ${worth}: after ${cardsTaking(most, values)} it ${outcomeOf(contract, most)}.`;
};
