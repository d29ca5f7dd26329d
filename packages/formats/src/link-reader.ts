import { map } from "fp-ts/lib/Either.js";
import type { BoardResult, ReadBoard, ReadOptions } from "./board.ts";
import { fileFault, LONGEST_LINE, lineTooLong } from "./draft-board.ts";
import type { Field } from "./lin-field.ts";
import { boardsOfFields, fieldsIn } from "./lin-reader.ts";
import { LIN_SEATS, linBoard } from "./lin-record.ts";
import { queriesIn } from "./link-finder.ts";
import { namingSmallCards } from "./small-cards.ts";

type Values = ReadonlyMap<string, string>;
type Pair = readonly [key: string, value: string | undefined];

/** Only a form's encoder writes a space as a plus. Elsewhere it is the one in "5+ hearts". */
const isFormEncoded = (query: string): boolean => /(^|&)lin=/i.test(query) && !/\||%20/.test(query);

/** Links are often left unescaped, and older ones escape a letter such as é as its one Latin-1 byte. */
const escaped = (query: string): string =>
  query
    .replaceAll(isFormEncoded(query) ? /&(?!\w+=|$)/g : /&(?![\w&]{1,20}=|$)|\+/g, encodeURIComponent)
    .replaceAll(/%([c-f][\da-f])(?!%[89ab])/gi, (_, hex: string) =>
      encodeURIComponent(String.fromCharCode(Number.parseInt(hex, 16))),
    );

const parametersOf = (query: string): Values =>
  new Map([...new URLSearchParams(escaped(query))].map(([key, value]) => [key.trim().toLowerCase(), value.trim()]));

/** An auction or a play may have comments in braces, though not within a call's explanation. */
const withComments = (key: string, text: string | undefined): readonly Pair[] =>
  (text?.match(/\{[^}]*\}?|(?:\((?:[^()]|\([^()]*\))*\)|[^{])+/g) ?? []).map((piece) =>
    piece.startsWith("{") ? ["nt", piece.replaceAll(/^\{|\}$/g, "")] : [key, piece],
  );

const parameterFields = (values: Values, line: number): readonly Field[] => {
  const bySeat = (suffix: string): string =>
    LIN_SEATS.map((seat) => values.get(seat.toLowerCase() + suffix)?.replaceAll(",", " ") ?? "").join(",");
  // The viewer's dealer is North unless the link names one, whatever the board's number.
  const dealer = values.get("d")?.toUpperCase() || "N";
  const digit = LIN_SEATS.findIndex((seat) => dealer.startsWith(seat)) + 1 || 9;
  const pairs: readonly Pair[] = [
    ["pn", bySeat("n")],
    ["md", bySeat("") === ",,," ? undefined : digit + bySeat("")],
    ["ah", values.get("b")],
    ["sv", values.get("v")],
    ...withComments("mb", values.get("a")),
    ...withComments("pc", values.get("p")),
    ["mc", values.get("c")],
  ];
  return pairs.flatMap(([key, value]) => (value === undefined ? [] : [{ key, value, line }]));
};

/** For a link that only names a board kept elsewhere, as a shortened one or BBO's `myhand=` does. */
export const linkWithoutCards = (line: number): BoardResult =>
  fileFault(
    line,
    'this link holds no cards, and only points to a page that has them. Open it and paste the full address, if that has "lin=" in it; or else export the board as LIN or PBN and use that',
  );

const hasSmallCards = ({ key, value }: Field): boolean => key === "md" && /x/i.test(value);

const withSmallCardWarning = (read: ReadBoard): ReadBoard => ({
  ...read,
  warnings: [...read.warnings, `board ${read.board.board} has x for small cards; each is taken as the lowest one free`],
});

const linkBoards = (query: string, line: number, earlier: number, options: ReadOptions): readonly BoardResult[] => {
  const values = parametersOf(query);
  const lin = values.get("lin");
  const fields = lin === undefined ? parameterFields(values, line) : [...fieldsIn([lin], line)];
  const deals = fields.filter(({ key }) => key === "md").length;
  if (deals === 0 && (values.has("myhand") || values.has("linurl"))) return [linkWithoutCards(line)];
  const named = fields.map((each) => (hasSmallCards(each) ? { ...each, value: namingSmallCards(each.value) } : each));
  const results =
    deals > 1
      ? [...boardsOfFields(named, options, earlier)]
      : [linBoard(named.length > 0 ? named : [{ key: "st", value: "", line }], [], earlier + 1, options)];
  return fields.some(hasSmallCards) ? results.map(map(withSmallCardWarning)) : results;
};

export const SHORTENED = /^\s*(https?:\/\/)?(www\.)?(tinyurl\.com|bit\.ly)\/\S+\s*$/i;

/**
 * Reads the handviewer links in any text, raw or percent-encoded, with `lin=` or with `n=`, `s=` and so on.
 * Nothing is ever fetched.
 */
export function* readLinks(lines: Iterable<string>, options: ReadOptions = {}, earlier = 0): Generator<BoardResult> {
  let [line, ordinal] = [0, earlier];
  for (const text of lines) {
    line++;
    if (text.length > LONGEST_LINE) yield lineTooLong(line);
    else if (SHORTENED.test(text)) yield linkWithoutCards(line);
    else
      for (const query of queriesIn(text)) {
        const results = linkBoards(query, line, ordinal, options);
        ordinal += results.length;
        yield* results;
      }
  }
}
