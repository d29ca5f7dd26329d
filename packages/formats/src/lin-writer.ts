import { formatCall, formatHolding, type Hand, SUITS_DOWN, seatName } from "@bidbox/core";
import type { Board, ExplainedAuction, RecordedCall } from "./board.ts";
import { inert } from "./layout.ts";
import { LIN_SEATS } from "./lin-record.ts";
import { cardsPlayed } from "./play.ts";
import { outcomeOf, rebid, tagValue } from "./rebid.ts";

const VULNERABILITIES = { None: "o", NS: "n", EW: "e", All: "b" } as const;

/** LIN has no escapes, so a bar in a value becomes a broken one. */
const field = (key: string, value: string): string => `${key}|${inert(value).replaceAll("|", "¦")}|`;

const handText = (hand: Hand | undefined): string =>
  hand ? SUITS_DOWN.map((suit) => "CDHS".charAt(suit) + formatHolding(hand.holdings[suit])).join("") : "";

const callFields = ({ call, alert, note }: RecordedCall): string =>
  field("mb", (["p", "d", "r"][call] ?? formatCall(call).replace("NT", "N")) + (alert ? "!" : "")) +
  (note === "" ? "" : field("an", note));

const playFields = (board: Board): readonly string[] => {
  const contract = outcomeOf(board);
  const play = board.tags.find(([name]) => name === "Play");
  const cards = play && typeof contract === "object" ? cardsPlayed(play, contract) : [];
  const result = tagValue(board, "Result") ?? "";
  return [
    ...cards.map((card) => field("pc", card)),
    ...(cards.length < 52 && /^\d+$/.test(result) ? [field("mc", result)] : []),
  ];
};

const linText = (board: Board): string =>
  [
    field("pn", LIN_SEATS.map((seat) => tagValue(board, seatName(seat))?.replaceAll(",", " ") ?? "").join(",")),
    field("st", ""),
    field("md", LIN_SEATS.indexOf(board.dealer) + 1 + LIN_SEATS.map((seat) => handText(board.deal[seat])).join(",")),
    field("rh", ""),
    field("ah", `Board ${board.board}`),
    field("sv", VULNERABILITIES[board.vulnerable]),
    ...(board.auction ?? []).map(callFields),
    ...playFields(board),
    field("pg", ""),
  ].join("");

/** One board as a line of BBO's LIN. A fresh auction replaces the recorded one. */
export const formatLin = (board: Board, auction?: ExplainedAuction): string => `${linText(rebid(board, auction))}\n`;

const percent = (character: string): string => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;

/** One board as a link to BBO's handviewer, on a line of its own. */
export const formatLink = (board: Board, auction?: ExplainedAuction): string =>
  `https://www.bridgebase.com/tools/handviewer.html?lin=${encodeURIComponent(linText(rebid(board, auction)).replaceAll(/\p{Cs}/gu, "\uFFFD")).replaceAll(/[!'()*]/g, percent)}\n`;
