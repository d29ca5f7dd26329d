// A bid that no agreement covers needs a purpose: a game, a slam, a better contract, or a fight for the auction.
import {
  bid,
  controlled,
  displayCall,
  gameIn,
  isBid,
  isGame,
  isMajor,
  levelOf,
  Notrump,
  nextBid,
  strainOf,
  suitOf,
} from "@bidbox/core";
import type { Turn } from "../turn.ts";
import { counted, spelled } from "../words.ts";
import { LEEWAY, TRUMPS } from "./margins.ts";
import { againstStrain, isSideSuit } from "./strain.ts";
import { isNearGame, isNearSlam, spareTricks, trumpsIn } from "./values.ts";
import { type Sense, sound, unsound } from "./verdict.ts";

const CUEBID_POINTS = 10;
const PREEMPT_POINTS = 11;
/** The widest range of a hand that has limited itself. */
const LIMITED = 9;
const UNAGREED = unsound("has no agreed meaning here, so partner will have to guess");

const jumpOf = ({ situation, made: { call } }: Turn): number =>
  levelOf(call) - levelOf(nextBid(situation.highBid, strainOf(call)));

const tooHigh = (turn: Turn): Sense => {
  const needed = levelOf(turn.made.call) + 6;
  const expected = Math.max(1, Math.round(needed + spareTricks(turn, turn.made.call)));
  return unsound(
    expected < needed
      ? `is too high: it needs ${counted(needed, "tricks")}, and your side can expect about ${spelled(expected)}`
      : "raises the level with nothing to gain",
  );
};

/** A cuebid, a splinter or a control, as partner will read it. */
const artificial = (turn: Turn): Sense => {
  const { hand, situation, made } = turn;
  const suit = suitOf(made.call);
  const hasFit = situation.partner.suits.some((each) => trumpsIn(turn, each) >= TRUMPS.fit);
  // A convention for counting aces has its own follow-ups, and this is none of them.
  if (situation.partner.last?.terms.counts || (jumpOf(turn) > 0 && levelOf(made.call) > 4 && suit !== undefined))
    return UNAGREED;
  const isHigh = isGame(made.call) || levelOf(made.call) > 4 || (situation.ourContract && isGame(situation.highBid));
  if (jumpOf(turn) > 0 && suit !== undefined && hasFit && hand.lengths[suit] < 2 && !isHigh && isNearGame(turn, 0))
    return sound("shows the fit and your short suit");
  const isControl = suit === undefined || controlled(suit).test(hand);
  if (isHigh && isControl && isNearSlam(turn, levelOf(made.call) > 4 ? 0 : LEEWAY.slam))
    return sound("looks for a slam");
  const hasValues =
    situation.us.force === "game" || isNearGame(turn, hand.hcp >= CUEBID_POINTS ? LEEWAY.invitation : 0);
  if (isHigh || jumpOf(turn) > 0) return UNAGREED;
  return hasValues
    ? sound("shows strength, and asks partner for more")
    : unsound("shows a hand that wants to be in game");
};

const slam = (turn: Turn): Sense => {
  const { hand, situation, made, best } = turn;
  const hasCounted = situation.me.last?.terms.asks && situation.partner.last?.terms.counts;
  if (hasCounted && levelOf(best.call) < 6 && situation.highBid < made.call && levelOf(situation.highBid) < 6)
    if (Math.min(...hand.lengths) > 0) return unsound("goes on when partner's answer has ruled out a slam");
  const isMoved =
    situation.ourContract && levelOf(situation.highBid) === levelOf(made.call) && situation.scoring === "IMP";
  if (isMoved && spareTricks(turn, made.call) < spareTricks(turn, situation.highBid))
    return unsound(`is less safe than ${displayCall(situation.highBid)}`);
  const isSeven = levelOf(made.call) === 7;
  const isReached = isNearSlam(turn, isSeven ? -3 : LEEWAY.slam, [strainOf(made.call)]);
  return isReached ? sound("bids a slam that is within reach") : tooHigh(turn);
};

const overOurGame = (turn: Turn): Sense => {
  const { hand, situation, made } = turn;
  const suit = suitOf(made.call);
  const gain = spareTricks(turn, made.call) - spareTricks(turn, situation.highBid);
  const isSameStrain = strainOf(made.call) === strainOf(situation.highBid);
  const isMajorFit = isMajor(suit) && levelOf(made.call) === 4 && trumpsIn(turn, suit) >= TRUMPS.fit - 0.4;
  const isSafer = suit !== undefined && gain > -0.5 && (hand.lengths[suit] >= 6 || trumpsIn(turn, suit) >= TRUMPS.fit);
  if (!isSameStrain && (isMajorFit || (isSafer && (isGame(made.call) || gain > 1))))
    return sound("prefers another contract");
  if (isNearSlam(turn, levelOf(made.call) > 4 ? LEEWAY.slam - 1.5 : LEEWAY.slam)) return sound("looks for a slam");
  return unsound(`goes past ${displayCall(situation.highBid)} without the values for a slam`);
};

/** Whether there are the trumps to bid this high with no hope of making. */
const obstructs = (turn: Turn): boolean => {
  const { hand, situation, made } = turn;
  const suit = suitOf(made.call);
  if (suit === undefined || !(situation.contested || situation.role === undefined || situation.role === "overcaller"))
    return false;
  // The side that already has the contract obstructs only by raising it.
  if (situation.ourContract && suit !== suitOf(situation.highBid)) return false;
  const tricks = levelOf(made.call) + 6;
  const isSave = !situation.ourContract && isGame(situation.highBid);
  if (jumpOf(turn) > 0 && made.call > gameIn(suit)) return false;
  const hasTrumps =
    trumpsIn(turn, suit) >= Math.min(tricks, 11) - (jumpOf(turn) > 0 && !isSave ? LEEWAY.trumpsToJump : LEEWAY.trumps);
  const isLong = hand.lengths[suit] >= Math.min(tricks - 3, 7) && !situation.me.suits.includes(suit);
  return (hasTrumps || isLong) && spareTricks(turn, made.call) >= -LEEWAY.toObstruct;
};

