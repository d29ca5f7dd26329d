import { anyHand, bid, defineConvention, Hearts, hcp, Pass, parseDeal, rule, Spades } from "@bidbox/core";
import { createSystem } from "@bidbox/router";
import { must, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { auditBoard, auditReport, formatAudit } from "./index.ts";

const systemOf = (rules) =>
  must(createSystem([...sayc.plugins, defineConvention({ id: "ours", priority: 99, leadUps: [], rules })]));
/** North opens as usual, and then everybody passes by a rule of this name. */
const mute = (name) => systemOf(({ turn }) => (turn === 0 ? [] : [rule(name, Pass, anyHand, "Nothing to say")]));
const board = (deal) => ({ board: 1, dealer: "N", vulnerable: "None", deal: must(parseDeal(deal)) });
const FULL = board("N:AQJ32.K32.Q32.32 4.AQJT987.54.K54 K8765.654.K76.Q6 T9..AJT98.AJT987");
const STRONG = board("N:AQJ32.K32.Q32.32 KT9.AQJ.AKJ.K654 654.T987.T98.QJT 87.654.7654.A987");
const reportOn = (system, ...boards) =>
  auditReport(
    system,
    boards.map((each) => auditBoard(system, each)),
  );

test("passes are listed by what they held back, the most first", () => {
  expect(
    reportOn(mute("pass"), FULL, STRONG).heldBack.map(({ what, points, example }) => [what, points, example]),
  ).toEqual([
    ["strength", 7, 'KT9.AQJ.AKJ.K654 "1S" --dealer N --vulnerable None'],
    ["support", 5, 'K8765.654.K76.Q6 "1S Pass" --dealer N --vulnerable None'],
    ["long suit", 5, '4.AQJT987.54.K54 "1S" --dealer N --vulnerable None'],
  ]);
});

test("passes in one kind of position are summed, and printed with an example", () => {
  expect(formatAudit(reportOn(mute("pass"), STRONG, STRONG))).toContain(
    '14 points in 2 passes: strength; lone defender, at the first turn, over their suit at level 1\n    KT9.AQJ.AKJ.K654 "1S"',
  );
});

test("a pass that a rule chose on purpose is not listed", () => {
  expect(reportOn(mute("trap"), FULL, STRONG).heldBack).toEqual([]);
});

test("nothing is held back once the side has bid game", () => {
  const heldAfter = (raise) => {
    const calls = [bid(1, Spades), bid(2, Hearts), Pass, bid(raise, Hearts)];
    const rules = ({ turn }) => [rule("pass", calls[turn] ?? Pass, hcp(0, 37), "As scripted")];
    const system = must(createSystem([defineConvention({ id: "ours", leadUps: [], rules })]));
    return reportOn(system, STRONG).heldBack.map(({ what }) => what);
  };
  expect([heldAfter(3), heldAfter(4)]).toEqual([["strength"], []]);
});
