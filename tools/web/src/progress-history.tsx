import { formatHolding, SUITS_DOWN, seatName, strainSymbol } from "@bidbox/core";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { parseBoard } from "./board-text.ts";
import type { Outcome, Played } from "./progress-record.ts";
import { Suited } from "./table.tsx";

const AT_A_TIME = 10;
const OUTCOMES: Readonly<Record<Outcome, { readonly words: string; readonly tone: string }>> = {
  open: { words: "unfinished", tone: "faint" },
  right: { words: "right", tone: "good" },
  missed: { words: "missed", tone: "red" },
  mended: { words: "right on a retry", tone: "fair" },
  uncounted: { words: "not counted", tone: "faint" },
};

const holdingsOf = ({ cards, seat }: Played): readonly string[] => {
  const board = parseBoard(cards);
  if (isLeft(board)) return [];
  const { holdings } = board.right.deal[seat];
  return SUITS_DOWN.map((suit) => strainSymbol(suit) + (formatHolding(holdings[suit]).replace("T", "10") || "–"));
};

interface Props {
  readonly boards: readonly Played[];
  readonly nameOf: (topic: string) => string;
  readonly onOpen: (board: Played) => void;
}

/** The boards played, latest first, each known by the student's hand. */
export const History = ({ boards, nameOf, onOpen }: Props): JSX.Element | null => {
  const [shown, setShown] = useState(AT_A_TIME);
  if (boards.length === 0) return null;
  return (
    <details>
      <summary>History ({boards.length})</summary>
      <ol class="history" aria-label="History">
        {boards.slice(0, shown).map((board) => (
          <li key={board.cards}>
            <button type="button" onClick={() => onOpen(board)}>
              <b>
                {holdingsOf(board).map((holding) => (
                  <>
                    <span class="holding">
                      <Suited text={holding} />
                    </span>{" "}
                  </>
                ))}
              </b>
              {nameOf(board.topic)}, as {seatName(board.seat)}:{" "}
              <span class={OUTCOMES[board.outcome].tone}>{OUTCOMES[board.outcome].words}</span>
            </button>
          </li>
        ))}
      </ol>
      {boards.length > AT_A_TIME && (
        <p>
          <button type="button" aria-disabled={shown >= boards.length} onClick={() => setShown(shown + AT_A_TIME)}>
            {shown < boards.length ? "Earlier boards" : "No earlier boards"}
          </button>
        </p>
      )}
    </details>
  );
};
