import { Pass } from "@bidbox/core";
import { classic, must, refusal, sayc } from "@bidbox/testing";
import { right } from "fp-ts/lib/Either.js";
import { expect, test } from "vitest";
import { formatReport, formatReportHtml, libraryBoards, playMatch, reportOn } from "./index.ts";
import { decodePart, mergeParts, partOf } from "./internal.ts";

const BOARDS = Array.from({ length: 20 }, (_, index) => must(libraryBoards({ boards: 20 }))(index));
const reportOf = async (match, boards = BOARDS) =>
  reportOn("a", "b", (await playMatch({ a: sayc, b: classic, ...match }, boards)).results);

test("at matchpoints both sides are told so", async () => {
  const told = new Set();
  const listener = (name) => ({
    name,
    ask: async (_, { scoring }) => (told.add(`${name} ${scoring}`), right({ call: Pass })),
  });
  await reportOf({ a: listener("a"), b: listener("b"), scoring: "MP" });
  expect([...told]).toEqual(["a MP", "b MP"]);
});

test("many small wins take a matchpoint match, and one large swing takes it at IMPs", async () => {
  const [
    {
      tables: [table],
      ...result
    },
  ] = (await reportOf({})).results;
  const scored = (nsScore) => ({ ...table, nsScore, nsScoreDoubled: nsScore });
  const results = BOARDS.map((_, index) => ({
    ...result,
    index,
    parting: { a: "x", b: "y" },
    tables: [scored(index === 0 ? -100 : 430), scored(420)],
    imps: index === 0 ? -11 : 0,
  }));
  expect(reportOn("a", "b", results).byRule).toMatchObject([{ gained: 0, lost: 11 }]);
  const pairs = reportOn(
    "a",
    "b",
    results.map((each) => ({ ...each, scoring: "MP" })),
  );
  expect(pairs).toMatchObject({ scoring: "MP", matchpointsDoubled: { mean: 95 }, byRule: [{ gained: 19, lost: 1 }] });
  expect(pairs.verdict).toBe("a is better, by more than chance explains.");
  for (const format of [formatReport, formatReportHtml])
    expect(format(pairs)).toMatch(/bid for matchpoints.*95\.0% ± 9\.8/s);
});

test("a board without a table is scored exactly, with no source given", async () => {
  const { results } = await reportOf({}, [{ ...BOARDS[0], tricks: undefined }]);
  expect(results).toEqual((await reportOf({}, [BOARDS[0]])).results);
});

test("a report on stored estimates says so, and no other does", async () => {
  const exact = await reportOf({});
  const guessed = reportOn(
    "a",
    "b",
    exact.results.map((each) => ({ ...each, estimated: true })),
  );
  for (const format of [formatReport, formatReportHtml])
    expect([exact, guessed].map((report) => format(report).includes("ESTIMATES"))).toEqual([false, true]);
});

test("parts merge only with others of the same scoring and kind of tricks", async () => {
  const part = async (shard, conditions) => {
    const results = (await reportOf({ scoring: conditions.scoring })).results.map((each) => ({
      ...each,
      ...conditions,
    }));
    const match = { a: "a", b: "b", boards: 20, shards: 2, uncontested: false, deals: "", bidders: "", ...conditions };
    return must(
      decodePart(
        partOf(
          match,
          shard,
          results.filter(({ index }) => index % 2 === shard - 1),
        ),
      ),
    );
  };
  const plain = await part(1, {});
  expect(plain.version).toBe(1);
  for (const conditions of [{ scoring: "MP" }, { estimated: true }]) {
    const second = await part(2, conditions);
    expect(second.version).toBe(2);
    expect(must(mergeParts([await part(1, conditions), second]))).toMatchObject({ boards: 20, ...conditions });
    expect(refusal(mergeParts([plain, second])).message).toContain("not IMPs with double-dummy tricks");
  }
});
