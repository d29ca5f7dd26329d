import * as b from "@bidbox/core";
import { table } from "@bidbox/core";

export const settings = {
  range: b.setting(b.option.range, [9, 14], "HCP for 2♦, 2♥ and 2♠; stronger hands double"),
};
export type Options = b.OptionsOf<typeof settings>;

const decentMajor = b.or(...b.MAJORS.map((major) => b.and(b.length(major, 6), b.fairSuit(major))), b.hcp(11));
/** Both majors are shown by Landy. */
const noOtherMajor = ({ suit }: b.At) => b.length(b.sibling(suit), 0, 3);
const longerMinor = ({ suit }: b.At) => b.longest(suit, b.MINORS);

const overcalls = ([least, most]: b.Range) => table`
  #EACH ${least}-${most} HCP, as first choice
  2D = [one-major] !Multi-Landy: six or more cards in one major: 6+!h 0-3!s or 6+!s 0-3!h, ART, F1; when ${decentMajor}
    (D!)
      P = [pass-for-now] Leaves partner to name the major: 0-12 HCP; when 5+!d, 0-2!h, 0-2!s
        (P)
          2SH = [major] The suit is {#}: 6+#, any strength, S/O
    (P/D!)
      2N = [enquiry] !Asks for the major and the strength: 13+ HCP, ART, F1, asks 'multi-landy-strength'
        (P/D!)
          #EACH answer
          3SH = [maximum] A maximum, with long {#}: 12+ HCP, 6+#, FG
          3C = [minimum] !A minimum, with long hearts: 0-11 HCP, 6+!h, ART, F1
            (P/D!)
              3H = [sign-off] To play: 0-14 HCP, any shape, S/O
          3D = [minimum] !A minimum, with long spades: 0-11 HCP, 6+!s, ART, F1
            (P/D!)
              3S = [sign-off] To play: 0-14 HCP, any shape, S/O
      2S = [heart-try] !Pass or correct, with a liking for hearts: 9-12 HCP, 3+!h, 0-2!s, ART, asks 'multi-landy-major'
        (P/D!)
          #EACH answer
          P  = [major] The suit is spades: 6+!s, offers !s, S/O
          4H = [maximum] A maximum, with long hearts: 6+!h, 13+ HCP, S/O
          3H = [major] The suit is hearts: 6+!h, any strength
      2H = [relay] !Pass or correct: 0-12 HCP, ART, asks 'multi-landy-major'
        (P/D!)
          #EACH answer
          P  = [major] The suit is hearts: 6+!h, offers !h, S/O
          2S = [major] The suit is spades: 6+!s, any strength
  2M = [major-and-minor] !Multi-Landy: five {M} and four or more of a minor: 5M, 4+!c or 4+!d; when 11+ total points, ${noOtherMajor}
    (P/D!)
      2N = [minor-ask] !Asks for the minor: 0-1M, ART, F1, asks 'multi-landy-minor'; when 3+!c, 3+!d
        (P/D!)
          3CD = [minor] The minor is {#}: 4+#, ${longerMinor}, answer
  #EACH
  3D = [diamonds] Long diamonds, since 2♦ is artificial: 6+!d, 6-${most} HCP; when good !d, 7+!d or 11+ HCP
`;

export const rules = ({ range }: Options) => table`
  (1N!)-
    ${overcalls(range)}

  (1N!)-P-(P)-
    ${overcalls(range)}
`;
