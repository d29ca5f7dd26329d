import { formatCall, Pass } from "../bridge/call.ts";
import { lazy } from "../lazy.ts";
import type { At } from "../phrases/bindings.ts";
import { demandedReplies } from "../phrases/completion.ts";
import type { BiddingTable } from "../plugin/convention.ts";
import type { Reader } from "../plugin/features.ts";
import type { Rule, Terms } from "../plugin/rule.ts";
import type { Constraint } from "../sets/clause.ts";
import type { Range } from "../sets/measures.ts";
import { parseCallPattern } from "./call-pattern.ts";
import { atOf, type RowReader, rowReader } from "./compiled-row.ts";
import type { Hook } from "./hooks.ts";
import { auctionsTo } from "./lead-ups.ts";
import { matcher } from "./matching.ts";
import { filledIn, holesIn, type RowText, rowTextOf } from "./package-row.ts";
import { newTree, type Place, placeAfter, placesFrom, type Step, type Tree, turnOf } from "./tree.ts";
import { type Line, outlineOf, type WrittenRow, wordsOfSequence } from "./written.ts";

/** A number, word or range becomes part of the text. A constraint or some terms are a clause. False drops the row. */
export type Value = number | string | Range | Constraint | Terms | boolean | undefined;

/**
 * What a table's `${…}` may hold:
 *
 * - A number, a word or a range becomes part of the text: `${range} HCP`. So do the `notrumpSteps`.
 * - A constraint, or some terms, is a clause.
 * - `false` drops the row.
 * - A function works out any of those from the `situation`, the `call` and the suit variables. `belowGame`,
 *   `inUnbidSuit`, `theirSuitStopped` and their kin are such functions.
 * - In an auction, a hook stands for a call or a turn: `${naturalNotrump}-`, `1M${promising()}-`.
 * - On a line of its own, a table or a function that gives rules adds rows in that place.
 */
export type Hole = Value | Hook | BiddingTable | ((at: At) => Value | readonly Rule[]);

export interface Source {
  readonly rows: readonly WrittenRow[];
  readonly holes: readonly Hole[];
  /** The lines at which it was included in other tables, outermost first. */
  readonly within: readonly number[];
}

export interface Template extends BiddingTable {
  readonly source: () => Source;
}

interface Row {
  /** Rows are preferred in the order written, whichever patterns they are under. This is its line, after those that include it. */
  readonly lines: readonly number[];
  readonly add: RowReader;
}

const asWritten = (one: Row, other: Row): number => {
  const depth = one.lines.findIndex((line, place) => line !== other.lines[place]);
  return (one.lines[depth] ?? 0) - (other.lines[depth] ?? 0);
};

/** The clauses of an `#EACH` line, which the rows below it share. */
type Shared = Pick<RowText, "promised" | "preferred"> & { readonly holes: readonly Hole[] };

const NOTHING_SHARED: Shared = { promised: [], preferred: [], holes: [] };

/** A blank line ends a table, unless the next line is indented. */
const tablesIn = (text: string): readonly (readonly Line[])[] => {
  const lines = text.split("\n").map((each, line) => ({ text: each, file: "", line }));
  const margin = Math.min(...lines.map((each) => each.text.search(/\S/)).filter((indent) => indent >= 0));
  const starts = lines.filter((each) => each.text.search(/\S/) === margin && !lines[each.line - 1]?.text.trim());
  return starts.map(({ line }, place) =>
    lines.slice(line, starts[place + 1]?.line).filter((each) => /^\s*(?!\/\/)\S/.test(each.text)),
  );
};

const isEach = (row: WrittenRow): boolean => row.calls === "#EACH";

/**
 * The rows between two blank lines. An `#EACH` that heads some of them is closed by an empty one, so that it reaches no
 * further. One that heads none stays open, for the auctions below it.
 */
const rowsOf = (lines: readonly Line[]): readonly WrittenRow[] => {
  const rows = outlineOf(lines);
  const each = rows.findLast(isEach);
  return each && each !== rows.at(-1) ? [...rows, { ...each, words: "" }] : rows;
};

