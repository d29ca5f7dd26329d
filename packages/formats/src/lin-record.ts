import { parseCall, parseVulnerability, type Result, type Seat, seatName } from "@bidbox/core";
import { failure, parseHands, quote } from "@bidbox/core/internal";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import type { BoardResult, BoardTag, ReadBoard, ReadOptions, RecordedCall } from "./board.ts";
import { finishBoard } from "./draft-board.ts";
import { playTag } from "./play.ts";
import { outcomeOf } from "./rebid.ts";

/** One `key|value|` of a LIN file. */
export interface Field {
  readonly key: string;
  readonly value: string;
  readonly line: number;
}

/** LIN's order of seats, for hands and names, and for the dealer's digit from 1. */
export const LIN_SEATS: readonly Seat[] = ["S", "W", "N", "E"];
const MOST_CALLS = 319;

/** Calls may be run together in one field, each with its explanation in parentheses. */
const CALL = /\s+|-|\?$|([1-7](?:nt?|[cdhs])|pass|dbl|rdbl|xx|[pdrx])(!?)(?:\(([^)]*)\))?/iy;

const callsOf = (fields: readonly Field[]): Result<readonly RecordedCall[]> => {
  const calls: RecordedCall[] = [];
  for (const { key, value } of fields) {
    const last = key === "an" ? calls.pop() : undefined;
    if (last) calls.push({ ...last, note: value.trim() });
    for (let at = 0; key === "mb" && at < value.length; ) {
      CALL.lastIndex = at;
      const [whole, word, mark, note] = CALL.exec(value) ?? [];
      if (whole === undefined) return failure("bad-call", `${quote(value.slice(at))} is not a call`);
      if (calls.length > MOST_CALLS) return failure("bad-call", `an auction cannot have more than ${MOST_CALLS} calls`);
      const call = word === undefined ? undefined : parseCall(word);
      if (call && isLeft(call)) return call;
      if (call) calls.push({ call: call.right, alert: mark === "!" || note !== undefined, note: note?.trim() ?? "" });
      at += whole.length;
    }
  }
  return right(calls);
};

const withPlay = (read: ReadBoard, fields: readonly Field[]): ReadBoard => {
  const contract = outcomeOf(read.board);
  const cards = fields
    .filter(({ key }) => key === "pc")
    .flatMap(({ value }) => value.match(/[shdc][2-9tjqka]/gi) ?? []);
  const claim = fields.findLast(({ key, value }) => key === "mc" && /^\d{1,2}$/.test(value))?.value;
  const tags: readonly BoardTag[] = [
    ...(claim ? [["Result", claim] as const] : []),
    ...(typeof contract === "object" && cards.length > 0 ? [playTag(cards, contract)] : []),
  ];
  return { ...read, board: { ...read.board, tags: [...read.board.tags, ...tags] } };
};

/** Makes a board of one record's fields. A vugraph file's title and names come from its `heading`. */
export const linBoard = (
  fields: readonly Field[],
  heading: readonly Field[],
  ordinal: number,
  options: ReadOptions,
): BoardResult => {
  const field = (wanted: string): Field | undefined => fields.find(({ key }) => key === wanted);
  const inherited = (wanted: string): readonly string[] =>
    (field(wanted) ?? heading.findLast(({ key }) => key === wanted))?.value.split(",") ?? [];
  const [md, sv, firstCall] = [field("md"), field("sv"), field("mb")];
  const [, room, number] = /^([oc])?(\d+)/i.exec(field("qx")?.value ?? "") ?? [];
  const isClosed = room?.toLowerCase() === "c";
  const [, digit, cards = ""] = /^\s*(\d?)(.*)$/s.exec(md?.value ?? "") ?? [];
  const hands = cards.split(",");
  const dealer = LIN_SEATS[Number(digit) - 1];
  const names = inherited("pn").slice(isClosed && inherited("pn").length > 4 ? 4 : 0);
  const tags: readonly BoardTag[] = [
    ["Event", inherited("vg").slice(0, 2).join(" ").trim()],
    ...LIN_SEATS.map((seat, place): BoardTag => [seatName(seat), names[place]?.trim() ?? ""]),
    ["Room", room ? (isClosed ? "Closed" : "Open") : ""],
  ];
  const draft = {
    line: fields[0]?.line ?? 1,
    ordinal,
    label:
      /^\s*Board\s+(.+)$/is.exec(field("ah")?.value ?? "")?.[1] ?? number ?? /\d+/.exec(field("ah")?.value ?? "")?.[0],
    deal: md && {
      line: md.line,
      result:
        hands.slice(4).join("").trim() === ""
          ? parseHands(Object.fromEntries(LIN_SEATS.map((seat, place) => [seat, hands[place]])))
          : failure("bad-deal", "there are more than four hands"),
    },
    dealer:
      md && (dealer || Number(digit) > 4)
        ? {
            line: md.line,
            result: dealer
              ? right(dealer)
              : failure("bad-seat", `${digit} is not a dealer; LIN counts 1 to 4 from South`),
          }
        : undefined,
    vulnerable: sv && sv.value.trim() !== "" ? { line: sv.line, result: parseVulnerability(sv.value) } : undefined,
    auction: firstCall && { line: firstCall.line, result: callsOf(fields) },
    tags: tags.filter(([, value]) => value !== ""),
  };
  return map((read: ReadBoard) => withPlay(read, fields))(finishBoard(draft, options));
};
