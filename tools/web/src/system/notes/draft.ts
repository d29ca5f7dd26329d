// Notes as they are edited: some files, of which one includes the others.
import { listOf } from "@bidbox/systems/internal";
import type { WrittenNotes } from "../../notes-store.ts";
import type { Texts } from "../files/use-files.ts";

export interface Draft {
  readonly main: string;
  readonly texts: Texts;
  /** The other notes of a system file, over which these lie. */
  readonly beneath: WrittenNotes;
}

const UNNAMED = "notes.bml";

export const draftOf = (notes: WrittenNotes): Draft => {
  const documents = listOf(notes);
  const top = documents.at(-1) ?? "";
  const { text, file = UNNAMED, files = {} } = typeof top === "string" ? { text: top } : top;
  const main = file.replace(/.*[/\\]/, "");
  const others = Object.entries(files).filter(([path]) => path !== main);
  return { main, texts: new Map([[main, text], ...others]), beneath: documents.slice(0, -1) };
};

export const writtenOf = ({ main, texts, beneath }: Draft): WrittenNotes => {
  const others = [...texts].filter(([path]) => path !== main);
  const top = {
    file: main,
    text: texts.get(main) ?? "",
    ...(others.length > 0 && { files: Object.fromEntries(others) }),
  };
  return listOf(beneath).length === 0 ? top : [...listOf(beneath), top];
};

export const isBlank = ({ texts, beneath }: Draft): boolean =>
  listOf(beneath).length === 0 && [...texts.values()].every((text) => text.trim() === "");

/** The file that stands for a path. A picker gives no folders, so a file may have only the end of its path. */
export const fileFor = (texts: Texts, path: string): string | undefined =>
  [...texts.keys()].filter((each) => `/${path}`.endsWith(`/${each}`)).toSorted((a, b) => b.length - a.length)[0];

const nameOf = (path: string): string => path.replace(/.*[/\\]/, "");

const includedBy = (text: string): readonly string[] =>
  Array.from(text.matchAll(/^[ \t]*#INCLUDE[ \t]+["<]?([^\n">]+)/gim), ([, path = ""]) => nameOf(path.trim()));

/** The files that could be the main one: those in the top folder that no file includes. The fullest comes first. */
export const mainsAmong = (texts: Texts): readonly string[] => {
  const included = new Set([...texts.values()].flatMap(includedBy));
  const count = (path: string): number => includedBy(texts.get(path) ?? "").length;
  return [...texts.keys()]
    .filter((path) => !path.includes("/") && !included.has(path))
    .toSorted((a, b) => count(b) - count(a) || a.localeCompare(b));
};

const outOfFolder = (texts: Texts): Texts => {
  const [folder = ""] = /^[^/]*\//.exec([...texts.keys()][0] ?? "") ?? [];
  return folder !== "" && [...texts.keys()].every((path) => path.startsWith(folder))
    ? outOfFolder(new Map([...texts].map(([path, text]) => [path.slice(folder.length), text])))
    : texts;
};

/** Files join the notes if these include them or had them already. Otherwise they are new notes, in place of these. */
export const withFiles = (draft: Draft, arrived: Texts): Draft => {
  const texts = outOfFolder(arrived);
  const wanted = new Set([...draft.texts.values()].flatMap(includedBy));
  const roots = mainsAmong(texts).filter((path) => !wanted.has(path) && !draft.texts.has(path));
  const isWanted = [...texts.keys()].some((path) => wanted.has(nameOf(path)) || draft.texts.has(path));
  if (!isWanted || roots.some((path) => includedBy(texts.get(path) ?? "").length > 0))
    return { ...draft, texts, main: mainsAmong(texts)[0] ?? [...texts.keys()][0] ?? UNNAMED };
  // A file that comes again without its folder takes the place of its earlier self, if there is no doubt which that is.
  const placed = [...texts].map(([path, text]) => {
    const [only, other] = [...draft.texts.keys()].filter((each) => `/${each}`.endsWith(`/${path}`));
    return [only !== undefined && other === undefined ? only : path, text] as const;
  });
  return { ...draft, texts: new Map([...draft.texts, ...placed]) };
};
