import { formatCall, formatContract, formatDeal } from "@bidbox/core";
import type { Board, BoardTag, ExplainedAuction } from "./board.ts";
import { inert, rowsOf } from "./layout.ts";
import { outcomeOf, rebid } from "./rebid.ts";

/** The lines that start a PBN file. */
export const PBN_HEADER = "% PBN 2.1\n% EXPORT\n%Content-type: text/x-pbn; charset=UTF-8\n\n";

const LEADING_TAGS = [
  "Event",
  "Site",
  "Date",
  "Board",
  "West",
  "North",
  "East",
  "South",
  "Dealer",
  "Vulnerable",
  "Deal",
  "Scoring",
  "Declarer",
  "Contract",
  "Result",
];

/** A value of "#" or "##…" would be read as a copy of another, so a space keeps it as text. */
const escaped = (value: string): string =>
  inert(value)
    .replace(/^(#$|##)/, " $1")
    .replaceAll(/["\\]/g, "\\$&");

/** Outside its quoted cells, a section may hold nothing that starts a tag or a comment. */
const sectionLine = (line: string): string =>
  inert(line).replaceAll(/"[^"]*"|^%|["[{;]/g, (piece) => (piece.length > 1 ? piece : " "));

const tagLines = ([name, value, section = []]: BoardTag): readonly string[] => [
  // In a table's heading, a backslash introduces a column's width.
  `[${name.replaceAll(/\W/g, "_")} "${name.endsWith("Table") ? escaped(value).replaceAll(/\\\\(?=\d)/g, "\\") : escaped(value)}"]`,
  ...section.map(sectionLine).filter((line) => line.trim() !== ""),
];

const auctionTags = (board: Board, isEveryNoteWanted: boolean): readonly BoardTag[] => {
  if (!board.auction) return [];
  const noted = board.auction.filter(({ alert, note }) => note !== "" && (alert || isEveryNoteWanted));
  const words = board.auction.map(
    (each) => formatCall(each.call) + (noted.includes(each) ? ` =${noted.indexOf(each) + 1}=` : each.alert ? "!" : ""),
  );
  const rows = rowsOf(4, words).map((row) => row.join(" "));
  return [
    ["Auction", board.dealer, outcomeOf(board) ? rows : [...rows, "*"]],
    ...noted.map(({ note }, index): BoardTag => ["Note", `${index + 1}:${note}`]),
  ];
};

/** One game in PBN export format. A fresh auction replaces the recorded one, and each of its alerts becomes a note. */
export const formatPbn = (given: Board, auction?: ExplainedAuction): string => {
  const board = rebid(given, auction);
  const outcome = outcomeOf(board);
  const own: Readonly<Record<string, string>> = {
    Board: String(board.board),
    Dealer: board.dealer,
    Vulnerable: board.vulnerable,
    Deal: formatDeal(board.deal),
  };
  const implied: Readonly<Record<string, string>> =
    outcome === "Pass"
      ? { Declarer: "", Contract: "Pass", Result: "" }
      : outcome
        ? { Declarer: outcome.declarer, Contract: formatContract(outcome) }
        : {};
  const recorded = (name: string): string | undefined =>
    board.tags.find(([each, value]) => each === name && value !== "?")?.[1];
  const others = board.tags.filter(([name]) => !LEADING_TAGS.includes(name));
  const isLate = ([name, , section]: BoardTag): boolean => section !== undefined || name === "Play" || name === "Note";
  const tags = [
    ...LEADING_TAGS.map((name): BoardTag => [name, own[name] ?? recorded(name) ?? implied[name] ?? "?"]),
    ...others.filter((tag) => !isLate(tag)).toSorted(([a], [b]) => Number(a > b) - Number(a < b)),
    ...auctionTags(board, auction === undefined),
    ...others.filter(isLate),
  ];
  return `${tags.flatMap(tagLines).join("\n")}\n\n`;
};
