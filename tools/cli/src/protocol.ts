import { formatCall, type Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { decodeRequest } from "@bidbox/formats";
import { LONGEST_LINE } from "@bidbox/formats/internal";
import { chooseCall, type Decision, type System } from "@bidbox/router";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import { causeOf, lineBatches, print } from "./io.ts";

/** A referee may have thousands of auctions under way at once, and asks about each again every round. */
const PROTOCOL_CACHE_SIZE = 200_000;

export const decide = (system: System, request: unknown): Result<Decision> =>
  flatMap(decodeRequest(request), ({ hand, auction }) => chooseCall(system, hand, auction));

export const replyLine = (result: Result<Decision>): string => {
  if (isLeft(result)) return `${JSON.stringify({ error: result.left })}\n`;
  const { call, convention, rule, alert, meaning, reason } = result.right;
  return `${JSON.stringify({ call: formatCall(call), convention, rule, alert, meaning, reason })}\n`;
};

const parseLine = (line: string): Result<unknown> => {
  if (line.length > LONGEST_LINE) return failure("bad-request", `the line is longer than ${LONGEST_LINE} characters`);
  try {
    return right(JSON.parse(line));
  } catch (error) {
    return failure("bad-request", `the line is not JSON: ${causeOf(error)}`);
  }
};

/** Answers each line of standard input with one line, as soon as it has been read. */
export const serveLines = (given: System): void => {
  const system = { ...given, cacheSize: PROTOCOL_CACHE_SIZE };
  for (const lines of lineBatches("-"))
    print(lines.map((line) => replyLine(flatMap(parseLine(line), (request) => decide(system, request)))).join(""));
};
