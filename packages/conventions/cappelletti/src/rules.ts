import * as b from "@bidbox/core";
import { type At, bestOfPartners, inPartnersSuit, table } from "@bidbox/core";
import { MARGINS } from "./margins.ts";

export const settings = {
  range: b.setting(b.option.range, [9, 14], "HCP for the suit-showing calls at the two level; stronger hands double"),
};
export type Options = b.OptionsOf<typeof settings>;

const reply = { answers: true };
const decentSuit = b.or(
  ...b.SUITS.map((suit) => b.or(b.length(suit, 7), b.and(b.length(suit, 6), b.fairSuit(suit)))),
  b.hcp(12),
);
const noMinorToJumpIn = b.not(b.or(...b.MINORS.map((minor) => b.and(b.length(minor, 7), b.goodSuit(minor)))));
const noGame = ({ situation, suit }: At) =>
  b.not(b.and(b.fitIn(situation, suit), b.gameValues(situation, suit, MARGINS.preference)));

const preference = table`
  cheapest CDHS = [preference] Prefers {#}: ${inPartnersSuit}, ${bestOfPartners}; when ${noGame}
`;

/** The bottom of the range needs a sixth card or a second five-card suit. */
const overcalls = ([least, most]: b.Range) => table`
  D = [double] Penalty: at least as good as their notrump: ${most + 1}+ HCP, any shape, penalty
    (P/R!)
      2CDHS = [escape] Too weak to defend: long {#}: 0-4 HCP, 5+#, longest, S/O; when unbalanced
  #EACH ${least}-${most} HCP, ${least + 2}+ total points
  2D = [majors] Cappelletti: both majors, at least five-four: 5+!h 4+!s or 5+!s 4+!h, ART, F1
    (P/D!)
      ${preference}
  2N = [minors] Cappelletti: both minors, at least five-five: 5+!c, 5+!d, ART, F1
    (P/D!)
      ${preference}
  2M = [major-and-minor] !Cappelletti: five or more {M} and four or more of a minor: 5+M, 4+m; when 5M or 5+m
    (P/D!)
      2N = [minor-ask] Asks for the minor: 0-1M, ART, F1, asks 'cappelletti-minor'; when 3+!c, 3+!d
        (P/D!)
          3C = [name-suit] The suit is clubs: 4+!c, ${b.longest(b.Clubs, b.MINORS)}, ${reply}
          3D = [name-suit] The suit is diamonds: 4+!d, ${b.longest(b.Diamonds, b.MINORS)}, ${reply}
  2C = [one-suit] Cappelletti: any one suit of six cards or more: 6+ any suit, ART, F1; when ${noMinorToJumpIn}, ${decentSuit}
    (D!)
      P = [pass-for-now] Leaves partner to name the suit: any hand
        (P)
          2SHD = [name-suit] The suit is {#}: 6+#, longest, ${reply}
          P = [name-suit] The suit is clubs: 6+!c, longest !c, any strength, offers !c, S/O, ${reply}
    (P/D!)
      P = [own-clubs] Long clubs, to play: 6+!c, any strength, S/O; when good !c
      2D = [relay] Asks for the suit: pass or correct: any hand, ART, asks 'cappelletti-suit'
        (P/D!)
          2SH = [name-suit] The suit is {#}: 6+#, longest, ${reply}
          P = [name-suit] The suit is diamonds: 6+!d, longest !d, any strength, offers !d, S/O, ${reply}
          3C = [name-suit] The suit is clubs: 6+!c, longest, ${reply}
  #EACH
  3SHDC = [long-suit] Preemptive: long {#}: 5-${most} HCP, 7+#, preempt; when good #
  P = [pass] Nothing to show: any hand
`;

export const rules = ({ range }: Options) => table`
  (1N!)-
    ${overcalls(range)}

  (1N!)-P-(P)-
    ${overcalls(range)}
`;