const stepOf = (word: string, holes: readonly Hole[], rule?: string): Step => {
  const [place] = holesIn([word]);
  const text = word.replace(/\$\{\d+\}/, "");
  const [hook, pattern] = [holes[place ?? -1] as Hook | undefined, parseCallPattern(text)];
  if (place === undefined ? !pattern : !hook?.examples || (!pattern && !/^(\(\))?$/.test(text)))
    throw new Error(`cannot read the call "${word}"`);
  return { key: rule === undefined ? text : `${text} ${rule}`, isTheirs: text.startsWith("("), pattern, hook, rule };
};

/** Puts shared clauses before a row's own. Their holes go after the row's, since they may come from another template. */
const sharing = <Text extends Omit<Shared, "holes">>(
  shared: Shared,
  text: Text,
  holes: readonly Hole[],
): Text & Shared => {
  const moved = (clauses: readonly string[]): readonly string[] =>
    clauses.map((clause) => clause.replaceAll(/(?<=\$\{)\d+/g, (place) => String(Number(place) + holes.length)));
  return {
    ...text,
    promised: [...moved(shared.promised), ...text.promised],
    preferred: [...moved(shared.preferred), ...text.preferred],
    holes: [...holes, ...shared.holes],
  };
};

const named =
  (row: WrittenRow, add: RowReader): RowReader =>
  (rules, situation, bindings) => {
    try {
      add(rules, situation, bindings);
    } catch (cause) {
      throw new Error(`in the row for ${row.calls}, ${cause instanceof Error ? cause.message : String(cause)}`);
    }
  };

/** A table's tree. If it is lazy, the rows below a call are planted when an auction first makes that call. */
const treeOf = (whole: Source, isLazy: boolean): Tree<Row> => {
  const tree = newTree<Row>();
  const hang = (place: Place<Row>, lines: readonly number[], add: RowReader): void => {
    const { rows } = turnOf(place, false);
    rows.push({ lines, add });
    rows.sort(asWritten);
  };
  const plantBelow = (place: Place<Row>, source: Source, shared: Shared): void => {
    if (isLazy && place !== tree.start) place.unplanted.push(() => plantRows(place, source, shared));
    else plantRows(place, source, shared);
  };
  const plantRow = (from: Place<Row>, row: WrittenRow, { holes, within }: Source, shared: Shared): void => {
    const replies = { rows: row.replies, holes, within };
    const words = wordsOfSequence(filledIn(row.calls, holes));
    const last = words.at(-1) ?? "";
    const place = words.slice(0, -1).reduce((at, word) => placeAfter(tree, at, stepOf(word, holes)), from);
    if (row.words === "" || last.startsWith("("))
      return plantBelow(placeAfter(tree, place, stepOf(last, holes)), replies, shared);
    const own = sharing(shared, rowTextOf(row.words), holes);
    if (holesIn([...own.promised, ...own.preferred]).some((hole) => own.holes[hole] === false)) return;
    const text = { ...own, name: own.name || last.toLowerCase().replaceAll(/\W+/g, "-") };
    const step = stepOf(last, holes, text.name);
    if (!step.pattern || step.hook) throw new Error(`the row for ${row.calls} must name its call`);
    const reader = lazy(() => rowReader(step.pattern as NonNullable<Step["pattern"]>, text, own.holes));
    hang(
      place,
      [...within, row.line],
      named(row, (rules, situation, bindings) => reader()(rules, situation, bindings)),
    );
    if (row.replies.length > 0) plantBelow(placeAfter(tree, place, step), replies, NOTHING_SHARED);
  };
  const plantRows = (place: Place<Row>, source: Source, inherited: Shared): void => {
    const { rows, holes, within } = source;
    let shared = inherited;
    for (const row of rows) {
      const isAlone = /^\$\{\d+\}$/.test(row.calls) && row.words === "" && row.replies.length === 0;
      const value = holes[holesIn([row.calls])[0] ?? -1];
      if (isEach(row)) shared = sharing(inherited, rowTextOf(row.words), holes);
      else if (!isAlone) plantRow(place, row, source, shared);
      else if (typeof value === "function")
        hang(place, [...within, row.line], (rules, situation, bindings) =>
          rules.push(...((value(atOf(situation, { call: Pass, bindings })) || []) as readonly Rule[])),
        );
      else if (value) plantRows(place, { ...(value as Template).source(), within: [...within, row.line] }, shared);
    }
  };
  plantRows(tree.start, whole, NOTHING_SHARED);
  return tree;
};

const NO_RULES: readonly Rule[] = Object.freeze([]);

const readerOf = (tree: () => Tree<Row>, id: string): Reader => {
  const matches = lazy(() => matcher(tree(), { id, isNotes: false }));
  return (situation) => {
    const found = matches()(situation);
    if (found.length === 0 && !situation.us.pendingAsk) return NO_RULES;
    const rules: Rule[] = [];
    const first = found[0];
    if (first && found.length === 1) for (const { add } of first.place.rows) add(rules, situation, first.bindings);
    else if (first)
      for (const [{ add }, bindings] of found
        .flatMap((match) => match.place.rows.map((row) => [row, match.bindings] as const))
        .sort(([one], [other]) => asWritten(one, other)))
        add(rules, situation, bindings);
    if (!situation.us.pendingAsk) return rules;
    return [
      ...rules,
      ...demandedReplies(situation, id).filter(({ call }) => rules.every((each) => each.call !== call)),
    ];
  };
};

/** Early calls are the most used, so they get more examples. */
const leadUpsOf = ({ start, anywhere }: Tree<Row>): readonly string[] => {
  const places = [start, anywhere].flatMap(placesFrom).filter(({ rows }) => rows.length > 0);
  const auctions = places.flatMap((place) => auctionsTo(place, place.depth <= 2 ? 4 : 2, false));
  return [...new Set(auctions.map((calls) => calls.map(formatCall).join(" ")))];
};

export const templateOf = (read: () => Source): Template => {
  const source = lazy(read);
  const tree = lazy(() => treeOf(source(), true));
  return { source, readerFor: (id) => readerOf(tree, id), leadUps: lazy(() => leadUpsOf(treeOf(source(), false))) };
};

/**
 * A bidding table for `defineConvention`, in the notation of a partnership's notes. It is read when first used, and a
 * word that cannot be read is an error that names the row.
 *
 * A row is `CALL = [name] !Sentence: clauses; when clauses`. Rows are preferred in the order written.
 *
 * - `[name]` names the rule; by default, its call does.
 * - `!` alerts it. An alerted bid is artificial if neither the row nor the side has shown its suit.
 * - The sentence, up to the last colon, says what the call means. `{M}`, `{x}`, `{#}` and `{call}` name a suit or the call.
 * - The clauses are the promise to partner. Those after `when` choose among such hands, and promise nothing.
 *
 * Replies are indented under their call, and a blank line starts a new auction. Calls of the opponents' that are level
 * with each other, such as `(P)` and `(D)`, are alternatives.
 *
 * - `1M-2N-` and `1x-(1y)-` match natural calls, or the plugin's own. Leading passes and a silent side's passes are
 *   implied. `w`, `x`, `y` and `z` are any suits.
 * - `2C!` is 2♣ whatever it means, `any` is any call, and `bid` is any bid.
 * - `cheapest M`, `jump x`, `double-jump S` and `1step` count from the last bid. `nS` is spades at any level.
 *
 * A line `#EACH clauses` adds them to the rows below it at that level, up to the next `#EACH` or the end of its
 * auction. With a blank line after it, it covers the auctions below, up to the next `#EACH` among them.
 *
 * Besides the phrases of notes, these clauses set a rule's terms:
 *
 * - `answer` sets `answers`, with an answer's priority.
 * - `opening`, `preempt`, `response`, `raise`, `rebid`, `overcall`, `takeout`, `negative` and `penalty` set `kind`.
 *   A `raise` also agrees its suit.
 * - `asks 'topic'` and `asks 'topic' in M` set `asks`. `offers !h and !s` and `offers no suit` set `suits`.
 * - `yields`, `two-way`, `owns the hand` and `no alert` set the terms of those names.
 * - `rarely` is `exceptionally`, for one alternative (`6+x or rarely 5x`) or else for the whole row.
 * - `as descriptive`, `as first choice` and so on set a `Priority`.
 */
export const table = (strings: TemplateStringsArray, ...holes: readonly Hole[]): BiddingTable =>
  templateOf(() => {
    const text = strings.map((part, place) => (place === 0 ? part : `\${${place - 1}}${part}`)).join("");
    return { rows: tablesIn(text).flatMap(rowsOf), holes, within: [] };
  });
