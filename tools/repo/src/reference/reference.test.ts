// The reference is what the code says. `pnpm api` rewrites it, and its diff shows what a change does to the public surface.
import { join } from "node:path";
import { expect, test } from "vitest";
import { ALL_COMMANDS } from "../../../cli/src/commands/all.ts";
import { ROOT } from "../workspace.ts";
import { commandsPage } from "./commands.ts";
import { conventionsPage } from "./conventions.ts";
import { libraryPage, publicLibrary } from "./library.ts";

const library = publicLibrary();

test.each([
  ["commands", () => commandsPage(ALL_COMMANDS)],
  ["conventions", conventionsPage],
  ["library", () => libraryPage(library)],
])("docs/reference/%s.md is up to date", (name, write) =>
  expect(write()).toMatchFileSnapshot(join(ROOT, `docs/reference/${name}.md`)),
);

test("every public export has a doc comment", () => {
  const bare = [...library.entries.values()].flat().filter(({ comment }) => comment === "");
  expect(bare.map(({ name }) => name)).toEqual([]);
});
