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

const auctionSection = ({ dealer, decisions }: ExplainedAuction): readonly string[] => {
  const alerts = decisions.filter(({ alert }) => alert);
  const calls = decisions.map((each) => formatCall(each.call) + (each.alert ? ` =${alerts.indexOf(each) + 1}=` : ""));
  return [
    tag("Auction", dealer),
    ...rowsOf(4, calls).map((row) => row.join(" ")),
    ...alerts.map(({ meaning }, index) => tag("Note", `${index + 1}:${meaning}`)),
  ];
};

/** One game in PBN export format. If it has been bid, each alert becomes a note. */
export const formatPbn = (board: Board, auction?: ExplainedAuction): string => {
  const contract = auction && toUndefined(contractOf(auction));
  const isPassedOut = auction !== undefined && contract === undefined;
  const values = new Map([
    ...board.tags.filter(([name]) => !OUTDATED.test(name)),
    ["Board", String(board.board)],
    ["Dealer", board.dealer],
    ["Vulnerable", board.vulnerable],
    ["Deal", formatDeal(board.deal)],
    ["Declarer", contract?.declarer ?? (isPassedOut ? "" : "?")],
    ["Contract", contract ? formatContract(contract) : isPassedOut ? "Pass" : "?"],
    ["Result", isPassedOut ? "" : "?"],
  ]);
  const others = [...values.keys()].filter((name) => !LEADING_TAGS.includes(name)).sort();
  return [
    ...[...LEADING_TAGS, ...others].map((name) => tag(name, values.get(name) ?? "?")),
    ...(auction ? auctionSection(auction) : []),
    "\n",
  ].join("\n");
};
