import { type Seat, seatAfter, seatName } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Spec } from "./address.ts";
import { useEngine } from "./engine.ts";
import type { HandoutRequest } from "./jobs/handout.ts";
import { Problem } from "./table.tsx";

interface Props {
  readonly spec: Spec;
  readonly system: System;
  readonly topic: string;
  readonly seat: Seat;
  readonly lesson?: HandoutRequest["lesson"];
}

const COUNTS = [4, 6, 8, 12, 16, 24];
const SEEDS = 1_000_000;

/** The handout is printed from a frame, so that it brings its own style and leaves the page behind. */
const Ready = ({ html, count, fileName }: { html: string; count: number; fileName: string }): JSX.Element => {
  const frame = useRef<HTMLIFrameElement>(null);
  const [href, setHref] = useState<string>();
  useEffect(() => {
    const url = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    setHref(url);
    return () => URL.revokeObjectURL(url);
  }, [html]);
  const save = (): void => Object.assign(document.createElement("a"), { href, download: fileName }).click();
  return (
    <div class="controls">
      <button type="button" class="primary" onClick={() => frame.current?.contentWindow?.print()}>
        Print {count} boards
      </button>
      <button type="button" onClick={save}>
        Save the handout
      </button>
      <iframe
        ref={frame}
        title="The handout to print"
        srcdoc={html}
        style={{ position: "fixed", top: 0, width: 0, height: 0, border: 0, visibility: "hidden" }}
      />
    </div>
  );
};

/** Deals a handout on a topic, to print or to save. */
export const HandoutPanel = ({ spec, system, topic, seat, lesson = "first" }: Props): JSX.Element => {
  const [count, setCount] = useState(8);
  const [showsAll, setShowsAll] = useState(false);
  const [dealt, setDealt] = useState<{ readonly choices: string; readonly seed: number }>();
  const wanted = { topic, count, lesson, seat: showsAll ? undefined : seat };
  // A handout is on offer only while the choices that it was dealt for stand.
  const choices = JSON.stringify([spec, wanted]);
  const request = dealt?.choices === choices ? { ...wanted, seed: dealt.seed } : undefined;
  const answer = useEngine("handout", { spec }, request);
  const fileName = `${topic}-${system.name}`.replaceAll(/[^\p{L}\p{N}]+/gu, "-");
  return (
    <div role="group" aria-label="Handout">
      <div class="controls options">
        <label>
          Boards{" "}
          <select value={count} onChange={({ currentTarget }) => setCount(Number(currentTarget.value))}>
            {COUNTS.map((each) => (
              <option key={each}>{each}</option>
            ))}
          </select>
        </label>
        <label>
          Hands on show{" "}
          <select onChange={({ currentTarget }) => setShowsAll(currentTarget.selectedIndex === 1)}>
            <option selected={!showsAll}>
              {seatName(seat)} and {seatName(seatAfter(seat, 2))}
            </option>
            <option selected={showsAll}>All four</option>
          </select>
        </label>
        <button type="button" onClick={() => setDealt({ choices, seed: Math.floor(Math.random() * SEEDS) })}>
          Deal a handout
        </button>
      </div>
      <p role="status">
        {request && !answer && "Dealing the handout…"}
        {answer && !isLeft(answer) && "The handout is ready. Its answer key starts on a new page."}
      </p>
      {answer &&
        (isLeft(answer) ? (
          <Problem message={`No handout was dealt: ${answer.left.message}`} />
        ) : (
          <Ready html={answer.right} count={count} fileName={`${fileName}.html`} />
        ))}
    </div>
  );
};
