import { formatDeal } from "@bidbox/core";
import { auctionOf } from "@bidbox/testing";
import { isRight } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { formatPbn, readBoards } from "./index.ts";

const DEAL = "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765";
const game = (board, extra = "") =>
  `[Board "${board}"]\n[Dealer "E"]\n[Vulnerable "Both"]\n[Deal "${DEAL}"]\n${extra}\n`;
const read = (text) =>
  [...readBoards(text.split("\n"))].map((result) => (isRight(result) ? result.right : result.left));
const labels = (text) => read(text).map((each) => each.board?.board ?? `${each.line}: ${each.message}`);

test("comments, escapes and sections hide no board and invent none", () => {
  const text = `\uFEFF% header\n{ a comment\n\n[Board "9"]\n}\n; [Board "8"]\n${game(1, '[Event "The \\"big\\" {one}; really"]\n[Auction "E"]\n1NT {[Board "7"]} AP\n')}${game(2)}`;
  expect(labels(text)).toEqual([1, 2]);
  expect(read(text)[0].board).toMatchObject({
    dealer: "E",
    vulnerable: "All",
    tags: [["Event", 'The "big" {one}; really']],
  });
});

test("games need no blank line between them", () => {
  expect(labels(game(1).trim() + game(2).trim() + game(3))).toEqual([1, 2, 3]);
});

test("a hash repeats the last value, and a second table shares the board", () => {
  const boards = read(
    `${game(1)}[Room "Closed"]\n[Auction "E"]\nAP\n\n[Board "2"]\n[Dealer "#"]\n[Vulnerable "#"]\n[Deal "#"]`,
  );
  expect(boards.map(({ board }) => `${board.board} ${board.dealer} ${formatDeal(board.deal)}`)).toEqual([
    `1 E ${DEAL}`,
    `1 E ${DEAL}`,
    `2 E ${DEAL}`,
  ]);
});

test("a missing dealer or vulnerability comes from the board number, with a warning", () => {
  expect(read(`[Board "7"]\n[Dealer "?"]\n[Deal "${DEAL}"]`)[0]).toMatchObject({
    board: { dealer: "S", vulnerable: "All" },
    warnings: [expect.stringContaining("no Dealer"), expect.stringContaining("no Vulnerable")],
  });
});

test("a damaged board is reported with its line, and the rest are read", () => {
  const text = `${game(1).replace("AKQJ.T98", "AKQ.T98")}${game(2)}[Board "3"]\n\n[Board "4"]\n[Deal "N:AK\n\n${game(5)}{ never closed`;
  expect(labels(text)).toEqual([
    expect.stringMatching(/^4: board 1: North's hand .* has 12 cards/),
    2,
    "11: board 3 has no Deal",
    "14: the Deal tag is not closed",
    5,
    "21: a { comment is never closed",
  ]);
});

test("export writes alerts as notes, keeps other tags, drops the old result and reads back", () => {
  const [{ board }] = read(game(3, '[Stage "Semi \\"A\\""]\n[Result "12"]\n[Play "S"]\nSQ'));
  const auction = { ...auctionOf("1NT P 2C P 2D P P P"), dealer: "E" };
  const text = formatPbn(board, {
    ...auction,
    decisions: auction.calls.map((call, turn) => ({ call, alert: turn === 2, meaning: 'Asks "which"', rule: "" })),
  });
  expect(text).toContain(
    '[Declarer "E"]\n[Contract "2D"]\n[Result "?"]\n[Stage "Semi \\"A\\""]\n[Auction "E"]\n1NT Pass 2C =1= Pass\n2D Pass Pass Pass\n[Note "1:Asks \\"which\\""]\n',
  );
  expect(read(text)[0].board).toMatchObject({ board: 3, dealer: "E", vulnerable: "All", deal: board.deal });
});

test("a trick table is read from either tag, and a partial one is not trusted", () => {
  const tricks = [5, 11, 6, 4, 7, 7, 2, 6, 8, 5, 5, 11, 7, 4, 7, 7, 2, 6, 8, 5];
  const rows = ["N", "E", "S", "W"].flatMap((seat, row) =>
    ["C", "D", "H", "S", "NT"].map((strain, column) => `${seat} ${strain}\t${tricks[row * 5 + column]}`),
  );
  const tables = [
    '[DoubleDummyTricks "746b5747b55862758627"]',
    `[OptimumResultTable "Declarer;Denomination\\2R;Result\\2R"]\n${rows.toReversed().join("\n")}`,
    '[DoubleDummyTricks "711b1717b11811718117"]',
  ];
  expect(tables.map((table) => read(game(1, table))[0].board.tricks)).toEqual([tricks, tricks, undefined]);
});
