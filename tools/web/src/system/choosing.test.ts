import { expect, test } from "vitest";
import { fieldsOf } from "../choice.ts";
import { choiceOf } from "./choosing.ts";

test.each([
  [{ system: "zzz" }, 'There is no system "zzz"', "sayc"],
  [{ on: "zzz drury" }, 'There is no convention "zzz"', "with drury"],
  [{ options: "{" }, "could not be read", "sayc"],
  [{ options: '{"openings":{"notrumpRange":[17,2]}}', off: "gerber" }, "Opening bids cannot be used", "without gerber"],
  [{ system: "modern", off: "stayman" }, "Smolen needs Stayman", "without smolen"],
  [{ system: "precision", on: "multi" }, "Multi 2♦ cannot be played with these opening bids", "precision"],
  [{ system: "precision", off: "strong-club" }, "plain precision is played", "precision"],
])("%j says what is wrong, and plays what it can", (fields, said, played) => {
  const { ignored, fault, system } = choiceOf({ ...fieldsOf({ extends: "sayc" }), ...fields });
  expect([...ignored, fault].join()).toContain(said);
  expect(system.changes ?? [system.name]).toContain(played);
});

test("a remembered system that sets the options of a convention which its preset has dropped still plays it", () => {
  const fields = { ...fieldsOf({ extends: "acol" }), off: "jacoby-2nt", options: '{"cappelletti":{"range":[8,15]}}' };
  const { ignored, fault, system } = choiceOf(fields);
  expect([ignored, fault]).toEqual([[], undefined]);
  expect(system.changes).toEqual(["with cappelletti", "without landy"]);
});
