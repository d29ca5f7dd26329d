import type { Cost, ReviewedCall } from "@bidbox/coach";
import { gainsInWords } from "@bidbox/coach/internal";
import { type Auction, displayCall, parseCall } from "@bidbox/core";
import { bidDeal, type System } from "@bidbox/router";
import { isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Spec } from "./address.ts";
import { Contracts } from "./contracts.tsx";
import { useEngine } from "./engine.ts";
import { type Position, type PracticeBoard, STUDENT } from "./lesson.ts";
import { AuctionGrid, type Focus, Meaning, Problem, Suited } from "./table.tsx";

const GRADES = {
  best: { mark: "✓", words: "Best", tone: "good" },
  acceptable: { mark: "≈", words: "Acceptable", tone: "fair" },
  wrong: { mark: "✗", words: "Wrong", tone: "red" },
};

const shown = (call: string): string => {
  const parsed = parseCall(call);
  return isRight(parsed) ? displayCall(parsed.right) : call;
};

const costInWords = ({ amount, plain, doubled, scoring }: Cost): string => {
  const about = scoring === "MP" ? `${Math.round(amount)}% of a top` : `${amount.toFixed(1)} IMPs`;
  return `costs ${amount < 1 ? "little" : `about ${about}`}. It ${gainsInWords(-plain, -doubled, scoring)}`;
};

const CallRow = ({ graded, cost }: { graded: ReviewedCall; cost: Cost | undefined }): JSX.Element => {
  const { mark, words, tone } = GRADES[graded.grade];
  return (
    <li>
      <details open={graded.grade !== "best"}>
        <summary>
          <Suited text={shown(graded.call)} />{" "}
          <span class={tone}>
            <span aria-hidden="true">{mark}</span> {words}
          </span>
        </summary>
        <p>
          <Suited text={graded.reason} />
        </p>
        {cost && (
          <p class="faint">
            <Suited
              text={`By estimated tricks on deals that fit the auction, ${shown(graded.call)} ${costInWords(cost)}.`}
            />
          </p>
        )}
      </details>
    </li>
  );
};

const SystemAuction = ({ system, auction }: { system: System; auction: Auction }): JSX.Element => {
  const [focus, setFocus] = useState<Focus>();
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>How the system bids it</summary>
      {isOpen && (
        <>
          <div class="felt">
            <AuctionGrid auction={auction} onFocus={setFocus} label="The system's auction" />
          </div>
          <Meaning system={system} auction={auction} focus={focus} label="Meaning in the system's auction" />
        </>
      )}
    </details>
  );
};

/** The second click of a double click on the last Pass lands here. */
const ignoreSecondClick = (event: MouseEvent): void => {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
};

interface Props {
  readonly system: System;
  readonly spec: Spec;
  readonly board: PracticeBoard;
  readonly position: Position;
  readonly onPlay: (mine: readonly string[]) => void;
  readonly onNext: () => void;
  /** The panel may arrive after the move that ended the auction. */
  readonly onShown: () => void;
}

export const ResultPanel = ({ system, spec, board, position, onPlay, onNext, onShown }: Props): JSX.Element => {
  useLayoutEffect(() => {
    onShown();
  }, []);
  const { auction, grades } = position;
  const model = useMemo(() => bidDeal(system, board), [system, board]);
  const mine = grades.map(({ call }) => call);
  const wrong = grades.filter(({ grade }) => grade === "wrong").length;
  const mistake = grades.findIndex(({ grade }) => grade === "wrong");
  const played = {
    ...board,
    board: 1,
    tags: [],
    auction: auction.calls.map((call) => ({ call, alert: false, note: "" })),
  };
  const priced = useEngine(
    "review",
    { spec },
    grades.every(({ grade }) => grade === "best")
      ? undefined
      : { board: played, seat: STUDENT, scoring: board.scoring ?? "IMP" },
  );
  const pricedCalls = priced && isRight(priced) ? priced.right.calls : [];
  return (
    <section
      class={`panel result ${wrong > 0 ? "wrong" : "best"}`}
      aria-label="Result"
      tabIndex={-1}
      onClickCapture={ignoreSecondClick}
    >
      <h2>
        {wrong === 0 ? "Well bid: no mistakes" : `${wrong} ${wrong === 1 ? "mistake" : "mistakes"} on this board`}
      </h2>
      {isRight(model) ? (
        <Contracts spec={spec} deal={board.deal} mine={auction} model={model.right} />
      ) : (
        <Problem message={model.left.message} />
      )}
      <ol class="calls" aria-label="Your calls">
        {grades.map((graded, place) => (
          <CallRow key={graded.turn} graded={graded} cost={pricedCalls[place]?.cost} />
        ))}
      </ol>
      <div class="controls">
        {wrong > 0 && (
          <button type="button" class="primary" onClick={() => onPlay(mine.slice(0, mistake))}>
            Replay from the mistake
          </button>
        )}
        <button type="button" class={wrong > 0 ? "" : "primary"} onClick={onNext}>
          Next board
        </button>
        <button type="button" onClick={() => onPlay(mine.slice(0, -1))}>
          Undo
        </button>
      </div>
      {isRight(model) && model.right.calls.join() !== auction.calls.join() && (
        <SystemAuction system={system} auction={model.right} />
      )}
    </section>
  );
};
