import { type Contract, Notrump, parseSeat, SEATS, seatAfter } from "@bidbox/core";
import { RANKS } from "@bidbox/core/internal";
import { isRight } from "fp-ts/lib/Either.js";
import type { BoardTag } from "./board.ts";
import { rowsOf } from "./layout.ts";

// PBN lists each trick in fixed columns from the opening leader's; LIN lists the cards as they were played.

const isCard = (word: string | undefined): word is string => /^[SHDC][2-9TJQKA]$/.test(word ?? "");

/** How many places after the leader the trick is won. */
const winnerOf = (trick: readonly string[], { strain }: Contract): number => {
  const power = (card: string): number =>
    (strain !== Notrump && card.startsWith("CDHS".charAt(strain))
      ? 40
      : card.charAt(0) === trick[0]?.charAt(0)
        ? 20
        : 0) + RANKS.indexOf(card.charAt(1));
  const powers = trick.map(power);
  return powers.indexOf(Math.max(...powers));
};

/** The Play tag for cards in the order played. */
export const playTag = (cards: readonly string[], contract: Contract): BoardTag => {
  let leader = 0;
  const rows = rowsOf(4, cards.map((card) => card.toUpperCase()).filter(isCard)).map((trick) => {
    const row = SEATS.map((_, column) => trick[(column - leader) & 3] ?? "-").join(" ");
    leader += winnerOf(trick, contract);
    return row;
  });
  return ["Play", seatAfter(contract.declarer, 1), cards.length < 52 ? [...rows, "*"] : rows];
};

/** The cards of a Play tag in the order played, as far as that order is known. */
export const cardsPlayed = ([, first, section = []]: BoardTag, contract: Contract): readonly string[] => {
  const seat = parseSeat(first);
  const cards: string[] = [];
  let leader = isRight(seat) ? SEATS.indexOf(seatAfter(contract.declarer, 1)) - SEATS.indexOf(seat.right) : 0;
  for (const row of rowsOf(
    4,
    section
      .join(" ")
      .toUpperCase()
      .match(/[SHDC][2-9TJQKA]|-/g) ?? [],
  )) {
    const trick = SEATS.map((_, turn) => row[(leader + turn) & 3] ?? "-");
    const known = trick.includes("-") ? trick.slice(0, trick.indexOf("-")) : trick;
    cards.push(...known);
    if (known.length < 4) break;
    leader += winnerOf(trick, contract);
  }
  return cards;
};
