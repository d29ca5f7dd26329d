import type { ExternalBidder, Reply } from "@bidbox/arena";
import { formatCall, formatHand, parseCall, type Result } from "@bidbox/core";
import { failure, quote } from "@bidbox/core/internal";
import { decodeAlerts } from "@bidbox/formats/internal";
import type { System, Usual } from "@bidbox/router";
import { flatMap, isLeft, right, tryCatch } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { lineProcess } from "./line-process.ts";

const ReplyJson = t.intersection([t.type({ call: t.string }), t.UnknownRecord]);

const textIn = (field: unknown): string | undefined => (t.string.is(field) ? field : undefined);

/** Ranges count only if they could be passed on as an alert. A program may use the field for something of its own. */
const usualIn = (field: unknown): Usual | undefined => {
  if (!t.UnknownRecord.is(field)) return undefined;
  const read = decodeAlerts([{ turn: 0, hcp: field.hcp, lengths: field.lengths }], 1);
  const { hcp, lengths } = (isLeft(read) ? undefined : read.right[0]) ?? {};
  return hcp || lengths ? { hcp: hcp ?? [0, 37], lengths: lengths ?? {} } : undefined;
};

const decodeReply = (line: string, id: number | undefined): Result<Reply> => {
  const json = tryCatch((): unknown => JSON.parse(line), String);
  if (isLeft(json)) return failure("bidder-failed", `it wrote ${quote(line)}, which is not JSON`);
  if (id !== undefined && t.UnknownRecord.is(json.right) && (json.right.id ?? id) !== id)
    return failure(
      "bidder-failed",
      `it wrote ${quote(line)} when request ${id} was next; replies must keep their order`,
    );
  const reply = ReplyJson.is(json.right) ? json.right : undefined;
  const call = parseCall(reply?.call ?? "");
  if (isLeft(call)) return failure("illegal-call", `its reply ${quote(line)} holds no call`);
  return right({
    call: call.right,
    rule: textIn(reply?.rule),
    alert: reply?.alert === true,
    meaning: textIn(reply?.meaning),
    usual: usualIn(reply?.usual),
  });
};

/** How an `exec:` side is run. */
export interface ExecFlags {
  readonly timeout: number;
  readonly inFlight?: number | undefined;
}

/** A shell command that speaks the line protocol. Requests that overlap carry an id, so that a reply out of turn is caught. */
export const externalBidder = (
  name: string,
  command: string,
  { timeout, inFlight = 1 }: ExecFlags,
  asData: (system: System) => unknown,
): ExternalBidder => {
  const ask = lineProcess(command, "bidder-failed", timeout);
  let asked = 0;
  /** After one stray line, every later reply would be taken for another request's. */
  let outOfStep: Result<Reply> | undefined;
  return {
    name,
    ask: async (hand, { calls, dealer, vulnerable, scoring, alerts }, opponents) => {
      const id = inFlight > 1 ? ++asked : undefined;
      const line = await ask(
        JSON.stringify({
          hand: formatHand(hand),
          auction: calls.map(formatCall),
          dealer,
          vulnerable,
          ...(scoring === "MP" && { scoring }),
          opponents: opponents && asData(opponents),
          alerts,
          id,
        }),
      );
      const reply = outOfStep ?? flatMap(line, (text) => decodeReply(text, id));
      if (isLeft(reply) && reply.left.code === "bidder-failed") outOfStep = reply;
      return reply;
    },
  };
};
