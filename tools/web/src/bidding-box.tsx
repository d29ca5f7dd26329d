import { type Auction, CALLS, type Call, displayCall, formatCall, isLegal, standingOf } from "@bidbox/core";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { type Focus, Suited } from "./table.tsx";

interface Props {
  readonly auction: Auction;
  readonly onFocus: (focus: Focus) => void;
  readonly onCall: (call: Call) => void;
}

const ARROWS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -5, ArrowDown: 5 };

const moveFocus = (event: JSX.TargetedKeyboardEvent<HTMLElement>): void => {
  const step = ARROWS[event.key];
  if (step === undefined) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll<HTMLButtonElement>("button:enabled")];
  const place = buttons.findIndex((button) => button === document.activeElement);
  buttons[Math.max(0, Math.min(buttons.length - 1, place + step))]?.focus();
};

/** A finger cannot hover, so the first tap shows what a call means and the second makes it. */
export const BiddingBox = ({ auction, onFocus, onCall }: Props): JSX.Element => {
  const [tapped, setTapped] = useState<Call>();
  const isTouch = useRef(false);
  const standing = standingOf(auction.calls);
  const button = (call: Call): JSX.Element => {
    const show = (): void => onFocus({ turn: standing.turn, call });
    const press = (): void => {
      const isFirstTap = isTouch.current && tapped !== call;
      isTouch.current = false;
      setTapped(isFirstTap ? call : undefined);
      (isFirstTap ? show : onCall)(call);
    };
    const notePointer = ({ pointerType }: PointerEvent): void => {
      isTouch.current = pointerType === "touch";
    };
    return (
      <button
        type="button"
        class={formatCall(call)}
        aria-label={formatCall(call)}
        aria-pressed={tapped === call}
        disabled={!isLegal(standing, call)}
        onMouseEnter={show}
        onFocus={show}
        onPointerDown={notePointer}
        onClick={press}
      >
        <Suited text={displayCall(call)} />
      </button>
    );
  };
  return (
    <section class="panel">
      <h2>{tapped === undefined ? "Your call" : `Tap ${displayCall(tapped)} again to call it`}</h2>
      <div class="box" role="toolbar" aria-label="Bidding box" onKeyDown={moveFocus}>
        {CALLS.map(button)}
      </div>
    </section>
  );
};
