// The file from which the BBOalert browser extension explains a player's calls on Bridge Base Online.
import { CALLS, type Call, Double, formatCall, Pass, Redouble, SUITS, strainName, strainSymbol } from "@bidbox/core";
import { cursorAt, type ReadCall, type System } from "@bidbox/router";
import { PLAIN_BOARD } from "@bidbox/router/internal";
import { isLeft } from "fp-ts/lib/Either.js";
import { conventionsOf, titleOf } from "../card.ts";
import { type Agreement, agreementsAfter, callsIn, vulnerabilityAfter } from "../card-agreements.ts";
import { layoutOf } from "../card-layout.ts";
import { notesIn } from "../card-notes.ts";
import { formatStatement, statementOf } from "../card-statement.ts";
import { oneLine } from "../words.ts";
import { afterPasses, CHAPTERS, fromOpening } from "./auctions.ts";

/** The characters that BBO takes in an explanation. */
const LONGEST = 69;

const tokenOf = (call: Call): string =>
  call === Pass ? "--" : call === Double ? "Db" : call === Redouble ? "Rd" : formatCall(call).slice(0, 2);

const SPELLED: readonly (readonly [string | RegExp, string])[] = [
  ...SUITS.flatMap((suit) => {
    const mark = `!${"CDHS".charAt(suit)}`;
    return [
      [strainSymbol(suit), mark] as const,
      [new RegExp(`(?<=[\\d+]) ${strainName(suit)}?\\b`, "g"), mark] as const,
    ];
  }),
  [/[–—−]/g, "-"],
  [/[-=]+>|→/g, " to "],
  [/<=|≤/g, " at most "],
  [/>=|≥/g, " at least "],
  ["<", " under "],
  [">", " over "],
  ["&", " and "],
  ["%", " per cent "],
  [",", ";"],
];

