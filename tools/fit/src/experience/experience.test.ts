import { solvedBoard } from "@bidbox/arena/internal";
import { Pass } from "@bidbox/core";
import { CALL_INPUTS, TURN_INPUTS } from "@bidbox/experience/internal";
import { sayc } from "@bidbox/testing";
import { expect, test, vi } from "vitest";
import { solvedDeals } from "../solved-file.ts";
import { rowBytes, rowsIn } from "./row-file.ts";
import { rowsAt } from "./rows.ts";
import { formatTrial, trainExperience } from "./training.ts";

test("rows from tables with an outsider count from the rules' call, and survive a file that was cut short", async () => {
  const { at } = solvedDeals(undefined);
  const passer = async () => Pass;
  const tables = [0, 1, 2, 3, 4, 5].map((place) => ({
    board: solvedBoard(at(place), place),
    system: sayc,
    layouts: 2,
  }));
  const rows = (
    await Promise.all(tables.map((table) => rowsAt({ ...table, outsiders: [undefined, passer, undefined, passer] })))
  ).flat();
  expect(rows.length).toBeGreaterThan(2);
  for (const { inputs, calls } of rows) {
    expect([...inputs, ...calls.flatMap((call) => [...call.inputs])].every(Number.isFinite)).toBe(true);
    expect(calls[0].gains.slice(0, 2)).toEqual([0, 0]);
  }
  const read = rowsIn(Buffer.concat(rows.map(rowBytes)).subarray(0, -5), "rows");
  expect(read.map(({ inputs }) => inputs)).toEqual(rows.slice(0, -1).map(({ inputs }) => inputs));
});

test("training finds which of two calls an input favours", () => {
  const quiet = vi.spyOn(console, "error").mockReturnValue();
  const rows = [1, -1].map((sign) => ({
    inputs: new Float32Array(TURN_INPUTS).fill(sign, 0, 1),
    calls: [0, 1].map((call) => ({
      inputs: new Float32Array(CALL_INPUTS).fill(1, call, call + 1),
      gains: [0, 0, 0, 0].fill(call * sign),
    })),
  }));
  const weights = trainExperience(Array.from({ length: 256 }, () => rows).flat(), 160);
  quiet.mockRestore();
  expect(formatTrial(weights, rows)).toContain("margin 0.8: 1 of 2 calls changed, real +250.0");
});
