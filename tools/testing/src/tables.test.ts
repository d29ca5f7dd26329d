import * as b from "@bidbox/core";
import { createSystem, cursorAt, readAuction } from "@bidbox/router";
import { buildSystem } from "@bidbox/systems";
import { expect, test } from "vitest";
import { bridgeFacts } from "./facts.ts";
import { auctionOf, decisionWith, must, refusal } from "./table.ts";

const over = (base, table, more = {}) =>
  must(buildSystem({ name: "table", extends: base, with: [b.defineConvention({ id: "own", table, ...more })] }));

const { game } = b.notrumpSteps;

const neverIf = (isPlayed) => isPlayed && b.table`3N = [never] Never: 0+ HCP`;

const TABLE = b.table`
  2D = [open] !Flannery: 11-15 HCP, 5!h, 4!s, F1, ${{ overrides: ["preempts"] }}, as descriptive
    (P/D)
      2N = [ask] Asks for the shape: 13+ HCP, ASK
        #EACH answer
        3m = [minor] A fragment in {m}: 3+m
        3H = [flat] !No fragment: any hand, ART, F1
      2HS = [stop] To play: T/P

  ${b.naturalNotrump}-
  jump C = [minors] !Both minors: 5+!c, 5+!d, ${game()}+ HCP, FG
  4D = [texas] Shows hearts: TRF, 6+!h; when ${({ situation }) => b.gameValues(situation, b.Hearts)}

  1M-
  3m = [fit] !A fit jump in {m}: 4+M, 5+m, 9-11 HCP, agrees M, F1, ${({ situation }) => situation.me.passedHand}
  ${neverIf(false)}
  ${b.table`3N = [flat-raise] !A flat raise: (4333), 4M, 13-15 HCP, ART, agrees M`}
`;
const system = over("natural", TABLE);

bridgeFacts(
  system,
  `
  a row opens                             |                   | KQ83.AJ742.K6.53  | 2D     | own/open
  replies are indented under their call   | 2D P              | A52.K3.KQ84.QT62  | 2NT    | own/ask
  a heading names what they may do        | 2D X              | A52.K3.KQ84.QT62  | 2NT    | own/ask
  rows are preferred in the order written | 2D P 2NT P        | KQ83.AJ742.K63.5  | 3D     | own/minor
  and the last takes what is left         | 2D P 2NT P        | KQ83.AJ742.K6.53  | 3H     | own/flat
  to play means a fit                     | 2D P              | J752.3.Q842.9762  | 2S     | own/stop
  leading passes are implied              | P P 2D P          | J752.3.Q842.9762  | 2S     | own/stop
  a hook starts from state                | 1NT P             | 3.74.AJ962.KQ853  | 3C     | own/minors
  and so serves an overcall               | 1H 1NT P          | 3.74.AJ962.KQ853  | 3C     | own/minors
  a number is worked out where it is used | 1NT P             | 3.74.QJ962.KQ853  | not 3C
  a transfer is made                      | 1NT P             | 3.KQJ974.A62.853  | 4D     | own/texas
  and supplies its own reply              | 1NT P 4D P        | KQ3.A2.KJ96.QJ53  | 4H     | own/completion
  a variable is bound by the pattern      | P P 1S P          | KJ83.74.AQ962.53  | 3D     | own/fit
  a false condition drops the row         | 1S P              | KJ83.74.AQ962.53  | not 3D
  a table may hold another                | 1H P              | KJ8.A742.K96.K53  | 3NT    | own/flat-raise
`,
);

test("a sentence names the suits of its variables, and an alerted bid in a strange suit is artificial", () => {
  const read = must(readAuction(system, auctionOf("2D P 2NT P 3C")));
  expect(read[0]).toMatchObject({ says: "Flannery", artificial: true, alert: true, forcing: true });
  expect(read[4].says).toBe("A fragment in clubs");
  expect(must(cursorAt(system, auctionOf("2D P"))).situation.us.suits).toEqual([b.Hearts, b.Spades]);
});

test("lead-ups are derived from the patterns", () => {
  expect(b.defineConvention({ id: "own", table: TABLE }).leadUps).toEqual(
    expect.arrayContaining([
      "",
      "2D Pass",
      "2D X",
      "2D Pass 2NT Pass",
      "1NT Pass",
      "1D 1NT Pass",
      "1H Pass",
      "1S Pass",
    ]),
  );
});

test("a pattern's call is natural, so a strong club is not 1♣", () => {
  const table = b.table`1C-\n2S = [jump] Weak: 6+!s, 3-6 HCP`;
  const ruleOver = (base) => must(readAuction(over(base, table), auctionOf("1C P 2S")))[2].rule;
  expect(ruleOver("sayc")).toBe("own/jump");
  expect(ruleOver("precision")).not.toBe("own/jump");
});

