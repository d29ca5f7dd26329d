import * as b from "@bidbox/core";
import { IMPS_A_BOARD, overrulesCaptain, type Purpose, purposeOf } from "@bidbox/experience/internal";
import { layoutsAt } from "@bidbox/sampler/internal";
import { Tally, Trial } from "./trial.ts";

/** What a search came to. */
export type Finding =
  | { readonly kind: "nothing better" }
  | { readonly kind: "too few layouts"; readonly usual: b.Call; readonly layouts: number }
  | { readonly kind: "better"; readonly trial: Trial; readonly best: Tally };

/** Fewer layouts than this choose mostly noise. */
export const FEWEST_LAYOUTS = 16;
/** After every so many layouts, a call is dropped if it trails by so many standard errors. Early errors are themselves unsure, so have a floor. */
const RACE = { every: 8, errors: 1.6, leastSpread: 3 };

const NOTHING_BETTER: Finding = { kind: "nothing better" };

/**
 * Opponents do not bid by our rules, so once they have bid, a predicted gain must be larger by this many IMPs. Competing
 * and doubling lean most on reading them. The figures come from `tune.js departures`.
 */
const DISTRUST: Readonly<Record<Purpose, number>> = {
  bid: 0.3,
  game: 0.8,
  pass: 1,
  slam: 1.5,
  double: 2.5,
  compete: 2.5,
};

const marginFor = (situation: b.Situation, call: b.Call, margin: number): number =>
  (margin + (situation.contested ? DISTRUST[purposeOf(situation, call)] : 0)) /
  (situation.scoring === "MP" ? IMPS_A_BOARD : 1);

/**
 * The calls other than the rules' own that a hand could make without misleading or overruling partner. There are none for a side's first
 * action or for the answer to a question: those are agreements, and a search on the rules' own terms only exploits them.
 */
const alternatives = (cursor: b.RulesCursor, hand: b.Hand, usual: b.Call): readonly b.Call[] => {
  const { me, partner, us } = cursor.situation;
  if (me.actions.length + partner.actions.length === 0) return [];
  const terms = us.pendingAsk && cursor.after(usual)?.situation.rho.last?.terms;
  if (terms?.answers && !terms.signsOff) return [];
  return cursor.callsFitting(hand).filter((call) => call !== usual && !overrulesCaptain(cursor.situation, call));
};

/** Looks for a call that gains more than a margin, in IMPs, over the rules' call. It must gain whether or not failing contracts are doubled. */
export const search = (
  cursor: b.RulesCursor,
  hand: b.Hand,
  samples: number,
  margin: number,
  seed?: number,
): Finding => {
  const usual = cursor.choiceFor(hand);
  let running = usual === undefined ? [] : alternatives(cursor, hand, usual).map((call) => new Tally(call));
  if (usual === undefined || running.length === 0) return NOTHING_BETTER;
  const layouts = layoutsAt(cursor, hand, "partner", seed);
  if (!layouts || layouts.closeness === "partner only") return { kind: "too few layouts", usual, layouts: 0 };
  const unit = cursor.situation.scoring === "MP" ? 1 / IMPS_A_BOARD : 1;
  const trial = new Trial(cursor, usual);
  for (let drawn = 1; drawn <= samples; drawn++) {
    trial.play(layouts.next(), running);
    if (drawn % RACE.every > 0 || trial.layouts.length < RACE.every) continue;
    const floor = (unit * RACE.leastSpread) / Math.sqrt(trial.layouts.length);
    const surplus = ({ call, gain }: Tally): number => gain - marginFor(cursor.situation, call, margin);
    const needed = Math.max(0, ...running.map((tally) => surplus(tally) - tally.standardError));
    running = running.filter((tally) => surplus(tally) + RACE.errors * Math.max(floor, tally.standardError) >= needed);
    if (running.length === 0) return NOTHING_BETTER;
  }
  if (trial.layouts.length < FEWEST_LAYOUTS) return { kind: "too few layouts", usual, layouts: trial.layouts.length };
  const [best] = running
    .filter(
      ({ call, gain, plain, doubled }) => gain > marginFor(cursor.situation, call, margin) && plain > 0 && doubled > 0,
    )
    .sort((x, y) => y.gain - x.gain);
  return best ? { kind: "better", trial, best } : NOTHING_BETTER;
};
