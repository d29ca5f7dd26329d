import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { History } from "./progress-history.tsx";
import type { Missed, Played } from "./progress-record.ts";
import type { Fault, ProgressStore } from "./progress-store.ts";

const FAULTS: Readonly<Record<Fault, string>> = {
  damaged: "Your saved progress is damaged. It is left as it is, and new boards are not being counted.",
  newer:
    "Your progress was saved by a newer version of this page. It is left as it is, and new boards are not being counted.",
  refused: "This browser will not store your progress, so boards are not being counted.",
};

interface Props {
  readonly store: ProgressStore;
  readonly system: string;
  readonly nameOf: (topic: string) => string;
  readonly onOpen: (board: Played) => void;
  readonly onRetry: (board: Missed) => void;
}

export const ProgressPanel = ({ store: { stored, erase }, system, nameOf, onOpen, onRetry }: Props): JSX.Element => {
  const eraser = (
    <button type="button" onClick={() => confirm("Erase your saved progress for good?") && erase()}>
      Erase progress
    </button>
  );
  if (isLeft(stored))
    return (
      <section class="panel error" aria-label="Progress">
        <p role="alert">{FAULTS[stored.left]}</p>
        {stored.left !== "refused" && eraser}
      </section>
    );
  const { topics, missed, history } = stored.right;
  return (
    <section class="panel" aria-label="Progress">
      <h2>Your progress</h2>
      <ul class="rows">
        {topics.map(({ topic, boards, right, recent }) => {
          const waiting = missed.filter((board) => board.topic === topic && board.system === system);
          const [oldest] = waiting;
          return (
            <li key={topic}>
              <div>
                <b>{nameOf(topic)}</b>: {right} of {boards} right{" "}
                <span role="note" aria-label={`${recent.filter(Boolean).length} of the last ${recent.length}`}>
                  {recent.map((isRight) => (
                    <span class={isRight ? "good" : "red"}>{isRight ? "✓" : "✗"}</span>
                  ))}
                </span>
              </div>
              {oldest && (
                <button type="button" onClick={() => onRetry(oldest)}>
                  Retry missed ({waiting.length})
                </button>
              )}
            </li>
          );
        })}
      </ul>
      <History boards={history.filter((board) => board.system === system)} nameOf={nameOf} onOpen={onOpen} />
      {eraser}
    </section>
  );
};
