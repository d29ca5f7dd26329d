// The positions that a search meets: one side tries everything, and the other needs just one card that works.
import * as solver from "@bidbox/solver/internal";

/** A turn at which some card proves the result. */
export interface Example {
  /** Each card's weights. */
  readonly aspects: readonly (readonly number[])[];
  /** The positions searched after each card, or Infinity if it fails. */
  readonly costs: readonly number[];
}

/** A whole number below a limit. */
export type Roll = (limit: number) => number;

interface Goal {
  /** 0 if North-South take the tricks, and 1 if East-West stop them. */
  readonly prover: number;
  readonly need: number;
}

/** Where the cards are listed, clear of the search's own. */
const SPARE_TURN = 0;
/** What a card costs before any search, beside one position. */
const OVERHEAD = 2;

/** The weights behind each card at the turn being played. */
const aspectsOf: (readonly number[])[] = [];

/** Plays one trick, and gives its winner. `pick` is offered the cards worth playing, best first. */
const playTrick = (
  leader: number,
  left: number,
  need: number,
  pick: (cards: readonly number[], seat: number, turn: number, winner: number) => number,
): number => {
  const trick: number[] = [];
  let winner = 0;
  for (let turn = 0; turn < 4; turn++) {
    const seat = (leader + turn) & 3;
    const [led, spare] = [(trick[0] ?? 0) >> 4, Math.max(0, seat & 1 ? need - 1 : left - need)];
    const best = solver.powerOf(trick[winner] ?? 0, led);
    solver.watchOffers((card, aspects) => {
      aspectsOf[card] = aspects;
    });
    const end =
      turn === 0
        ? solver.listLeads(SPARE_TURN, seat, spare)
        : solver.listFollows(SPARE_TURN, seat, turn, led, best, winner === turn - 2, spare);
    solver.watchOffers(undefined);
    const cards = Array.from(solver.moves.slice(SPARE_TURN, end).sort().reverse(), (move) => move & 63);
    const card = pick(cards, seat, turn, winner);
    if (turn > 0 && solver.powerOf(card, led) > best) winner = turn;
    trick.push((solver.played[4 * left + turn] = card));
    solver.take(seat, card, 1);
  }
  trick.forEach(solver.turnOver);
  return (leader + winner) & 3;
};

const costOf = (search: () => boolean): readonly [isTaken: boolean, cost: number] => {
  solver.forgetResults();
  const before = solver.effort();
  return [search(), solver.effort() - before + OVERHEAD];
};

const examplesAlong = (leader: number, left: number, { prover, need }: Goal, roll: Roll): readonly Example[] => {
  if (left < 2 || (left < 5 && costOf(() => solver.takes(leader, left, need))[1] <= OVERHEAD + 1)) return [];
  const examples: Example[] = [];
  const next = playTrick(leader, left, need, (cards, seat, turn, winner) => {
    if ((seat & 1) !== prover || cards.length === 1) return cards[roll(cards.length)] as number;
    const aspects = cards.map((card) => aspectsOf[card] ?? []);
    const costs = cards.map((card) => {
      const [isTaken, cost] = costOf(() => solver.takesAfter(card, seat, turn, winner, left, need));
      return isTaken === (prover === 0) ? cost : Infinity;
    });
    if (costs.some((cost) => cost !== costs[0])) examples.push({ aspects, costs });
    return cards[costs.findIndex(Number.isFinite)] as number;
  });
  const rest = next & 1 ? need : need - 1;
  return rest <= 0 || rest >= left
    ? examples
    : [...examples, ...examplesAlong(next, left - 1, { prover, need: rest }, roll)];
};

/** Deals, plays down to an ending of so many tricks, and follows one line of its proof. */
export const examplesFrom = (tricks: number, roll: Roll): readonly Example[] => {
  const pack = Array.from({ length: 52 }, (_, card) => card);
  const holdings = new Array<number>(16).fill(0);
  for (let dealt = 0; dealt < 52; dealt++) {
    const [card = 0] = pack.splice(roll(pack.length), 1);
    const place = 4 * (dealt & 3) + (card & 3);
    holdings[place] = (holdings[place] as number) | (1 << (card >> 2));
  }
  solver.setUp(holdings, Math.min(4, roll(6)));
  const prover = roll(2);
  let leader = roll(4);
  for (let left = 13; left > tricks; left--)
    leader = playTrick(
      leader,
      left,
      left >> 1,
      (cards, seat) => cards[(seat & 1) === prover ? 0 : roll(cards.length)] as number,
    );
  let taken = 0;
  while (solver.takes(leader, tricks, taken + 1)) taken++;
  const need = taken + prover;
  return need === 0 || need > tricks ? [] : examplesAlong(leader, tricks, { prover, need }, roll);
};
