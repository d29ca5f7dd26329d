import {
  Ace,
  type Call,
  duplicateScore,
  gameIn,
  type Hand,
  imps,
  isGame,
  King,
  levelOf,
  Notrump,
  type Risk,
  type Situation,
  type Strain,
  SUITS,
  strainOf,
  topCards,
} from "@bidbox/core";

/** The scores, from our side, that a contract may bring, and the chance of each. */
export type Prospect = readonly (readonly [score: number, chance: number])[];

const DOUBT = { tricks: 1.15 };
/** When our estimate says that they have overbid, this much of the gap is put down to our misreading them. */
const TRUST = { game: 0.45, partscore: 0.27 };
/** How often opponents double a contract that is about to fail by one trick, and how that grows with each further one. */
const DOUBLING = { low: 0.1, middle: 0.2, high: 0.55, perTrick: 0.33 };

const spreadOf = (mean: number): readonly (readonly [tricks: number, chance: number])[] => {
  const weights = [-3, -2, -1, 0, 1, 2, 3].map((step) => {
    const tricks = Math.round(mean) + step;
    return [Math.max(0, Math.min(13, tricks)), Math.exp(-(((tricks - mean) / DOUBT.tricks) ** 2) / 2)] as const;
  });
  const total = weights.reduce((sum, [, weight]) => sum + weight, 0);
  return weights.map(([tricks, weight]) => [tricks, weight / total]);
};

const scoreOf = (call: Call, risk: Risk, tricks: number, vulnerable: boolean): number =>
  duplicateScore({ level: levelOf(call), strain: strainOf(call), risk }, tricks, vulnerable);

const chanceOfDouble = ({ contested, highBid, ourContract, risk }: Situation, call: Call, down: number): number => {
  const isExposed =
    levelOf(call) >= 5 ||
    (contested && isGame(call)) ||
    (isGame(highBid) && !ourContract) ||
    (ourContract && risk !== "");
  const base = isExposed ? DOUBLING.high : levelOf(call) >= 3 ? DOUBLING.middle : DOUBLING.low;
  return Math.min(0.95, base + DOUBLING.perTrick * (down - 1)) * (contested || !ourContract ? 1 : 0.5);
};

/** What we stand to score by playing a contract. Unless it is doubled already, it may be when it fails. */
export const declaring = (situation: Situation, hand: Hand, call: Call, risk: Risk): Prospect =>
  spreadOf(situation.outlook().ourTricks(hand, strainOf(call))).flatMap(([tricks, chance]): Prospect => {
    const score = (at: Risk): number => scoreOf(call, at, tricks, situation.us.vulnerable);
    const down = levelOf(call) + 6 - tricks;
    if (down <= 0 || risk !== "") return [[score(risk), chance]];
    const doubled = chanceOfDouble(situation, call, down);
    return [
      [score(""), chance * (1 - doubled)],
      [score("X"), chance * doubled],
    ];
  });

/** Tricks that a defender can count in the hand: aces, ace-kings in short suits, and trump honours with their guards. */
const sureTricks = ({ holdings, lengths }: Hand, strain: Strain): number =>
  SUITS.reduce<number>((tricks, suit) => {
    const holding = holdings[suit];
    if (suit === strain)
      return (
        tricks +
        Math.max(...[1, 2, 3, 4, 5].map((top) => Math.min(lengths[suit], top) - (top - topCards(holding, top))), 0)
      );
    return tricks + (holding & Ace ? (holding & King && lengths[suit] < 5 ? 1.7 : 0.9) : 0);
  }, 0);

/** What we stand to score by defending. `credit` is the tricks they are allowed beyond our estimate. */
export const defending = (situation: Situation, hand: Hand, call: Call, risk: Risk, credit = 0): Prospect => {
  const estimate = situation.outlook().theirTricks(hand, strainOf(call));
  const ceiling = 13 - sureTricks(hand, strainOf(call));
  const benefit = Math.max(0, levelOf(call) + 6 - estimate) * (isGame(call) ? TRUST.game : TRUST.partscore);
  return spreadOf(Math.min(estimate + benefit + credit, ceiling - 0.5)).map(([tricks, chance]) => [
    -scoreOf(call, risk, tricks, situation.them.vulnerable),
    chance,
  ]);
};

/** The IMPs expected from one prospect when the other table has the other. */
export const advantage = (taken: Prospect, forgone: Prospect): number => {
  let total = 0;
  for (const [score, chance] of taken)
    for (const [other, otherChance] of forgone) total += chance * otherChance * imps(score - other);
  return total;
};

/** Whether the opponents' last bid may be where they play. */
export const theyMayStop = ({ them, history, highBidTurn, balancing }: Situation): boolean =>
  balancing || (them.force === undefined && !history[highBidTurn]?.terms.artificial);

/** The contract that the opponents are heading for if we stay silent. */
export const theirDestination = (situation: Situation, hand: Hand): Call => {
  const { highBid, them } = situation;
  if (theyMayStop(situation)) return highBid;
  const strains: readonly Strain[] = [...them.suits, Notrump];
  const surplus = (strain: Strain): number =>
    situation.outlook().theirTricks(hand, strain) - levelOf(gameIn(strain)) - 6;
  const best = strains.reduce((a, b) => (surplus(b) > surplus(a) ? b : a));
  return them.force === "game" ? gameIn(best) : gameIn(best) - 5;
};
