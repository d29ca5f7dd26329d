import type { Result, Scoring } from "@bidbox/core";
import { failure, unknownName } from "@bidbox/core/internal";
import { type BidRequest, decodeRequest } from "@bidbox/formats";
import { LONGEST_LINE, readingOf } from "@bidbox/formats/internal";
import { isLeft, right } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { causeOf } from "../io/terminal.ts";
import { exactId } from "./request-id.ts";

/** One line of input. */
export interface RequestLine {
  readonly request: Result<BidRequest>;
  readonly id?: unknown;
  readonly warning?: string | undefined;
  readonly system?: unknown;
  readonly opponents?: unknown;
}

const SETTINGS = ["system", "opponents", "alerts"];
const FIELDS = new Set(["hand", "auction", "dealer", "vulnerable", "scoring", "id", ...SETTINGS]);

/** A near miss for a setting may be a slip, or a field of the sender's own, so it is not refused. */
const warningOn = (json: Readonly<Record<string, unknown>>): string | undefined => {
  const slips = Object.keys(json)
    .filter((key) => !FIELDS.has(key))
    .map((key) => unknownName("field", key, SETTINGS))
    .filter((message) => message.includes("did you mean"));
  return [readingOf(json.auction), ...slips].filter(Boolean).join(". ") || undefined;
};

export const parseLine = (line: string, scoring: Scoring | undefined): RequestLine => {
  if (line.length > LONGEST_LINE)
    return { request: failure("bad-request", `the line is longer than ${LONGEST_LINE} characters`) };
  let json: unknown;
  try {
    json = JSON.parse(line);
  } catch (error) {
    return { request: failure("bad-request", `the line is not JSON: ${causeOf(error)}`) };
  }
  const decoded = decodeRequest(json);
  const request =
    scoring === undefined || isLeft(decoded)
      ? decoded
      : right({ hand: decoded.right.hand, auction: { scoring, ...decoded.right.auction } });
  if (!t.UnknownRecord.is(json)) return { request };
  const id = exactId(json, line);
  return isLeft(id)
    ? { request: id }
    : { request, id: id.right, warning: warningOn(json), system: json.system, opponents: json.opponents };
};
