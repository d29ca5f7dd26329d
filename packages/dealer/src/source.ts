// How deals are drawn. Shuffling and testing would seldom find a rare hand, so the seat with the fewest possible hands is
// drawn exactly, from counts of the holdings in each suit. The share of all deals that this draws from is known exactly,
// which lets several sources be mixed without bias, and a script's `generate` be counted without dealing.
import {
  type Constraint,
  contains,
  countCards,
  type Deal,
  type Hand,
  type HandSet,
  handOf,
  holdingHcp,
  type Result,
  SEATS,
  type Seat,
  type Shape,
  SUITS,
  seatName,
} from "@bidbox/core";
import {
  approximate,
  choose,
  expectationOf,
  handsBetween,
  intersection,
  isEmpty,
  lazy,
  MAX_HCP,
  realHands,
} from "@bidbox/core/internal";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { checkPredeal, impossible, shortage } from "./feasibility.ts";
import { type Bin, HandUrn } from "./hand-urn.ts";
import {
  type Cards,
  fillHand,
  fillShape,
  freeCards,
  NO_CARDS,
  type Predeal,
  sizeOf,
  together,
  without,
} from "./pack.ts";
import { type Dice, Lottery } from "./random.ts";

/** What is asked of each seat on its own. */
export interface SeatLimits {
  readonly sets?: Readonly<Partial<Record<Seat, HandSet>>> | undefined;
  readonly seats?: Readonly<Partial<Record<Seat, Constraint>>> | undefined;
  readonly predeal?: Predeal | undefined;
}

/** Makes attempts at a deal. Those that succeed are uniform over the deals within the limits. */
export interface Source {
  /** The share of all deals that an attempt draws from. */
  readonly share: number;
  readonly attempt: (dice: Dice) => Deal | undefined;
}

export const bySeat = <A>(make: (seat: Seat) => A): Readonly<Record<Seat, A>> => ({
  N: make("N"),
  E: make("E"),
  S: make("S"),
  W: make("W"),
});

/** Below this share of hands, a second seat's shape is worth drawing exactly too. */
const TIGHT = 0.3;
const fullPack = lazy(() => new HandUrn(NO_CARDS, freeCards({})));
const WAYS = Array.from({ length: 14 }, (_, from) => Array.from({ length: 14 }, (_, count) => choose(from, count)));

const holdable = (held: Cards, free: Cards): HandSet => {
  const most = together(held, free);
  const points = (cards: Cards): number => cards.reduce((sum, holding) => sum + holdingHcp(holding), 0);
  const fits = (shape: Shape): boolean =>
    SUITS.every((suit) => shape[suit] >= countCards(held[suit]) && shape[suit] <= countCards(most[suit]));
  return handsBetween(
    () => points(held),
    (shape) => (fits(shape) ? (sizeOf(held) === 13 ? points(held) : Math.min(MAX_HCP, points(most))) : -1),
  );
};

/** The shapes that a second seat may take once the first has its own, each by its number of ways. */
const secondShapes = (
  first: Shape,
  firstHeld: Cards,
  held: Cards,
  free: Cards,
  shapes: readonly Shape[],
): Lottery<Shape> => {
  const ways = SUITS.map((suit) => WAYS[countCards(free[suit] | firstHeld[suit]) - first[suit]] ?? []);
  const given = held.map(countCards);
  const lottery = new Lottery<Shape>();
  for (const shape of shapes) {
    let product = 1;
    for (let suit = 0; suit < 4; suit++)
      product *= ways[suit]?.[(shape[suit] as number) - (given[suit] as number)] ?? 0;
    lottery.add(shape, product);
  }
  return lottery;
};

