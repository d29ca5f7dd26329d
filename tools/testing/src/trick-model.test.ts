import { libraryBoards } from "@bidbox/arena";
import { Notrump, parseDeal, SEATS, Spades, SUITS } from "@bidbox/core";
import { estimateTricks } from "@bidbox/trick-model";
import { expect, test } from "vitest";
import { must } from "./index.ts";

const boardAt = must(libraryBoards({ boards: 8000, skip: 16_000 }));

test.each([
  ["suits", SUITS, 0.55],
  ["notrump", [Notrump], 0.75],
])("on deals that it was not trained on, the error in %s is small", (_, strains, limit) => {
  let squares = 0;
  for (let index = 0; index < 8000; index++) {
    const { deal, tricks } = boardAt(index);
    for (const [place, seat] of SEATS.entries())
      for (const strain of strains) squares += (estimateTricks(deal, seat, strain) - tricks[5 * place + strain]) ** 2;
  }
  const error = Math.sqrt(squares / (8000 * 4 * strains.length));
  expect(error).toBeLessThan(limit);
});

test("it sees a finesse: a king under the ace-queen is worth less to the defence than one over it", () => {
  const deal = (west, east) =>
    must(parseDeal(`N:AQJT.432.432.432 ${east}.QJT.QJT.QJT9 5432.AK5.AK5.AK5 ${west}.9876.9876.876`));
  const [onside, offside] = [deal("K9", "876"), deal("98", "K76")].map((each) => estimateTricks(each, "S", Spades));
  expect(onside - offside).toBeGreaterThan(0.5);
});
