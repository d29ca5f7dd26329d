import * as b from "@bidbox/core";

const { invite, slamTry, minimum } = b.notrumpSteps;
const STAYMAN = "Stayman: asks for a four-card major, and usually holds one";

const oneNotrump = b.callThat(
  ["1N"],
  ({ terms: { notrumpBase: base } }, { opening }) => !opening && base?.level === 1 && base.conventions,
);
const stayman = b.callThat(["2C"], ({ terms }) => terms.asks?.topic === "four-card-major");
const answer = b.callThat(["2D", "2H"], ({ terms }) => terms.answers === true);
const noneShown = ({ situation }: b.At) => situation.partner.last?.terms.artificial === true;
const seldomWeak = (at: b.At) => b.exceptionally(b.hcp(0, invite(-1)(at) || 0));
const majorShown = (at: b.At) => !noneShown(at);
const noFit = (at: b.At) => noneShown(at) || b.length(b.suitOf(at.situation.highBid) ?? b.Hearts, 0, 3);
const noRunningMinor = b.not(b.or(...b.MINORS.map((minor) => b.and(b.length(minor, 7), b.honours(minor, 2, 2)))));

/** The jumps are strong and three of a minor after Stayman is weak, so a weak hand reaches its suit through Stayman. */
export const overOneNotrump = b.table`
  ${oneNotrump}-(P)-
  3m = [slam-try] Five or more {m} and slam interest: 5+m, longest, ${slamTry(-1)}+ total points, FG, as first choice;
      when 0-4M, 6+m or UNBAL
    (P/D)
      4m = [support] Support for {m}, and more than a minimum: 3+m, ${minimum(1)}+ HCP, agrees m,
           ${{ overrides: ["minorwood", "kickback"] }}
      3N = [discourage] A minimum, or no support: any hand
  #EACH ART, F1, asks 'four-card-major', offers no suit, two-way, as first choice, ${seldomWeak}
  2C = [ask] !${STAYMAN}: 5!h 4!s or 5!s 4!h
  2C = [ask] !${STAYMAN}: 6+m, 0-3M; when 0-${invite(-3)} HCP
  2C = [ask] !${STAYMAN}: 7+m, 0-4M; when ${noRunningMinor}

  ${oneNotrump}-(P)-${stayman}-(P/D!)-${answer}-(P)-
  #EACH ${{ overrides: ["stayman"] }}, as descriptive
  2H = [weak-major] A weak hand with both majors: 5+!h, 4+!s, 0-${invite(-1)} HCP, S/O, ${noneShown}
  2S = [weak-major] A weak hand with both majors: 5+!s, 4+!h, 0-${invite(-1)} HCP, S/O, ${noneShown}
  3C = [weak-clubs] A weak hand with long clubs: 6+!c, 0-${invite(-1)} HCP, S/O; when ${noFit}
  3D = [weak-diamonds] A weak hand with long diamonds: 6+!d, 0-${invite(-1)} HCP, S/O, ${majorShown}; when ${noFit}
`;
