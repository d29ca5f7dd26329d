import { type Auction, formatCall } from "@bidbox/core";

/** A hand at one turn of an auction, in the form that `bidbox bid` takes. */
export const caseOf = (hand: string, { calls, dealer, vulnerable, scoring }: Auction, turn: number): string =>
  `${hand} "${calls.slice(0, turn).map(formatCall).join(" ")}" --dealer ${dealer} --vulnerable ${vulnerable}${scoring === "MP" ? " --scoring mp" : ""}`;
