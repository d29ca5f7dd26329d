// A system that differs in a few rows says only those rows.
import type { BiddingTable } from "../plugin/convention.ts";
import { holesIn, rowTextOf } from "./package-row.ts";
import { type Hole, type Source, type Template, templateOf } from "./template.ts";
import type { WrittenRow } from "./written.ts";

const nameOf = (row: WrittenRow): string => rowTextOf(row.words).name;

const isTemplate = (hole: Hole): hole is Template => typeof hole === "object" && "source" in hole;

const namesIn = ({ rows, holes }: Source): readonly string[] =>
  rows.flatMap((row) => {
    const inner = holes[holesIn([row.calls])[0] ?? -1];
    return isTemplate(inner) ? namesIn(inner.source()) : [nameOf(row)];
  });

/** What takes the place of each name: the variant's row of that name, and the new rows written below it. */
const replacementsIn = ({ rows, holes }: Source, names: readonly string[]): ReadonlyMap<string, Template> => {
  const starts = rows.flatMap((row, place) => (nameOf(row) !== "" && names.includes(nameOf(row)) ? [place] : []));
  if (rows[0] && starts[0] !== 0) throw new Error(`the row for ${rows[0].calls} replaces no row`);
  return new Map(
    starts.map((start, place) => [
      nameOf(rows[start] as WrittenRow),
      templateOf(() => ({ rows: rows.slice(start, starts[place + 1]), holes, within: [] })),
    ]),
  );
};

const replaced = ({ rows, holes }: Source, replacements: ReadonlyMap<string, Template>): Source => ({
  rows: rows.map((row, place) =>
    replacements.has(nameOf(row)) ? { ...row, calls: `\${${holes.length + place}}`, words: "", replies: [] } : row,
  ),
  holes: [
    ...holes.map((hole) => (isTemplate(hole) ? templateOf(() => replaced(hole.source(), replacements)) : hole)),
    ...rows.map((row) => replacements.get(nameOf(row))),
  ],
  within: [],
});

/**
 * One auction's rows, with those of each variant in place of the rows of the same `[name]`. A row with a new name follows
 * the one written above it. `${false}` drops a row, and a variant that is `false` is skipped.
 */
export const replacing = (base: BiddingTable, ...variants: readonly (BiddingTable | false)[]): BiddingTable =>
  templateOf(() =>
    variants
      .filter(isTemplate)
      .reduce(
        (source, variant) => replaced(source, replacementsIn(variant.source(), namesIn(source))),
        (base as Template).source(),
      ),
  );
