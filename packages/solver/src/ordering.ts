// Which card to try first. A card's score is the sum of a few weights, each looked up by one aspect of its situation.
// The weights were fitted to how quickly each card proved a result; they change the time taken, and never the answer.
import { countCards } from "@bidbox/core";
import { held, highest, inPlay, lengthOf, ownersIn, trumps } from "./cards-left.ts";
import { ORDER_WEIGHTS } from "./fitted-order.ts";

const SIZES = {
  none: 1,
  leadTops: 3 * 64 * 8,
  leadLengths: 3 * 4 * 5 * 4 * 4 * 2,
  leadRuffs: 3 * 27 * 4 * 4,
  leadSlack: 3 * 4 * 4 * 4 * 2,
  leadTrumps: 3 * 5 * 5 * 5 * 2,
  followFight: 3 * 2 * 2 * 3 * 3 * 3 * 2 * 4,
  followTops: 3 * 64 * 4 * 2,
  ruff: 3 * 2 * 3 * 3 * 3 * 4,
  discardTops: 2 * 64 * 4 * 2,
  discardLengths: 3 * 6 * 5 * 6,
  discardFight: 3 * 2 * 3 * 4,
};
const startOf = (name: keyof typeof SIZES): number =>
  Object.values(SIZES)
    .slice(0, Object.keys(SIZES).indexOf(name))
    .reduce((sum, size) => sum + size, 0);
const LEAD_TOPS = startOf("leadTops");
const LEAD_LENGTHS = startOf("leadLengths");
const LEAD_RUFFS = startOf("leadRuffs");
const LEAD_SLACK = startOf("leadSlack");
const LEAD_TRUMPS = startOf("leadTrumps");
const FOLLOW_FIGHT = startOf("followFight");
const FOLLOW_TOPS = startOf("followTops");
const RUFF = startOf("ruff");
const DISCARD_TOPS = startOf("discardTops");
const DISCARD_LENGTHS = startOf("discardLengths");
const DISCARD_FIGHT = startOf("discardFight");
export const WEIGHT_COUNT = DISCARD_FIGHT + SIZES.discardFight;

/** The character that stands for a weight of nothing. */
export const ZERO_WEIGHT = 80;
export const weights = Int8Array.from({ length: WEIGHT_COUNT }, (_, place) =>
  place < ORDER_WEIGHTS.length ? ORDER_WEIGHTS.charCodeAt(place) - ZERO_WEIGHT : 0,
);

/** The cards to try at each of the 52 turns, sixteen places to a turn: each is 64 times its score plus the card. */
export const moves = new Int32Array(16 * 56);
/** For fitting: while it is set, it is told the weights behind each card's score. Weight 0 is always nothing. */
let onlooker: ((card: number, aspects: readonly number[]) => void) | undefined;
export const watchOffers = (watcher: typeof onlooker): void => {
  onlooker = watcher;
};

const offer = (at: number, card: number, a: number, b: number, c: number, d: number, e: number): number => {
  onlooker?.(card, [a, b, c, d, e]);
  const score =
    (weights[a] as number) +
    (weights[b] as number) +
    (weights[c] as number) +
    (weights[d] as number) +
    (weights[e] as number);
  moves[at] = (score << 6) | card;
  return at + 1;
};

/** Who holds a suit's top three cards, counted clockwise from a seat. */
const topsFrom = (seat: number, suit: number): number => {
  const owners = ownersIn(suit) >> 18;
  const cards = countCards(inPlay[suit] as number);
  const second = cards < 2 ? 0 : ((owners >> 2) - seat) & 3;
  return ((((owners >> 4) - seat) & 3) << 4) | (second << 2) | (cards < 3 ? 0 : (owners - seat) & 3);
};

/** The lowest card of each run of equals in a holding. */
const lowestOfRuns = (holding: number, suit: number): number => {
  const gaps = ~(inPlay[suit] as number) & 0x1fff;
  // Adding carries each card up through the played ones, onto the next card in play.
  return holding & ~((gaps + (holding << 1)) & ~gaps);
};

/** How many cards of other hands rank above one, up to three. */
const outranking = (holding: number, suit: number, rank: number): number =>
  Math.min(3, countCards(((inPlay[suit] as number) & ~holding) >> rank));

const upTo = (most: number, seat: number, suit: number): number => Math.min(most, lengthOf(seat & 3, suit));

/** 0 for a hand that must follow, 1 if it must discard, and 2 if it may ruff. */
const voidIn = (seat: number, suit: number): number => {
  if (lengthOf(seat & 3, suit) > 0) return 0;
  return suit !== trumps[0] && lengthOf(seat & 3, trumps[0] as number) > 0 ? 2 : 1;
};

