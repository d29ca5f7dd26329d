import { isBid, isGame, levelOf, Pass, strainOf, suitOf } from "@bidbox/core";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import { pluginOf } from "./card-agreements.ts";
import { denial, hiddenMajor, skippedMajor } from "./denial.ts";
import { senseOfBid } from "./sense/bids.ts";
import { senseOfDouble } from "./sense/doubles.ts";
import { TRUMPS } from "./sense/margins.ts";
import { excuseForPassing, senseOfPass } from "./sense/passes.ts";
import { isNearGame, isNearSlam, trumpsIn } from "./sense/values.ts";
import type { Sense } from "./sense/verdict.ts";
import { TOLERANCE } from "./tolerance.ts";
import type { Finding, Turn } from "./turn.ts";
import { inHighCards, nearestWay, type Way } from "./ways.ts";
import { midSentence, nameOf } from "./words.ts";

const senseOf = (turn: Turn): Sense =>
  turn.made.call === Pass ? senseOfPass(turn) : isBid(turn.made.call) ? senseOfBid(turn) : senseOfDouble(turn);

const bySense = (sense: Sense, { made }: Turn): Finding =>
  isLeft(sense)
    ? { kind: "unsound", words: `${nameOf(made.call)} ${sense.left}` }
    : { kind: "sound", words: `${nameOf(made.call)} ${sense.right}` };

/** A bid of game in a known fit ends the auction, so it can mislead only a partner who might have had a slam. */
const placesContract = (turn: Turn, { rule }: Way): boolean => {
  const { call } = turn.made;
  const suit = suitOf(call);
  const isPlainGame = suit !== undefined && isGame(call) && !isGame(call - 5) && !rule.terms.artificial;
  if (!isPlainGame || trumpsIn(turn, suit) < TRUMPS.fit || !isNearGame(turn, 0, [suit])) return false;
  const { partner } = turn.situation;
  const [least, most] = partner.shown.promised().hcp;
  return !isNearSlam(turn, partner.passedHand || most - least <= 7 ? 0 : 5, [suit]);
};

/** Measures a call against the agreement that covers it. */
const byAgreement = (turn: Turn, way: Way): Finding => {
  const { rule, weight, worst } = way;
  const name = nameOf(turn.made.call);
  const isFar = weight > TOLERANCE;
  const denied = isFar ? undefined : (skippedMajor(turn) ?? hiddenMajor(turn) ?? denial(turn, worst !== undefined));
  if ((isFar || denied) && placesContract(turn, way))
    return { kind: "sound", words: `${name} bids a game that is within reach` };
  if (denied && (denied.kind === "misleading" || !worst)) return denied;
  if (!worst)
    return isFar ? bySense(senseOf(turn), turn) : { kind: "sound", words: `${name} also describes this hand` };
  // A player who is this far out has probably mistaken what the call is for.
  const isMistaken = isFar && !rule.terms.answers && (rule.terms.artificial || weight > 3 * TOLERANCE);
  const subject = isMistaken ? `${name} means “${rule.says}”. It` : name;
  return {
    kind: isFar ? "misleading" : "shaded",
    words: `${subject} ${inHighCards(worst, turn)}`,
    topic: pluginOf(rule),
  };
};

/** Judgement is no agreement, so beyond its limits a call stands or falls by common sense. */
const byJudgement = (turn: Turn): Finding => {
  const sense = senseOf(turn);
  const fault = isRight(sense)
    ? (skippedMajor(turn) ?? (turn.made.call === Pass ? denial(turn) : undefined))
    : undefined;
  return fault ?? bySense(sense, turn);
};

/** The main thing to be said of a legal call that is not the system's, judged from meanings alone. */
export const findingAt = (turn: Turn): Finding => {
  const { situation, made, best, bestRule } = turn;
  if (made.call === Pass && situation.forced) {
    const excuse = excuseForPassing(turn);
    return excuse
      ? { kind: "sound", words: `A pass ${excuse}` }
      : { kind: "misleading", words: "You may not pass here: partner is relying on you to bid again" };
  }
  const way = nearestWay(turn);
  const isAgreed = way !== undefined && (way.rule.terms.artificial || way.rule.tier !== "judgement");
  const isHigherAnswer =
    isBid(best.call) &&
    !best.alert &&
    strainOf(best.call) === strainOf(made.call) &&
    levelOf(made.call) === levelOf(best.call) + 1;
  if (situation.us.pendingAsk && bestRule?.terms.answers && !isAgreed && !situation.interference && !isHigherAnswer)
    return { kind: "misleading", words: `Partner asked a question, and ${midSentence(made.call)} does not answer it` };
  if (!isAgreed) return byJudgement(turn);
  const found = byAgreement(turn, way);
  // An agreement's loose limits do not excuse a pass that is plainly wrong.
  const sense = made.call === Pass && found.kind !== "misleading" ? senseOfPass(turn) : undefined;
  return sense && isLeft(sense) ? bySense(sense, turn) : found;
};
