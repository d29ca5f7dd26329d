// Reads the repository's Markdown: its fences, links and headings.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Slugger from "github-slugger";
import { type MarkedToken, marked } from "marked";
import { members, ROOT } from "./workspace.ts";

export interface Fence {
  readonly language: string;
  /** The file that it stands for, as in "```bml ours.bml". */
  readonly file: string | undefined;
  readonly code: string;
}

export interface Page {
  /** From the root. */
  readonly path: string;
  readonly fences: readonly Fence[];
  readonly links: readonly string[];
  /** What a link may give after "#". */
  readonly anchors: readonly string[];
}

const pageAt = (path: string): Page => {
  const tokens: MarkedToken[] = [];
  void marked.walkTokens(marked.lexer(readFileSync(join(ROOT, path), "utf8")), (token) => {
    tokens.push(token as MarkedToken);
  });
  const slugger = new Slugger();
  return {
    path,
    fences: tokens
      .filter((token) => token.type === "code")
      .map(({ lang = "", text }) => {
        const [language = "", file] = lang.split(" ");
        return { language, file, code: `${text}\n` };
      }),
    links: tokens.flatMap((token) => (token.type === "link" || token.type === "image" ? [token.href] : [])),
    anchors: tokens.flatMap((token) => (token.type === "heading" ? [slugger.slug(token.text)] : [])),
  };
};

export const pages = (): readonly Page[] =>
  [
    "README.md",
    "CHANGELOG.md",
    ...readdirSync(join(ROOT, "docs"), { recursive: true, encoding: "utf8" }).map((name) => `docs/${name}`),
    ...members().map(({ folder }) => `${folder}/README.md`),
  ]
    .filter((path) => path.endsWith(".md") && existsSync(join(ROOT, path)))
    .map(pageAt);
