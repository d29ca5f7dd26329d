import { cardOf } from "@bidbox/coach";
import { notesOf } from "@bidbox/coach/internal";
import type { System } from "@bidbox/router";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Suited } from "../table.tsx";

export const CardPanel = ({ system }: { system: System }): JSX.Element => (
  <section class="panel" aria-label="Convention card">
    <h2>Convention card</h2>
    <div class="notes">
      {Object.values(useMemo(() => cardOf(system), [system]).conventions).map((entry) => (
        <details key={entry.id}>
          <summary>{entry.name}</summary>
          {notesOf({ ...entry, options: [] }).map(([heading, text]) => (
            <p>
              <b>{heading}:</b> <Suited text={text} />
            </p>
          ))}
        </details>
      ))}
    </div>
  </section>
);
