import * as b from "@bidbox/core";
import { MARGINS } from "./margins.ts";

/** Below 4NT, with a suit agreed or just bid by partner. `x` is the suit. */
const trumpsKnown = b.turnWhen(
  ["1S-3S", "2C-2D-2S-3S", "2C-2S-3S", "1C-1S-4S"],
  ({ us, partner, highBid, ourContract }) => {
    if (!ourContract || highBid >= b.bid(4, b.Notrump)) return false;
    const latest = partner.actions.at(-1);
    const x = us.agreedSuit ?? (latest?.terms.artificial || latest?.terms.answers ? undefined : b.suitOf(latest?.call));
    return x !== undefined && { x };
  },
);

const fit = ({ situation, x }: b.At) => b.fitIn(situation, x);
const valuesForSeven = ({ situation, x }: b.At) => b.grandSlamValues(situation, x, MARGINS.ask);
const noSideLoser = ({ x }: b.At) =>
  b.and(...b.suitsExcept(x).map((suit) => b.or(b.length(suit, 0, 0), b.honours(suit, 1, 1))));
const agreesTrumps = ({ x }: b.At): b.Terms => ({ agrees: x });

export const TABLE = b.table`
  ${trumpsKnown}-
  5N = [ask] Grand slam force: asks for two of the top three {x}: ${fit}, ${agreesTrumps}, ART, F1,
       asks 'top-trumps' in x, as a grand slam try;
       when ${valuesForSeven}, 1 of top 3 in x, no 2 of top 3 in x, ${noSideLoser}

  ${b.asking("top-trumps", "1S-3S-5N", "2C-2D-2S-3S-5N")}-(any)-
  #EACH answer, S/O, any shape, any strength
  7x = [two-honours] !Two of the top three trumps: 2 of top 3 in x
  6x = [fewer] !Fewer than two of the top three trumps: no 2 of top 3 in x
`;
