import { handOf, option, Spades, supportPoints } from "@bidbox/core";
import { chooseCall } from "@bidbox/router";
import { assemble } from "@bidbox/router/internal";
import { buildSystem, catalogue } from "@bidbox/systems";
import fc from "fast-check";
import { expect, test } from "vitest";
import { auctionOf, must } from "./index.ts";

const BALANCED = "4333 3433 3343 3334 2344 3244 3253 2353 5332 3352";
const OPENERS = `${BALANCED} 1444 4441 1453 1354 2452 4351`;

/**
 * For each option: its preset, the values to try, the shapes to deal, and the auctions that end in a call that it
 * governs. A count is the least strength for the call, unless it is marked as the most.
 */
const GOVERNED = {
  "cappelletti.range": [
    "sayc",
    [7, 16],
    "5422 5521 6322 2155 1363 2542",
    "1NT 2C|1NT 2D|1NT 2H|1NT 2S|1NT 2NT|1NT P P 2D",
  ],
  "dont.least": ["sayc", [7, 11], "5521 6322 2155", "1NT X|1NT 2C|1NT 2D|1NT 2H|1NT 2S"],
  "ghestem.least": ["sayc", [7, 12], "5521 1525", "1D 3C|1S 2S|1C 2D|1D 2D"],
  "landy.range": ["sayc", [7, 15], "5422 5521 4522", "1NT 2C"],
  "multi-landy.range": ["sayc", [7, 15], "6322 5224 2542", "1NT 2D|1NT 2H|1NT 2S"],
  "raptor.range": ["sayc", [8, 16], "4225 4135 4216", "1H 1NT|1D 1NT"],
  "standard-english.jumpNotrumpRebid": ["acol", [18, 19], BALANCED, "1D P 1S P 2NT"],
  "gambling-3nt.range": ["classic", [10, 17], "2227 2272 1372", "3NT"],
  "game-forcing-two-over-one.jumpNotrumpRebid": ["two-over-one", [18, 19], "5332 5323", "1S P 2C P 3NT"],
  "game-forcing-two-over-one.notrumpRebid": ["two-over-one", [12, 14], "5332 5323 5422", "1S P 2C P 2NT"],
  "inverted-minors.jumpNotrumpRebid": ["two-over-one", [18, 19], BALANCED, "1D P 2D P 3NT"],
  "limited-openings.notrumpRange": ["precision", [10, 17], OPENERS, "1NT|P P 1NT"],
  "michaels.overMajor": ["sayc", [6, 18], "1525 1615 0652 1552", "1S 2S|1S P P 2S|1S P 2S 3S|2S 3S"],
  "michaels.overMinor": ["sayc", [6, 18], "5521 6511 5611", "1C 2C|1D 2D|1D P 2D 3D"],
  "negative-double.balancedUpTo": ["sayc", [12, 14], BALANCED, "1D 1S X P 1NT|1D 2C X P 2NT", "most"],
  "negative-double.fourLevel": ["classic", [9, 14], "4432 4423 4441", "1D 4C X"],
  "negative-double.jumpNotrumpRebid": ["sayc", [18, 18], BALANCED, "1D 1S X P 2NT"],
  "negative-double.oneLevel": ["sayc", [4, 10], "2443 3433 1444", "1D 1S X"],
  "negative-double.threeLevel": ["classic", [7, 13], "4432 4423 4441", "1D 3C X"],
  "negative-double.twoLevel": ["sayc", [5, 12], "4432 4423 4441", "1D 2C X"],
  "opener-rebids.jumpNotrumpRebid": ["sayc", [18, 19], OPENERS, "1D P 1S P 2NT|1D 1S P P 1NT"],
  "opener-rebids.notrumpRebid": ["sayc", [12, 14], OPENERS, "1D P 1S P 1NT|1D P 2C P 2NT|P P 1D P 1S P 1NT"],
  "openings.notrumpRange": ["sayc", [10, 19], OPENERS, "1NT|P P P 1NT"],
  "openings.threeNotrumpRange": ["sayc", [22, 27], OPENERS, "3NT"],
  "openings.twoNotrumpRange": ["sayc", [18, 24], OPENERS, "2NT"],
  "overcalls.balancingNotrumpRange": ["sayc", [9, 17], OPENERS, "1D P P 1NT|1S P P 1NT"],
  "overcalls.notrumpRange": ["sayc", [13, 18], OPENERS, "1D 1NT|1S 1NT"],
  "preempts.weakTwoRange": ["sayc", [4, 12], "6322 6331 5332 7222 6232", "2S|P P 2S"],
  "splinter.range": ["sayc", [10, 17], "4441 4531 5440", "1S P 4C"],
  "strong-club.notrumpFrom": ["precision", [16, 19], OPENERS, "1C P 1D P 1NT"],
  "strong-two-clubs.balancedFrom": ["sayc", [22, 24], BALANCED, "2C|2C P 2D P 2NT"],
  "takeout-double.strongFrom": ["sayc", [15, 20], "6133 1633 6223", "1D X|2D X"],
  "unusual-notrump.strongFrom": ["classic", [13, 19], "1255 2155 1156", "1S 2NT|1H P 1S 2NT", "above 11"],
  "unusual-notrump.weakRange": ["sayc", [5, 15], "1255 2155 1156", "1S 2NT|1H P 1S 2NT", "below 17"],
};

