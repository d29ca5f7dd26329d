import { defineConvention } from "@bidbox/core";
import { expect, test } from "vitest";
import { pluginOf } from "../specs.ts";
import { CONVENTIONS, groupedConventions, groupOf, isFound } from "./groups.ts";

const items = groupedConventions().flatMap(([title, each]) => each.map((item) => ({ title, ...item })));

test("every convention has a group and a switch", () => {
  expect(CONVENTIONS.filter((plugin) => groupOf(plugin) === undefined).map(({ id }) => id)).toEqual([]);
  expect(new Set(items.flatMap(({ plugins }) => plugins))).toEqual(new Set(CONVENTIONS));
  expect(groupOf(defineConvention({ id: "nowhere", rules: () => [] }))).toBeUndefined();
});

test.each([
  ["multi", "Opening bids"],
  ["texas", "After our notrump"],
  ["bergen", "Responding to one of a suit"],
  ["checkback", "Rebids and later bids"],
  ["ogust", "After our two-bids"],
  ["gerber", "Slam bidding"],
  ["negative-double", "When they intervene"],
  ["michaels", "When they open"],
])("%s is listed under %s", (id, title) => expect(groupOf(pluginOf(id))).toBe(title));

test("a search for 2d finds the one choice among the 2♦ openings", () => {
  const found = items.filter((item) => isFound("2D opening flannery", item.title, item));
  expect(found.map(({ question }) => question)).toEqual(["the 2♦ opening"]);
  expect(found[0].plugins).toContain(pluginOf("multi"));
});
