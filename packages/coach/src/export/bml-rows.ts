// One auction's agreements, as the rows of a bidding table.
import {
  and,
  anyHand,
  bid,
  type Call,
  type Convention,
  Double,
  formatCall,
  type HandSet,
  isBid,
  Notrump,
  not,
  Pass,
  Redouble,
  suitOf,
} from "@bidbox/core";
import { allPhrases, approximate, clauseReader, isEmpty } from "@bidbox/core/internal";
import { descriptionOf, namePhrases } from "@bidbox/notes/internal";
import { cursorAt, type System } from "@bidbox/router";
import { PLAIN_BOARD, rulesAfter } from "@bidbox/router/internal";
import { isLeft } from "fp-ts/lib/Either.js";
import { type Agreement, agreementsAfter, inBrief, type LeadUp, pluginOf } from "../card-agreements.ts";
import { notesIn } from "../card-notes.ts";
import { oneLine } from "../words.ts";
import { handDescriber, suitMark } from "./hand-words.ts";

/** A call's row. One with no words is left to the system beneath, and only has its comment. */
export interface BmlRow {
  readonly call: Call;
  readonly words: string;
  readonly comment: string;
}

/** How true ranges and lengths must be to stand for a convention, and to stand for a call at all. */
const LEAST_FIT = { convention: 0.97, natural: 0.45 };
const LONGEST_NAME = 34;

export const callWord = (call: Call): string =>
  call === Pass ? "P" : call === Double ? "D" : call === Redouble ? "R" : formatCall(call).slice(0, 2);

const INTENTS = { "forcing to game": "FG", forcing: "F1", invitational: "INV", "sign-off": "S/O", "not forcing": "NF" };
const DOUBLES: Readonly<Record<string, string>> = { takeout: "T/O", negative: "NEG", penalty: "PEN" };

const termsOf = ({ rule: { terms }, read: { call, artificial, intent } }: Agreement): readonly string[] => {
  const double = call === Double ? DOUBLES[terms.kind ?? ""] : undefined;
  if (double) return [double];
  const { call: demanded, suit } = terms.asks ?? {};
  if (demanded !== undefined && isBid(demanded))
    return [`${suit === undefined ? "PUP" : "TRF"} to ${callWord(demanded)}`];
  const isUnderstood = intent === "not forcing" && !artificial && terms.kind !== "response";
  return [...(artificial ? ["ART"] : []), ...(isUnderstood ? [] : [INTENTS[intent]])];
};

/** Whether ranges and lengths can tell a rule's hands: they cannot see honours, or what partner may hold. */
const isPlain = ({ rule: { shows, terms } }: Agreement, hands: HandSet): boolean => {
  const chosen = and(shows, terms.when ?? anyHand);
  return isEmpty(approximate(not(chosen), "possible", approximate(chosen, "typical", hands)));
};

/** Writes the rows of a system's plugins. Calls that its notes have are left to those. */
export const rowWriter = (
  system: System,
  conventions: readonly Convention[],
): ((leadUp: LeadUp) => readonly BmlRow[]) => {
  const read = clauseReader(namePhrases(conventions));
  const phrasesOfName = (name: string): ReturnType<typeof allPhrases> | undefined => {
    const { phrases, unread } = descriptionOf(read, `${name}: ART`);
    return unread.length > 0 || !/^[\p{L}\d][\p{L}\d '-]*$/u.test(name) ? undefined : allPhrases(phrases).slice(0, -1);
  };
  const nameOf = ({ id, name, tier }: Convention): string | undefined =>
    [name, id].find((each) => tier === "convention" && read(each)?.some(({ named }) => named === id));
  /** The start of a rule's sentence, if a reader of notes would take it for a name and no more. */
  const labelOf = (says: string): string | undefined => {
    const [start = ""] = says.replace(/^an? /i, "").split(/[,:;.]| with /);
    const isInert = phrasesOfName(start)?.every(
      ({ named, marks, terms, strength }) => !(named ?? terms ?? strength) && !marks?.length,
    );
    return isInert && start.length <= LONGEST_NAME ? start.charAt(0).toUpperCase() + start.slice(1) : undefined;
  };

  return (leadUp) => {
    const auction = { ...PLAIN_BOARD, ...leadUp };
    const [rules, cursor] = [rulesAfter(system, auction), cursorAt(system, auction)];
    if (isLeft(rules) || isLeft(cursor)) return [];
    const { situation } = cursor.right;
    const taken = new Set(
      notesIn(system)
        ?.rowsAt(situation)
        .map(({ rule }) => rule.call),
    );
    const describe = handDescriber(rules.right, situation);
    const ownerOf = (rule: Agreement["rule"]): Convention | undefined =>
      conventions.find(({ id, tier }) => id === pluginOf(rule) && tier !== "judgement" && tier !== "notes");
    const isWanted = (rule: Agreement["rule"]): boolean =>
      rule.call !== Pass && rule.call < bid(4, Notrump) && !taken.has(rule.call) && ownerOf(rule) !== undefined;
    return agreementsAfter(system, leadUp, isWanted).map((agreement): BmlRow => {
      const { rule, read: meaning } = agreement;
      const { call } = rule;
      const owner = ownerOf(rule) as Convention;
      const [name, mark] = [nameOf(owner), meaning.alert ? "!" : ""];
      const hand = name && !isPlain(agreement, situation.me.shown.hands()) ? undefined : describe(call);
      const comment = oneLine(`${meaning.says} [${inBrief(agreement)}]`);
      const terms = termsOf(agreement);
      const fit = hand?.fit ?? 0;
      // Notes know a convention's name by the shape that goes with it.
      const isSayable = fit >= LEAST_FIT.convention && /![cdhs]|BAL/.test(hand?.words ?? "");
      if (name && !isSayable) return { call, words: mark + name, comment };
      // Only the plugin that asks a question knows its answers, and a row cannot name this one.
      if (!hand || fit < LEAST_FIT.natural || (!name && isBid(call) && rule.terms.asks))
        return { call, words: "", comment };
      const head = name ?? labelOf(rule.says);
      const words = hand.words.startsWith("a) ")
        ? `${[head, ...terms].filter(Boolean).join(", ")}: ${hand.words}`.replace(/^: /, "")
        : `${head ? `${head}: ` : ""}${[hand.words, ...terms].join(", ")}`;
      return { call, words: mark + words, comment: "" };
    });
  };
};

/** The lines of some rows. Those of one level that differ only in the suit bid share a line. */
export const rowLines = (rows: readonly BmlRow[]): readonly string[] => {
  const general = ({ call, words }: BmlRow): string => {
    const suit = suitOf(call);
    return suit === undefined ? words : words.replaceAll(new RegExp(`(?<=[\\d+])${suitMark(suit)}`, "g"), "#");
  };
  const alike = new Map<string, readonly BmlRow[]>();
  for (const row of rows) {
    const key =
      row.comment === "" && general(row) !== row.words
        ? callWord(row.call).charAt(0) + general(row)
        : callWord(row.call);
    alike.set(key, [...(alike.get(key) ?? []), row]);
  }
  return [...alike.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const calls = callWord(first.call) + others.map(({ call }) => callWord(call).charAt(1)).join("");
    return [
      ...(first.words === "" ? [] : [`${calls.padEnd(2)} = ${others.length > 0 ? general(first) : first.words}`]),
      ...(first.comment === "" ? [] : [`//   ${first.words === "" ? `${calls}: ` : ""}${first.comment}`]),
    ];
  });
};