const game = (turn: Turn): Sense => {
  const { situation, made } = turn;
  const strain = strainOf(made.call);
  const isPastGame = isGame(made.call - 5) && jumpOf(turn) > 0;
  if (isPastGame || (made.call === bid(4, Notrump) && situation.ourContract))
    return isNearSlam(turn, LEEWAY.slam)
      ? sound("invites a slam")
      : unsound("goes past game without the values for a slam");
  const isNear = isNearGame(turn, LEEWAY.game, [strain]) || (situation.us.force === "game" && jumpOf(turn) < 2);
  if (isNear && spareTricks(turn, made.call) > -LEEWAY.toObstruct) return sound("bids a game that is within reach");
  return situation.forced && jumpOf(turn) === 0 ? sound("keeps the bidding open") : tooHigh(turn);
};

const partScore = (turn: Turn): Sense => {
  const { situation, made, best } = turn;
  const { forced, ourContract, highBid, us } = situation;
  const [suit, spare, isJump] = [suitOf(made.call), spareTricks(turn, made.call), jumpOf(turn) > 0];
  const isGameDue = isBid(best.call) && isGame(best.call) && !best.alert;
  if (!made.forcing && us.force !== "game" && isGameDue && isNearGame(turn, -LEEWAY.caution, [strainOf(best.call)]))
    return unsound("may be passed, and your side has enough for game");
  if (suit !== undefined && isSideSuit(turn, suit))
    return isNearGame(turn, levelOf(made.call) > 3 ? 0 : LEEWAY.invitation)
      ? sound("makes a try, with a fit")
      : tooHigh(turn);
  const passesNotrump = levelOf(made.call) > 3 && ourContract;
  if (passesNotrump && isJump && turn.hand.balanced && !isNearSlam(turn, LEEWAY.slamTry))
    return unsound("goes past 3NT with a balanced hand");
  if (us.force === "game" && !(passesNotrump && isJump && !isNearSlam(turn, LEEWAY.slamTry)))
    return sound("describes the hand on the way to game");
  if (forced && !isJump) return sound("keeps the bidding open");
  if (isBid(best.call) && strainOf(best.call) === strainOf(made.call) && made.call < best.call)
    return sound("is the cautious choice");
  if (!ourContract) return spare >= -LEEWAY.toMake ? sound("competes for the contract") : tooHigh(turn);
  if (
    (passesNotrump ? isNearGame(turn, LEEWAY.game, [strainOf(made.call)]) : isNearGame(turn, LEEWAY.invitation)) &&
    spare >= -LEEWAY.toMake - 0.5
  )
    return sound("looks for game");
  const isBetter = !isJump && strainOf(made.call) !== strainOf(highBid) && spare >= spareTricks(turn, highBid) - 0.75;
  return isBetter ? sound("looks for a better part-score") : tooHigh(turn);
};

/** Whether a jump goes far past the system's call while partner may still have much to say. */
const isLeap = (turn: Turn): boolean => {
  const { situation, made, best } = turn;
  const [least, most] = situation.partner.shown.promised().hcp;
  const level = levelOf(made.call);
  const isPastSystem = level - Math.max(1, levelOf(best.call)) >= 2 && jumpOf(turn) >= 2;
  const isMajorGame = level === 4 && isMajor(suitOf(made.call));
  const isPlaced =
    most - least <= LIMITED && !situation.partner.passedHand && isNearGame(turn, 0, [strainOf(made.call)]);
  return (
    isPastSystem && level > 3 && !isPlaced && !(isMajorGame && situation.opening && !isNearSlam(turn, LEEWAY.slamTry))
  );
};

/** Whether the player has told the whole story, and partner has placed the contract. */
const overrulesPartner = (turn: Turn): boolean => {
  const { me, us, ourContract, forced, interference } = turn.situation;
  if (!ourContract || forced || us.invited || interference !== undefined) return false;
  return me.actions.at(-1)?.terms.kind === "preempt" || (us.signedOff && !isNearGame(turn, LEEWAY.game));
};

/** Judges a bid as any player would: by its strain, and by what it can gain. */
export const senseOfBid = (turn: Turn): Sense => {
  const { situation, made } = turn;
  if (made.artificial) return artificial(turn);
  const fault = againstStrain(turn);
  if (fault) return unsound(fault);
  const isOurGame = situation.ourContract && isGame(situation.highBid) && !situation.forced;
  if (overrulesPartner(turn)) return unsound("overrules partner, who has placed the contract");
  const isWeak = turn.hand.hcp <= PREEMPT_POINTS || jumpOf(turn) === 0;
  if (!isOurGame && isWeak && obstructs(turn) && !isNearGame(turn, -LEEWAY.caution))
    return sound("has the trumps to compete");
  if (isLeap(turn)) return unsound("leaps past the bids that would tell you where to play");
  if (!situation.opening) return unsound("is not an opening that partner will expect with this hand");
  if (levelOf(made.call) >= 6 && !(situation.forced && jumpOf(turn) === 0 && !situation.partner.last?.terms.counts))
    return slam(turn);
  if (isOurGame) return overOurGame(turn);
  return isGame(made.call) ? game(turn) : partScore(turn);
};
