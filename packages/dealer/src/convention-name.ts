import type { Convention, Plugin, Result } from "@bidbox/core";
import { failure, hasConstraints, unknownName } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { right } from "fp-ts/lib/Either.js";

/** "Jacoby transfers", "JacobyTransfer" and "jacoby-transfer" all come to the same. */
const stem = (name: string): string =>
  name
    .toLowerCase()
    .replace("'s", "")
    .replaceAll(/[^a-z0-9]/g, "")
    .replace(/(convention|bids?)$/, "")
    .replace(/s$/, "");

/** The plugin among some that has an id or a name, however it is spaced or capitalised. */
export const findConvention = (plugins: readonly Plugin[], name: string): Convention | undefined =>
  plugins.filter(hasConstraints).find((each) => stem(each.id) === stem(name) || stem(each.name) === stem(name));

export const conventionNamed = (system: System, name: string): Result<Convention> => {
  const found = findConvention(system.plugins, name);
  if (found) return right(found);
  return failure(
    "bad-request",
    system.plugins.some(({ id }) => id === name)
      ? `plugin "${name}" exports no constraints to deal from`
      : unknownName(
          `convention in ${system.name}:`,
          name,
          system.plugins.map(({ id }) => id),
        ),
  );
};
