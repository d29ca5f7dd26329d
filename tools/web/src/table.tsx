import {
  type Auction,
  type Call,
  displayCall,
  formatHolding,
  type Hand,
  isVulnerable,
  SEATS,
  type Seat,
  SUITS_DOWN,
  seatAfter,
  seatName,
  strainName,
  strainSymbol,
} from "@bidbox/core";
import type { JSX } from "preact";

/** Text with its red suits in red. */
export const Suited = ({ text }: { text: string }): JSX.Element => (
  <>{text.split(/([♥♦])/).map((part, place) => (place % 2 ? <span class="red">{part}</span> : part))}</>
);

export const Problem = ({ message }: { message: string }): JSX.Element => (
  <p class="panel error" role="alert">
    {message}
  </p>
);

const CARD_CLASSES = ["card shaded", "card red", "card red shaded", "card"];

export const Cards = ({ seat, hand }: { seat: Seat; hand: Hand }): JSX.Element => (
  <section aria-label={`${seatName(seat)}'s hand`}>
    <h2>
      {seatName(seat)} · {hand.hcp} HCP
    </h2>
    <div class="cards">
      {SUITS_DOWN.filter((suit) => hand.lengths[suit] > 0).map((suit) => (
        <div>
          {Array.from(formatHolding(hand.holdings[suit]), (letter) => letter.replace("T", "10")).map((rank) => (
            <span class={CARD_CLASSES[suit]} role="img" aria-label={`${rank} of ${strainName(suit)}`}>
              {rank}
              <br />
              {strainSymbol(suit)}
            </span>
          ))}
        </div>
      ))}
    </div>
  </section>
);

/** A call that the player is pointing at: one that was made on a turn, or one that might be. */
export type Focus = { readonly turn: number; readonly call: Call };

const COLUMNS: readonly Seat[] = ["W", "N", "E", "S"];

export const AuctionGrid = ({
  auction,
  onFocus,
  label = "Auction",
  alerted = [],
}: {
  auction: Auction;
  label?: string;
  /** The turns whose calls are marked as alerted. */
  alerted?: readonly number[];
  onFocus: (focus: Focus) => void;
}): JSX.Element => (
  <section aria-label={label}>
    <h2>
      Dealer {seatName(auction.dealer)} · Vulnerable: {auction.vulnerable}
      {auction.scoring === "MP" && " · Matchpoints"}
    </h2>
    <div class="auction">
      {COLUMNS.map((seat) => (
        <b class={isVulnerable(seat, auction.vulnerable) ? "vulnerable" : ""}>{seatName(seat)}</b>
      ))}
      {COLUMNS.slice(0, COLUMNS.indexOf(auction.dealer)).map(() => (
        <span />
      ))}
      {auction.calls.map((call, turn) => {
        const show = (): void => onFocus({ turn, call });
        const alert = alerted.includes(turn) && { class: "alerted", "aria-label": `${displayCall(call)}, alerted` };
        return (
          <button type="button" {...alert} onMouseEnter={show} onFocus={show} onClick={show}>
            <Suited text={displayCall(call)} />
          </button>
        );
      })}
    </div>
  </section>
);

/** The seats clockwise from one. */
export const seatsFrom = (first: Seat): readonly Seat[] => SEATS.map((_, places) => seatAfter(first, places));
