import {
  and,
  anyHand,
  type Call,
  type Constraint,
  cardTest,
  cheapest,
  Double,
  enemyStopped,
  fitIn,
  gameIn,
  type Hand,
  hcp,
  isGame,
  length,
  levelOf,
  Notrump,
  noHand,
  or,
  pointsForTricks,
  provided,
  type Rule,
  rule,
  type Situation,
  type Strain,
  type Suit,
  semiBalanced,
  strainName,
  strainOf,
  suitOf,
} from "@bidbox/core";
import { invitationIn } from "./game.ts";
import { defence, prospects } from "./reasons.ts";
import { advantage, declaring, defending, type Prospect, theirDestination, theyMayStop } from "./stakes.ts";
import { lengthToPlay, newSuitForces, type Stance } from "./stance.ts";

/** The IMPs that a call must promise over passing, since the estimate is rough and partner may still act. */
const EDGE = {
  direct: 0.8,
  balancing: 0.3,
  alone: 1.2,
  high: 1,
  notrump: 1.4,
  correction: 0.2,
  misfit: 1,
  higher: 0.2,
  rescue: 2,
  double: 1.5,
  pull: 2.1,
};
/** Opponents who bid freely usually have more than they have shown. */
const CREDIT = { doubling: 0.5, lowLevel: 0.5, competing: 0.15 };
/** How many points short of its contract a side may be and still compete, and how short it usually would. */
const SHORTFALL = { most: 6, sacrifice: 3, usual: 1 };

const UNLIKELY = 0.4;
const BETTER = "a better prospect than passing";

/** Hands with which seven trumps are unlikely. */
const misfit = ({ outlook }: Situation, suit: Suit): Constraint => {
  let most = -1;
  while (most < 2 && outlook().fit(suit, most + 1).seven < UNLIKELY) most++;
  return length(suit, 0, most);
};

const shapeFor = ({ situation }: Stance, strain: Strain, call: Call): Constraint => {
  const { us, me, partner, outlook, ourContract, risk, highBid } = situation;
  const current = ourContract && risk === "" ? suitOf(highBid) : undefined;
  if (strain === Notrump)
    return and(or(semiBalanced, current === undefined ? noHand : misfit(situation, current)), enemyStopped(situation));
  const isLow = levelOf(call) <= 2;
  const least =
    isLow || ourContract
      ? lengthToPlay(situation, strain)
      : Math.max(lengthToPlay(situation, strain), Math.min(6, outlook().lengthForFit(strain)));
  if (partner.suits.includes(strain)) return length(strain, Math.max(2, least));
  const isRepeat = us.suits.includes(strain);
  const atLeast = (enough: number): Constraint =>
    length(strain, Math.max(isRepeat || me.suits.length === 0 ? 5 : 4, Math.min(least, enough)));

  // Partner's suit is left for a doubtful one of our own only when it is plainly a misfit.
  if (current !== undefined)
    return or(atLeast(isRepeat ? 7 : 6), and(misfit(situation, current), atLeast(isLow ? 5 : 6)));
  return atLeast(isRepeat ? 7 : isLow && (partner.suits.length === 0 || ourContract) ? 5 : 6);
};

const candidatesFor = (stance: Stance): readonly Call[] => {
  const { situation, suits } = stance;
  const { us, ourContract, highBid } = situation;
  const isPlain = (suit: Suit): boolean => us.suits.includes(suit) || !newSuitForces(stance, suit);
  const strains: readonly Strain[] = [
    ...suits.filter(isPlain),
    ...(cheapest(situation, Notrump) < gameIn(Notrump) && stance.partnerActed ? ([Notrump] as const) : []),
  ];
  return strains
    .filter(
      (strain) =>
        !(ourContract && strain === strainOf(highBid)) && cheapest(situation, strain) !== invitationIn(stance, strain),
    )
    .map((strain) => cheapest(situation, strain))
    .filter((call) => levelOf(call) <= (ourContract && situation.risk === "" ? 3 : levelOf(highBid) >= 6 ? 6 : 5));
};

const edgeFor = ({ situation, partnerActed }: Stance, call: Call): number => {
  const { ourContract, risk, balancing, partner } = situation;
  if (ourContract)
    return risk === "" ? EDGE.correction + (levelOf(call) > levelOf(situation.highBid) ? EDGE.higher : 0) : EDGE.rescue;
  if (risk !== "" && partner.last?.terms.kind === "penalty") return EDGE.pull;
  return (
    (balancing ? EDGE.balancing : EDGE.direct) +
    (partnerActed || (balancing && levelOf(situation.highBid) === 1) ? 0 : EDGE.alone) +
    (levelOf(call) >= 5 ? EDGE.high : 0) +
    (strainOf(call) === Notrump ? EDGE.notrump : 0)
  );
};