/** Only plain characters are kept: others end a field, join lines, run a script, set a tag or send a chat message. */
const asField = (text: string): string =>
  oneLine(
    SPELLED.reduce((words, [from, to]) => words.replaceAll(from, to), text).replaceAll(
      /[^\p{L}\p{N}!'()+./:;=?-]/gu,
      " ",
    ),
  ).trim();

const cut = (text: string, room: number): string =>
  text.length <= room ? text : `${text.slice(0, Math.max(0, room - 2)).replace(/[ ;:]*\S*$/, "")}...`;

const INTENTS = { "forcing to game": "GF", forcing: "F1", invitational: "INV", "sign-off": "", "not forcing": "" };

/** A row of notes speaks for itself. If room is short, the hand matters more to the opponents than the sentence. */
const explanationOf = ({ says, description, intent, artificial }: ReadCall, agreement?: Agreement): string => {
  const rule = agreement?.rule;
  const words = asField(says);
  if (rule?.terms.explainsOnly || (rule && rule.tier === "notes" && words.length <= LONGEST))
    return cut(words, LONGEST);
  const hand = asField(
    [agreement ? formatStatement(statementOf(agreement)) : description, INTENTS[intent]].filter(Boolean).join(", "),
  );
  const room = LONGEST - hand.length - 2;
  if (hand === "") return cut(words, LONGEST);
  const start = cut(words, room);
  return start.length > 10 || start === words ? `${start}: ${hand}` : cut(artificial ? `ART; ${hand}` : hand, LONGEST);
};

/** The auctions to explain, from their opening bids, and whether vulnerability may bear on each. */
const auctionsOf = (system: System): readonly (readonly [readonly Call[], boolean])[] => {
  const found = new Map<string, readonly [readonly Call[], boolean]>();
  const add = (whole: readonly Call[], varies = false): void => {
    const calls = fromOpening(whole);
    found.set(calls.join(), [calls, varies || (found.get(calls.join())?.[1] ?? false)]);
  };
  for (const { auctions, isByVulnerability } of CHAPTERS) for (const calls of auctions) add(calls, isByVulnerability);
  for (const [auction, , , alerts] of layoutOf(system).flatMap(([, spots]) => spots))
    if (!alerts) add(callsIn(auction));
  for (const { tier, leadUps } of conventionsOf(system))
    if (tier === "convention") for (const auction of leadUps) add(callsIn(auction));
  for (const row of notesIn(system)?.rows ?? []) {
    const { us, them } = row.table.vulnerable;
    for (const calls of row.leadUps()) add(calls, (us ?? them) !== undefined);
  }
  return [...found.values()];
};

/**
 * One auction's records. A record without leading passes serves every seat, and a later record overrides an earlier, so
 * each is written only if `known`, which it is added to, would explain the call otherwise.
 */
const recordsOf = (
  system: System,
  calls: readonly Call[],
  [us, them]: readonly [boolean, boolean],
  known: Map<string, string>,
): readonly string[] => {
  const general = calls.map(tokenOf).join("");
  return [0, 1, 2, 3].flatMap((passes) => {
    const seated = afterPasses(passes, calls);
    const leadUp = { calls: seated, vulnerable: vulnerabilityAfter(seated, us, them) };
    const cursor = cursorAt(system, { ...PLAIN_BOARD, ...leadUp });
    if (isLeft(cursor)) return [];
    const agreed = agreementsAfter(
      system,
      leadUp,
      (rule) => rule.tier !== "judgement" && (rule.call !== Pass || rule.tier === "notes"),
    );
    const context = seated.map(tokenOf).join("");
    return CALLS.flatMap((call) => {
      const [key, wider] = [`${context},${tokenOf(call)}`, `${general},${tokenOf(call)}`];
      const found = agreed.find(({ rule }) => rule.call === call);
      const otherwise = known.get(key) ?? known.get(wider);
      const read = (found ?? otherwise) === undefined ? undefined : cursor.right.meaningOf(call);
      if (!read || isLeft(read)) return [];
      const explanation = read.right.systemic ? explanationOf(read.right, found) : "No agreement";
      if (explanation === otherwise) return [];
      known.set(key, explanation);
      return [`${key},${explanation}`];
    });
  });
};

const VULNERABILITIES = [
  ["We_vulnerable_@v@N", [true, false]],
  ["They_vulnerable_@n@V", [false, true]],
  ["Both_vulnerable_@v@V", [true, true]],
] as const;

/** A system's agreements in its common auctions, and in those of its conventions and notes, as a BBOalert file. */
export const formatCardBboalert = (system: System): string => {
  const auctions = auctionsOf(system);
  const known = new Map<string, string>();
  const plain = auctions.flatMap(([calls]) => recordsOf(system, calls, [false, false], known));
  const options = VULNERABILITIES.flatMap(([name, vulnerable]) => {
    // An option's record for every seat comes after the plain ones for single seats, so it relies on none of them.
    const records = auctions.flatMap(([calls, varies]) => {
      const all = (sides: readonly [boolean, boolean]): readonly string[] => recordsOf(system, calls, sides, new Map());
      if (!varies) return [];
      const [usual, own] = [all([false, false]), all(vulnerable)];
      const callOf = (record: string): string | undefined => record.split(",")[1];
      const changed = new Set(
        [...own.filter((each) => !usual.includes(each)), ...usual.filter((each) => !own.includes(each))].map(callOf),
      );
      const lost = usual.filter((each) => !own.some((other) => callOf(other) === callOf(each)));
      return [
        ...own.filter((each) => changed.has(callOf(each))),
        ...lost.map((each) => each.replace(/[^,]*$/, "No agreement")),
      ];
    });
    return records.length > 0 ? [`Option,${name}`, ...records, "Option"] : [];
  });
  return [`BBOalert,${cut(asField(titleOf(system)), LONGEST)}`, ...plain, ...options, ""].join("\n");
};
