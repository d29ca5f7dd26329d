import { hasEnded, SEATS, type Seat, seatName, seatToCall, standingOf } from "@bidbox/core";
import type { JSX } from "preact";
import type { Study } from "./study.ts";

/** What the choice of a seat keeps from the user, and the words on the button that gives it back. */
const withheld = ({ deal, auction, record, isPlayed }: Study, seat: Seat): readonly [string, string] | undefined => {
  const [mine, next] = [seatName(seat), seatToCall(auction)];
  const known = SEATS.filter((each) => deal[each]);
  const isTypedHand = !record && known.length === 1 && known[0] === seat;
  if (isTypedHand)
    return next === seat || hasEnded(standingOf(auction.calls))
      ? undefined
      : [
          `Your seat is ${mine}, so this is ${mine}'s hand. But ${seatName(next)} is next to call.`,
          `Give the hand to ${seatName(next)}`,
        ];
  if (!isPlayed || known.every((each) => each === seat)) return undefined;
  const effect = deal[seat] ? `so only ${mine}'s calls are marked` : "whose hand is not known, so no call is marked";
  return [`Your seat is ${mine}, ${effect}.`, "Grade every seat"];
};

interface Props {
  readonly study: Study;
  readonly seat: Seat | undefined;
  readonly onClear: () => void;
}

/** A seat outlasts the hand that it was chosen for, so it says when it changes the answer. */
export const SeatNote = ({ study, seat, onClear }: Props): JSX.Element | null => {
  const [effect, remedy] = (seat && withheld(study, seat)) ?? [];
  return effect ? (
    <p class="panel seat-note">
      {effect}{" "}
      <button type="button" onClick={onClear}>
        {remedy}
      </button>
    </p>
  ) : null;
};
