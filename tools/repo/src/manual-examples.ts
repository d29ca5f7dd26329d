// How the manual's examples are written:
//
//   ```ts            is compiled and run. "// → text" gives each line that it prints, and "// name.ts" names its file.
//   ```sh            is run a command at a time. An indented line continues a command.
//   ```python        is run. There and in sh, each "# → text" must appear in what is printed, in order.
//   ```bml ours.bml  is written to that file, for the page's other examples.
//   ```console       is not run: installing, building, serving and training.
//
// In what is printed, "…" stands for any text.
import type { Fence, Page } from "./manual-pages.ts";

export interface Example {
  readonly language: "ts" | "sh" | "python";
  /** The command, or the file that holds the program. */
  readonly name: string;
  readonly code: string;
  readonly prints: readonly string[];
}

const RUN = ["ts", "sh", "python"];
const ONLY_SHOWN = ["console", "text", "mermaid", "json", "jsonl", "jsonc", "bml", "dealer", "pbn", "lin"];

const printsOf = (code: string): readonly string[] =>
  [...code.matchAll(/(?:\/\/|#) → ?(.*)/g)].map(([, line = ""]) => line);

const commandsOf = (code: string): readonly Example[] =>
  code
    .split(/(?<![\\|])\n(?=[^\s#])/)
    .map((part) => ({ name: part.replaceAll(/(^|\s)#( .*)?$/gm, "").trim(), prints: printsOf(part) }))
    .filter(({ name }) => name !== "")
    .map(({ name, prints }) => ({ language: "sh", name, code: name, prints }));

export const examplesOf = ({ fences }: Page): readonly Example[] =>
  fences.flatMap(({ language, file, code }, index): readonly Example[] => {
    if (file !== undefined) return [];
    if (language === "sh") return commandsOf(code);
    const example = { code, prints: printsOf(code) };
    if (language === "python") return [{ ...example, language, name: `example-${index + 1}.py` }];
    if (language !== "ts") return [];
    return [{ ...example, language, name: /^\/\/ ([\w-]+\.ts)\n/.exec(code)?.[1] ?? `example-${index + 1}.ts` }];
  });

/** The fences that no test would try: those in another language, and files that no example names. */
export const untried = (page: Page): readonly Fence[] =>
  page.fences.filter(({ language, file }) =>
    file === undefined
      ? ![...RUN, ...ONLY_SHOWN].includes(language)
      : !page.fences.some((other) => other.code.includes(file) && other.language !== "console"),
  );

const patternOf = (line: string): string => line.replaceAll(/[$()*+.?[\\\]^{|}]/g, "\\$&").replaceAll("…", ".*");

/** Matches these lines and nothing else. */
export const exactly = (lines: readonly string[]): RegExp =>
  new RegExp(`^${lines.map((line) => `${patternOf(line)}\n`).join("")}$`);

/** Matches text that holds these pieces in order. Columns may be padded to any width. */
export const including = (pieces: readonly string[]): RegExp =>
  new RegExp(pieces.map((piece) => patternOf(piece.trim()).replaceAll(/ +/g, " +")).join("[^]*?"));
