import { parseCall, type Result } from "@bidbox/core";
import { allPass, failure } from "@bidbox/core/internal";
import { isLeft, right } from "fp-ts/lib/Either.js";
import type { RecordedCall } from "./board.ts";

const MOST_CALLS = 319;

/** Reads an Auction section. `notes` are the values of the Note tags that go with it. */
export const parseAuctionSection = (
  section: readonly string[],
  notes: readonly string[],
): Result<readonly RecordedCall[]> => {
  const calls: RecordedCall[] = [];
  const mark = (note: string): void => {
    const last = calls.pop();
    if (last) calls.push({ call: last.call, alert: true, note: [last.note, note].filter(Boolean).join("; ") });
  };
  for (const word of section.join(" ").match(/=\d+=|\$\d+|[^\s=$]+|\S/g) ?? []) {
    const reference = /^=(\d+)=$/.exec(word)?.[1];
    if (calls.length > MOST_CALLS) return failure("bad-call", `an auction cannot have more than ${MOST_CALLS} calls`);
    // A star on its own ends an unfinished auction, and a dash stands for a seat before the dealer.
    if (word === "*" || word === "+") break;
    if (/^(\$\d+|[!?]+)$/.test(word) || (word === "-" && calls.length === 0)) continue;
    if (reference !== undefined)
      mark(
        notes
          .find((note) => note.startsWith(`${reference}:`))
          ?.slice(reference.length + 1)
          .trim() ?? "",
      );
    else if (word.toUpperCase() === "AP")
      calls.push(...allPass(calls.map(({ call }) => call)).map((call) => ({ call, alert: false, note: "" })));
    else {
      const call = parseCall(word);
      if (isLeft(call)) return call;
      calls.push({ call: call.right, alert: /[*!]$/.test(word), note: "" });
    }
  }
  return right(calls);
};
