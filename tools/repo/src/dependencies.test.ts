import { expect, test } from "vitest";
import { manifestIn, members } from "./workspace.ts";

test("the root asks for every outside package that installing from git needs, at the same version", () => {
  const root = manifestIn(".");
  const shipped = members().filter(({ manifest }) => manifest.version !== undefined);
  const outside = (field) =>
    Object.fromEntries(
      shipped
        .flatMap(({ manifest }) => Object.entries(manifest[field] ?? {}))
        // Only tests use the last two.
        .filter(([name]) => !/^@bidbox|playwright|pdf-lib/.test(name)),
    );
  expect(root.dependencies).toEqual(outside("dependencies"));
  expect({ ...root.dependencies, ...root.devDependencies }).toMatchObject(outside("devDependencies"));
});
