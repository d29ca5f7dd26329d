import { gradeCall } from "@bidbox/coach";
import { formatCall, parseCall, seatToCall } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { decodeRequest, formatJsonl } from "@bidbox/formats";
import { parseScoring } from "@bidbox/formats/internal";
import { priceCalls } from "@bidbox/prices";
import { bidDeal, chooseCall } from "@bidbox/router";
import { bind, bindTo, flatMap, map } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { ifGiven } from "../../flags/boards.ts";
import { parseNamedCalls } from "../../flags/named-calls.ts";
import { tableFor } from "../../flags/opponents.ts";
import { pricesReply } from "../../protocol/prices-reply.ts";
import { ALERTS, AUCTION, HAND, NAMED_CALLS, opponents, PRICE, SCORING, SEED, text, whole } from "../fields.ts";
import { ALLOWANCES, LIMITS } from "../limits.ts";
import { operation } from "../operation.ts";
import type { Replies } from "../replies.ts";
import { BOARD, boardFrom } from "./board.ts";
import { pricerFor, seeding } from "./seeding.ts";

const TURN = { hand: HAND, ...AUCTION, alerts: ALERTS, opponents: opponents("the player to call"), seed: SEED };

export const bid = operation(
  "The next call for a hand, with its meaning and reason; and a grade, if a call is given",
  undefined,
  { ...TURN, call: text("a call to grade"), price: PRICE },
  seeding((sides, { call: tried, price, seed, ...request }) =>
    flatMap(decodeRequest(request), ({ hand, auction: soFar }) => {
      const table = tableFor(sides, seatToCall(soFar));
      const graded = (word: string) =>
        flatMap(parseCall(word), (call) => gradeCall(table, hand, soFar, call, price ? pricerFor(seed) : undefined));
      return pipe(
        chooseCall(table, hand, soFar),
        bindTo("best"),
        bind("grade", () => ifGiven(tried, graded)),
        map(({ best: { call, convention, rule, alert, meaning, usual, reason }, grade }) => ({
          call: formatCall(call),
          convention,
          rule,
          alert,
          meaning,
          usual,
          reason,
          grade,
        })),
      );
    }),
  ),
);

export const auction = operation(
  "A board with all four hands bid, as `bidbox auction --format jsonl` writes it",
  undefined,
  { ...BOARD, scoring: SCORING, opponents: opponents("North-South"), seed: SEED },
  seeding((sides, request) =>
    pipe(
      boardFrom(request),
      bindTo("board"),
      bind("scoring", () => ifGiven(request.scoring, parseScoring)),
      bind("calls", ({ board, scoring }) => bidDeal(tableFor(sides), { ...board, scoring })),
      map(({ board, calls }): Replies["auction"] => JSON.parse(formatJsonl(board, calls))),
    ),
  ),
);

export const prices = operation(
  "Each candidate call's expected score, its standard error and its likeliest contracts, from estimated tricks",
  ALLOWANCES.bidding,
  { ...TURN, calls: NAMED_CALLS, samples: whole(2, LIMITS.samples, "how many deals to bid out") },
  (sides, { calls: named = [], samples, seed, ...request }) =>
    flatMap(decodeRequest(request), ({ hand, auction: soFar }) =>
      flatMap(parseNamedCalls(named), (calls) =>
        calls.length > LIMITS.namedCalls
          ? failure("bad-request", `"calls" must be ${NAMED_CALLS.description}`)
          : map(pricesReply)(priceCalls(tableFor(sides, seatToCall(soFar)), hand, soFar, { calls, samples, seed })),
      ),
    ),
);