const ifWePass = (situation: Situation, hand: Hand): Prospect =>
  situation.ourContract
    ? declaring(situation, hand, situation.highBid, situation.risk)
    : defending(situation, hand, theirDestination(situation, hand), situation.risk, CREDIT.competing);

/** Weighs each cheap bid, and a penalty double, against passing. The last hand's verdict is kept, as every rule asks for it. */
const bestOf = (
  stance: Stance,
  options: readonly (readonly [Call, Constraint])[],
): ((hand: Hand) => Call | undefined) => {
  const { situation } = stance;
  let last: { readonly hand: Hand; readonly best: Call | undefined } | undefined;
  const weigh = (hand: Hand): Call | undefined => {
    const passing = ifWePass(situation, hand);
    // Short trumps play worse at the table than they do double dummy.
    const trumps = situation.ourContract && situation.risk === "" ? suitOf(situation.highBid) : undefined;
    const relief = trumps !== undefined && misfit(situation, trumps).test(hand) ? EDGE.misfit : 0;
    const gainFrom = (call: Call): number => {
      if (call !== Double)
        return advantage(declaring(situation, hand, call, ""), passing) - edgeFor(stance, call) + relief;
      const credit = CREDIT.doubling + (levelOf(situation.highBid) <= 2 ? CREDIT.lowLevel : 0);
      const doubled = defending(situation, hand, situation.highBid, "X", credit);
      const plain = defending(situation, hand, situation.highBid, "", credit);
      return (
        doubled.reduce(
          (sum, outcome, index) => sum + outcome[1] * advantage([[outcome[0], 1]], [[plain[index]?.[0] ?? 0, 1]]),
          0,
        ) - EDGE.double
      );
    };
    const gains = options.filter(([, shape]) => shape.test(hand)).map(([call]) => [call, gainFrom(call)] as const);
    return gains.filter(([, gain]) => gain > 0).sort((a, b) => b[1] - a[1])[0]?.[0];
  };
  return (hand) => {
    if (last?.hand !== hand) last = { hand, best: weigh(hand) };
    return last.best;
  };
};

const purposeOf = (
  { ourContract, risk, highBid }: Situation,
  strain: Strain,
): readonly [name: string, says: string] => {
  const name = strainName(strain);
  if (ourContract)
    return risk === "" ? ["correct", `Prefers to play in ${name}`] : ["run", `Runs from the double to ${name}`];
  return isGame(highBid)
    ? ["bid-on", `Bids on in ${name}, to make or as a sacrifice`]
    : ["compete", `Competes in ${name}`];
};

/** Bids to win or improve the contract rather than to reach game, and penalty doubles. */
export const contests = (stance: Stance): readonly Rule[] => {
  const { situation, preempted } = stance;
  const { ourContract, risk, highBid, partner, outlook } = situation;
  const bids =
    preempted && !ourContract
      ? []
      : candidatesFor(stance).map((call) => [call, shapeFor(stance, strainOf(call), call)] as const);
  const mayDouble = !ourContract && risk === "" && theyMayStop(situation) && !preempted;
  const best = bestOf(stance, mayDouble ? [...bids, [Double, anyHand]] : bids);
  const offer = ([call, shape]: readonly [Call, Constraint]): Rule => {
    const strain = strainOf(call);
    const [name, says] = purposeOf(situation, strain);
    const needed = pointsForTricks(strain, levelOf(call) + 6);
    const values = ourContract
      ? anyHand
      : outlook().reaches(strain, needed - SHORTFALL.most - (isGame(highBid) ? SHORTFALL.sacrifice : 0));
    const usual =
      ourContract || strain === Notrump
        ? noHand
        : and(fitIn(situation, strain), outlook().reaches(strain, needed - SHORTFALL.usual));
    return rule(name, call, and(shape, values), says, {
      when: cardTest(BETTER, (hand) => best(hand) === call, usual),
      signsOff: ourContract || isGame(call),
      agrees: strain !== Notrump && !ourContract && partner.suits.includes(strain) ? strain : undefined,
      because: prospects(situation, strain),
    });
  };
  return [
    ...bids.map(offer),
    ...provided(
      mayDouble,
      rule("penalty-double", Double, anyHand, "Penalty", {
        kind: "penalty",
        when: cardTest(
          BETTER,
          (hand) => best(hand) === Double,
          noHand,
          hcp(Math.min(12, 21 - outlook().combinedHcp(0))),
        ),
        because: defence(situation, strainOf(highBid)),
      }),
    ),
  ];
};
