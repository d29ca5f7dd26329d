// From a question as people type it to a simulation, for the command line and the API alike.
import * as b from "@bidbox/core";
import { failure, quote } from "@bidbox/core/internal";
import { auctionDealer, createDealer, type Dealer, scriptDealer } from "@bidbox/dealer";
import { decodeAuction, type Script } from "@bidbox/formats";
import { parseOutcome } from "@bidbox/formats/internal";
import { type ReadCall, readAuction, type Table } from "@bidbox/router";
import { countFault, streamDeals } from "@bidbox/sampler/internal";
import { type Simulation, simulate } from "@bidbox/simulation";
import { flatMap, isLeft, map, right, traverseArray } from "fp-ts/lib/Either.js";
import { ifGiven } from "../flags/boards.ts";
import { parseNamedCalls } from "../flags/named-calls.ts";
import { type Sides, tableFor } from "../flags/opponents.ts";
import { estimateReply } from "./leads-reply.ts";
import { LOOSER_FIT, rounded } from "./prices-reply.ts";

export interface Question {
  readonly contracts?: readonly string[] | undefined;
  readonly calls?: readonly string[] | string | undefined;
  readonly hand?: string | undefined;
  readonly partner?: string | undefined;
  readonly script?: Script | undefined;
  readonly seat?: string | undefined;
  readonly auction?: readonly string[] | string | undefined;
  readonly dealer?: string | undefined;
  readonly vulnerable?: string | undefined;
  readonly scoring?: string | undefined;
  readonly alerts?: unknown;
  readonly samples: number;
  readonly seed?: number | undefined;
}

/** A simulation, with any doubt about its deals. */
export interface Answer extends Simulation {
  readonly note: string | undefined;
}

interface Supply {
  readonly next: (index: number) => b.Result<b.Deal>;
  readonly note?: string | undefined;
}

const dealtBy = (dealer: b.Result<Dealer>, seed: number): b.Result<Supply> =>
  map((deal: Dealer): Supply => ({ next: (index) => flatMap(deal(seed, index), (board) => right(board.deal)) }))(
    dealer,
  );

/** With both of a side's hands known, the opponents' need only keep the promises of their calls. */
const roundBoth = (calls: readonly ReadCall[], seat: b.Seat, own: b.Hand, facing: b.Hand): b.Result<Dealer> => {
  const promises = [1, 3].flatMap((places) => {
    const last = calls.findLast((call) => call.seat === b.seatAfter(seat, places));
    return last ? [[last.seat, last.shown.hands()] as const] : [];
  });
  return createDealer({
    predeal: { [seat]: own.holdings, [b.seatAfter(seat, 2)]: facing.holdings },
    condition: (deal) => promises.every(([opponent, hands]) => b.contains(hands, deal[opponent])),
  });
};

const supplyFor = (table: Table, auction: b.Auction, seat: b.Seat, question: Question): b.Result<Supply> => {
  const { hand, partner, script, seed = 0 } = question;
  if (script)
    return hand === undefined && partner === undefined
      ? dealtBy(scriptDealer(script), seed)
      : failure("bad-request", "a script cannot be combined with a hand; give the cards to its predeal");
  if (hand === undefined) {
    if (partner !== undefined || auction.calls.length === 0)
      return failure("bad-request", "give a hand, an auction or a script to deal from");
    const { calls, dealer, vulnerable, scoring } = auction;
    return dealtBy(auctionDealer(table, calls, { dealer, vulnerable, scoring }), seed);
  }
  return flatMap(b.parseHand(hand), (own) => {
    if (partner === undefined)
      return flatMap(streamDeals(table, own, auction, { seed, seat }), ({ next, closeness }) =>
        right({ next: () => right(next()), note: LOOSER_FIT[closeness] }),
      );
    // Small cards written as x are the lowest ones, which two hands would share.
    if (/x/i.test(hand + partner)) return failure("bad-hand", "with two hands, name every card");
    return flatMap(b.parseHand(partner), (facing) =>
      dealtBy(
        flatMap(readAuction(table, auction), (calls) => roundBoth(calls, seat, own, facing)),
        seed,
      ),
    );
  });
};

