import { auctionOf, refusal } from "@bidbox/testing";
import { none, some } from "fp-ts/lib/Option.js";
import { expect, test } from "vitest";
import { checkAuction, contractOf } from "./auction.ts";
import { parseCall } from "./auction-text.ts";
import { Hearts, Notrump } from "./suit.ts";

test.each([
  ["1S 1H", "illegal-call", "insufficient over 1S"],
  ["1S P X", "illegal-call", "cannot double its own bid"],
  ["X", "illegal-call", "no bid to double"],
  ["1S X P X", "illegal-call", "already doubled"],
  ["1S XX", "illegal-call", "no double to redouble"],
  ["1S X P XX", "illegal-call", "cannot redouble its own double"],
  ["1S P P P 2S", "auction-over", "the auction is over"],
  ["P P P P P", "auction-over", "the auction is over"],
])("%s is refused", (calls, code, cause) => {
  expect(refusal(checkAuction(auctionOf(calls)))).toEqual({ code, message: expect.stringContaining(cause) });
});

test("there is no eighth level", () => {
  expect(refusal(parseCall("8C")).code).toBe("bad-call");
});

test("declarer is the first of the winning side to name the strain", () => {
  expect(contractOf(auctionOf("1H 2H P 4H X XX P P P"))).toEqual(
    some({ level: 4, strain: Hearts, risk: "XX", declarer: "E" }),
  );
});

test("a new bid cancels a double, and four passes leave no contract", () => {
  expect(contractOf(auctionOf("1C X 1NT P P P"))).toEqual(some({ level: 1, strain: Notrump, risk: "", declarer: "S" }));
  expect(contractOf(auctionOf("P P P P"))).toEqual(none);
});
