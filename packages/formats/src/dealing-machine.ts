// DUP and BRI, the fixed-width records that dealing machines read.
// DUP follows Duplimate's description, "Convert" (http://www.docstoc.com/docs/86815766/Convert-Convert-We-will), which
// also defines BRI's card numbers. BRI's padding to 128 bytes and DUP's suit symbols are those that BigDeal writes
// (output.c in https://github.com/hansvanstaveren/BigDeal).
import {
  boardConditions,
  type Deal,
  formatDeal,
  formatHolding,
  type Hand,
  type Result,
  SEATS,
  SUITS_DOWN,
} from "@bidbox/core";
import { failure, parseHands, wholeDeal } from "@bidbox/core/internal";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import type { Board, BoardResult } from "./board.ts";
import { finishBoard, LONGEST_LINE, lineTooLong } from "./draft-board.ts";

/** Cards are numbered from 01, the ♠A, to 52, the ♣2. */
const RANKS_DOWN = "AKQJT98765432";
/** ♠ ♥ ♦ ♣ in the IBM PC's character set. */
const SYMBOLS = "\u0006\u0003\u0004\u0005";
const [NUMBERS_END, DIAGRAM_END, DUP_WIDTH, BRI_WIDTH] = [78, 146, 156, 128];
const BRI_PADDING = " ".repeat(32) + "\0".repeat(18);
const HIGHEST_DUP_BOARD = 999;
const MOST_SAFE_DUP_BOARDS = 99;

const holdingsOf = ({ holdings }: Hand): readonly string[] => SUITS_DOWN.map((suit) => formatHolding(holdings[suit]));

const numbersOf = ({ N, E, S }: Deal): string =>
  [N, E, S]
    .flatMap((hand) =>
      holdingsOf(hand).flatMap((ranks, suit) =>
        ranks.split("").map((rank) => 13 * suit + RANKS_DOWN.indexOf(rank) + 1),
      ),
    )
    .map((card) => String(card).padStart(2, "0"))
    .join("");

const diagramOf = (deal: Deal): string =>
  SEATS.flatMap((seat) => holdingsOf(deal[seat]).map((ranks, suit) => SYMBOLS.charAt(suit) + ranks)).join("");

const handText = (cards: readonly number[]): string =>
  SUITS_DOWN.map((_, suit) =>
    cards.flatMap((card) => (Math.floor(card / 13) === suit ? RANKS_DOWN.charAt(card % 13) : [])).join(""),
  ).join(".");

const ranksIn = (diagram: string): string => diagram.replaceAll(/[^2-9TJQKA]/g, " ").trim();

const dealOf = (record: string, isDup: boolean): Result<Deal> => {
  if (!/^(?:0[1-9]|[1-4]\d|5[0-2]){39}/.test(record))
    return failure("bad-deal", "a DUP or BRI record must start with 39 cards, each a number from 01 to 52");
  const cards = (record.slice(0, NUMBERS_END).match(/../g) ?? []).map((digits) => Number(digits) - 1);
  const [N, E, S] = [0, 13, 26].map((first) => handText(cards.slice(first, first + 13)));
  const diagram = isDup ? ranksIn(record.slice(NUMBERS_END, DIAGRAM_END)) : "";
  return flatMap(flatMap(parseHands({ N, E, S }), wholeDeal), (deal) =>
    diagram === "" || diagram === ranksIn(diagramOf(deal))
      ? right(deal)
      : failure("bad-deal", "the DUP record's card numbers and its hands disagree"),
  );
};

/** Whether a line starts with a DUP or BRI record. */
export const isMachineRecord = (text: string): boolean => /^\d{78}/.test(text);

const widthOf = (text: string): number => {
  if (/\d/.test(text.charAt(NUMBERS_END))) return NUMBERS_END;
  // The settings count too, since a set that is to be dealt unseen has a blank first diagram.
  return /[^\d\s\0]/.test(text.slice(NUMBERS_END, DIAGRAM_END + 2)) ? DUP_WIDTH : BRI_WIDTH;
};

