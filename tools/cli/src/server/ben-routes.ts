// GET /bid and GET /lead, for clients of BEN. Each is put to our own route, and the reply is spelt as BEN spells it.
import * as b from "@bidbox/core";
import { type Either, isLeft, left, map, right } from "fp-ts/lib/Either.js";
import { isNone } from "fp-ts/lib/Option.js";
import type { Hono } from "hono";
import { rounded } from "../protocol/prices-reply.ts";
import { refuse } from "./answers.ts";
import { type BenQuery, parseBenQuery } from "./ben-query.ts";
import { refuseUnseenPages } from "./guards.ts";
import type { BenReplies, Replies } from "./replies.ts";
import type { Ask, Refused } from "./threads.ts";

type Route<Reply> = (query: BenQuery, ask: Ask, caller: Request) => Promise<Either<Refused, Reply>>;

const WHO = "bidbox";

const bad = (message: string): Either<Refused, never> => left({ status: 400, error: { code: "bad-request", message } });

const bodyOf = ({ hand, auction: { calls, dealer, vulnerable, scoring } }: BenQuery) => ({
  hand: b.formatHand(hand),
  auction: calls.map(b.formatCall),
  dealer,
  vulnerable,
  scoring,
});

const bid: Route<BenReplies["bid"]> = async (query, ask, caller) => {
  if (b.hasEnded(b.standingOf(query.auction.calls))) return right({ message: "Bidding is over" });
  const next = b.seatToCall(query.auction);
  if (next !== query.seat) return bad(`by dealer and ctx it is ${b.seatName(next)}'s turn, but seat is ${query.seat}`);
  return map((reply: Replies["bid"]) => {
    const call = reply.call.toUpperCase().replace("NT", "N");
    const meaning = { alert: reply.alert ? "True" : "False", explanation: reply.meaning } as const;
    return { bid: call, who: WHO, ...meaning, candidates: query.details ? [{ call, ...meaning }] : undefined };
  })(await ask("bid", bodyOf(query), caller));
};

const lead: Route<BenReplies["lead"]> = async (query, ask, caller) => {
  const contract = b.contractOf(query.auction);
  if (!b.hasEnded(b.standingOf(query.auction.calls)) || isNone(contract))
    return bad("ctx must be a finished auction that ends in a contract");
  if (b.seatAfter(contract.value.declarer, 1) !== query.seat) return right({ message: "Not this player to lead" });
  return map(({ card, leads }: Replies["lead"]) => ({
    card,
    who: WHO,
    candidates: query.details
      ? leads.map((each) => ({
          card: each.card,
          expected_tricks_dd: rounded(13 - each.tricks.mean),
          p_make_contract: each.beats.mean,
        }))
      : undefined,
  }))(await ask("lead", bodyOf(query), caller));
};

export const addBenRoutes = (app: Hono, ask: Ask): void => {
  for (const [name, route] of Object.entries({ bid, lead }))
    app.get(`/${name}`, refuseUnseenPages, async (context) => {
      const query = parseBenQuery(context.req.query());
      if (isLeft(query)) return refuse(context, 400, query.left.message);
      const reply: Either<Refused, object> = await route(query.right, ask, context.req.raw);
      return isLeft(reply) ? refuse(context, reply.left.status, reply.left.error.message) : context.json(reply.right);
    });
};
