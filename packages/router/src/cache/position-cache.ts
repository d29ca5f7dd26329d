import type { Call, Scoring } from "@bidbox/core";
import QuickLRU from "quick-lru";
import { type ConsultingOrder, consultingOrder } from "../meanings/consulting-order.ts";
import { MadeCall, SILENCE } from "../positions/made-call.ts";
import { Position, type PositionOwner } from "../positions/position.ts";
import { ShownHand } from "../reading/shown.ts";
import { firstSituation } from "../reading/situation.ts";
import type { System } from "../system.ts";
import { everyHand, HandStore } from "./hand-store.ts";
import { HeldMeanings } from "./held-meanings.ts";

const NOTHING_SHOWN = new ShownHand({
  get promised() {
    return everyHand();
  },
  get likely() {
    return everyHand();
  },
});

/** As shares of the positions remembered. */
const SHARES = { meanings: 0.05, handSets: 0.3 };
const LARGEST_CACHE = 1_000_000;

/** The positions reached with the same systems in the same seats. None depends on a hand, so none can change a call. */
class PositionCache implements PositionOwner {
  readonly hands: HandStore;
  readonly held: HeldMeanings;
  readonly orders: readonly ConsultingOrder[];
  private readonly roots = new Array<Position | undefined>(8).fill(undefined);
  private readonly positions: QuickLRU<number, Position> | undefined;
  private ids = 0;

  constructor(systems: readonly System[]) {
    const size = Math.ceil(Math.min(...systems.map(({ cacheSize }) => cacheSize), LARGEST_CACHE));
    this.hands = new HandStore(Math.ceil(size * SHARES.handSets));
    const orders = new Map([...new Set(systems)].map((system) => [system, consultingOrder(system)]));
    this.orders = systems.flatMap((system) => orders.get(system) ?? []);
    // It holds two generations of this many.
    this.positions = size > 0 ? new QuickLRU({ maxSize: Math.ceil(size / 2) }) : undefined;
    this.held = new HeldMeanings(Math.ceil(size * SHARES.meanings));
  }

  newId(): number {
    return this.ids++;
  }

  after(position: Position, call: Call): Position {
    const key = position.id * (SILENCE + 1) + call;
    const known = this.positions?.get(key);
    if (known) return known;
    const next = position.following(new MadeCall(position, call));
    this.positions?.set(key, next);
    return next;
  }

  start(dealerVulnerable: boolean, othersVulnerable: boolean, scoring: Scoring): Position {
    return (this.roots[Number(scoring === "MP") * 4 + Number(dealerVulnerable) * 2 + Number(othersVulnerable)] ??=
      new Position(this, undefined, undefined, (outlook) =>
        firstSituation(dealerVulnerable, othersVulnerable, scoring, NOTHING_SHOWN, outlook),
      ));
  }
}

/** A cache is found by its systems in turn, and goes when any of them does. */
interface Shelf {
  cache?: PositionCache;
  readonly next: WeakMap<System, Shelf>;
}

const SHELVES: Shelf = { next: new WeakMap() };

const shelfAfter = ({ next }: Shelf, system: System): Shelf => {
  const shelf = next.get(system) ?? { next: new WeakMap() };
  next.set(system, shelf);
  return shelf;
};

/** The position before the first call, given the four seats' systems from the dealer's. */
export const firstPosition = (
  systems: readonly System[],
  dealerVulnerable: boolean,
  othersVulnerable: boolean,
  scoring: Scoring,
): Position =>
  (systems.reduce(shelfAfter, SHELVES).cache ??= new PositionCache(systems)).start(
    dealerVulnerable,
    othersVulnerable,
    scoring,
  );
