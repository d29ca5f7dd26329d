import type { JSX } from "preact";
import { Suited } from "../../table.tsx";
import type { Systems } from "./use-shelf.ts";

/** Its buttons are never `disabled`, which would drop the focus at the last step. */
export const UndoBar = ({ systems: { shelf, trouble, undo, redo } }: { systems: Systems }): JSX.Element => {
  const [last, undone] = [shelf.past.at(-1), shelf.future.at(-1)];
  const said = undone ? `Undone: ${undone.what}.` : last ? `Last change: ${last.what}.` : "No changes yet.";
  return (
    <section class="panel changes" aria-label="Changes">
      <div class="controls">
        <button type="button" aria-disabled={!last} onClick={() => last && undo()}>
          Undo
        </button>
        <button type="button" aria-disabled={!undone} onClick={() => undone && redo()}>
          Redo
        </button>
        <p aria-live="polite">
          <Suited text={said} />
        </p>
      </div>
      {trouble && (
        <p class="remark trouble" role="alert">
          {trouble}
        </p>
      )}
    </section>
  );
};
