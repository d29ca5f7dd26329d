import * as b from "@bidbox/core";
import { changeOptions, deepFreeze, lazy } from "@bidbox/core/internal";
import { map } from "fp-ts/lib/Either.js";
import { none, type Option, some } from "fp-ts/lib/Option.js";
import * as t from "io-ts";
import { isByTheBook, rivalsOf } from "./discipline.ts";
import { WEIGHTS } from "./fitted-weights.ts";
import { unpackWeights } from "./packing.ts";
import { IMPS_A_BOARD, purposeOf } from "./purpose.ts";
import { reasonFor } from "./reason.ts";
import { weigh } from "./weighing.ts";

/** How sure to be. */
export interface ExperienceOptions {
  /** The IMPs that a call must be expected to gain over the rules' call. */
  readonly margin: number;
}

/** The plugin, with its options. */
export interface Experience extends b.Plugin {
  readonly options: ExperienceOptions;
  /** The same plugin with some options changed. */
  configure(this: void, options: Partial<ExperienceOptions>): b.Result<Experience>;
}

const ID = "experience";

const OPTIONS = /* @__PURE__ */ (() =>
  t.partial<t.Props>({
    margin: t.refinement(t.number, (imps) => imps >= 0 && imps <= 24, "a number of IMPs from 0 to 24"),
  }))();

/** Partners have learnt the book's calls, so leaving one must promise this many IMPs more. */
const FOR_THE_BOOK = 0.8;

const weights = /* @__PURE__ */ lazy(() => unpackWeights(WEIGHTS));

const proposing =
  ({ margin }: ExperienceOptions) =>
  ({ hand, situation, cursor }: b.Features): Option<b.BidProposal> => {
    const candidates = situation.opening && cursor().candidatesFor(hand);
    const rivals = candidates ? rivalsOf(situation, hand, candidates) : [];
    if (!candidates || rivals.length === 0) return none;
    const { usual } = candidates;
    const needed = (margin + (isByTheBook(usual) ? FOR_THE_BOOK : 0)) / (situation.scoring === "MP" ? IMPS_A_BOARD : 1);
    const best = weigh(weights(), situation, hand, usual, rivals).find(
      ({ candidate, gain }) => gain > needed && candidate.fits(),
    );
    if (!best) return none;
    const { call } = best.candidate;
    return some({ call, rule: purposeOf(situation, call), reason: () => reasonFor(situation, hand, usual.call, best) });
  };

const withOptions = (options: ExperienceOptions): Experience =>
  Object.freeze({
    id: ID,
    chooses: true,
    // It has heard every rule, and only the look-ahead has heard it.
    priority: Number.MAX_SAFE_INTEGER - 1,
    options: deepFreeze(options),
    propose: proposing(options),
    configure: (changes: Partial<ExperienceOptions>) => map(withOptions)(changeOptions(ID, OPTIONS, options, changes)),
  });

/** Leaves a natural call of the rules' for another that the hand fits, where such hands have done clearly better by it. */
export const convention: Experience = /* @__PURE__ */ withOptions({ margin: 0.2 });

/** The plugin's `propose`, with the default options. */
export const propose = (features: b.Features): Option<b.BidProposal> => convention.propose(features);

/** The plugin with some options changed. */
export const configure = (options: Partial<ExperienceOptions>): b.Result<Experience> => convention.configure(options);
