import * as b from "@bidbox/core";

import { disciplined, hasObstructed } from "./discipline.ts";
import { isPenalised } from "./doubles.ts";
import { MARGINS } from "./margins.ts";
import { natural } from "./meaning.ts";
import { doublingGain, mayDouble, penaltyDouble, stackIn, typicalDouble } from "./penalty.ts";
import { advantage, declaring, defending, type Prospect, theirDestination } from "./stakes.ts";
import { invitationIn, lengthToPlay, mustPunishOrBid, newSuitForces, type Stance } from "./stance.ts";

const LEAST_HCP = { notrump: 7, raise: 4, facingValues: 4, alone: 6 };
const BETTER = "a better prospect than passing";

/** Hands with which seven trumps are unlikely. */
const misfit = ({ outlook }: b.Situation, suit: b.Suit): b.Constraint => {
  let most = -1;
  while (most < 2 && outlook().fit(suit, most + 1).seven < MARGINS.fitChance.misfit) most++;
  return b.length(suit, 0, most);
};

const shapeFor = ({ situation, guarded }: Stance, strain: b.Strain, call: b.Call): b.Constraint => {
  const { us, me, partner, outlook, ourContract, risk, highBid } = situation;
  const current = ourContract && risk === "" ? b.suitOf(highBid) : undefined;
  if (strain === b.Notrump)
    return b.and(b.or(b.semiBalanced, current === undefined ? b.noHand : misfit(situation, current)), guarded);
  const isLow = b.levelOf(call) <= 2;
  const forFit = isLow || ourContract ? 0 : Math.min(6, outlook().lengthForFit(strain));
  const least = Math.max(lengthToPlay(situation, strain), forFit);
  if (partner.suits.includes(strain)) return b.length(strain, Math.max(2, least));
  const isRepeat = us.suits.includes(strain);
  const atLeast = (enough: number): b.Constraint =>
    b.length(strain, Math.max(isRepeat || me.suits.length === 0 ? 5 : 4, Math.min(least, enough)));

  // Partner's suit is left for a doubtful one of our own only when it is plainly a misfit.
  if (current !== undefined)
    return b.or(atLeast(isRepeat ? 7 : 6), b.and(misfit(situation, current), atLeast(isLow ? 5 : 6)));
  const alone = atLeast(isRepeat ? 7 : isLow && (partner.suits.length === 0 || ourContract) ? 5 : 6);
  // A second five-card suit gives partner a choice, and so is as safe as a six-card one.
  return isRepeat || me.suits.length !== 1
    ? alone
    : b.or(alone, b.and(b.length(strain, 5), b.length(me.suits[0] ?? strain, 5)));
};

/** However well it might score, nobody volunteers a bid on nothing: partner would take it seriously. */
const somethingToBidOn = ({ situation, partnerActed }: Stance, strain: b.Strain): b.Constraint => {
  if (strain === b.Notrump) return b.hcp(LEAST_HCP.notrump);
  if (situation.partner.suits.includes(strain))
    return b.or(b.dummyPoints(strain, LEAST_HCP.raise), b.length(strain, 5));
  return b.or(b.hcp(partnerActed ? LEAST_HCP.facingValues : LEAST_HCP.alone), b.length(strain, partnerActed ? 6 : 7));
};

/** A bid that might improve the contract, and the shape that it needs. */
interface Candidate {
  readonly call: b.Call;
  readonly shape: b.Constraint;
}

const candidatesFor = (stance: Stance): readonly Candidate[] => {
  const { situation, suits, partnerActed, preempted } = stance;
  const { us, ourContract, highBid, risk } = situation;
  const candidates: Candidate[] = [];
  if ((preempted || hasObstructed(situation)) && !ourContract) return candidates;
  const highest = ourContract && risk === "" ? 3 : b.levelOf(highBid) >= 6 ? 6 : 5;
  const consider = (strain: b.Strain): void => {
    const call = b.cheapest(situation, strain);
    if (
      b.levelOf(call) <= highest &&
      !(ourContract && strain === b.strainOf(highBid)) &&
      call !== invitationIn(stance, strain)
    )
      candidates.push({ call, shape: b.and(shapeFor(stance, strain, call), disciplined(stance, call)) });
  };
  for (const suit of suits) if (us.suits.includes(suit) || !newSuitForces(stance, suit)) consider(suit);
  if (b.cheapest(situation, b.Notrump) < b.gameIn(b.Notrump) && partnerActed) consider(b.Notrump);
  return candidates;
};

