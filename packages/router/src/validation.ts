import { type Call, isLegal, levelOf, Pass, type Rule, type Situation, type Terms } from "@bidbox/core";
import { isEmpty, objectionTo, outline, realHands, summarise } from "@bidbox/core/internal";

/** Why a call may not be made here whatever the hand, or undefined if it may. */
export const objectionToCall = (situation: Situation, call: Call, terms?: Terms): string | undefined => {
  if (!isLegal(situation, call)) return objectionTo(situation, call);
  if (call !== Pass || !situation.forced) return undefined;
  if (!situation.ourContract) return terms?.kind === "penalty" ? undefined : "it would leave in a takeout double";
  if (situation.us.force !== undefined) return "it would pass a live force";
  return terms?.signsOff ? undefined : "it would leave an artificial bid as the contract";
};

/** No slam is sane with fewer high-card points than this between the two hands. */
const LEAST_FOR_SLAM = 20;

const mostHcp = (situation: Situation, rule: Rule): number => {
  const mine = outline(rule.shows, "possible", situation.me.shown.hands());
  const own = summarise(isEmpty(mine) ? realHands() : mine).hcp[1];
  return own + situation.partner.shown.promised().hcp[1];
};

/** The checks that need no hand, so that whoever reads a call knows of them too. */
export const objectionToRule = (situation: Situation, rule: Rule): string | undefined => {
  const objection = objectionToCall(situation, rule.call, rule.terms);
  if (objection !== undefined) return objection;
  const isFreeSlam = levelOf(rule.call) >= 6 && !situation.contested && !situation.forced && !rule.terms.answers;
  return isFreeSlam && mostHcp(situation, rule) < LEAST_FOR_SLAM
    ? "the side cannot hold the values for slam"
    : undefined;
};
