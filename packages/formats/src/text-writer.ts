import {
  type Contract,
  contractOf,
  type Deal,
  displayCall,
  formatHolding,
  type Hand,
  type Seat,
  SUITS_DOWN,
  seatAfter,
  seatName,
  strainSymbol,
} from "@bidbox/core";
import { match } from "fp-ts/lib/Option.js";
import type { Board, ExplainedAuction, ExplainedCall } from "./board.ts";
import { inert, rowsOf } from "./layout.ts";

const HAND_WIDTH = 18;
const CALL_WIDTH = 8;
const COLUMNS: readonly Seat[] = ["W", "N", "E", "S"];

const handLines = (seat: Seat, hand: Hand): readonly string[] => [
  `${seatName(seat)} (${hand.hcp})`,
  ...SUITS_DOWN.map((suit) => `${strainSymbol(suit)} ${formatHolding(hand.holdings[suit]) || "—"}`),
];

const diagram = (deal: Deal): readonly string[] => {
  const centred = (seat: Seat): readonly string[] =>
    handLines(seat, deal[seat]).map((line) => " ".repeat(HAND_WIDTH) + line);
  const east = handLines("E", deal.E);
  return [
    ...centred("N"),
    ...handLines("W", deal.W).map((line, row) => line.padEnd(2 * HAND_WIDTH) + east[row]),
    ...centred("S"),
  ];
};

const marked = ({ call, alert }: ExplainedCall): string => displayCall(call) + (alert ? "*" : "");

const grid = ({ dealer, decisions }: ExplainedAuction): readonly string[] =>
  rowsOf(4, [
    ...COLUMNS.map(seatName),
    ...COLUMNS.slice(0, COLUMNS.indexOf(dealer)).map(() => ""),
    ...decisions.map(marked),
  ]).map((row) =>
    row
      .map((cell) => cell.padEnd(CALL_WIDTH))
      .join("")
      .trimEnd(),
  );

const outcome = match(
  () => "Passed out.",
  ({ level, strain, risk, declarer }: Contract) =>
    `Contract: ${level}${strainSymbol(strain)}${risk} by ${seatName(declarer)}.`,
);

const auctionLines = (auction: ExplainedAuction): readonly string[] => [
  "",
  ...grid(auction),
  "",
  ...auction.decisions.map(
    (each, turn) => `${seatAfter(auction.dealer, turn)} ${marked(each).padEnd(5)} ${inert(each.meaning)}`,
  ),
  "",
  outcome(contractOf(auction)),
];

/** One board for reading: the hands and, once bid, the auction in four columns with what each call means. An alert is starred. */
export const formatText = (board: Board, auction?: ExplainedAuction): string =>
  [
    `Board ${inert(String(board.board))}. Dealer ${seatName(board.dealer)}. Vulnerable: ${board.vulnerable}.`,
    "",
    ...diagram(board.deal),
    ...(auction ? auctionLines(auction) : []),
    "\n",
  ].join("\n");
