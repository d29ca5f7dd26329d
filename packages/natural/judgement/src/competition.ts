import {
  and,
  anyHand,
  type Call,
  type Constraint,
  cardTest,
  cheapest,
  Double,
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
  Pass,
  pointsForTricks,
  rule,
  type Situation,
  type Strain,
  type Suit,
  semiBalanced,
  strainOf,
  suitOf,
} from "@bidbox/core";
import { invitationIn } from "./game.ts";
import { defence, prospects } from "./reasons.ts";
import {
  advantage,
  declaring,
  defending,
  gainFromDoubling,
  type Prospect,
  theirDestination,
  theyMayStop,
} from "./stakes.ts";
import { lengthToPlay, newSuitForces, phrase, type Stance } from "./stance.ts";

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

const shapeFor = ({ situation, guarded }: Stance, strain: Strain, call: Call): Constraint => {
  const { us, me, partner, outlook, ourContract, risk, highBid } = situation;
  const current = ourContract && risk === "" ? suitOf(highBid) : undefined;
  if (strain === Notrump)
    return and(or(semiBalanced, current === undefined ? noHand : misfit(situation, current)), guarded);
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

/** A bid that might improve the contract, and the shape that it needs. */
interface Candidate {
  readonly call: Call;
  readonly shape: Constraint;
}

const candidatesFor = (stance: Stance): readonly Candidate[] => {
  const { situation, suits, partnerActed, preempted } = stance;
  const { us, ourContract, highBid, risk } = situation;
  const candidates: Candidate[] = [];
  if (preempted && !ourContract) return candidates;
  const highest = ourContract && risk === "" ? 3 : levelOf(highBid) >= 6 ? 6 : 5;
  const consider = (strain: Strain): void => {
    const call = cheapest(situation, strain);
    if (
      levelOf(call) <= highest &&
      !(ourContract && strain === strainOf(highBid)) &&
      call !== invitationIn(stance, strain)
    )
      candidates.push({ call, shape: shapeFor(stance, strain, call) });
  };
  for (const suit of suits) if (us.suits.includes(suit) || !newSuitForces(stance, suit)) consider(suit);
  if (cheapest(situation, Notrump) < gameIn(Notrump) && partnerActed) consider(Notrump);
  return candidates;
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

/** Weighs each cheap bid, and a penalty double, against passing. */
const bestCall = (stance: Stance, candidates: readonly Candidate[], mayDouble: boolean, hand: Hand): Call => {
  const { situation } = stance;
  const { ourContract, risk, highBid } = situation;
  // Short trumps play worse at the table than they do double dummy.
  const trumps = ourContract && risk === "" ? suitOf(highBid) : undefined;
  const relief = trumps !== undefined && misfit(situation, trumps).test(hand) ? EDGE.misfit : 0;
  let passing: Prospect | undefined;
  let best = Pass;
  let most = 0;
  for (const { call, shape } of candidates) {
    if (!shape.test(hand)) continue;
    passing ??= ifWePass(situation, hand);
    const gain = advantage(declaring(situation, hand, call, ""), passing) - edgeFor(stance, call) + relief;
    if (gain <= most) continue;
    best = call;
    most = gain;
  }
  const credit = CREDIT.doubling + (levelOf(highBid) <= 2 ? CREDIT.lowLevel : 0);
  return mayDouble && gainFromDoubling(situation, hand, credit) - EDGE.double > most ? Double : best;
};

const PURPOSES = {
  correct: phrase((name) => `Prefers to play in ${name}`),
  run: phrase((name) => `Runs from the double to ${name}`),
  "bid-on": phrase((name) => `Bids on in ${name}, to make or as a sacrifice`),
  compete: phrase((name) => `Competes in ${name}`),
};

const addContest = ({ situation, rules }: Stance, { call, shape }: Candidate, best: (hand: Hand) => Call): void => {
  const { ourContract, risk, highBid, partner, outlook } = situation;
  const strain = strainOf(call);
  const purpose = ourContract ? (risk === "" ? "correct" : "run") : isGame(highBid) ? "bid-on" : "compete";
  const needed = pointsForTricks(strain, levelOf(call) + 6);
  const values = ourContract
    ? anyHand
    : outlook().reaches(strain, needed - SHORTFALL.most - (isGame(highBid) ? SHORTFALL.sacrifice : 0));
  const usual =
    ourContract || strain === Notrump
      ? noHand
      : and(fitIn(situation, strain), outlook().reaches(strain, needed - SHORTFALL.usual));
  rules.push(
    rule(purpose, call, and(shape, values), PURPOSES[purpose](strain), {
      signsOff: ourContract || isGame(call),
      agrees: strain !== Notrump && !ourContract && partner.suits.includes(strain) ? strain : undefined,
      when: cardTest(BETTER, (hand) => best(hand) === call, usual),
      because: prospects(situation, strain),
    }),
  );
};

/** Bids to win or improve the contract rather than to reach game, and penalty doubles. */
export const addContests = (stance: Stance): void => {
  const { situation, rules, preempted } = stance;
  const { ourContract, risk, highBid, outlook } = situation;
  const candidates = candidatesFor(stance);
  const mayDouble = !ourContract && risk === "" && theyMayStop(situation) && !preempted;
  // Every rule asks about the same hand in turn, so the last verdict is kept.
  let weighed: Hand | undefined;
  let verdict = Pass;
  const best = (hand: Hand): Call => {
    if (hand !== weighed) verdict = bestCall(stance, candidates, mayDouble, hand);
    weighed = hand;
    return verdict;
  };
  for (const candidate of candidates) addContest(stance, candidate, best);
  if (mayDouble)
    rules.push(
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
    );
};
