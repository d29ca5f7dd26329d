import { decodeRequest } from "@bidbox/formats";
import { flatMap, map } from "fp-ts/lib/Either.js";
import { leadsFor, leadsReply } from "../protocol/leads-reply.ts";
import { answerTo, simulationReply } from "../protocol/simulating.ts";
import { ALERTS, AUCTION, CONTRACTS, HAND, NAMED_CALLS, opponents, SEAT, text, whole } from "./fields.ts";
import { LIMITS } from "./limits.ts";
import { type Operation, operation } from "./operation.ts";

/** Few enough to solve within the time that a request has. */
const LAYOUTS_IN_TIME = 8;

/** The routes that solve sampled layouts. */
export const SOLVING_OPERATIONS: readonly (readonly [string, Operation])[] = [
  [
    "lead",
    operation(
      "The opening leads of a hand after a finished auction, ranked double dummy",
      true,
      {
        hand: HAND,
        ...AUCTION,
        alerts: ALERTS,
        opponents: opponents("the leader"),
        samples: whole(2, LIMITS.solvedLayouts),
        seed: whole(0, 2 ** 32),
      },
      (sides, { samples = LAYOUTS_IN_TIME, seed, ...request }) =>
        flatMap(decodeRequest(request), (asked) => map(leadsReply)(leadsFor(sides, asked, { samples, seed }))),
    ),
  ],
  [
    "simulate",
    operation(
      "How often some contracts, or those that some calls lead to, make and what they score, double dummy",
      true,
      {
        contracts: CONTRACTS,
        calls: NAMED_CALLS,
        hand: text("the hand of `seat`"),
        partner: text("its partner's hand"),
        seat: SEAT,
        ...AUCTION,
        alerts: ALERTS,
        opponents: opponents("the side of `seat`, or of the player to call"),
        samples: whole(2, LIMITS.solvedLayouts),
        seed: whole(0, 2 ** 32),
      },
      (sides, { samples = LAYOUTS_IN_TIME, ...question }) =>
        map(simulationReply)(answerTo(sides, { ...question, samples })),
    ),
  ],
];
