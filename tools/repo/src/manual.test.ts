import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchProject } from "./scratch.ts";
import { members, ROOT } from "./workspace.ts";

const PAGES = [
  "README.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];
const textOf = (page) => readFileSync(join(ROOT, page), "utf8");
const blocksOf = (page, language) =>
  [...textOf(page).matchAll(new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``, "g"))].map(([, code]) => code);

// An example may name its file in its first line, and gives each line that it prints after "// →".
const examples = PAGES.flatMap((page) =>
  blocksOf(page, "ts").map((code, index) => ({
    file: /^\/\/ ([\w-]+)\.ts\n/.exec(code)?.[1] ?? `${page.replaceAll(/\W/g, "-")}-${index + 1}`,
    code,
    prints: [...code.matchAll(/\/\/ → (.*)/g)].map(([, line]) => line),
  })),
);

// Each thread of a match builds its systems afresh, which takes longer than a dozen boards do.
const shortened = (command) => command.replaceAll("npx ", "").replace(/--boards \d+/, "--boards 12 --workers 1");

describe("the manual's examples", () => {
  const { folder, write, sh } = scratchProject();
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(ROOT, join(folder, "node_modules/bidbox"));
  symlinkSync(join(ROOT, "node_modules/fp-ts"), join(folder, "node_modules/fp-ts"));
  symlinkSync(join(ROOT, "dist/cli/bin/bidbox.js"), join(folder, "node_modules/.bin/bidbox"));
  for (const { file, code } of examples) write(`${file}.ts`, code);

  test("compile under strict types", () => expect(sh("tsc --strict --module nodenext --skipLibCheck *.ts")).toBe(""));

  test.each(examples.map(({ file, prints }) => [file, prints]))("%s prints what it says", (file, prints) => {
    expect(sh(`node ${file}.js`).split("\n").slice(0, -1)).toEqual(prints);
  });

  write("ours.bml", blocksOf("docs/notes.md", "bml")[0]);
  const PRINTS = {
    notes: /\(100%\) played/,
    bid: /^3♦ \(alert\)/,
    deal: /\[Board "8"\]/,
    card: /Ann and Bob/,
    match: /IMPs/,
  };
  test.each(blocksOf("docs/notes.md", "sh")[0].trim().split("\n"))("%s", (command) => {
    expect(sh(shortened(command))).toMatch(PRINTS[command.split(" ")[2]]);
  });

  const commands = blocksOf("docs/plugins.md", "sh")
    .flatMap((block) => block.split("\n"))
    .filter(
      (line) =>
        line.startsWith("npx bidbox") && (process.env.BIDBOX_TEST_EVERYTHING || !/match.*--convention/.test(line)),
    );
  test.each(commands)("%s", (command) => {
    expect(sh(shortened(command))).toMatch(/[Ff]lannery|multi|^2NT\n|^3♦\n|Takeout/);
  });
});

test.each(PAGES)("%s links only to files that exist", (page) => {
  const links = [...textOf(page).matchAll(/\]\((?!http|#)([^)#]+)/g)].map(([, link]) => link);
  expect(links.filter((link) => !existsSync(join(ROOT, dirname(page), link)))).toEqual([]);
});

test("every package has a README", () => {
  expect(members().filter(({ folder }) => !existsSync(join(ROOT, folder, "README.md")))).toEqual([]);
});
