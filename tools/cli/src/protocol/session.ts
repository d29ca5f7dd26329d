import { type Result, type Scoring, seatToCall } from "@bidbox/core";
import { LONGEST_LINE } from "@bidbox/formats/internal";
import { chooseCall, type Decision } from "@bidbox/router";
import { flatMap, isRight, right } from "fp-ts/lib/Either.js";
import { type Sides, tableFor } from "../flags/opponents.ts";
import { lineSplitter } from "../io/lines.ts";
import { patientPrinter } from "../io/terminal.ts";
import { limitHeapGrowth } from "../io/v8-settings.ts";
import { replyLine } from "./reply.ts";
import { parseLine, type RequestLine } from "./request-line.ts";

/** Some senders write all their requests before they read, so this many bytes of replies may wait for them. */
export const MOST_UNREAD = 100_000_000;
const MOST_BYTES_A_CHARACTER = 3;
const HEAP_GROWTH_PERCENT = 150;

const decide = (sides: Result<Sides>, { request }: RequestLine): Result<Decision> =>
  flatMap(request, ({ hand, auction }) =>
    flatMap(sides, (playing) => chooseCall(tableFor(playing, seatToCall(auction)), hand, auction)),
  );

const namesSystem = ({ system, opponents }: RequestLine): boolean => system !== undefined || opponents !== undefined;

/** The line that answers a request. */
export type Answer = (sides: Result<Sides>, line: RequestLine, warning: string | undefined) => string;

const nextCall: Answer = (sides, line, warning) => replyLine(decide(sides, line), line.id, warning);

/** The replies to some requests. The catalogue is loaded by the first request that names a system. */
export const replies = async (usual: Sides, requests: readonly RequestLine[], answer: Answer): Promise<string> => {
  const named = requests.some(namesSystem) ? await import("./requested-sides.ts") : undefined;
  const reply = (line: RequestLine): string => {
    const { request, warning, system, opponents } = line;
    const sides = named && isRight(request) ? named.requestedSides(usual, system, opponents) : right(usual);
    return answer(sides, line, named ? named.withSystemWarnings(warning, system, opponents) : warning);
  };
  return requests.map(reply).join("");
};

/** The lines of standard input, in the groups in which they arrive. */
export async function* arrivingLines(): AsyncGenerator<readonly string[]> {
  const splitter = lineSplitter(MOST_BYTES_A_CHARACTER * LONGEST_LINE);
  for await (const bytes of process.stdin) yield splitter.push(bytes);
  yield splitter.end();
}

/** Answers each line of standard input with one line, as it arrives. */
export const serveLines = async (sides: Sides, usualScoring?: Scoring): Promise<void> => {
  limitHeapGrowth(HEAP_GROWTH_PERCENT);
  const print = patientPrinter(MOST_UNREAD);
  for await (const lines of arrivingLines()) {
    const requests = lines.map((line) => parseLine(line, usualScoring));
    await print(await replies(sides, requests, nextCall));
  }
};
