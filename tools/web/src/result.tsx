import type { Grade } from "@bidbox/coach";
import { headingOf } from "@bidbox/coach/internal";
import type { Call } from "@bidbox/core";
import { bidDeal, type System } from "@bidbox/router";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Spec } from "./address.ts";
import { LeadQuestion } from "./lead-question.tsx";
import { type Lesson, leaderOf } from "./lesson.ts";
import type { Attempt } from "./lesson-attempt.ts";
import { ONE_PRESS } from "./lesson-focus.ts";
import { BothContracts } from "./result-contracts.tsx";
import { ResultDetails } from "./result-details.tsx";
import { callInWords, costInWords, STANDINGS } from "./result-words.ts";
import { Problem, Suited } from "./table.tsx";

const GRADES = {
  best: { mark: "✓", words: "Best", tone: "good" },
  acceptable: { mark: "≈", words: "Acceptable", tone: "fair" },
  wrong: { mark: "✗", words: "Wrong", tone: "red" },
};
const WORST_FIRST = ["wrong", "acceptable", "best"] as const;

const CallRow = ({ graded: { call, grade, reason, cost } }: { graded: Grade }): JSX.Element => {
  const { mark, words, tone } = GRADES[grade];
  return (
    <li>
      <details open={grade !== "best"}>
        <summary>
          <Suited text={callInWords(call)} />{" "}
          <span class={tone}>
            <span aria-hidden="true">{mark}</span> {words}
          </span>
        </summary>
        <p>
          <Suited text={reason} />
        </p>
        {cost && (
          <p class="faint">
            <Suited text={costInWords(call, cost)} />
          </p>
        )}
      </details>
    </li>
  );
};

interface Props {
  readonly system: System;
  readonly spec: Spec;
  readonly lesson: Lesson;
  readonly attempt: Attempt;
  /** False until a student who is on lead has led: tricks, and the system's auction, would give the layout away. */
  readonly isFaceUp: boolean;
  readonly onLed: () => void;
  readonly onPlay: (mine: readonly Call[]) => void;
  readonly onNext: () => void;
  /** The panel may arrive after the move that ended the auction. */
  readonly onShown: () => void;
}

export const ResultPanel = (props: Props): JSX.Element => {
  const { system, spec, lesson, attempt, isFaceUp, onLed, onPlay, onNext, onShown } = props;
  const { board, seat, auction } = lesson;
  const [isLeadSkipped, setLeadSkipped] = useState(isFaceUp);
  useLayoutEffect(() => {
    onShown();
  }, [isLeadSkipped]);
  const skipLead = (): void => {
    setLeadSkipped(true);
    onLed();
  };
  const model = useMemo(() => bidDeal(system, board), [system, board]);
  const mine = lesson.mine.map(({ call }) => call);
  const grades = attempt.grades && isRight(attempt.grades) ? attempt.grades.right : undefined;
  const worst = WORST_FIRST.find((each) => grades?.some(({ grade }) => grade === each));
  const mistake = grades?.findIndex(({ grade }) => grade === "wrong") ?? -1;
  return (
    <section class={`panel result ${worst ?? ""}`} aria-label="Result" tabIndex={-1} {...ONE_PRESS}>
      <h2 aria-live="polite">{grades ? headingOf(grades) : attempt.grades ? "Not graded" : "Grading…"}</h2>
      {attempt.grades && isLeft(attempt.grades) && <Problem message={attempt.grades.left.message} />}
      {leaderOf(lesson) === seat && !isLeadSkipped && (
        <LeadQuestion {...{ spec, auction, seat }} deal={board.deal} onAnswered={onLed} />
      )}
      {isLeft(model) && <Problem message={model.left.message} />}
      {isFaceUp && isRight(model) && <BothContracts {...{ spec, lesson, grades }} model={model.right} />}
      <div class="controls">
        {!isFaceUp && (
          <button type="button" onClick={skipLead}>
            Skip the lead
          </button>
        )}
        <button type="button" class={isFaceUp ? "primary" : ""} onClick={onNext}>
          Next board
        </button>
        <button type="button" disabled={mine.length === 0} onClick={() => onPlay(mine.slice(0, -1))}>
          Undo
        </button>
        {mistake >= 0 && (
          <button type="button" onClick={() => onPlay(mine.slice(0, mistake))}>
            Replay from the mistake
          </button>
        )}
      </div>
      <ol class="calls" aria-label="Your calls">
        {grades?.map((graded) => (
          <CallRow graded={graded} />
        ))}
      </ol>
      {grades && attempt.outcome !== "open" && <p class="faint">{STANDINGS[attempt.outcome ?? "uncounted"]}</p>}
      {isFaceUp && isRight(model) && <ResultDetails {...{ system, spec, lesson }} model={model.right} />}
    </section>
  );
};
