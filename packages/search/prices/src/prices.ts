import {
  type Auction,
  type Call,
  checkAuction,
  formatContract,
  type Hand,
  type Result,
  type Scoring,
  type Seat,
  seatAfter,
  seatToCall,
} from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import { failure } from "@bidbox/core/internal";
import { outcomesOf, Tally, Trial } from "@bidbox/look-ahead/internal";
import { chooseCall, type Table } from "@bidbox/router";
import type { Closeness } from "@bidbox/sampler";
import { countFault, layoutsAt, rulesCursorFor } from "@bidbox/sampler/internal";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";

/** A contract that a call leads to. */
export interface LikelyContract {
  /** "4S", "3NTX", or "Pass". */
  readonly contract: string;
  readonly declarer: Seat | null;
  /** The share of deals on which it is reached, and of those on which it then makes. */
  readonly share: number;
  readonly makes: number;
}

/** What one call is worth, if everyone then bids on by the rules. Tricks are estimates. */
export interface Price {
  readonly call: Call;
  /** Whether the hand fits what the call means. One that it does not fit misleads partner, however well it prices. */
  readonly fits: boolean;
  /** The caller's side's expected score, in points, and the standard error of that. */
  readonly score: number;
  readonly scoreError: number;
  /** The expected gain over the rules' call, in IMPs or in matchpoint percentage points, and the standard error of that. */
  readonly gain: number;
  readonly standardError: number;
  /** The gain with contracts scored as bid, and with every failing one doubled. `gain` is their average. */
  readonly plainGain: number;
  readonly doubledGain: number;
  /** The likeliest, commonest first. */
  readonly contracts: readonly LikelyContract[];
}

/** The prices of a hand's calls. */
export interface Prices {
  readonly scoring: Scoring;
  /** The deals on which each call was bid out. With none, there are no candidates. */
  readonly samples: number;
  /** How closely those deals fit the auction; null if none was found. */
  readonly closeness: Closeness | null;
  /** Every figure rests on the trick model, and none on a solver. */
  readonly tricks: "estimated";
  /** The system's call without the look-ahead, which every gain is counted from. */
  readonly rulesCall: Call;
  /** Best first. */
  readonly candidates: readonly Price[];
}

/** Which calls to price, and on how many deals. */
export interface PriceOptions {
  /** Calls to price besides the rules' own and those that the hand fits. */
  readonly calls?: readonly Call[] | undefined;
  /** By default 128. A standard error needs at least 2. */
  readonly samples?: number | undefined;
  /** Chooses the deals; by default 0. The hand and the auction are always part of the seed. */
  readonly seed?: number | undefined;
}

const CONTRACTS_SHOWN = 3;
/** A board won in place of halved, in percentage points. */
const MATCHPOINTS_A_BOARD = 50;

const priceOf = (trial: Trial, tally: Tally, fits: boolean, seat: Seat): Price => {
  const { scores, destinations } = outcomesOf(trial, tally.call);
  const score = scores.reduce((sum, each) => sum + each, 0) / scores.length;
  const squares = scores.reduce((sum, each) => sum + (each - score) ** 2, 0);
  const unit = trial.cursor.situation.scoring === "MP" ? MATCHPOINTS_A_BOARD : 1;
  return {
    call: tally.call,
    fits,
    score,
    scoreError: Math.sqrt(squares / scores.length / Math.max(1, scores.length - 1)),
    gain: unit * tally.gain,
    standardError: unit * tally.standardError,
    plainGain: unit * tally.plain,
    doubledGain: unit * tally.doubled,
    contracts: destinations.slice(0, CONTRACTS_SHOWN).map(({ contract, declarer, share, makes }) =>
      contract
        ? {
            contract: formatContract({ ...contract, declarer: seat }),
            declarer: seatAfter(seat, declarer),
            share,
            makes,
          }
        : { contract: "Pass", declarer: null, share, makes },
    ),
  };
};

const pricesOf = (
  table: Table,
  hand: Hand,
  auction: Auction,
  { calls = [], samples = 128, seed }: PriceOptions,
): Result<Prices> =>
  countFault("samples", samples, 2) ??
  flatMap(rulesCursorFor(table, hand, auction), (cursor) => {
    const illegal = calls.map((call) => checkAuction({ ...auction, calls: [...auction.calls, call] })).find(isLeft);
    if (illegal) return illegal;
    const rulesCall = cursor.choiceFor(hand);
    if (rulesCall === undefined)
      return flatMap(chooseCall(table, hand, auction), () => failure("plugin-failed", "the rules give no call here"));
    const fitting = new Set([rulesCall, cursor.callFor(hand) ?? rulesCall, ...cursor.callsFitting(hand)]);
    const tallies = [...new Set([...fitting, ...calls])].map((call) => new Tally(call));
    const trial = new Trial(cursor, rulesCall);
    const layouts = layoutsAt(cursor, hand, "partner", seed);
    for (let drawn = 0; layouts && drawn < samples; drawn++) trial.play(layouts.next(), tallies);
    const priced =
      trial.layouts.length === 0
        ? []
        : tallies.map((tally) => priceOf(trial, tally, fitting.has(tally.call), seatToCall(auction)));
    return right({
      scoring: cursor.situation.scoring,
      samples: trial.layouts.length,
      closeness: layouts?.closeness ?? null,
      tricks: "estimated",
      rulesCall,
      candidates: priced.sort((a, b) => b.gain - a.gain),
    });
  });

const OPTIONS: is.Fields<PriceOptions> = { calls: is.CallsShape, samples: is.Whole, seed: is.Whole };
const badOptions = is.optionsArgument(OPTIONS);

/** Prices the calls open to a hand. The system need not have the look-ahead plugin. */
export const priceCalls = (table: Table, hand: Hand, auction: Auction, options: PriceOptions = {}): Result<Prices> =>
  badOptions(options) ?? pricesOf(table, hand, auction, options);