const HANDS = 700;
const draws = fc.sample(fc.noBias(fc.integer({ min: 1, max: 999 })), { seed: 1, numRuns: HANDS * 52 });

/** Hands of the given shapes, spades first, leaning from very weak to very strong. */
const handsOf = (shapes) =>
  Array.from({ length: HANDS }, (_, index) => {
    const lean = 130 * (index / HANDS) - 35;
    const holding = (length, suit) =>
      Array.from({ length: 13 }, (_card, rank) => ({ rank, lot: draws[index * 52 + suit * 13 + rank] + lean * rank }))
        .toSorted((a, b) => b.lot - a.lot)
        .slice(0, Number(length))
        .reduce((cards, { rank }) => cards | (1 << rank), 0);
    return handOf(shapes[index % shapes.length].split("").toReversed().map(holding));
  });

const callOf = (system, hand, auction, turn) =>
  must(chooseCall(system, hand, { ...auction, calls: auction.calls.slice(0, turn) })).call;

/** The hands that make all of the last player's calls. */
const bidders = (system, hands, auction) => {
  const turns = [...auction.calls.keys()].filter((turn) => (auction.calls.length - 1 - turn) % 4 === 0);
  return hands.filter((hand) => turns.every((turn) => callOf(system, hand, auction, turn) === auction.calls[turn]));
};

test("every option that takes a number is listed here", () => {
  const numeric = catalogue.flatMap(({ id, options }) =>
    Object.entries(options).flatMap(([name, value]) => ([value].flat().some(Number.isFinite) ? `${id}.${name}` : [])),
  );
  expect(Object.keys(GOVERNED).toSorted()).toEqual(numeric.toSorted());
});

test.each(Object.entries(GOVERNED))("%s is played to its limits and no further", (key, row) => {
  const [base, [min, max], shapes, auctions, mark] = row;
  const [id, name] = key.split(".");
  const { plugins } = must(buildSystem({ extends: base, with: [id] }));
  const plugin = plugins.find((each) => each.id === id);
  // Other options give these calls to other hands too.
  const isGoverned = ({ hcp }) =>
    mark === "above 11" ? hcp > 11 : mark === "below 17" ? hcp < 17 : id !== "gambling-3nt" || hcp < 25;
  const hands = handsOf(shapes.split(" ")).filter(isGoverned);
  const strength = (hand) => (id === "splinter" ? supportPoints(hand, Spades) : hand.hcp);
  const count = fc.noBias(fc.integer({ min, max }));
  const values = option.range.is(plugin.options[name])
    ? fc.tuple(count, count).map((ends) => ends.toSorted((a, b) => a - b))
    : count;
  const property = fc.property(values, (drawn) => {
    // A rebid is played only in a ladder without gaps, so 1NT takes the hands above it.
    const value = key === "opener-rebids.notrumpRebid" ? [12, drawn[1] + 1] : drawn;
    const ladder = key === "opener-rebids.notrumpRebid" && { openings: { notrumpRange: [value[1] + 1, 17] } };
    const options = { ...ladder, [id]: { [name]: value } };
    const system = assemble(
      base,
      plugins.map((each) => (options[each.id] ? must(each.configure(options[each.id])) : each)),
    );
    const played = auctions.split("|").flatMap((calls) => bidders(system, hands, auctionOf(calls)).map(strength));
    const [least, most] = [Math.min(...played), Math.max(...played)];
    expect(Array.isArray(value) ? [least, most] : mark === "most" ? most : least).toEqual(value);
  });
  fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
});
