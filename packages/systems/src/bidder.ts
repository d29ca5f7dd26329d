// Bidding in text and plain data, for a program that wants no more than the calls.
import * as core from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import { decodeAuction } from "@bidbox/formats";
import { readingOf } from "@bidbox/formats/internal";
import { bidDeal, chooseCall, type Decision, readAuction, type System, type Table, type Usual } from "@bidbox/router";
import { bind, bindTo, flatMap, map, right } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import * as t from "io-ts";
import { type SystemChoice, systemChosen } from "./system-choice.ts";

export type { SystemChoice };

/** What a bidder needs to know besides its own system. */
export interface BidderOptions {
  /** The other side's system. By default they play ours. */
  readonly opponents?: SystemChoice | undefined;
}

/** The board's conditions. By default North deals, nobody is vulnerable and the scoring is IMPs. */
export interface Conditions {
  /** "N", "E", "S" or "W". */
  readonly dealer?: string | undefined;
  /** "None", "NS", "EW" or "All". */
  readonly vulnerable?: string | undefined;
  /** "IMP" or "MP". */
  readonly scoring?: string | undefined;
  /** Calls that mean something other than the system says. */
  readonly alerts?: readonly core.Alert[] | undefined;
}

/** A call and what it tells the table. It is the same whatever hand made the call. */
export interface ExplainReply {
  readonly seat: core.Seat;
  /** "1C" to "7NT", "Pass", "X" or "XX". */
  readonly call: string;
  readonly alert: boolean;
  readonly meaning: string;
  readonly usual: Usual;
}

/** A call chosen for a hand. `convention`, `rule` and `reason` can give away cards, so they are for its holder alone. */
export interface BidReply extends ExplainReply {
  readonly convention: string;
  readonly rule: string;
  readonly reason: string;
  /** How the auction was read, if passes were filled in or it could be read in two ways. */
  readonly warning?: string;
}

/** A whole auction. A board that is passed out has the contract "Pass" and no declarer. */
export interface BidDealReply {
  readonly calls: readonly BidReply[];
  readonly contract: string;
  readonly declarer: core.Seat | null;
}

/** A system that takes and gives text and plain data. An auction is a list of calls, or one string such as "1NT P". */
export interface TextBidder {
  /** The system, for the rest of the library. */
  readonly system: System;
  /** The next call with a hand such as "KJ83.74.A962.J53". */
  readonly bid: (hand: string, auction?: string | readonly string[], conditions?: Conditions) => core.Result<BidReply>;
  /** What each call of an auction means. Our system sits North-South. */
  readonly explain: (
    auction: string | readonly string[],
    conditions?: Conditions,
  ) => core.Result<readonly ExplainReply[]>;
  /** Bids all four hands of a deal written as in PBN: "N:KJ83.74.A962.J53 …". Our system sits North-South. */
  readonly bidDeal: (deal: string, conditions?: Omit<Conditions, "alerts">) => core.Result<BidDealReply>;
}

const BOARD = { dealer: is.Text, vulnerable: is.Text, scoring: is.Text };
const badOptions = is.optionsArgument({ opponents: t.unknown });
const badAuction = is.argument(
  "auction",
  is.satisfying('calls such as "1NT P", or a list of them', t.union([t.string, t.array(t.string)]).is),
);
const badConditions = is.argument(
  "conditions",
  is.options("an object of options", { ...BOARD, alerts: t.UnknownArray }),
);
const badBoard = is.argument("conditions", is.options("an object of options", BOARD));

const auctionOf = (auction: string | readonly string[], conditions: Conditions): core.Result<core.Auction> =>
  badAuction(auction) ?? badConditions(conditions) ?? decodeAuction({ ...conditions, auction });

const replyOf = (seat: core.Seat, { call, alert, meaning, usual, convention, rule, reason }: Decision): BidReply => ({
  seat,
  call: core.formatCall(call),
  alert,
  meaning,
  usual,
  convention,
  rule,
  reason,
});

const bidderOf = (ours: System, theirs: System): TextBidder => {
  const seated = (seat: core.Seat): Table =>
    core.sideOf(seat) === "NS" ? { NS: ours, EW: theirs } : { NS: theirs, EW: ours };
  return {
    system: ours,
    bid: (text, calls = [], conditions = {}) =>
      flatMap(core.parseHand(text), (hand) =>
        flatMap(auctionOf(calls, conditions), (auction) => {
          const [seat, warning] = [core.seatToCall(auction), readingOf(calls)];
          return map((decision: Decision) => ({ ...replyOf(seat, decision), ...(warning && { warning }) }))(
            chooseCall(seated(seat), hand, auction),
          );
        }),
      ),
    explain: (calls, conditions = {}) =>
      pipe(
        auctionOf(calls, conditions),
        flatMap((auction) => readAuction(seated("N"), auction)),
        map((read) =>
          read.map(({ seat, call, alert, meaning, usual }) => ({
            seat,
            call: core.formatCall(call),
            alert,
            meaning,
            usual,
          })),
        ),
      ),
    bidDeal: (text, conditions = {}) =>
      pipe(
        core.parseDeal(text),
        flatMap((deal) =>
          flatMap(badBoard(conditions) ?? auctionOf([], conditions), (start) =>
            bidDeal(seated("N"), { ...start, deal }),
          ),
        ),
        map((auction) => {
          const contract = toUndefined(core.contractOf(auction));
          return {
            calls: auction.decisions.map((decision, turn) => replyOf(core.seatAfter(auction.dealer, turn), decision)),
            contract: contract ? core.formatContract(contract) : "Pass",
            declarer: contract?.declarer ?? null,
          };
        }),
      ),
  };
};

/** A bidder for a system such as "sayc" or "acol,-stayman". Make it once and keep it: it remembers the auctions that it has read. */
export const createBidder = (system: SystemChoice, options: BidderOptions = {}): core.Result<TextBidder> =>
  badOptions(options) ??
  pipe(
    systemChosen(system),
    bindTo("ours"),
    bind("theirs", ({ ours }) => (options.opponents === undefined ? right(ours) : systemChosen(options.opponents))),
    map(({ ours, theirs }) => bidderOf(ours, theirs)),
  );
