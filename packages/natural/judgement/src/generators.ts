// Judgement's lines of thought, most preferred first, and when each is worth following.
import * as b from "@bidbox/core";
import { assumedMeanings, freeBids } from "./assumed.ts";
import { contests } from "./competition.ts";
import { doubleIsTakeout } from "./doubles.ts";
import { cuebids, explorations, waitingBids } from "./exploration.ts";
import {
  choiceOfGames,
  invitations,
  longMajorGames,
  majorGames,
  notrumpGames,
  otherGames,
  surpriseGames,
} from "./game.ts";
import { MARGINS } from "./margins.ts";
import { passes } from "./meaning.ts";
import { forcedRebids, leastEvils, mustRun, remainders, runs } from "./obligation.ts";
import { strengthDoubles, trumpStackDoubles } from "./penalty.ts";
import { RESCUE, redoubles, rescues, sosRedoubles } from "./redouble.ts";
import { preferences, refuges, secondFits } from "./refuge.ts";
import { quantitativeAnswers, quantitativeRaises, sevenths, slamApproaches, slams } from "./slam.ts";
import { mustPunishOrBid, type Stance, stanceIn } from "./stance.ts";
import { COMPETITIVE, competitiveDoubles, penaltyPasses, takeouts } from "./takeout.ts";

interface Line {
  readonly rules: (stance: Stance) => readonly b.Rule[];
  readonly when: (stance: Stance) => boolean;
  readonly isArtificial?: boolean;
}

const THREE_NOTRUMP = b.bid(3, b.Notrump);

const isDoubled = ({ situation }: Stance): boolean => situation.ourContract && situation.risk === "X";

const mayRedouble = (stance: Stance): boolean => isDoubled(stance) && !stance.situation.forced;

const isLeftInGame = ({ situation: { forced, ourContract, us, highBid } }: Stance): boolean =>
  forced && ourContract && us.force === undefined && b.isGame(highBid);

const seeksSlam = ({ situation: { us, me, ourContract, highBid }, partnerActed, hcpAtBest }: Stance): boolean =>
  partnerActed &&
  hcpAtBest >= MARGINS.inView.slamHcp &&
  !me.actions.at(-1)?.terms.signsOff &&
  // A question at the slam level is there to be answered.
  !(us.pendingAsk && ourContract && highBid >= b.bid(4, b.Notrump));

/** Partner's 3NT allowed for the hands that the player usually has, and not for the strongest. */
const mayHoldMore = ({ scope, situation: { highBid, me, us } }: Stance): boolean =>
  scope === "strain" && highBid === THREE_NOTRUMP && me.shown.expected().hcp >= 15 && us.notrumpBase === undefined;

const mayPunish = ({ situation, scope, partnerActed }: Stance): boolean =>
  partnerActed && scope === "everything" && !situation.ourContract && situation.risk === "";

const isTheirsAndHigh = ({ situation: { ourContract, forced, highBid } }: Stance): boolean =>
  !ourContract && !forced && b.levelOf(highBid) >= 3;

/** Defenders who have both let the opening go by may still compete, but are not looking for game. */
const hasPassedThemBy = ({ me, partner, opening, turn }: b.Situation): boolean =>
  me.actions.length + partner.actions.length === 0 && turn - (opening?.turn ?? turn) > 4;

const hasGameInView = ({ situation, hcpAtBest }: Stance): boolean =>
  hcpAtBest >= MARGINS.inView.gameHcp && !hasPassedThemBy(situation);

const mayLeaveNotrump = (stance: Stance): boolean =>
  stance.inGame &&
  stance.situation.highBid === THREE_NOTRUMP &&
  stance.situation.risk === "" &&
  (stance.scope === "strain" || hasGameInView(stance));

const seeksGame = (stance: Stance): boolean => !stance.inGame && hasGameInView(stance);

