import * as b from "@bidbox/core";
import { MARGINS } from "./margins.ts";

/** The scores, from our side, that a contract may bring, and the chance of each. */
export interface Prospect {
  readonly scores: readonly number[];
  readonly chances: readonly number[];
}

/** How many tricks either side of the estimate are allowed for. */
const REACH = 3;

/** The chances of the trick counts around a mean, fewest first. */
const spreadOf = (mean: number): readonly number[] => {
  const chances: number[] = [];
  let total = 0;
  for (let step = -REACH; step <= REACH; step++) {
    const distance = (Math.round(mean) + step - mean) / MARGINS.tricks.doubt;
    const weight = Math.exp(-(distance * distance) / 2);
    chances.push(weight);
    total += weight;
  }
  for (let place = 0; place < chances.length; place++) chances[place] = (chances[place] as number) / total;
  return chances;
};

/** The trick count at a place in a spread. */
const tricksAt = (mean: number, place: number): number =>
  Math.max(0, Math.min(13, Math.round(mean) + place - REACH)) | 0;

const scoreOf = (call: b.Call, risk: b.Risk, tricks: number, vulnerable: boolean): number =>
  b.duplicateScore({ level: b.levelOf(call), strain: b.strainOf(call), risk }, tricks, vulnerable);

const chanceOfDouble = (situation: b.Situation, call: b.Call, down: number): number => {
  const { contested, highBid, ourContract, risk, them } = situation;
  const isExposed =
    b.levelOf(call) >= 5 ||
    them.ownsHand ||
    (contested && b.isGame(call)) ||
    (b.isGame(highBid) && !ourContract) ||
    (ourContract && risk !== "");
  const base = isExposed
    ? MARGINS.doubleChance.high
    : b.levelOf(call) >= 3
      ? MARGINS.doubleChance.middle
      : MARGINS.doubleChance.low;
  return (
    Math.min(MARGINS.doubleChance.most, base + MARGINS.doubleChance.perTrick * (down - 1)) *
    (contested || !ourContract ? 1 : MARGINS.doubleChance.uncontested)
  );
};

/** What we stand to score by playing a contract. Unless it is doubled already, it may be when it fails. */
export const declaring = (situation: b.Situation, hand: b.Hand, call: b.Call, risk: b.Risk): Prospect => {
  const mean = situation.outlook().ourTricks(hand, b.strainOf(call));
  const { vulnerable } = situation.us;
  const spread = spreadOf(mean);
  const scores: number[] = [];
  const chances: number[] = [];
  for (let place = 0; place < spread.length; place++) {
    const tricks = tricksAt(mean, place);
    const down = b.levelOf(call) + 6 - tricks;
    const doubled = down <= 0 || risk !== "" ? 0 : chanceOfDouble(situation, call, down);
    scores.push(scoreOf(call, risk, tricks, vulnerable));
    chances.push((spread[place] as number) * (1 - doubled));
    if (doubled === 0) continue;
    scores.push(scoreOf(call, "X", tricks, vulnerable));
    chances.push((spread[place] as number) * doubled);
  }
  return { scores, chances };
};

/** Tricks that a defender can count in the hand: aces, ace-kings in short suits, and trump honours with their guards. */
const sureTricks = ({ holdings, lengths }: b.Hand, strain: b.Strain): number => {
  let tricks = 0;
  for (const suit of b.SUITS) {
    const holding = holdings[suit];
    let inTrumps = 0;
    for (let top = 1; top <= 5 && suit === strain; top++)
      inTrumps = Math.max(inTrumps, Math.min(lengths[suit], top) - (top - b.topCards(holding, top)));
    tricks +=
      suit === strain
        ? inTrumps
        : holding & b.Ace
          ? holding & b.King && lengths[suit] < 5
            ? MARGINS.tricks.aceKing
            : MARGINS.tricks.ace
          : 0;
  }
  return tricks;
};

