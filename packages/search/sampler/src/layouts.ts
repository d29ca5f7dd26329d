import {
  type Call,
  type Expectation,
  type Hand,
  type HandSet,
  Pass,
  type Relation,
  type RulesCursor,
} from "@bidbox/core";
import { expectationOf, realHands } from "@bidbox/core/internal";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { HiddenCards, lengthIn, pointsIn, type Roll } from "./hidden-cards.ts";

/** Four hands, clockwise from the player whose hand is known. */
export type Layout = readonly [me: Hand, lho: Hand, partner: Hand, rho: Hand];

/** What the hidden hands were held to: the likely sets, failing that the promised ones, or failing that partner's promise alone. */
export type Closeness = "likely" | "promised" | "partner only";

/** An endless supply of layouts. */
export interface Layouts {
  readonly closeness: Closeness;
  readonly next: () => Layout;
}

/** Whose calls a layout should be seen to reproduce. */
export type Replay = "nobody" | "partner" | "everyone";

const RELATIONS = ["me", "lho", "partner", "rho"] as const;

/** The three players after the one who sits so many places after the player to call. */
const othersOf = (holder: number): readonly Relation[] => [...RELATIONS, ...RELATIONS].slice(holder + 1, holder + 4);

const EFFORT = {
  /** Fresh deals for each layout, before walking on from the last one. */
  redeals: 6,
  /** Exchanges between one layout and the next. */
  steps: 120,
  /** Such walks before the first layout. */
  burnIn: 5,
  /** Tries at switching two of a hand's suits, between one layout and the next. */
  switches: 24,
  /** Searches for a first layout, and the exchanges in each. */
  searches: 24,
  searchSteps: 250,
  /** Layouts tried, for one whose calls the rules reproduce. */
  replays: 8,
};

/** The seed follows from what the player can see, so that a call never depends on the unseen cards. */
const rollFor = ({ situation }: RulesCursor, hand: Hand, seed: number): Roll => {
  const parts = [...hand.holdings, ...situation.history.map(({ call }) => call), seed / 2 ** 32];
  const generator = xoroshiro128plus(
    parts.reduce((hash, part) => Math.imul(hash ^ (hash >>> 15) ^ part, 0x9e3779b1) + 1, seed) | 0,
  );
  // Its first few numbers still resemble the seed.
  for (let skipped = 0; skipped < 8; skipped++) generator.next();
  return (bound) => (((generator.next() >>> 0) * bound) / 2 ** 32) | 0;
};

/** A hand that does not fit is drawn towards the middle of its set. */
const distance = ({ hcp, lengths }: Expectation, tally: number): number => {
  let total = 1 + Math.abs(pointsIn(tally) - hcp) / 2;
  for (let suit = 0; suit < 4; suit++) total += Math.abs(lengthIn(tally, suit) - (lengths[suit] as number));
  return total;
};

const findFirst = (hidden: HiddenCards, averages: readonly Expectation[]): boolean => {
  for (let search = 0; search < EFFORT.searches; search++) {
    if (hidden.redeal()) return true;
    hidden.exchange(EFFORT.searchSteps, (hand, tally) =>
      hidden.fits(hand, tally) ? 0 : distance(averages[hand] as Expectation, tally),
    );
    if (hidden.allFit) return true;
    // A few blind exchanges get it out of a dead end.
    hidden.exchange(search, () => 0);
  }
  return false;
};

const setsFor = (cursor: RulesCursor, closeness: Closeness, holder: number): readonly HandSet[] =>
  othersOf(holder).map((player, place) => {
    if (closeness === "likely") return cursor.likelyHands(player);
    return closeness === "promised" || place === 1 ? cursor.situation[player].shown.hands() : realHands();
  });

interface PastCall {
  readonly cursor: RulesCursor;
  readonly call: Call;
  /** The caller's place in a layout. */
  readonly place: number;
}

/** The calls to reproduce, latest first, since those are the likeliest to fail. */
const pastCalls = (cursor: RulesCursor, replay: Replay, holder: number): readonly PastCall[] => {
  const { history, turn } = cursor.situation;
  const calls: PastCall[] = [];
  for (let at = cursor.previous; at && replay !== "nobody"; at = at.previous) {
    const place = (at.situation.turn - turn - holder) & 3;
    if (place === 2 || (place !== 0 && replay === "everyone"))
      calls.push({ cursor: at, call: history[at.situation.turn]?.call ?? Pass, place });
  }
  return calls;
};

/** Of a few layouts, the first that reproduces every call, or else the one that misses fewest. */
const preferring = (calls: readonly PastCall[], draw: () => Layout): (() => Layout) => {
  const misses = (layout: Layout, limit: number): number => {
    let count = 0;
    for (let index = 0; index < calls.length && count < limit; index++) {
      const { cursor, call, place } = calls[index] as PastCall;
      if (cursor.callFor(layout[place] as Hand) !== call) count++;
    }
    return count;
  };
  return () => {
    let best = draw();
    for (let [fewest, tried] = [misses(best, Infinity), 1]; fewest > 0 && tried < EFFORT.replays; tried++) {
      const layout = draw();
      const count = misses(layout, fewest);
      if (count < fewest) [best, fewest] = [layout, count];
    }
    return best;
  };
};

/** Layouts for the hand that sits `holder` places after the player to call; undefined if none can be found. What the player's own calls showed plays no part. */
export const layoutsAt = (
  cursor: RulesCursor,
  own: Hand,
  replay: Replay,
  seed = 0,
  holder = 0,
): Layouts | undefined => {
  const roll = rollFor(cursor, own, seed);
  for (const closeness of ["likely", "promised", "partner only"] as const) {
    const sets = setsFor(cursor, closeness, holder);
    const averages =
      closeness === "likely"
        ? othersOf(holder).map((player) => cursor.situation[player].shown.expected())
        : sets.map(expectationOf);
    const order = [0, 1, 2].sort((a, b) => (averages[a]?.hands ?? 0) - (averages[b]?.hands ?? 0));
    const inOrder = <A>(items: readonly A[]): [A, A, A] => order.map((player) => items[player]) as [A, A, A];
    const hidden = new HiddenCards(own, inOrder(sets), roll);
    if (!findFirst(hidden, inOrder(averages))) continue;
    const misfit = (hand: number, tally: number): number => (hidden.fits(hand, tally) ? 0 : 1);
    const walk = (): void => {
      hidden.switchSuits(EFFORT.switches);
      hidden.exchange(EFFORT.steps, misfit);
    };
    for (let walked = 0; walked < EFFORT.burnIn; walked++) walk();
    const draw = (): Layout => {
      let redeals = 0;
      while (redeals < EFFORT.redeals && !hidden.redeal()) redeals++;
      if (redeals === EFFORT.redeals) walk();
      return [own, hidden.hand(order.indexOf(0)), hidden.hand(order.indexOf(1)), hidden.hand(order.indexOf(2))];
    };
    return { closeness, next: preferring(pastCalls(cursor, replay, holder), draw) };
  }
  return undefined;
};
