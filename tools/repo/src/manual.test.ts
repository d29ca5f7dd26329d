// Runs every example in the manual. `-t docs/plugins.md` runs one page; manual-examples.ts says how they are written.
import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { startServer } from "@bidbox/testing";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { exactly, examplesOf, including, untried } from "./manual-examples.ts";
import { pages } from "./manual-pages.ts";
import { scratchProject } from "./scratch.ts";
import { members, ROOT } from "./workspace.ts";

const PAGES = pages();
const ADDRESS = "http://127.0.0.1:8080";
const { folder, write, sh } = scratchProject();
const server = await startServer();
afterAll(server.stop);

// Each thread of a match builds its systems afresh, which takes longer than a few boards do.
const shortened = (command) =>
  command
    .replaceAll("npx ", "")
    .replaceAll(/--boards (\d+)/g, (_, count) => `--boards ${Math.min(count, 8)}`)
    .replaceAll(/--workers \d+/g, "--workers 1")
    .replaceAll(/bidbox (match|audit) /g, "$&--workers 1 ");
const served = (code) => code.replaceAll(ADDRESS, server.url);
const placeOf = ({ path }) => path.replaceAll(/\W/g, "-");

const filesIn = (place) =>
  readdirSync(join(folder, place), { recursive: true, encoding: "utf8" }).flatMap((name) => {
    const stats = statSync(join(folder, place, name));
    return stats.isFile() && stats.size > 0 ? [`${name} ${stats.mtimeMs}`] : [];
  });

/** Runs an example, and gives all that it printed. It may fail only if the page shows its error. */
const outputOf = (place, { language, name, prints }) => {
  const code = { ts: `node ${name.replace(/ts$/, "js")}`, python: `python3 ${name}`, sh: name }[language];
  if (/pnpm|npm install|bidbox serve/.test(code)) throw new Error("this belongs in a console fence");
  const pardon = /^(error|bidbox):/.test(prints[0] ?? "") ? " || true" : "";
  return sh(`cd ${place} && { ${served(shortened(code))}\n} 2>&1${pardon}`);
};

// The reference is written from the code, and its fences are signatures.
const written = PAGES.filter(({ path, fences }) => fences.length > 0 && !path.startsWith("docs/reference/"));
let typeErrors;

beforeAll(() => {
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/bidbox"));
  for (const name of ["fp-ts", "io-ts", "fast-check", "@types"])
    symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name));
  symlinkSync(join(ROOT, "tools/cli/bin/bidbox.js"), join(folder, "node_modules/.bin/bidbox"));
  const session = sh("bidbox auction --random 4 --seed 1 --format pbn | bidbox solve - --format pbn --workers 1");
  for (const page of written) {
    const place = placeOf(page);
    mkdirSync(join(folder, place));
    write(`${place}/session.pbn`, session);
    for (const { file, code } of page.fences) if (file) write(`${place}/${file}`, served(code));
    for (const { language, name, code } of examplesOf(page))
      if (language !== "sh") write(`${place}/${name}`, served(code));
  }
  typeErrors = sh("tsc --strict --module nodenext --types node --pretty false */*.ts || true")
    .split(/\n(?! )/)
    .filter((line) => line !== "");
}, 120_000);

test("the examples, and the library's own declarations, compile under strict types", () =>
  expect(typeErrors).toEqual([]));

describe.each(written.map((page) => [page.path, page]))("%s", (_, page) => {
  const place = placeOf(page);
  test("has no example that is not tried", () => expect(untried(page)).toEqual([]));

  // One list, since an example may need what an earlier one wrote.
  test.each(examplesOf(page).map((example) => [example.name, example]))("%s", (name, example) => {
    const { language, prints } = example;
    expect(typeErrors.filter((line) => line.startsWith(`${place}/${name}`))).toEqual([]);
    const before = filesIn(place);
    expect(outputOf(place, example)).toMatch(language === "ts" ? exactly(prints) : including(prints));
    const isShown = language === "ts" || prints.length > 0 || filesIn(place).some((file) => !before.includes(file));
    expect(isShown, "it says what it prints, or else writes a file").toBe(true);
  });
});

for (const { path, links } of PAGES)
  test(`${path} links only to files and headings that exist`, () => {
    const isBroken = (link) => {
      const [file, anchor] = link.split("#");
      const target = file === "" ? path : join(dirname(path), file);
      const anchors = PAGES.find((page) => page.path === target)?.anchors ?? [];
      return anchor === undefined ? !existsSync(join(ROOT, target)) : !anchors.includes(anchor);
    };
    expect(links.filter((link) => !link.startsWith("http") && isBroken(link))).toEqual([]);
  });

test("every package has a README", () => {
  expect(members().filter(({ folder: place }) => !existsSync(join(ROOT, place, "README.md")))).toEqual([]);
});