const edgeFor = ({ situation, partnerActed }: Stance, call: b.Call): number => {
  const { ourContract, risk, balancing, partner } = situation;
  const suit = b.suitOf(call);
  const isPushy = b.levelOf(call) === 4 && suit !== undefined && (b.isMinor(suit) || !partner.suits.includes(suit));
  if (ourContract)
    return risk === ""
      ? MARGINS.edge.correction + (b.levelOf(call) > b.levelOf(situation.highBid) ? MARGINS.edge.higher : 0)
      : MARGINS.edge.rescue;
  if (isPenalised(situation)) return MARGINS.edge.pull;
  return (
    (balancing ? MARGINS.edge.balancing : MARGINS.edge.direct) +
    (partnerActed || (balancing && b.levelOf(situation.highBid) === 1) ? 0 : MARGINS.edge.alone) +
    (isPushy && partnerActed ? MARGINS.edge.four : 0) +
    (b.levelOf(call) >= 5 ? MARGINS.edge.high : 0) +
    (b.strainOf(call) === b.Notrump ? MARGINS.edge.notrump : 0)
  );
};

const ifWePass = (situation: b.Situation, hand: b.Hand): Prospect =>
  situation.ourContract
    ? declaring(situation, hand, situation.highBid, situation.risk)
    : defending(
        situation,
        hand,
        theirDestination(situation, hand),
        situation.us.ownsHand && situation.risk === "" ? "X" : situation.risk,
        MARGINS.credit.competing,
      );

/** A hand with their suit stacked and no ninth trump leaves the three level to them. */
const isForDefence = ({ ourContract, highBid, outlook }: b.Situation, hand: b.Hand, call: b.Call): boolean => {
  const [theirs, ours] = [b.suitOf(highBid), b.suitOf(call)];
  if (ourContract || theirs === undefined || ours === undefined || b.levelOf(call) < 3) return false;
  return stackIn(theirs).test(hand) && outlook().fit(ours, hand.lengths[ours]).cards < MARGINS.trumps.toOutbid;
};

/** A second suit is worth more than its own tricks, since partner will choose the better of two. */
const forChoice = ({ me, us, ourContract }: b.Situation, hand: b.Hand, call: b.Call): number => {
  const suit = b.suitOf(call);
  const isSecond = !ourContract && suit !== undefined && !us.suits.includes(suit) && hand.lengths[suit] >= 5;
  return isSecond && me.suits.some((first) => hand.lengths[first] >= 5) ? MARGINS.edge.secondSuit : 0;
};

/** A fair hand shows a ninth trump, and a tenth even over a low penalty double: partner cannot guess at them. */
const forSupport = (situation: b.Situation, hand: b.Hand, call: b.Call): number => {
  const { me, partner, ourContract, outlook } = situation;
  const suit = b.suitOf(call);
  if (ourContract || suit === undefined || b.levelOf(call) > 4 || hand.lengths[suit] < 4) return 0;
  if (!partner.suits.includes(suit) || me.actions.some((action) => b.suitOf(action.call) === suit)) return 0;
  const trumps = outlook().fit(suit, hand.lengths[suit]).cards;
  const isLow = b.levelOf(call) <= 3;
  if (isPenalised(situation)) return isLow && trumps >= MARGINS.trumps.fiveLevel ? Infinity : 0;
  if (!isLow) return trumps >= MARGINS.trumps.toOutbid && b.unbalanced.test(hand) ? MARGINS.edge.highSupport : 0;
  const isFair = b.dummyPoints(suit, MARGINS.raise.fairPoints).test(hand);
  return isFair && trumps >= MARGINS.trumps.toOutbid ? MARGINS.edge.support : 0;
};