/** Lists the leads from a place, and gives where they end. `spare` is how many tricks the leader's side can afford to lose. */
export const listLeads = (from: number, seat: number, spare: number): number => {
  const trump = trumps[0] as number;
  const hasTrumps = trump < 4 && inPlay[trump] !== 0;
  const theirTrumps = Math.max(upTo(4, seat + 1, trump), upTo(4, seat + 3, trump));
  const trumpLengths = (upTo(4, seat, trump) * 5 + upTo(4, seat + 2, trump)) * 5 + theirTrumps;
  let at = from;
  for (let suit = 0; suit < 4; suit++) {
    const holding = held[4 * seat + suit] as number;
    if (holding === 0) continue;
    const kind = hasTrumps ? (suit === trump ? 2 : 1) : 0;
    const tops = topsFrom(seat, suit);
    const ours = (kind * 4 + upTo(4, seat, suit) - 1) * 5 + upTo(4, seat + 2, suit);
    const lengths = (ours * 4 + upTo(3, seat + 1, suit)) * 4 + upTo(3, seat + 3, suit);
    const ruffs = ((kind * 3 + voidIn(seat + 1, suit)) * 3 + voidIn(seat + 2, suit)) * 3 + voidIn(seat + 3, suit);
    const slack = (kind * 4 + Math.min(3, spare)) * 4 + (tops >> 4);
    for (let cards = lowestOfRuns(holding, suit), isLow = 1; cards !== 0; cards &= cards - 1, isLow = 0) {
      const rank = highest(cards & -cards);
      const above = outranking(holding, suit, rank);
      const wins = above === 0 ? 1 : 0;
      at = offer(
        at,
        (suit << 4) | rank,
        LEAD_TOPS + ((kind * 64 + tops) * 4 + above) * 2 + (isLow ^ 1),
        LEAD_LENGTHS + lengths * 2 + wins,
        LEAD_RUFFS + (ruffs * 4 + (tops >> 4)) * 4 + wins * 2 + isLow,
        LEAD_SLACK + (slack * 4 + above) * 2 + isLow,
        LEAD_TRUMPS + (kind * 125 + trumpLengths) * 2 + (wins | (tops >> 4 === 2 ? 1 : 0)),
      );
    }
  }
  return at;
};

/** A card's power in a trick: trumps are above the suit led, and discards are nothing. */
export const powerOf = (card: number, led: number): number => {
  const suit = card >> 4;
  return suit === trumps[0] ? 32 + (card & 15) : suit === led ? 16 + (card & 15) : 0;
};

/** The most power that a seat can play to a trick. */
const mostPower = (seat: number, led: number): number => {
  const trump = trumps[0] as number;
  const following = held[4 * (seat & 3) + led] as number;
  if (following !== 0) return (led === trump ? 32 : 16) + highest(following);
  const ruffing = trump < 4 ? (held[4 * (seat & 3) + trump] as number) : 0;
  return ruffing === 0 ? 0 : 32 + highest(ruffing);
};

/** Lists the cards of the second, third or fourth player, whose `turn` is 1, 2 or 3. `best` is the power now winning. */
export const listFollows = (
  from: number,
  seat: number,
  turn: number,
  led: number,
  best: number,
  isOurs: boolean,
  spare: number,
): number => {
  const trump = trumps[0] as number;
  const following = held[4 * seat + led] as number;
  const runs = lowestOfRuns(following, led);
  if (following !== 0 && (runs & (runs - 1)) === 0) {
    moves[from] = (led << 4) | highest(runs);
    return from + 1;
  }
  const threat = turn < 3 ? mostPower(seat + 1, led) : 0;
  const help = turn === 1 ? mostPower(seat + 2, led) : isOurs ? best : 0;
  /** Whether partner wins without our help (2), is ahead for now (1), or neither. */
  const standing = help >= best && help > 0 ? (help > threat ? 2 : 1) : 0;
  const stage = turn - 1;
  let at = from;
  if (following !== 0) {
    const theirLow = turn < 3 ? (held[4 * ((seat + 1) & 3) + led] as number) : 0;
    const tops = stage * 64 + topsFrom(seat, led);
    const ground = ((stage * 2 + (led === trump ? 1 : 0)) * 2 + (spare === 0 ? 1 : 0)) * 3 + standing;
    for (let cards = runs, before = -1; cards !== 0; cards &= cards - 1) {
      const card = (led << 4) | highest(cards & -cards);
      const power = powerOf(card, led);
      const strength = power < best ? 0 : power > threat ? 2 : 1;
      // The lowest card, the cheapest that does better than the last, or neither.
      const thrift = before < 0 ? 0 : strength > before ? 1 : 2;
      const forces = theirLow !== 0 && (cards & -cards) > (theirLow & -theirLow) ? 1 : 0;
      const above = outranking(following, led, card & 15);
      const fight = (((ground * 3 + strength) * 3 + thrift) * 2 + forces) * 4 + above;
      at = offer(at, card, FOLLOW_FIGHT + fight, FOLLOW_TOPS + (tops * 4 + above) * 2 + (before < 0 ? 1 : 0), 0, 0, 0);
      before = strength;
    }
    return at;
  }
  const ground = (stage * 2 + (spare === 0 ? 1 : 0)) * 3 + standing;
  for (let suit = 0; suit < 4; suit++) {
    const holding = held[4 * seat + suit] as number;
    if (holding === 0) continue;
    const length = lengthOf(seat, suit);
    const theirs = Math.max(upTo(5, seat + 1, suit), upTo(5, seat + 3, suit));
    const kind = trump === 4 || inPlay[trump] === 0 ? 0 : lengthOf(seat, trump) > 0 ? 2 : 1;
    const tops = Math.min(1, kind) * 64 + topsFrom(seat, suit);
    const lengths = ((kind * 6 + Math.min(6, length) - 1) * 5 + upTo(4, seat + 2, suit)) * 6 + theirs;
    for (let cards = lowestOfRuns(holding, suit), before = -1; cards !== 0; cards &= cards - 1) {
      const card = (suit << 4) | highest(cards & -cards);
      const above = outranking(holding, suit, card & 15);
      const power = powerOf(card, led);
      const strength = power < best ? 0 : power > threat ? 2 : 1;
      const thrift = before < 0 ? 0 : strength > before ? 1 : 2;
      const ruff = ((ground * 3 + strength) * 3 + thrift) * 4 + above;
      const discard = DISCARD_TOPS + (tops * 4 + above) * 2 + (before < 0 ? 1 : 0);
      at =
        suit === trump
          ? offer(at, card, RUFF + ruff, 0, 0, 0, 0)
          : offer(at, card, discard, DISCARD_LENGTHS + lengths, DISCARD_FIGHT + ground * 4 + above, 0, 0);
      before = strength;
    }
  }
  return at;
};
