import { contractOf, formatCall, formatContract, formatDeal } from "@bidbox/core";
import { toUndefined } from "fp-ts/lib/Option.js";
import type { Board, ExplainedAuction } from "./board.ts";
import { inert, rowsOf } from "./layout.ts";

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
/** These describe an earlier auction and its play, or head a section that was not read. */
const OUTDATED = /^(Auction|Play|Note|Score|ScoreIMP|ScoreMP|ScorePercentage|ScoreRubber|Lead|.+Table)$/;

const tag = (name: string, value: string): string => `[${name} "${inert(value).replaceAll(/["\\]/g, "\\$&")}"]`;

/** One game in PBN export format, with each alert as a note. */
export const formatPbn = (board: Board, auction: ExplainedAuction): string => {
  const contract = toUndefined(contractOf(auction));
  const values = new Map([
    ...board.tags.filter(([name]) => !OUTDATED.test(name)),
    ["Board", String(board.board)],
    ["Dealer", board.dealer],
    ["Vulnerable", board.vulnerable],
    ["Deal", formatDeal(board.deal)],
    ["Declarer", contract?.declarer ?? ""],
    ["Contract", contract ? formatContract(contract) : "Pass"],
    ["Result", contract ? "?" : ""],
  ]);
  const alerts = auction.decisions.filter(({ alert }) => alert);
  const calls = auction.decisions.map(
    (each) => formatCall(each.call) + (each.alert ? ` =${alerts.indexOf(each) + 1}=` : ""),
  );
  const others = [...values.keys()].filter((name) => !LEADING_TAGS.includes(name)).sort();
  return [
    ...[...LEADING_TAGS, ...others].map((name) => tag(name, values.get(name) ?? "?")),
    tag("Auction", board.dealer),
    ...rowsOf(4, calls).map((row) => row.join(" ")),
    ...alerts.map(({ meaning }, index) => tag("Note", `${index + 1}:${meaning}`)),
    "\n",
  ].join("\n");
};
