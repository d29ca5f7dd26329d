import { manifestIn, members } from "../workspace.ts";
import { type Declared, type Library, readLibrary } from "./declarations.ts";
import { code, fence, page, table } from "./markdown.ts";

const libraries = members().filter(({ folder }) => folder.startsWith("packages/"));
const isConvention = (folder: string): boolean => /^packages\/(natural|conventions)\//.test(folder);

/** The parts of `bidbox/core`, by their folders. */
const CORE_PARTS = {
  "Cards, calls and scores": /core\/dist\/(bridge|error)/,
  "Plugins and rules": /core\/dist\/plugin/,
  "Bidding tables": /core\/dist\/(tables|phrases)/,
  Constraints: /core\/dist\/sets/,
  "Questions about the auction": /core\/dist\/(authoring|valuation)/,
};

/** Every entry point but the conventions, which all export the same four names. */
export const publicLibrary = (): Library =>
  readLibrary(
    new Map(
      [
        ...libraries.filter(({ folder }) => !isConvention(folder)).map(({ id }) => [id, `${id}/dist/index.d.ts`]),
        ...Object.entries(manifestIn(".").exports ?? {}).flatMap(([path, files]) =>
          /^\.\/\w+\/\w+$/.test(path) && typeof files === "object" && files?.types
            ? [[path.slice(2), files.types.replace("./dist/", "")]]
            : [],
        ),
      ]
        .map(([name = "", file = ""]) => [`bidbox/${name}`, file] as const)
        .sort(([one], [other]) => one.localeCompare(other, "en")),
    ),
  );

const entriesOf = (declared: readonly Declared[], marks = "###"): readonly string[] =>
  declared
    .toSorted((one, other) => one.name.localeCompare(other.name, "en"))
    .flatMap(({ name, signature, comment }) => [`${marks} ${name}`, comment, fence("ts", signature)])
    .filter((block) => block !== "");

const coreParts = (declared: readonly Declared[]): readonly string[] => {
  const stray = declared.find(({ file }) => !Object.values(CORE_PARTS).some((folders) => folders.test(file)));
  if (stray) throw new Error(`no part of the reference holds ${stray.file}`);
  return Object.entries(CORE_PARTS).flatMap(([title, folders]) => [
    `### ${title}`,
    ...entriesOf(
      declared.filter(({ file }) => folders.test(file)),
      "####",
    ),
  ]);
};

const descriptionOf = (entry: string, entries: Library["entries"]): string =>
  libraries.find(({ id }) => entry === `bidbox/${id}`)?.manifest.description ??
  (entries.get(entry) ?? []).map(({ name }) => code(name)).join(", ");

export const libraryPage = ({ entries, mentioned }: Library): string =>
  page(
    "The library's exports",
    "[The library](../library.md) has examples, and says what is promised. `bidbox` itself exports all of `core`, `router`, `systems`, `formats` and `dealer`.",
    "Each [convention](conventions.md) is an entry point too, such as `bidbox/stayman`. It exports its `convention`, and that value's `propose`, `constraints` and `configure`.",
    table(
      ["Entry point", "Holds"],
      [...entries.keys()].map((entry) => [
        `[${code(entry)}](#${entry.replaceAll("/", "")})`,
        descriptionOf(entry, entries),
      ]),
    ),
    ...[...entries].flatMap(([entry, declared]) => [
      `## ${entry}`,
      ...(entry === "bidbox/core" ? coreParts(declared) : entriesOf(declared)),
    ]),
    "## Other types",
    "The signatures above mention these. They cannot be imported.",
    ...entriesOf(mentioned),
  );