/** A pair that bids game in peace, and not to obstruct, nearly always knows something that we do not. */
const misreadChance = ({ contested, lho, rho }: b.Situation, call: b.Call): number => {
  if (!b.isGame(call)) return MARGINS.misreadChance.partscore;
  const isFree = !contested && lho.shown.expected().hcp + rho.shown.expected().hcp > MARGINS.penalty.obstructingHcp;
  return isFree ? MARGINS.misreadChance.freeGame : MARGINS.misreadChance.game;
};

/** The tricks that the opponents should take. `credit` is those they are allowed beyond our estimate. */
const theirTricks = (situation: b.Situation, hand: b.Hand, call: b.Call, credit: number): number => {
  const estimate = situation.outlook().theirTricks(hand, b.strainOf(call));
  const ceiling = 13 - sureTricks(hand, b.strainOf(call));
  const benefit = Math.max(0, b.levelOf(call) + 6 - estimate) * misreadChance(situation, call);
  return Math.min(estimate + benefit + credit, ceiling - MARGINS.tricks.beyondSure);
};

/** What we stand to score by defending. */
export const defending = (
  situation: b.Situation,
  hand: b.Hand,
  call: b.Call,
  risk: b.Risk,
  credit: number,
): Prospect => {
  const mean = theirTricks(situation, hand, call, credit);
  const chances = spreadOf(mean);
  const scores: number[] = [];
  for (let place = 0; place < chances.length; place++)
    scores.push(0 - scoreOf(call, risk, tricksAt(mean, place), situation.them.vulnerable));
  return { scores, chances };
};

/** A difference in score, in IMPs. A matchpoint board is reckoned in IMPs too, so that the same margins serve. */
const worth = ({ scoring }: b.Situation, difference: number): number =>
  b.utility(scoring, difference) * (scoring === "MP" ? MARGINS.matchpoints.impsABoard : 1);

/** The IMPs expected from doubling the opponents' bid when the other table does not. */
export const gainFromDoubling = (situation: b.Situation, hand: b.Hand, credit: number): number => {
  const { highBid, them } = situation;
  const mean = theirTricks(situation, hand, highBid, credit);
  const chances = spreadOf(mean);
  let total = 0;
  for (let place = 0; place < chances.length; place++) {
    const tricks = tricksAt(mean, place);
    total +=
      (chances[place] as number) *
      worth(situation, scoreOf(highBid, "", tricks, them.vulnerable) - scoreOf(highBid, "X", tricks, them.vulnerable));
  }
  return total;
};

/** The IMPs expected from one prospect when the other table has the other. */
export const advantage = (situation: b.Situation, taken: Prospect, forgone: Prospect): number => {
  let total = 0;
  for (let ours = 0; ours < taken.scores.length; ours++) {
    const score = taken.scores[ours] as number;
    const chance = taken.chances[ours] as number;
    for (let other = 0; other < forgone.scores.length; other++)
      total +=
        chance * (forgone.chances[other] as number) * worth(situation, score - (forgone.scores[other] as number));
  }
  return total;
};

/** Whether the opponents' last bid may be where they play. */
export const theyMayStop = ({ them, history, highBidTurn, balancing }: b.Situation): boolean =>
  balancing || (them.force === undefined && !history[highBidTurn]?.terms.artificial);

/** The contract that the opponents are heading for if we stay silent. */
export const theirDestination = (situation: b.Situation, hand: b.Hand): b.Call => {
  const { highBid, them } = situation;
  if (theyMayStop(situation)) return highBid;
  const strains: readonly b.Strain[] = [...them.suits, b.Notrump];
  const surplus = (strain: b.Strain): number =>
    situation.outlook().theirTricks(hand, strain) - b.levelOf(b.gameIn(strain)) - 6;
  const best = strains.reduce((one, other) => (surplus(other) > surplus(one) ? other : one));
  return them.force === "game" ? b.gameIn(best) : b.gameIn(best) - 5;
};
