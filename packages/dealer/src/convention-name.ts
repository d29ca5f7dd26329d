import type { Convention, Plugin, Result, Seat } from "@bidbox/core";
import { failure, hasConstraints, unknownName } from "@bidbox/core/internal";
import type { System, Table } from "@bidbox/router";
import { systemAt, takingPart } from "@bidbox/router/internal";
import { right } from "fp-ts/lib/Either.js";
import { headingsOf, type NotesTopic, notesTopic } from "./notes-topic.ts";

/** "Jacoby transfers", "JacobyTransfer" and "jacoby-transfer" all come to the same. */
const stem = (name: string): string =>
  name
    .toLowerCase()
    .replace("'s", "")
    .replaceAll(/[^a-z0-9]/g, "")
    .replace(/(convention|bids?)$/, "")
    .replace(/s$/, "");

export const isCalled =
  (name: string) =>
  (each: { readonly id: string; readonly name: string }): boolean =>
    stem(each.id) === stem(name) || stem(each.name) === stem(name);

/** The plugin, or the heading of their notes, that has an id or a name among some, however it is spaced or capitalised. */
export const findConvention = (plugins: readonly Plugin[], name: string): Convention | undefined =>
  notesTopic(plugins, name) ?? plugins.filter(hasConstraints).find(isCalled(name));

/** Whether a rule, by its full id, is one of a convention's. */
export const isRuleOf = (convention: Convention | NotesTopic, rule: string): boolean =>
  "hasRule" in convention ? convention.hasRule(rule) : rule.startsWith(`${convention.id}/`);

export const plays = (system: System, name: string): boolean =>
  findConvention(takingPart(system.plugins), name) !== undefined;

/** A player on the side that is to use a convention: the student, or else North unless only East-West play it. */
export const userOf = (table: Table, name: string, student: Seat | undefined): Seat =>
  student ?? (["N", "E"] as const).find((seat) => plays(systemAt(table, seat), name)) ?? "N";

export const conventionNamed = (system: System, name: string): Result<Convention> => {
  const found = findConvention(system.plugins, name);
  if (found)
    return found.tier === "notes" || takingPart(system.plugins).includes(found)
      ? right(found)
      : failure(
          "bad-request",
          `plugin "${found.id}" stands aside in this system: it needs ${found.needs?.join(" and ")}`,
        );
  return failure(
    "bad-request",
    system.plugins.some(({ id }) => id === name)
      ? `plugin "${name}" exports no constraints to deal from`
      : unknownName(`convention in ${system.name}:`, name, [
          ...headingsOf(system.plugins),
          ...system.plugins.map(({ id }) => id),
        ]),
  );
};
