import * as b from "@bidbox/core";
import { type At, bestOfPartners, inPartnersSuit, table } from "@bidbox/core";

export const settings = {
  range: b.setting(b.option.range, [8, 15], "HCP for 2♣; at the least of them it needs five-five"),
};
export type Options = b.OptionsOf<typeof settings>;

const equalMajors = b.shaped("equal length in the majors", (lengths) => lengths[b.Hearts] === lengths[b.Spades]);
const longerMajor = ({ suit }: At) => b.longest(suit, b.MAJORS);

const advances = table`
  4SH = [game] A fit, and enough for game: 4+#, ${bestOfPartners}, 14+ dummy points in #, agrees #, S/O
  3SH = [invite] Four trumps, inviting game: 4+#, ${bestOfPartners}, 11-13 dummy points in #, agrees #, INV
  2N = [enquiry] !Asks for strength and the longer major: 13+ HCP, 0-3!h, 0-3!s, ART, F1, asks 'landy-strength'
    (P/D!)
      #EACH answer
      3SH = [maximum] A maximum, with five or more {#}: 12+ HCP, 5+#, ${longerMajor}, FG
      3C = [minimum] !A minimum, with five or more hearts: 0-11 HCP, 5+!h, ART, F1
        (P/D!)
          3H = [sign-off] To play: 2+!h, 0-14 HCP, S/O
      3D = [minimum] !A minimum, with five or more spades: 0-11 HCP, 5+!s, ART, F1
        (P/D!)
          3S = [sign-off] To play: 2+!s, 0-14 HCP, S/O
  P = [own-clubs] Long clubs and no major, to play: 6+!c, 0-2!h, 0-2!s, 0-12 HCP, offers !c, S/O
  2D = [relay] !Asks for the longer major: 0-3!h, 0-3!s, ${equalMajors}, 0-12 HCP, ART, F1, asks 'landy-major'
    (P/D!)
      2SH = [longer-major] Five or more {#}: 5+#, ${longerMajor}, answer
  2HS = [preference] Prefers {#}, promising no strength: ${bestOfPartners}, 0-12 HCP
`;

const overcalls = ([least, most]: b.Range) => table`
  2C = [majors] !Landy: both majors, at least five-four: 5+!h 4+!s or 5+!s 4+!h,
      ART, F1, offers !h and !s, ${least}-${most} HCP; when ${least + 1}+ HCP or 5+!h 5+!s
    (P/D!)
      ${advances}
    (bid)
      4SH = [game] A fit, and enough for game: 4+#, ${bestOfPartners}, 13+ dummy points in #, agrees #, S/O
      cheapest SH = [compete] Competes in {#}: ${b.belowGame}, 4+#, ${bestOfPartners}, 6-12 dummy points in #, agrees #
  D = [double] Penalty: at least as good as their notrump: 15+ HCP, any shape, penalty
    (P/R!)
      2CDHS = [escape] Too weak to defend: long {#}: 0-4 HCP, 5+#, longest, S/O; when unbalanced
  2N = [minors] !Both minors, at least five-five: 5+!c, 5+!d, ${least + 1}-14 HCP, ART, F1, offers !c and !d
    (P/D!)
      3CD = [preference] Prefers {#}, promising no strength: ${inPartnersSuit}, ${bestOfPartners}, 0-14 HCP
  3C = [clubs] Long clubs, since 2♣ is artificial: 6+!c, 6-14 HCP; when good !c or 12+ HCP, 7+!c or 11+ HCP
`;

export const rules = ({ range }: Options) => table`
  (1N!)-
    ${overcalls(range)}

  (1N!)-P-(P)-
    ${overcalls(range)}
`;
