import type { Result } from "@bidbox/core";
import { isLeft } from "fp-ts/lib/Either.js";
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { sentence } from "./words.ts";

/** Asks again for everything on show. */
export const Retry = createContext<(() => void) | undefined>(undefined);

/** Whether the fault was the engine's, which may not have loaded, and not the board's. */
export const canBeRetried = (answer: Result<unknown> | undefined): boolean =>
  answer !== undefined && isLeft(answer) && answer.left.code === "plugin-failed";

export const TryAgain = (): JSX.Element => (
  <button type="button" onClick={useContext(Retry)}>
    Try again
  </button>
);

/** Why an answer did not come, if it did not. */
export const Failure = ({ answer }: { answer: Result<unknown> | undefined }): JSX.Element | null =>
  answer && isLeft(answer) ? (
    <div class="panel error" role="alert">
      <p>{sentence(answer.left.message)}</p>
      {canBeRetried(answer) && <TryAgain />}
    </div>
  ) : null;