test("an option becomes part of the text", () => {
  const settings = { range: b.setting(b.option.range, [15, 17], "HCP") };
  const plugin = b.defineConvention({
    id: "own",
    settings,
    table: ({ range }) => b.table`1N = Balanced: ${range} HCP, BAL`,
  });
  const weak = must(createSystem([must(plugin.configure({ range: [12, 14] }))]));
  expect(must(readAuction(weak, auctionOf("1NT")))[0].usual.hcp).toEqual([12, 14]);
  expect(must(cursorAt(weak, auctionOf("1NT P"))).situation.us.notrumpBase.range).toEqual([12, 14]);
});

test.each([
  [b.table`2D = Weak: 6 dimonds`, 'in the row for 2D, cannot read "6 dimonds"'],
  [b.table`2Q = Weak: 6!d`, 'cannot read the call "2Q"'],
  ["2D = 6!d", "must be made by the tag"],
])("a mistake in a table is named: %#", (table, words) => {
  expect(refusal(createSystem([b.defineConvention({ id: "own", table })])).message).toContain(words);
});

test("an artificial bid may promise a suit without offering it", () => {
  const suitsAfter = (words) =>
    must(
      cursorAt(
        over("natural", b.table`2D = !Both majors: 4+!h, 4+!s, ${words}, ${{ overrides: ["preempts"] }}`),
        auctionOf("2D P"),
      ),
    ).situation.us.suits;
  expect(suitsAfter("ART")).toEqual([b.Hearts, b.Spades]);
  expect(suitsAfter("ART offers no suit")).toEqual([]);
});

test("each example of a hook gives a lead-up in which the opponents are silent", () => {
  expect(b.table`${b.naturalNotrump}-(P/D)-3C = 6+!c`.leadUps()).toEqual([
    "1NT Pass",
    "2NT Pass",
    "1D 1NT Pass",
    "1NT X",
  ]);
});

test("tests of a row's own call pick the suits that it stands for", () => {
  const { atLevel, longestUnbid } = b;
  const tested = over(
    "natural",
    b.table`
      1D-(1H)-
      cheapest SHDC = [long] Long {#}: 5+#, ${longestUnbid()}, ${atLevel(2)}
    `,
  );
  const isMade = (hand) => decisionWith(tested, "1D 1H", hand).rule === "own/long";
  const [clubs, longerSpades, theirs] = ["K32.42.Q53.AJ742", "KJ7432.4.3.AJ742", "K32.AJ742.Q53.42"];
  expect([clubs, longerSpades, theirs].map(isMade)).toEqual([true, false, false]);
});

test("rows keep their written order, whichever of them an auction reaches first", () => {
  const table = b.table`
    1H-(P)-
    ${b.table`2C = [first] One: 10+ HCP`}
    2D = [second] Two: 10+ HCP

    1H-2S = [third] Three: 10+ HCP

    1M-
    3C = [fourth] Four: 10+ HCP
  `;
  const { situation } = must(cursorAt(system, auctionOf("1H P")));
  const rules = b.defineConvention({ id: "own", table }).read(situation);
  expect(rules.map(({ name }) => name)).toEqual(["first", "second", "third", "fourth"]);
});

const rulesAt = (table, calls) =>
  b.defineConvention({ id: "own", table }).read(must(cursorAt(system, auctionOf(calls))).situation);

test("an #EACH over some rows ends at a blank line, and one that stands apart covers the auctions below", () => {
  const table = b.table`
    #EACH F1
    2D = Strong: 20+ HCP

    1C-
    2D = Weak: 6+!d

    #EACH F1

    1D-
    2H = Strong: 17+ HCP

    1H-
    2S = Strong: 17+ HCP

    #EACH

    1S-
    3C = Weak: 6+!c
  `;
  const forces = (calls) => rulesAt(table, calls)[0].terms.forces;
  expect(["", "1C P", "1D P", "1H P", "1S P"].map(forces)).toEqual(["round", undefined, "round", "round", undefined]);
});

test.each([
  [
    "indented",
    b.table`
      (P)
        2C = [quiet] Clubs: 5+!c
      (D)
        2D = [doubled] Diamonds: 5+!d
      (1S)
        2D = [overcalled] Diamonds: 5+!d
    `,
  ],
  [
    "level",
    b.table`
      (P)
      2C = [quiet] Clubs: 5+!c
      (D)
      2D = [doubled] Diamonds: 5+!d
      (1S)
      2D = [overcalled] Diamonds: 5+!d
    `,
  ],
])("the opponents' calls that begin a nested table are alternatives, with their rows %s", (_, replies) => {
  const table = b.table`
    1H
      ${replies}
  `;
  const names = (calls) => rulesAt(table, calls).map(({ name }) => name);
  expect(["1H P", "1H X", "1H 1S"].map(names)).toEqual([["quiet"], ["doubled"], ["overcalled"]]);
});

test("a row's words may carry on with a line that begins with a hole", () => {
  const table = b.table`
    2D = [open] Five hearts: 11-15 HCP, ${{ overrides: ["preempts"] }}, as descriptive,
      ${b.length(b.Hearts, 5)}, ART
  `;
  const system = over("sayc", table);
  expect(decisionWith(system, "", "A32.KQJ84.K72.65").rule).toBe("own/open");
  expect(decisionWith(system, "", "A32.KQJ8.K72.654").rule).not.toBe("own/open");
});
