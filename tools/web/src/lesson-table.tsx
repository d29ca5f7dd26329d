import type { Grade } from "@bidbox/coach";
import type { Call } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Spec } from "./address.ts";
import { BiddingBox } from "./bidding-box.tsx";
import { alertedIn, isOver, type Lesson, leaderOf } from "./lesson.ts";
import { type Ledger, useAttempt } from "./lesson-attempt.ts";
import { keepPlace, ONE_PRESS } from "./lesson-focus.ts";
import { Meaning } from "./meaning.tsx";
import { onDemand } from "./on-demand.tsx";
import { AuctionGrid, Cards, type Focus, Problem, Suited, seatsFrom } from "./table.tsx";

const HintPanel = onDemand(async () => (await import("./hint-panel.tsx")).HintPanel);
const ResultPanel = onDemand(async () => (await import("./result.tsx")).ResultPanel);

const VERDICTS = { best: "Well bid", acceptable: "Acceptable", wrong: "Not this time" };

const GradePanel = ({ grade }: { grade: Grade | undefined }): JSX.Element => (
  <section class={`panel grade ${grade?.grade ?? ""}`} role="status" aria-label="Grade">
    <h2>{grade ? VERDICTS[grade.grade] : "Grading…"}</h2>
    {grade && (
      <p>
        <Suited text={grade.reason} />
      </p>
    )}
  </section>
);

interface Props {
  readonly system: System;
  readonly spec: Spec;
  readonly lesson: Lesson;
  readonly ledger: Ledger;
  readonly onPlay: (mine: readonly Call[]) => void;
  readonly onNext: () => void;
}

/** One board, from the first call to the result. */
export const LessonTable = ({ system, spec, lesson, ledger, onPlay, onNext }: Props): JSX.Element => {
  const { board, seat, auction } = lesson;
  const hand = board.deal[seat];
  const mine = lesson.mine.map(({ call }) => call);
  const attempt = useAttempt(spec, lesson, ledger);
  const { grades } = attempt;
  const alerted = useMemo(() => alertedIn(system, auction), [system, auction]);
  const [focus, setFocus] = useState<Focus>();
  const [isHinted, setHinted] = useState(false);
  /** The auction after which the student has chosen a lead. */
  const [ledAt, setLedAt] = useState<string>();
  const now = auction.calls.join();
  const hasEnded = isOver(lesson);
  const isFaceUp = hasEnded && (leaderOf(lesson) !== seat || ledAt === now);

  const table = useRef<HTMLDivElement>(null);
  const moves = useRef(0);
  useLayoutEffect(() => {
    setFocus(undefined);
    setHinted(false);
    if (moves.current++ > 0) keepPlace(table.current);
    if (mine.length > 0) void ResultPanel.fetch();
  }, [now]);
  const play = (calls: readonly Call[]): void => {
    attempt.noteCalls(calls);
    onPlay(calls);
  };

  return (
    <div class="lesson" ref={table}>
      <div class="felt">
        <AuctionGrid auction={auction} alerted={alerted} onFocus={setFocus} />
        <Cards seat={seat} hand={hand} />
      </div>
      <div class="play">
        {hasEnded ? (
          <ResultPanel
            key={now}
            {...{ system, spec, lesson, attempt, isFaceUp, onNext }}
            onPlay={play}
            onLed={() => setLedAt(now)}
            onShown={() => keepPlace(table.current)}
          />
        ) : (
          <>
            <BiddingBox auction={auction} onFocus={setFocus} onCall={(call) => play([...mine, call])} />
            <div class="controls help" {...ONE_PRESS}>
              <button type="button" aria-expanded={isHinted} onClick={() => setHinted(true)}>
                Hint
              </button>
              <button type="button" disabled={mine.length === 0} onClick={() => play(mine.slice(0, -1))}>
                Undo
              </button>
            </div>
          </>
        )}
      </div>
      <div class="coach">
        <div role="status">
          {isHinted && !hasEnded && <HintPanel {...{ system, hand, auction }} onTold={attempt.noteTold} />}
        </div>
        {!hasEnded &&
          mine.length > 0 &&
          (grades && isLeft(grades) ? (
            <Problem message={grades.left.message} />
          ) : (
            <GradePanel grade={grades?.right.at(-1)} />
          ))}
        <Meaning {...{ system, auction, focus }} hands={isFaceUp ? board.deal : { [seat]: hand }} />
        {isFaceUp && (
          <div class="felt others">
            {seatsFrom(seat)
              .slice(1)
              .map((other) => (
                <Cards seat={other} hand={board.deal[other]} />
              ))}
          </div>
        )}
      </div>
    </div>
  );
};
