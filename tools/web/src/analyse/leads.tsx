import { contractOf, hasEnded, SEATS, SUITS_DOWN, seatAfter, seatName, standingOf } from "@bidbox/core";
import { RANKS } from "@bidbox/core/internal";
import type { Board } from "@bidbox/formats";
import { playOn } from "@bidbox/formats/internal";
import type { Card } from "@bidbox/solver";
import { toUndefined } from "fp-ts/lib/Option.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RankedLeads } from "../ranked-leads.tsx";
import type { Study } from "./study.ts";
import type { Seating } from "./work.ts";

const leadOn = (board: Board): Card | undefined => {
  const [letter = "", rank = ""] = playOn(board).cards[0]?.card ?? "";
  const suit = SUITS_DOWN.find((each) => "CDHS".charAt(each) === letter);
  return suit === undefined ? undefined : { suit, rank: RANKS.indexOf(rank) };
};

/** The leads against a contract that was bid. They take long, so where there is more to see they wait to be asked for. */
export const Leads = ({ seating, study }: { seating: Seating; study: Study }): JSX.Element | null => {
  const { deal, auction, record, isPlayed } = study;
  const [asked, setAsked] = useState<boolean>();
  const contract = isPlayed && hasEnded(standingOf(auction.calls)) ? toUndefined(contractOf(auction)) : undefined;
  const leader = contract && seatAfter(contract.declarer, 1);
  const hand = leader && deal[leader];
  if (!leader || !hand) return null;
  const isOpen = asked ?? SEATS.filter((seat) => deal[seat]).length === 1;
  return (
    <details class="panel" open={isOpen} onToggle={({ currentTarget: { open } }) => open === isOpen || setAsked(open)}>
      <summary>{seatName(leader)}'s opening lead</summary>
      {isOpen && (
        <RankedLeads systems={seating.systems} {...{ hand, auction }} led={record?.auction && leadOn(record)} />
      )}
    </details>
  );
};
