import { type Auction, seatAfter } from "@bidbox/core";
import type { System } from "@bidbox/router";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Spec } from "./address.ts";
import { alertedIn, type Lesson, leaderOf } from "./lesson.ts";
import { Folded } from "./lesson-fold.tsx";
import { Makeable } from "./makeable.tsx";
import { Meaning } from "./meaning.tsx";
import { RankedLeads } from "./ranked-leads.tsx";
import { AuctionGrid, type Focus } from "./table.tsx";

interface Props {
  readonly system: System;
  readonly spec: Spec;
  readonly lesson: Lesson;
  readonly model: Auction;
}

const SystemAuction = ({ system, lesson, model }: Props): JSX.Element => {
  const [focus, setFocus] = useState<Focus>();
  return (
    <>
      <div class="felt">
        <AuctionGrid
          auction={model}
          alerted={alertedIn(system, model)}
          onFocus={setFocus}
          label="The system's auction"
        />
      </div>
      <Meaning
        {...{ system, focus }}
        auction={model}
        hands={lesson.board.deal}
        label="Meaning in the system's auction"
      />
    </>
  );
};

/** What there is to study once all four hands are on show. */
export const ResultDetails = (props: Props): JSX.Element => {
  const { spec, lesson, model } = props;
  const { board, auction } = lesson;
  const partner = seatAfter(lesson.seat, 2);
  return (
    <>
      {model.calls.join() !== auction.calls.join() && (
        <Folded title="How the system bids it">
          <SystemAuction {...props} />
        </Folded>
      )}
      {leaderOf(lesson) === partner && (
        <Folded title="What should partner lead?">
          <p>These are ranked from partner's cards and the auction alone, so they show what your calls suggested.</p>
          <RankedLeads systems={{ spec }} hand={board.deal[partner]} auction={auction} />
        </Folded>
      )}
      <Makeable spec={spec} deal={board.deal} auction={auction} />
    </>
  );
};
