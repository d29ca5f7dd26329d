import * as b from "@bidbox/core";
import { changeOptions, deepFreeze } from "@bidbox/core/internal";
import { purposeOf } from "@bidbox/experience/internal";
import { MOST_SAMPLES } from "@bidbox/sampler/internal";
import { map } from "fp-ts/lib/Either.js";
import { none, type Option, some } from "fp-ts/lib/Option.js";
import * as t from "io-ts";
import { evidenceFor } from "./reason.ts";
import { FEWEST_LAYOUTS, search } from "./search.ts";

/** How hard to look, and how sure to be. */
export interface LookAheadOptions {
  /** The layouts on which a call is tried before it is made, from 16 to 10,000; by default 192. Time grows in proportion. */
  readonly samples: number;
  /** The IMPs that a call must gain over the rules' call, from 0 to 24; by default 0.3. It is converted at matchpoints, and more is asked once the opponents have bid. */
  readonly margin: number;
  /** Chooses the layouts; by default 0. The hand and the auction are always part of the seed. */
  readonly seed?: number;
}

/** The plugin, with its options. */
export interface LookAhead extends b.Plugin {
  readonly options: LookAheadOptions;
  /** The same plugin with some options changed. */
  configure(this: void, options: Partial<LookAheadOptions>): b.Result<LookAhead>;
}

const ID = "look-ahead";

const OPTIONS = /* @__PURE__ */ (() =>
  t.partial<t.Props>({
    samples: t.refinement(
      t.number,
      (count) => Number.isInteger(count) && count >= FEWEST_LAYOUTS && count <= MOST_SAMPLES,
      `a whole number from ${FEWEST_LAYOUTS} to ${MOST_SAMPLES}`,
    ),
    margin: t.refinement(t.number, (imps) => imps >= 0 && imps <= 24, "a number of IMPs from 0 to 24"),
    seed: t.refinement(t.number, Number.isSafeInteger, "a whole number"),
  }))();

const proposing =
  ({ samples, margin, seed }: LookAheadOptions) =>
  ({ hand, cursor }: b.Features): Option<b.BidProposal> => {
    const finding = search(cursor(), hand, samples, margin, seed);
    if (finding?.kind === "better") {
      const { trial, best } = finding;
      return some({
        call: best.call,
        rule: purposeOf(trial.cursor.situation, best.call),
        reason: () => evidenceFor(trial, best),
      });
    }
    if (finding?.kind !== "too few layouts") return none;
    const found =
      finding.layouts === 0
        ? "No deal that fits the auction was found"
        : `Only ${finding.layouts} deals that fit the auction could be bid out`;
    return some({ call: finding.usual, rule: "no-evidence", reason: () => `${found}, so the rules' call stands` });
  };

const withOptions = (options: LookAheadOptions): LookAhead =>
  Object.freeze({
    id: ID,
    looksAhead: true,
    // It has already heard what every other plugin would say.
    priority: Number.MAX_SAFE_INTEGER,
    options: deepFreeze(options),
    propose: proposing(options),
    configure: (changes: Partial<LookAheadOptions>) => map(withOptions)(changeOptions(ID, OPTIONS, options, changes)),
  });

/**
 * Bids out each call that the hand fits, on deals that fit the auction, and leaves the rules' call for one that clearly
 * gains. If fewer than 16 deals fit, the rules' call stands, under the rule "look-ahead/no-evidence".
 */
export const convention: LookAhead = /* @__PURE__ */ withOptions({ samples: 192, margin: 0.3 });

/** The plugin's `propose`, with the default options. */
export const propose = (features: b.Features): Option<b.BidProposal> => convention.propose(features);

/** The plugin with some options changed. */
export const configure = (options: Partial<LookAheadOptions>): b.Result<LookAhead> => convention.configure(options);
