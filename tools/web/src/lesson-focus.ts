/** The style sheet's narrow layout. */
const PHONE = "(max-width: 44rem)";

/** Where the keyboard carries on: the result, or the bidding box. */
export const focusTurn = (within: Element | null): void =>
  within?.querySelector<HTMLElement>(".result, .box .Pass")?.focus({ preventScroll: true });

/** After a move, rescues a focus whose button has gone, and on a phone brings the table, or the hand and its result, to the top. */
export const keepPlace = (table: HTMLElement | null): void => {
  if (document.activeElement?.matches("body, :disabled")) focusTurn(table);
  if (!matchMedia(PHONE).matches) return table?.querySelector(".result h2")?.scrollIntoView({ block: "nearest" });
  const auction = table?.querySelector(".auction");
  auction?.scrollTo(0, auction.scrollHeight);
  // Until the other hands are shown, there is a call or a lead to choose from the auction.
  (table?.querySelector(".others") ? table.querySelector(".felt > :last-child") : table)?.scrollIntoView();
};

/** For a part whose buttons move or appear under the pointer, where one press must not act twice. */
export const ONE_PRESS = {
  onClickCapture: (event: MouseEvent): void => {
    if (event.detail < 2) return;
    event.preventDefault();
    event.stopPropagation();
  },
  onKeyDownCapture: (event: KeyboardEvent): void => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  },
};
