import { type BidboxError, boardConditions, type Deal, type Result, type Seat, type Vulnerability } from "@bidbox/core";
import { isLeft, left, map, right } from "fp-ts/lib/Either.js";
import { badDealer, badRequest, checkedDealer } from "./arguments.ts";
import { Dice, Lottery } from "./random.ts";
import { type BoardOptions, type Dealer, type DealRequest, type DealtBoard, type Scripted } from "./request.ts";
import { type Source, sourceFor } from "./source.ts";

/** The attempts allowed for each board. */
export const DEFAULT_BUDGET = 2_000_000;

export const tooRare = (budget: number): BidboxError => ({
  code: "too-rare",
  message: `no such deal turned up in ${budget} attempts`,
});

/** One of the disjoint ways in which a request can be met. */
export interface Branch {
  readonly source: Source;
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly accepts: (deal: Deal) => boolean | BidboxError;
}

/** The dealer, if it is fixed, and the vulnerability of a board. */
export const conditionsAt = (
  options: BoardOptions,
  index: number,
): { readonly dealer: Seat | undefined; readonly vulnerable: Vulnerability } => {
  const usual = options.cycle ? boardConditions(index + 1) : undefined;
  return { dealer: options.dealer ?? usual?.dealer, vulnerable: options.vulnerable ?? usual?.vulnerable ?? "None" };
};

/** Deals uniformly over several branches, by giving each attempts in proportion to the deals it draws from. */
export const dealerOver = (branches: readonly Branch[]): Dealer => {
  const lottery = new Lottery<Branch>();
  for (const branch of branches) lottery.add(branch, branch.source.share);
  return (seed, index, budget = DEFAULT_BUDGET) => {
    const dice = new Dice(seed, index);
    for (let attempts = 1; attempts <= budget; attempts++) {
      const { source, accepts, dealer, vulnerable } = lottery.pick(dice);
      const deal = source.attempt(dice);
      const verdict = deal !== undefined && accepts(deal);
      if (deal && verdict)
        return verdict === true ? right({ board: index + 1, dealer, vulnerable, deal, attempts }) : left(verdict);
    }
    return left(tooRare(budget));
  };
};

/** Gives successive boards to each of some dealers in turn. */
export const inTurn = (dealers: readonly Dealer[]): Dealer =>
  checkedDealer((seed, index, budget) => (dealers[index % dealers.length] as Dealer)(seed, index, budget));

/** A dealer whose test does not depend on who deals or is vulnerable. */
export const plainDealer = (source: Source, accepts: Branch["accepts"], options: BoardOptions): Dealer => {
  const dealers = Array.from({ length: options.cycle ? 16 : 1 }, (_, index) => {
    const { dealer = "N", vulnerable } = conditionsAt(options, index);
    return dealerOver([{ source, accepts, dealer, vulnerable }]);
  });
  return inTurn(dealers);
};

export const meetsConditions = ({ condition, scripted }: DealRequest & Scripted, deal: Deal): boolean | BidboxError =>
  Boolean(condition?.(deal) ?? true) && (scripted?.accepts(deal) ?? true);

/** Deals for a request that asks nothing of the bidding. */
export const unbidDealer = (request: DealRequest & Scripted): Result<Dealer> =>
  map((source: Source) => plainDealer(source, (deal) => meetsConditions(request, deal), request))(
    sourceFor({ ...request, sets: request.scripted?.narrow({}) }),
  );

/** A dealer that is uniform over the deals meeting a request, or the reason why there are none. */
export const createDealer = (request: DealRequest = {}): Result<Dealer> => badRequest(request) ?? unbidDealer(request);

/** A seed's boards, made lazily and in order. The stream is endless unless a board fails, which then ends it. */
export function* boardsFrom(dealer: Dealer, seed: number, budget?: number): Generator<Result<DealtBoard>> {
  for (let index = 0; ; index++) {
    const board = badDealer(dealer) ?? dealer(seed, index, budget);
    yield board;
    if (isLeft(board)) return;
  }
}
