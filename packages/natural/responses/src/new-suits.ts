import * as b from "@bidbox/core";
import { type At, opened, table, unpassedHand } from "@bidbox/core";
import { respond } from "./counts.ts";
import type { Options } from "./options.ts";

export const ONE_OVER_ONE = "A new suit, {#}, with at least enough to respond";
export const TWO_OVER_ONE = "A new suit, {#}, with the strength to raise the level";

const newSuits = (at: At) => b.suitsExcept(opened(at).suit, ...b.enemySuits(at.situation));
const biddableAt = (at: At, ...levels: readonly number[]) =>
  newSuits(at).filter((suit) => levels.includes(b.levelOf(b.cheapest(at.situation, suit))));

const isNew = (at: At) => newSuits(at).includes(at.suit);
const noOvercall = ({ situation }: At) => !b.rhoBid(situation);
const longestMajor = (at: At) => b.longest(at.suit, biddableAt(at, 1).filter(b.isMajor));
const longestAtOne = (at: At) => b.longest(at.suit, biddableAt(at, 1));
const longestHigher = (at: At) => b.longest(at.suit, biddableAt(at, 2, 3));
const longerThanAnyAtOne = (at: At) =>
  biddableAt(at, 1).length > 0 &&
  b.and(b.longest(at.suit, newSuits(at)), ...biddableAt(at, 1).map((other) => b.longerThan(at.suit, other)));

export const forcing = (at: At) => (unpassedHand(at) ? (b.levelOf(at.call) > 2 ? "FG" : "F1") : undefined);

const forOneLevel =
  ({ lightResponses }: Options) =>
  (at: At) => {
    const [least, partners, isFree] = [respond(at), opened(at).suit, at.situation.interference === undefined];
    const misfit = isFree ? b.length(partners, 0, 2) : b.noHand;
    // A fair hand need not leave a limited partner in a misfit.
    const sound = b.or(b.hcp(least), least > 6 ? b.and(b.hcp(6), b.or(misfit, b.length(at.suit, 5))) : b.noHand);
    if (!lightResponses) return sound;
    return b.or(
      sound,
      b.isMajor(at.suit) && isFree
        ? b.exceptionally(b.and(b.hcp(3), b.length(at.suit, 6), b.length(partners, 0, 3)))
        : b.noHand,
      b.and(b.hcp(4), b.length(at.suit, 5), b.points(6), b.or(b.hcp(least - 1), misfit)),
    );
  };

/** Over their bid there may be no second chance, so a long suit makes up for missing high cards. */
const longSuit = ({ suit }: At, least: number) =>
  b.exceptionally(
    b.or(
      b.and(b.length(suit, 7), b.honours(suit, 1, 3), b.hcp(least)),
      b.and(b.length(suit, 6), b.goodSuit(suit), b.hcp(least + 1)),
    ),
  );

/** Responder makes up whatever opener's minimum lacks of 12 HCP. */
const forHigherLevel =
  ({ twoLevel, majorsFirst }: Options) =>
  (at: At) => {
    const level = b.levelOf(at.call);
    if (level === 3) return b.or(b.and(b.hcp(11), b.points(13)), longSuit(at, 9));
    if (level !== 2) return false;
    const least = (twoLevel === "light" ? 9 : 10) + Math.max(0, 12 - opened(at).range[0]);
    const sound = b.and(b.hcp(least), b.points(twoLevel === "light" ? least + 1 : majorsFirst ? least : 11));
    return noOvercall(at) ? sound : b.or(sound, longSuit(at, 7));
  };

/** A balanced minimum is better limited at once with 1NT. */
const tooGoodForNotrump =
  ({ twoLevel, majorsFirst }: Options) =>
  ({ situation }: At) =>
    majorsFirst || situation.interference !== undefined ? undefined : `${twoLevel === "light" ? 10 : 11}+ HCP or UNBAL`;

/** The longest suit comes first; of two long ones the higher, and of two four-card suits the cheaper. */
export const oneLevel = (options: Options) => table`
  #EACH ${isNew}, ${forOneLevel(options)}, response, ${forcing}
  1SH  = [one-over-one] ${ONE_OVER_ONE}: 5+#, ${longestMajor}, ${options.majorsFirst}
  1HS  = [one-over-one] ${ONE_OVER_ONE}: 4#, ${options.majorsFirst}
  1SHD = [one-over-one] ${ONE_OVER_ONE}: 5+#, ${longestAtOne}
  1DHS = [one-over-one] ${ONE_OVER_ONE}: 4#
`;

/** New suits without a jump. Only a strong hand passes over the one level. */
export const simpleShifts = (options: Options) => {
  const higher = (rows: b.BiddingTable) => table`
    #EACH ${isNew}, ${forHigherLevel(options)}, response, ${forcing}; when ${tooGoodForNotrump(options)}
    ${rows}
  `;
  return table`
    ${!options.majorsFirst && higher(STRONG_FIRST)}
    ${oneLevel(options)}
    ${higher(TWO_LEVEL)}
  `;
};

const STRONG_FIRST = table`
  cheapest SHDC = [two-over-one] ${TWO_OVER_ONE}: 5+#, 13+ HCP, ${longerThanAnyAtOne}
`;
const TWO_LEVEL = table`
  cheapest SHDC = [two-over-one] ${TWO_OVER_ONE}: 5+#, ${longestHigher}
  cheapest CD   = [two-over-one] ${TWO_OVER_ONE}: 4#, ${noOvercall}
`;

const strong = (at: At) => b.or(b.hcp(17), b.and(b.hcp(15), b.length(opened(at).suit, 4), b.honours(at.y, 3, 3)));
/** With a second suit of our own to show we need the room. */
const noSecondSuit = (at: At) => b.and(...b.suitsExcept(opened(at).suit, at.y).map((suit) => b.length(suit, 0, 3)));
const overOneLevel = ({ situation }: At) => b.levelOf(situation.highBid) === 1;

export const jumpShifts = ({ majorsFirst }: Options) => table`
  #EACH ${!majorsFirst}, ${unpassedHand}, ${overOneLevel}, response
  jump y = [jump-shift] A strong jump shift in {y}, inviting slam: good 5+y, ${strong}, FG; when ${noSecondSuit}
`;
