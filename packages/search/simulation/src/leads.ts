import * as b from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import type { Table } from "@bidbox/router";
import type { Closeness } from "@bidbox/sampler";
import { countFault, streamDeals } from "@bidbox/sampler/internal";
import { type CardValue, openingPosition, type SolveOptions, solveCards } from "@bidbox/solver";
import { flatMap, isLeft, map, right } from "fp-ts/lib/Either.js";
import { isNone } from "fp-ts/lib/Option.js";
import { type Lead, rankingOf } from "./lead-ranking.ts";

/** How many layouts to solve, and which. */
export interface LeadOptions extends SolveOptions {
  /** By default 40. */
  readonly samples?: number | undefined;
  /** By default 0. The hand and the auction are always part of the seed. */
  readonly seed?: number | undefined;
}

/** A hand's opening leads, the one to make first. */
export interface Leads {
  readonly contract: b.Contract;
  readonly scoring: b.Scoring;
  readonly samples: number;
  readonly closeness: Closeness;
  readonly leads: readonly [Lead, ...Lead[]];
}

const USUAL_SAMPLES = 40;
const badOptions = is.optionsArgument({ samples: is.Whole, seed: is.Whole, shouldStop: is.PromptCallback });

const finalContract = (auction: b.Auction): b.Result<b.Contract> => {
  if (!b.hasEnded(b.standingOf(auction.calls)))
    return is.failure("bad-request", "the auction is not over: a lead follows three passes");
  const contract = b.contractOf(auction);
  return isNone(contract)
    ? is.failure("bad-request", "the board was passed out, so nobody leads")
    : right(contract.value);
};

/** Who leads after a finished auction. */
export const leaderOf = (auction: b.Auction): b.Result<b.Seat> =>
  is.badAuction(auction) ?? map(({ declarer }: b.Contract) => b.seatAfter(declarer, 1))(finalContract(auction));

/** A function that solves one more layout at each call, and returns a way to rank all so far. */
const solving = (
  table: Table,
  hand: b.Hand,
  auction: b.Auction,
  { seed, shouldStop }: LeadOptions,
): b.Result<() => b.Result<() => Leads>> =>
  is.badAuction(auction) ??
  flatMap(finalContract(auction), (contract) =>
    flatMap(streamDeals(table, hand, auction, { seed, seat: b.seatAfter(contract.declarer, 1) }), (stream) => {
      const solved: (readonly CardValue[])[] = [];
      const ranking = (): Leads => ({
        contract,
        scoring: auction.scoring ?? "IMP",
        samples: solved.length,
        closeness: stream.closeness,
        leads: rankingOf(hand, contract, auction, solved),
      });
      return right(() => {
        const values = solveCards(openingPosition(stream.next(), contract.declarer, contract.strain), { shouldStop });
        if (isLeft(values)) return values;
        solved.push(values.right);
        return right(ranking);
      });
    }),
  );

const samplesIn = (options: LeadOptions): b.Result<number> => {
  const refused = badOptions(options);
  if (refused) return refused;
  const { samples = USUAL_SAMPLES } = options;
  return countFault("samples", samples, 2) ?? right(samples);
};

/** The ranking after each layout is solved, for a caller who shows it filling in. An error is the last item. */
export function* leadsByLayout(
  table: Table,
  hand: b.Hand,
  auction: b.Auction,
  options: LeadOptions = {},
): Generator<b.Result<Leads>, void> {
  const samples = samplesIn(options);
  if (isLeft(samples)) return yield samples;
  const solveNext = solving(table, hand, auction, options);
  if (isLeft(solveNext)) return yield solveNext;
  for (let layout = 0; layout < samples.right; layout++) {
    const ranking = solveNext.right();
    if (isLeft(ranking)) return yield ranking;
    yield right(ranking.right());
  }
}

/** Ranks the leader's cards, double dummy, on layouts that fit a finished auction. */
export const rankLeads = (table: Table, hand: b.Hand, auction: b.Auction, options: LeadOptions = {}): b.Result<Leads> =>
  flatMap(samplesIn(options), (samples) =>
    flatMap(solving(table, hand, auction, options), (solveNext) => {
      let ranking = solveNext();
      for (let layout = 1; layout < samples && !isLeft(ranking); layout++) ranking = solveNext();
      return isLeft(ranking) ? ranking : right(ranking.right());
    }),
  );
