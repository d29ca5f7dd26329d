import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import { type SidesFlags, sidesFrom } from "../flags/opponents.ts";
import type { ScoringFlags } from "../flags/scoring.ts";
import { leadsFor, leadsReply } from "../protocol/leads-reply.ts";
import { replyText } from "../protocol/request-id.ts";
import { parseLine } from "../protocol/request-line.ts";
import { type Answer, replies } from "../protocol/session.ts";
import type { Task } from "./task.ts";

export interface LeadFlags extends SidesFlags, ScoringFlags {
  readonly samples?: number;
  readonly seed?: number;
}

/** Answers one line of `lead --jsonl`. */
export const leading: Task<LeadFlags, string, string> = {
  name: "lead",
  prepare: async (flags) => {
    const sides = await sidesFrom(flags);
    if (isLeft(sides)) return sides;
    const { samples, seed, scoring } = flags;
    const answer: Answer = (playing, { request, id }, warning) => {
      const leads = flatMap(request, (asked) => flatMap(playing, (both) => leadsFor(both, asked, { samples, seed })));
      return `${replyText(id, isLeft(leads) ? { error: leads.left } : { ...leadsReply(leads.right), warning })}\n`;
    };
    return right(async (line) => right(await replies(sides.right, [parseLine(line, scoring)], answer)));
  },
};
