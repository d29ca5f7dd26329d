import * as b from "@bidbox/core";
import { type At, atLevel, callThat, inUnbidSuit, noBidOnRight, table, theirSuitStopped } from "@bidbox/core";
import { TAKEOUT } from "./advances.ts";
import { MARGINS } from "./margins.ts";

/** Advancer's cheapest bid in `x`, forced by the doubler's first call. */
const minimumAnswer = callThat(["(1H)-D-1S", "(1H)-D-2C"], (answer, before) => {
  const x = b.suitOf(answer.call);
  const isForced = b.wasAsked(before, TAKEOUT) && before.forced && before.partner.actions.length === 1;
  return isForced && x !== undefined && !answer.terms.artificial && b.levelsJumped(answer) === 0 && { x };
});

/** A double in the balancing seat may be lighter, and so may its rebids. */
const less =
  (points: number, borrowed = 2) =>
  ({ situation: { history, turn } }: At) =>
    points - (history[turn - 5]?.call === b.Pass ? borrowed : 0);
const noGame = ({ situation, call }: At) => b.not(b.gameValues(situation, b.strainOf(call), MARGINS.rebid));
const notTooGood = (at: At) => b.or(b.hcp(0, 20), noGame(at));
const huge = ({ suit }: Pick<At, "suit">) =>
  b.or(b.and(b.length(suit, 6), b.hcp(20)), b.and(b.length(suit, 7), b.honours(suit, 3, 4), b.hcp(17)));
const noHugeSuit = ({ situation }: At) => b.and(...b.unbidSuits(situation).map((suit) => b.not(huge({ suit }))));
const worthShowing = (at: At) =>
  b.and(
    b.or(b.and(b.hcp(0, 20), b.not(huge(at))), noGame(at)),
    b.isMajor(at.x) || b.isMinor(at.suit) ? b.length(at.x, 0, 3) : b.anyHand,
    b.or(b.unbalanced, b.length(at.suit, b.isMajor(at.suit) ? 5 : 6)),
  );
const toRaise = ({ call }: At) => (b.levelOf(call) === 2 ? 17 : 19);
const mostForNotrump = ({ call }: At) => [20, 22][b.levelOf(call) - 1] ?? 37;
const NOTRUMP = "Well above a minimum double, and suggesting notrump";

const raises = (suits: readonly b.Suit[]) => table`
  #EACH ${({ x }) => suits.includes(x)}, ${atLevel(2, 3)}, 4+x, agrees x, INV; when ${notTooGood}
  jump x = [jump-raise] A raise with four or more trumps and nearly enough for game:
      19+ HCP 20+ dummy points in x or 23+ dummy points in x
  cheapest x = [raise] A raise with four or more trumps and extra values: ${toRaise}+ dummy points in x
`;

/** Game-going hands are left to judgement. A strong hand that doubled off shape may not leave partner in its short suit. */
export const doublersRebids = table`
  ${minimumAnswer}-(any)-
    ${raises(b.MAJORS)}
    #EACH ${atLevel(1, 3)}
    jump SHDC = [strong-jump] A huge hand with {#}, inviting game: ${inUnbidSuit}, ${huge}, INV; when ${noGame}
    cheapest SHDC = [strong-suit] Long {#} in a strong hand, which is why it doubled first: ${inUnbidSuit},
        5+#, longest, ${less(16, 1)}-21 HCP; when ${worthShowing}
    #EACH when no singleton or void, ${noGame}
    jump N = [stronger-notrump] A very strong hand with their suit stopped: ${atLevel(2)},
        21+ HCP, ${theirSuitStopped}, INV
    1N = [strong-notrump] ${NOTRUMP}: ${less(18)}-20 HCP
    cheapest N = [strong-notrump] ${NOTRUMP}: ${atLevel(2)}, ${less(19)}-22 HCP, ${theirSuitStopped}
    #EACH ${atLevel(1, 3)}
    ${raises(b.MINORS)}
    cheapest N = [strong-notrump] ${NOTRUMP}: ${noBidOnRight}, ${less(17)}-${mostForNotrump} HCP, 0-2x;
        when ${noGame}, ${noHugeSuit}
`;

/** Partner's pass of a redouble asks the doubler to choose. Without a long suit, the cheapest leaves room to run again. */
export const escapes = (situation: b.Situation): readonly b.Rule[] => {
  const suits = b
    .suitsExcept(...b.enemySuits(situation))
    .toSorted((one, other) => b.cheapest(situation, one) - b.cheapest(situation, other));
  return [5, 4, 3].flatMap((least) =>
    suits.map((suit) =>
      b.rule(
        "escape",
        b.cheapest(situation, suit),
        b.and(b.length(suit, least), b.longest(suit, suits)),
        `Runs from the redouble to ${b.strainName(suit)}, promising nothing extra`,
        { yields: true },
      ),
    ),
  );
};