/** Weighs each cheap bid, and a penalty double, against passing. */
const bestCall = (stance: Stance, candidates: readonly Candidate[], hand: b.Hand): b.Call => {
  const { situation } = stance;
  const { ourContract, risk, highBid } = situation;
  // Short trumps play worse at the table than they do double dummy.
  const trumps = ourContract && risk === "" ? b.suitOf(highBid) : undefined;
  const relief = trumps !== undefined && misfit(situation, trumps).test(hand) ? MARGINS.edge.misfit : 0;
  let passing: Prospect | undefined;
  let best = b.Pass;
  let most = 0;
  for (const { call, shape } of candidates) {
    if (!shape.test(hand) || isForDefence(situation, hand, call)) continue;
    passing ??= ifWePass(situation, hand);
    const gain =
      advantage(situation, declaring(situation, hand, call, ""), passing) -
      edgeFor(stance, call) +
      relief +
      forChoice(situation, hand, call) +
      forSupport(situation, hand, call);
    if (gain <= most) continue;
    best = call;
    most = gain;
  }
  return mayDouble(stance) && doublingGain(situation, hand) > most ? b.Double : best;
};

/** Three cards, unless partner has shown six. A player who let the chance to raise go by may have two and a fair hand. */
const supportExpected = ({ outlook, me, partner }: b.Situation, suit: b.Suit): b.Constraint => {
  const isDelayed = (partner.actions[0]?.turn ?? Infinity) < (me.last?.turn ?? 0);
  return b.or(b.length(suit, Math.min(3, outlook().lengthForFit(suit))), isDelayed ? b.hcp(9) : b.noHand);
};

const contest = (stance: Stance, { call, shape }: Candidate, best: (hand: b.Hand) => b.Call): b.Rule => {
  const { situation } = stance;
  const { ourContract, risk, highBid, partner } = situation;
  const isBest = (hand: b.Hand): boolean => best(hand) === call;
  if (ourContract) return natural(stance, risk === "" ? "correct" : "run", call, shape, b.cardTest(BETTER, isBest));
  const [outlook, strain, { shortfall }] = [situation.outlook(), b.strainOf(call), MARGINS];
  const needed = b.pointsForTricks(strain, b.levelOf(call) + 6);
  const sacrifice = b.isGame(highBid) ? shortfall.sacrifice : 0;
  const values = outlook.reaches(strain, needed - shortfall.most - sacrifice);
  const usual =
    strain === b.Notrump
      ? b.noHand
      : b.and(b.fitIn(situation, strain), outlook.reaches(strain, needed - shortfall.usual));
  const typical = b.and(
    outlook.reaches(strain, needed - shortfall.typical - sacrifice),
    strain !== b.Notrump && partner.suits.includes(strain) ? supportExpected(situation, strain) : b.anyHand,
  );
  return natural(
    stance,
    b.isGame(highBid) ? "bid-on" : "compete",
    call,
    b.and(shape, values, somethingToBidOn(stance, strain)),
    b.cardTest(BETTER, isBest, usual, typical),
  );
};

/** Bids to win or improve the contract rather than to reach game, and penalty doubles. */
export const contests = (stance: Stance): readonly b.Rule[] => {
  const { situation } = stance;
  const candidates = candidatesFor(stance);
  // Every rule asks about the same hand in turn, so the last verdict is kept.
  let weighed: b.Hand | undefined;
  let verdict = b.Pass;
  const best = (hand: b.Hand): b.Call => {
    if (hand !== weighed) verdict = bestCall(stance, candidates, hand);
    weighed = hand;
    return verdict;
  };
  const rules: b.Rule[] = [];
  for (const candidate of candidates) rules.push(contest(stance, candidate, best));
  if (mustPunishOrBid(situation)) rules.push(penaltyDouble(situation));
  else if (mayDouble(stance)) {
    const isBest = b.cardTest(BETTER, (hand) => best(hand) === b.Double, b.noHand, typicalDouble(situation));
    rules.push(penaltyDouble(situation, isBest));
  }
  return rules;
};