/** Below 3NT, with no major agreed, there is room to look for the best game. */
const seeksStrain = (stance: Stance): boolean =>
  stance.situation.highBid < THREE_NOTRUMP && !b.isMajor(stance.situation.us.agreedSuit) && seeksGame(stance);

const mayWait = (stance: Stance): boolean =>
  stance.gameForced && !b.isMajor(stance.situation.us.agreedSuit) && seeksGame(stance);

const mustBid = ({ situation }: Stance): boolean => situation.forced && !mustPunishOrBid(situation);

const mayContest = (stance: Stance): boolean =>
  stance.scope === "contest" ||
  (stance.scope === "everything" && !mustBid(stance) && (!stance.inGame || stance.situation.risk !== ""));

const mustTakeOut = ({ situation }: Stance): boolean => situation.forced && b.wasAsked(situation, COMPETITIVE);

const LINES: readonly Line[] = [
  { rules: rescues, when: ({ situation }) => situation.forced && b.wasAsked(situation, RESCUE) },
  { rules: redoubles, when: mayRedouble },
  { rules: sosRedoubles, when: mayRedouble, isArtificial: true },
  { rules: refuges, when: isDoubled },
  { rules: secondFits, when: isLeftInGame },
  { rules: sevenths, when: ({ scope }) => scope === "seventh" },
  { rules: slams, when: seeksSlam },
  { rules: quantitativeRaises, when: (stance) => seeksSlam(stance) || mayHoldMore(stance) },
  { rules: trumpStackDoubles, when: mayPunish },
  { rules: penaltyPasses, when: mustTakeOut },
  { rules: choiceOfGames, when: mayLeaveNotrump },
  { rules: surpriseGames, when: ({ scope, inGame }) => scope === "strain" && !inGame },
  { rules: slamApproaches, when: (stance) => stance.gameForced && seeksGame(stance) },
  { rules: majorGames, when: seeksGame },
  { rules: explorations, when: seeksStrain },
  { rules: waitingBids, when: mayWait },
  { rules: longMajorGames, when: (stance) => stance.situation.me.suits.length > 0 && seeksGame(stance) },
  { rules: notrumpGames, when: (stance) => stance.situation.highBid < THREE_NOTRUMP && seeksGame(stance) },
  { rules: cuebids, when: (stance) => stance.partnerActed && seeksStrain(stance), isArtificial: true },
  { rules: otherGames, when: seeksGame },
  { rules: invitations, when: (stance) => stance.partnerActed && !stance.gameForced && seeksGame(stance) },
  { rules: takeouts, when: mustTakeOut },
  { rules: forcedRebids, when: mustBid },
  { rules: runs, when: (stance) => mustBid(stance) && mustRun(stance.situation) },
  { rules: leastEvils, when: mustBid },
  { rules: remainders, when: mustBid },
  { rules: competitiveDoubles, when: ({ situation }) => doubleIsTakeout(situation) },
  { rules: freeBids, when: ({ partnerActed, situation }) => partnerActed && situation.me.calls.length === 0 },
  { rules: contests, when: mayContest },
  { rules: strengthDoubles, when: (stance) => isTheirsAndHigh(stance) && mayContest(stance) },
  { rules: preferences, when: ({ situation }) => situation.partner.suits.length > 1 && !situation.forced },
  { rules: passes, when: () => true },
  { rules: assumedMeanings, when: ({ partnerActed }) => partnerActed },
];

/** The rules of every line of thought that applies in a situation. */
export const judgedRules = (situation: b.Situation, artificialCalls: boolean): readonly b.Rule[] => {
  if (!situation.opening) return [];
  const stance = stanceIn(situation);
  if (stance.scope === "quantitative") return quantitativeAnswers(stance);
  const found: b.Rule[] = [];
  for (const { rules, when, isArtificial } of LINES)
    if ((artificialCalls || !isArtificial) && when(stance)) found.push(...rules(stance));
  return found;
};
