// The list of conventions, worked out from what each declares: its lead-ups, its rules and the questions that it settles.
import { bid, type Call, type Convention, isBid, Notrump, Pass, parseCalls, strainOf } from "@bidbox/core";
import { lazy } from "@bidbox/core/internal";
import { locator } from "@bidbox/router";
import { catalogue } from "@bidbox/systems";
import { standardSystem } from "@bidbox/systems/internal";
import { getOrElseW } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";

const GROUPS = {
  opening: "Opening bids",
  notrump: "After our notrump",
  response: "Responding to one of a suit",
  rebid: "Rebids and later bids",
  twos: "After our two-bids",
  slam: "Slam bidding",
  intervened: "When they intervene",
  defence: "When they open",
};

/** A convention by itself, or the rivals that answer one question. */
export interface Item {
  readonly question?: string;
  readonly plugins: readonly Convention[];
}

/** The calls from the opening on. */
const begun = (calls: readonly Call[]): readonly Call[] => calls.slice(Math.max(calls.findIndex(isBid), 0));
const isContested = (calls: readonly Call[]): boolean => calls.some((call, turn) => turn % 2 === 1 && call !== Pass);

/** Whether all its calls here are 3NT or higher, and none is a transfer. */
const looksForSlam = ({ read }: Convention, calls: readonly Call[]): boolean => {
  const situation = toUndefined(locator(standardSystem())(calls));
  const rules = situation ? read(situation) : [];
  return (
    rules.length > 0 &&
    rules.every(({ call, terms }) => call >= bid(3, Notrump) && !terms.asks?.topic.includes("transfer"))
  );
};

/** Goes by the shortest auction in which a convention comes up, and a silent one if it has the choice. */
export const groupOf = (plugin: Convention): string | undefined => {
  if (plugin.notes.category === "Opening Bids") return GROUPS.opening;
  if (plugin.notes.category === "Responses") return GROUPS.response;
  const [calls = []] = plugin.leadUps
    .map((text) => begun(getOrElseW(() => [])(parseCalls(text))))
    .toSorted((a, b) => a.length - b.length || Number(isContested(a)) - Number(isContested(b)));
  const [opening] = calls;
  if (opening === undefined || !isBid(opening)) return undefined;
  if (calls.length % 2 === 1) return GROUPS.defence;
  if (isContested(calls)) return GROUPS.intervened;
  if (looksForSlam(plugin, calls)) return GROUPS.slam;
  if (strainOf(opening) === Notrump) return GROUPS.notrump;
  if (opening > bid(1, Notrump)) return GROUPS.twos;
  return calls.length === 2 ? GROUPS.response : GROUPS.rebid;
};

export const CONVENTIONS = catalogue
  .filter(({ tier }) => tier === "convention")
  .toSorted((a, b) => a.name.localeCompare(b.name));

const itemsOf = (plugin: Convention): readonly Item[] => {
  const questions = (plugin.settles ?? [])
    .map((question) => ({ question, plugins: CONVENTIONS.filter(({ settles }) => settles?.includes(question)) }))
    .filter(({ plugins }) => plugins.length > 1);
  return questions.length === 0 ? [{ plugins: [plugin] }] : questions.filter(({ plugins }) => plugins[0] === plugin);
};

/** Each group's title and items, with the choices among rivals last. */
export const groupedConventions = lazy((): readonly (readonly [string, readonly Item[]])[] => {
  const groups = new Map(CONVENTIONS.map((plugin) => [plugin, groupOf(plugin)]));
  return [...Object.values(GROUPS), undefined].map((title) => [
    title ?? "Others",
    CONVENTIONS.filter((plugin) => groups.get(plugin) === title)
      .flatMap(itemsOf)
      .toSorted((a, b) => (a.question ?? "").localeCompare(b.question ?? "")),
  ]);
});

const LETTERS: Readonly<Record<string, string>> = { "♣": "c", "♦": "d", "♥": "h", "♠": "s" };
const plain = (text: string): string => text.toLowerCase().replaceAll(/[♣♦♥♠]/g, (suit) => LETTERS[suit] ?? "");

/** Whether every word sought is in an item's group, question, names or uses. "2d" finds 2♦. */
export const isFound = (sought: string, title: string, { question, plugins }: Item): boolean => {
  const text = plain(
    [title, question, ...plugins.flatMap(({ id, name, notes }) => [id, name, notes.whenUsed])].join(" "),
  );
  return plain(sought)
    .split(/\s+/)
    .every((word) => text.includes(word));
};
