import { type Auction, formatCall, formatHand, type Hand } from "@bidbox/core";

/**
 * What every plugin must be.
 *
 * - `pure`: it gives the same answer when asked again, and alters nothing.
 * - `legal`: the router rejects none of its proposals, no force of its is passed, and no artificial bid is left as the
 *   contract. Doubled and passed back, such a bid is not left in a suit where the side expects fewer than six cards, and a
 *   long suit that it hid is named. The plugin neither makes nor draws a raise of a suit never shown, or an invitation
 *   under a game force. It does not share an opening with another plugin undeclared, take most of another opening's hands
 *   and leave it the rest, or take strong hands that another opening still promises.
 * - `true`: every hand lies within what its call showed, and no call has two meanings unless it is `twoWay`.
 * - `answered`: each question has replies. If a forcing bid's replies are marked `answers`, every hand has one.
 * - `triggered`: its lead-ups can be read, it proposes for the hands that it generates, and it wins some calls.
 */
export type Property = "pure" | "legal" | "true" | "answered" | "triggered";

/** One breach of the contract, with a case that shows it. */
export interface Finding {
  readonly property: Property;
  readonly message: string;
}

/** The outcome of a contract check. */
export interface PluginReport {
  readonly plugin: string;
  readonly passed: boolean;
  /** How many boards were bid, and how many of their calls were the plugin's. */
  readonly boards: number;
  readonly calls: number;
  /** The first few breaches of each property. */
  readonly findings: readonly Finding[];
}

/** A case in the form that `bidbox bid` takes. */
export const caseOf = (hand: Hand, { calls, dealer, vulnerable }: Auction): string =>
  `${formatHand(hand)} "${calls.map(formatCall).join(" ")}" --dealer ${dealer} --vulnerable ${vulnerable}`;
