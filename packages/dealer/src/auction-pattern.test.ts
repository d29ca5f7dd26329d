import { formatCall } from "@bidbox/core";
import { must, refusal } from "@bidbox/testing";
import { expect, test } from "vitest";
import { auctionsIn } from "./auction-pattern.ts";

const written = (text, isToCall) =>
  must(auctionsIn(text, isToCall))
    .map((calls) => calls.map(formatCall).join(" ").replaceAll("Pass", "P"))
    .join(", ");

test.each([
  ["1M P 2M", "1H P 2H, 1S P 2S"],
  ["1M-2M", "1H P 2H, 1S P 2S"],
  ["1M - P - 2M", "1H P 2H, 1S P 2S"],
  ["1m (1H) X", "1C 1H X, 1D 1H X"],
  ["1m(1H)X", "1C 1H X, 1D 1H X"],
  ["1m-1H-X", "1C 1H X, 1D 1H X"],
  ["1M P 2oM", "1H P 2S, 1S P 2H"],
  ["1S P 2x", "1S P 2C, 1S P 2D, 1S P 2H"],
  ["1nt* pass 2D/H", "1NT P 2D, 1NT P 2H"],
  ["1S (jump m)", "1S 3C, 1S 3D"],
  ["7S (any)", "7S P, 7S X, 7S 7NT"],
  ["1M-4M AP", "1H P 4H P P P, 1S P 4S P P P"],
  ["1NT (any 15-17) P 2C", "1NT P 2C"],
  ["1NT-2C", "1NT P 2C"],
])("%s stands for %s", (text, auctions) => {
  expect(written(text)).toBe(auctions);
});

test("for the holder of a hand, one side's auction runs on to that side's turn", () => {
  expect([written("1NT-2C", true), written("1M-2M", true), written("1m (1H)", true)]).toEqual([
    "1NT P 2C P",
    "1H P 2H P, 1S P 2S P",
    "1C 1H, 1D 1H",
  ]);
});

test.each([
  ["1M P 2Q", '"2Q" is not a call, or a pattern'],
  ["1M P 1m", "no legal auction"],
  ["any any any any any", "more than 5000 auctions"],
])("%s is refused", (text, cause) => {
  expect(refusal(auctionsIn(text)).message).toContain(cause);
});