/** Draws the tightest seat exactly, and the next one's shape; the rest is shuffled and tested. */
export const sourceFor = ({ sets = {}, seats = {}, predeal = {} }: SeatLimits): Result<Source> => {
  const checked = checkPredeal(predeal);
  if (isLeft(checked)) return checked;
  const free = freeCards(predeal);
  const isPredealt = sizeOf(free) < 52;
  const held = bySeat((seat) => predeal[seat] ?? NO_CARDS);
  const allowed = bySeat((seat) => {
    const real = isPredealt ? intersection(realHands(), holdable(held[seat], free)) : realHands();
    const within = intersection(real, sets[seat] ?? real);
    return seats[seat] ? approximate(seats[seat], "possible", within) : within;
  });
  const barren = SEATS.find((seat) => isEmpty(allowed[seat]));
  if (barren)
    return impossible(
      `no hand ${isPredealt ? "that the predealt cards allow " : ""}meets what is asked of ${seatName(barren)}`,
    );
  const reason = shortage(allowed);
  if (reason) return impossible(reason);

  const urns = bySeat((seat) => lazy(() => (isPredealt ? new HandUrn(held[seat], free) : fullPack())));
  const bins = bySeat((seat) => lazy(() => urns[seat]().bins(allowed[seat])));
  const room = bySeat((seat) => 13 - sizeOf(held[seat]));
  const shares = bySeat(
    (seat) =>
      (isPredealt ? bins[seat]().reduce((sum, { hands }) => sum + hands, 0) : expectationOf(allowed[seat]).hands) /
      choose(sizeOf(free), room[seat]),
  );
  const [first = "N", second = "E", third = "S", last = "W"] = SEATS.toSorted((a, b) => shares[a] - shares[b]);
  const isPaired = shares[second] < TIGHT;
  const shapes = isPaired ? bins[second]().map(({ shape }) => shape) : [];
  const starts = new Lottery<{ readonly bin: Bin; readonly follow: Lottery<Shape> | undefined }>();
  for (const bin of bins[first]()) {
    const follow = isPaired ? secondShapes(bin.shape, held[first], held[second], free, shapes) : undefined;
    starts.add(
      { bin, follow },
      bin.hands * (follow ? follow.total / choose(sizeOf(free) - room[first], room[second]) : 1),
    );
  }
  if (starts.total === 0)
    return impossible(
      `the cards do not allow what is asked of ${seatName(first)}${isPaired ? ` and ${seatName(second)} together` : ""}`,
    );

  const order = [first, second, third, last] as const;
  const meets = (seat: Seat): ((hand: Hand) => boolean) => {
    const [set, constraint] = [allowed[seat], seats[seat]];
    const isFree = !constraint && (sets[seat] ?? realHands()) === realHands();
    return (hand) => isFree || (contains(set, hand) && (constraint?.test(hand) ?? true));
  };
  const [meetsFirst, meetsSecond, meetsThird, meetsLast] = [meets(first), meets(second), meets(third), meets(last)];
  const [secondHeld, thirdHeld, lastHeld] = [held[second], held[third], held[last]];
  const places = bySeat((seat) => order.indexOf(seat));
  return right({
    share: starts.total / choose(sizeOf(free), room[first]),
    attempt: (dice) => {
      const { bin, follow } = starts.pick(dice);
      const a = handOf(bin.draw(dice));
      if (!meetsFirst(a)) return undefined;
      const afterA = without(free, a.holdings);
      const b = handOf(
        follow ? fillShape(dice, secondHeld, afterA, follow.pick(dice)) : fillHand(dice, secondHeld, afterA),
      );
      if (!meetsSecond(b)) return undefined;
      const afterB = without(afterA, b.holdings);
      const c = handOf(fillHand(dice, thirdHeld, afterB));
      if (!meetsThird(c)) return undefined;
      const d = handOf(together(lastHeld, without(afterB, c.holdings)));
      const hands = [a, b, c, d];
      return meetsLast(d)
        ? ({ N: hands[places.N], E: hands[places.E], S: hands[places.S], W: hands[places.W] } as Deal)
        : undefined;
    },
  });
};