/** "4S", "3NTX" or "4S:N". By default it is played by the first of the side to have bid the strain, or else by the seat. */
const contractFrom = (text: string, { dealer, calls }: b.Auction, seat: b.Seat): b.Result<b.Contract> => {
  const [name = "", declarer, ...extra] = text.split(":");
  const contract = parseOutcome(name, declarer ?? seat);
  if (contract === undefined || contract === "Pass" || extra.length > 0)
    return failure("bad-call", `${quote(text)} is not a contract; write 4S, 3NTX, or with its declarer 4S:N`);
  const isOurs = (turn: number): boolean => b.sideOf(b.seatAfter(dealer, turn)) === b.sideOf(seat);
  const first = calls.findIndex((call, turn) => b.isBid(call) && b.strainOf(call) === contract.strain && isOurs(turn));
  return right(declarer !== undefined || first < 0 ? contract : { ...contract, declarer: b.seatAfter(dealer, first) });
};

const seatFor = (auction: b.Auction, { seat, hand, calls }: Question): b.Result<b.Seat> =>
  flatMap(ifGiven(seat, b.parseSeat), (given) => {
    const next = b.seatToCall(auction);
    if (calls !== undefined && given !== undefined && given !== next)
      return failure("bad-request", `it is ${b.seatName(next)}'s turn, so ${b.seatName(given)} has no call to try`);
    const lastBid = auction.calls.findLastIndex(b.isBid);
    if (hand === undefined && calls === undefined && lastBid >= 0)
      return right(given ?? b.seatAfter(auction.dealer, lastBid));
    return given === undefined && hand !== undefined && b.hasEnded(b.standingOf(auction.calls))
      ? failure("auction-over", "the auction is over, so name the seat that holds the hand")
      : right(given ?? next);
  });

/** `onDeal` is told how many deals have been solved so far. */
export const answerTo = (sides: Sides, question: Question, onDeal?: (done: number) => void): b.Result<Answer> => {
  const { auction: typed = "", dealer, vulnerable, scoring, alerts, samples } = question;
  const auction =
    countFault("samples", samples, 2) ?? decodeAuction({ auction: typed, dealer, vulnerable, scoring, alerts });
  if (isLeft(auction)) return auction;
  const seat = seatFor(auction.right, question);
  if (isLeft(seat)) return seat;
  const contracts = traverseArray((text: string) => contractFrom(text, auction.right, seat.right))(
    question.contracts ?? [],
  );
  if (isLeft(contracts)) return contracts;
  const calls = parseNamedCalls(question.calls ?? []);
  if (isLeft(calls)) return calls;
  const table = tableFor(sides, seat.right);
  return flatMap(supplyFor(table, auction.right, seat.right, question), ({ next, note }) => {
    const deals: b.Deal[] = [];
    while (deals.length < samples) {
      const deal = next(deals.length);
      if (isLeft(deal)) return deal;
      deals.push(deal.right);
    }
    function* counted(): Generator<b.Deal> {
      for (const [done, deal] of deals.entries()) {
        onDeal?.(done);
        yield deal;
      }
    }
    const options = { contracts: contracts.right, calls: calls.right, seat: seat.right };
    return map((simulation: Simulation) => ({ ...simulation, note }))(
      simulate(table, counted(), auction.right, options),
    );
  });
};

export interface SimulationReply extends Simulation {
  /** Set if the deals fit the auction less closely than usual. */
  readonly note: string | null;
}

export const simulationReply = ({ trials, note, ...rest }: Answer): SimulationReply => ({
  ...rest,
  note: note ?? null,
  trials: trials.map(({ name, makes, score, gain, tricks, reached }) => ({
    name,
    makes: estimateReply(makes),
    score: estimateReply(score),
    gain: estimateReply(gain),
    tricks,
    reached: reached.map(({ contract, share }) => ({ contract, share: rounded(share) })),
  })),
});