/** Reads DUP or BRI records, run together or one to a line. A board's number gives its dealer and vulnerability. */
export function* readMachineRecords(lines: Iterable<string>): Generator<BoardResult> {
  let line = 0;
  let board: number | undefined;
  for (const text of lines) {
    line++;
    if (text.length > LONGEST_LINE) {
      yield lineTooLong(line);
      continue;
    }
    const width = widthOf(text);
    for (let at = 0; at < text.length; at += width) {
      const record = text.slice(at, at + width);
      if (!/\w/.test(record)) continue;
      board = board === undefined ? Number(/^[YN]{2}(\d{1,3})/.exec(record.slice(DIAGRAM_END))?.[1]) || 1 : board + 1;
      const { dealer, vulnerable } = boardConditions(board);
      yield finishBoard(
        {
          line,
          ordinal: board,
          label: undefined,
          deal: { line, result: dealOf(record, width === DUP_WIDTH) },
          dealer: { line, result: right(dealer) },
          vulnerable: { line, result: right(vulnerable) },
          auction: undefined,
          tags: [],
        },
        {},
      );
    }
  }
}

/** A set of boards for a dealing machine, and what the format could not hold. */
export interface MachineFile {
  readonly text: string;
  readonly warnings: readonly string[];
}

const lossesOf = (boards: readonly Board[], first: number): readonly string[] => {
  const moved = boards.findIndex(({ board }, place) => board !== first + place);
  const changed = boards.filter(({ dealer, vulnerable }, place) => {
    const usual = boardConditions(first + place);
    return dealer !== usual.dealer || vulnerable !== usual.vulnerable;
  });
  const hasMore = boards.some(
    ({ auction, tricks, comments, tags }) =>
      auction ?? tricks ?? comments?.[0] ?? tags.some(([, value]) => !/^\??$/.test(value)),
  );
  return [
    ...(moved < 0
      ? []
      : [`boards are numbered by their place, so board ${boards[moved]?.board} becomes ${first + moved}`]),
    ...(changed.length === 0
      ? []
      : [
          `a board's number gives its dealer and vulnerability, which changes ${changed.length} of these, from board ${changed[0]?.board}`,
        ]),
    ...(hasMore ? ["only the cards are kept: no names, auctions, play, results or commentary"] : []),
  ];
};

/** Writes a whole set as DUP or BRI. A board that was played at several tables is written once. */
export const formatForMachine = (given: readonly Board[], format: "dup" | "bri"): Result<MachineFile> => {
  const boards = [...new Map(given.map((each) => [`${each.board} ${formatDeal(each.deal)}`, each])).values()];
  const label = boards[0]?.board;
  const first = format === "dup" && typeof label === "number" ? label : 1;
  const last = first + boards.length - 1;
  if (format === "dup" && last > HIGHEST_DUP_BOARD)
    return failure("bad-file", `DUP cannot number a board above ${HIGHEST_DUP_BOARD}`);
  const settings = `YN${String(first).padEnd(3)}1 ${String(last).padEnd(3)}`;
  const records: string[] = [];
  for (const { board, deal: hands } of boards) {
    const deal = wholeDeal(hands);
    if (isLeft(deal)) return failure(deal.left.code, `board ${board} cannot be dealt: ${deal.left.message}`);
    records.push(numbersOf(deal.right) + (format === "dup" ? diagramOf(deal.right) + settings : BRI_PADDING));
  }
  return right({
    text: records.join(""),
    warnings: [
      ...lossesOf(boards, first),
      ...(format === "dup" && boards.length > MOST_SAFE_DUP_BOARDS
        ? [`some programs take at most ${MOST_SAFE_DUP_BOARDS} boards to a file, and this has ${boards.length}`]
        : []),
    ].map((loss) => `in ${format.toUpperCase()}, ${loss}`),
  });
};
