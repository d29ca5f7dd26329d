import type { Auction, Hand } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { hintFor } from "./hint.ts";
import { ONE_PRESS } from "./lesson-focus.ts";
import { Problem, Suited } from "./table.tsx";

interface Props {
  readonly system: System;
  readonly hand: Hand;
  readonly auction: Auction;
  readonly onTold: () => void;
}

/** A nudge. The answer has a button of its own, so that no second press of Hint can give it away. */
export const HintPanel = ({ system, hand, auction, onTold }: Props): JSX.Element => {
  const [isTold, setTold] = useState(false);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollIntoView({ block: "nearest" }), [isTold]);
  const hint = hintFor(system, hand, auction);
  if (isLeft(hint)) return <Problem message={hint.left.message} />;
  const tell = (): void => {
    setTold(true);
    onTold();
  };
  return (
    <div class="panel hint" ref={panel} {...ONE_PRESS}>
      <p>
        <Suited text={hint.right[isTold ? "answer" : "nudge"]} />
      </p>
      <p>
        <button type="button" aria-disabled={isTold} onClick={tell}>
          Show the call
        </button>{" "}
        <span class="faint">counts as a miss</span>
      </p>
    </div>
  );
};
