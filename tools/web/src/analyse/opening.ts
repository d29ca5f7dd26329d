// The changes to the address that open a file, a text or one of their boards.
import { type Result, SEATS, seatName } from "@bidbox/core";
import { failure, quote } from "@bidbox/core/internal";
import { type Board, type BoardResult, type BoardTag, formatPbn } from "@bidbox/formats";
import { contractOn, playOn, playTag } from "@bidbox/formats/internal";
import { isLeft, right } from "fp-ts/lib/Either.js";
import type { Address } from "../address.ts";
import { firstBoardIn } from "./records.ts";
import { keep, type Source } from "./sources.ts";

/** Pasted text that is longer than this is treated as a file, and leaves the box. */
const LONGEST_TYPED = 20_000;
export const PASTED = "Pasted text";
const SHOWN_TAGS = new Set(["Room", "Contract", "Declarer", "Result", ...SEATS.map(seatName)]);

const leadAlone = (board: Board): readonly BoardTag[] => {
  const [contract, lead] = [contractOn(board), playOn(board).cards[0]];
  return lead && typeof contract === "object" ? [playTag([{ ...lead, cell: 0 }], contract)] : [];
};

/** All of a board that is shown, and nothing else of its file. */
const asText = (record: BoardResult): string => {
  if (isLeft(record)) return "";
  const { board } = record.right;
  return formatPbn({
    ...board,
    auction: board.auction?.map(({ call, alert, note }) => ({ call, alert, note })),
    tricks: undefined,
    comments: undefined,
    tags: [...board.tags.filter(([name]) => SHOWN_TAGS.has(name)), ...leadAlone(board)],
  });
};

const AFRESH = { calls: "", board: "1", step: "", why: "" };

/** `file` is the key of the board's source. */
export const boardOpened = (file: string, record: BoardResult, place: number): Partial<Address> => ({
  ...AFRESH,
  file,
  board: String(place + 1),
  text: asText(record),
});

export const fileOpened = (name: string, text: string): Result<Partial<Address>> => {
  const first = firstBoardIn(text);
  return first
    ? right({ ...boardOpened(keep({ name, text }), first, 0), order: "" })
    : failure("bad-file", `${quote(name)} holds no boards. It should be PBN, LIN, JSON lines or handviewer links`);
};

/** What the box for pasting holds. A file's text is not put in it. */
export const textInBox = (address: Address, source: Source | undefined): string =>
  source?.name === undefined ? (source?.text ?? address.text) : "";

/** While the box is as it was, so is the open board: only the typed auction can be new. */
export const textEntered = (
  address: Address,
  source: Source | undefined,
  text: string,
  calls: string,
): Result<Partial<Address>> => {
  if (text.trim() === textInBox(address, source).trim())
    return right(calls === address.calls ? {} : { calls, step: "", why: "" });
  if (text.length > LONGEST_TYPED) return fileOpened(PASTED, text);
  const first = firstBoardIn(text);
  return right(first ? { ...boardOpened(keep({ text }), first, 0), calls } : { ...AFRESH, file: "", text, calls });
};
