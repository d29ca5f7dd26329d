import * as b from "@bidbox/core";
import { type At, atLevel, callThat, inUnbidSuit, table, theirSuitStopped } from "@bidbox/core";
import { MARGINS } from "./margins.ts";
import type { Options } from "./options.ts";

/** Partner's overcall in `x`, when advancer has not yet acted. */
const overcall = (examples: readonly string[], suits: readonly b.Suit[]) =>
  callThat(examples, ({ call, terms }, { role, partner }) => {
    const x = suits.find((suit) => suit === b.suitOf(call));
    return (
      terms.kind === "overcall" && role === "overcaller" && partner.actions.length === 0 && x !== undefined && { x }
    );
  });

/** A balancing partner has already bid some of our points. */
const borrowed = ({ situation: { history, turn } }: At) =>
  history[turn - 3]?.call === b.Pass && history[turn - 4]?.call === b.Pass ? 2 : 0;
const plus =
  (points: number, share = 1) =>
  (at: At) =>
    points + share * borrowed(at);
const direct = (at: At) => borrowed(at) === 0;

const inMajor = ({ x }: At) => b.isMajor(x);
/** The first of their suits that can be bid below three of partner's. */
const cueSuit = ({ situation, suit, x }: At) =>
  suit === b.enemySuits(situation).find((theirs) => b.cheapest(situation, theirs) < b.bid(3, x));
const raiseAt =
  (lowest: number, highest = lowest) =>
  ({ situation, x }: At) => {
    const level = b.levelOf(b.cheapest(situation, x));
    return level >= lowest && level <= highest;
  };
const noStopper = (at: At) => b.not(theirSuitStopped(at));
const noGame = ({ situation, x }: At) => b.not(b.gameValues(situation, x, MARGINS.game));

/** A hand that is short of a cuebid still raises, however well it fits. */
const noBetterRaise = (at: At) => b.or(noGame(at), b.not(goodHand(at)));

const goodHand = (at: At) =>
  b.or(
    b.and(b.length(at.x, 3), b.dummyPoints(at.x, 11 + borrowed(at)), b.hcp(8)),
    b.and(b.hcp(15 + borrowed(at)), noStopper(at)),
  );
const gameHand = (at: At) =>
  b.or(
    b.and(b.length(at.x, 3), b.or(b.hcp(12), b.support(at.x, 13))),
    b.and(b.hcp(12), b.not(b.and(b.balanced, theirSuitStopped(at)))),
  );

const CUEBID = "A cuebid: a good hand, usually with support";
const cuebids = {
  round: table`cheapest CDHS = [cuebid] ${CUEBID}: ${cueSuit}, ${goodHand}, ART, F1, asks 'overcall-quality' in x`,
  game: table`cheapest CDHS = [cuebid] ${CUEBID}: ${cueSuit}, ${gameHand}, ART, FG`,
  unused: false,
};

const PREEMPTIVE = "A preemptive raise: four or more trumps and few high cards";
const weak = ({ x }: At) => b.and(b.length(x, 5), b.or(b.hcp(4, 9), b.exceptionally(b.hcp(0, 3))));
const shapely = ({ situation }: At) =>
  situation.us.vulnerable ? b.and(b.unbalanced, b.hcp(4)) : b.or(b.unbalanced, b.hcp(5));
const soundOrWeak = (at: At) =>
  b.or(
    b.and(b.length(at.x, 3), b.dummyPoints(at.x, 10)),
    b.exceptionally(b.and(b.length(at.x, 2), b.hcp(12))),
    weak(at),
  );
const wantsGame = (at: At) =>
  b.or(
    b.and(weak(at), shapely(at)),
    b.and(
      b.length(at.x, 3),
      b.gameValues(at.situation, at.x, MARGINS.game),
      b.not(b.slamValues(at.situation, at.x, MARGINS.slamInView)),
    ),
  );
const toPreempt = ({ situation }: At) => (situation.us.vulnerable ? 6 : 4);
/** Vulnerable, or in a minor that keeps them from nothing, nine trumps are not enough without a ruff. */
const ruffsForThreeLevel = ({ situation, x }: At) =>
  !situation.us.vulnerable && b.isMajor(x)
    ? b.anyHand
    : b.and(b.hcp(4), b.or(...b.suitsExcept(x).map((suit) => b.length(suit, 0, 1))));
const toRaise = (at: At) => (b.levelOf(at.call) === 2 ? 6 : 8) + borrowed(at) / 2;
const favourable = ({ situation: { us, them } }: At) => !us.vulnerable && them.vulnerable;

/** A leap to game is preemptive. Where the simple raise is at the three level, sound hands bid game with no question. */
const totalTrickRaises = (cuebid: b.Hole) => table`
  4x = [game-raise] Support, with the strength or the shape for game: ${inMajor}, ${raiseAt(3)}, ${soundOrWeak},
      raise, S/O; when ${wantsGame}
  ${cuebid}
  4x = [preemptive-game] A preemptive raise: five or more trumps and few high cards: ${inMajor}, ${raiseAt(2)}, ${weak},
      raise, S/O; when ${shapely}
  3x = [preemptive-raise] ${PREEMPTIVE}: ${raiseAt(2)}, ${direct}, 4+x, 3-7 HCP, raise, S/O;
      when ${toPreempt}+ dummy points in x, ${ruffsForThreeLevel}
  cheapest x = [raise] A competitive raise: ${atLevel(2, 3)}, 3+x, ${toRaise}+ dummy points in x, 0-${plus(12)} HCP,
      raise; when ${noBetterRaise}, 4+x or unbalanced or 5+ HCP any shape
`;

const constructiveRaises = (cuebid: b.Hole) => table`
  ${cuebid}
  #EACH raise, ${raiseAt(2, 3)}
  jump x = [preemptive-raise] ${PREEMPTIVE}: ${atLevel(3)}, ${favourable}, 4+x, 5-8 support points in x, S/O
  jump x = [jump-raise] A jump raise: support, and nearly enough for game: ${atLevel(3)}, ${(at) => !favourable(at)},
      3+x, 11-12 support points in x, INV
  cheapest x = [raise] A constructive raise: 3+x, 8-12 support points in x
`;

/** An overcall at the one level may be two points lighter than at the two level, and one at the three level is stronger. */
const facing = (points: number) => (at: At) => {
  const level = b.levelOf(at.situation.partner.last?.call ?? b.Pass);
  return points + borrowed(at) + (level === 1 ? 2 : level === 2 ? 0 : -2);
};
const noSlam = ({ situation, x }: At) => b.not(b.and(b.fitIn(situation, x), b.slamValues(situation, x)));
/** Where the cheapest raise is to game, a major-suit fit is left for judgement to raise. */
const noRaiseToGame = (at: At) => !inMajor(at) || !raiseAt(4)(at) || b.length(at.x, 0, 2);
const noSixIn = (suits: readonly b.Suit[]) => b.and(...suits.map((suit) => b.length(suit, 0, 5)));
const noLongMajor = ({ situation }: At) => noSixIn(b.unbidSuits(situation).filter(b.isMajor));
/** Notrump facing a light overcall needs tricks, and over their call there is no need to bid at all. */
const worthNotrump = ({ situation }: At) =>
  b.and(b.hcp(situation.interference === undefined ? 9 : 11), noSixIn(b.unbidSuits(situation)));

const practicalNotrumps = table`
  #EACH ${theirSuitStopped}
  3N = [3nt] A stopper and enough for game: ${facing(13)}-19 HCP; when ${noSlam}, ${noRaiseToGame}, ${noLongMajor}
  2N = [2nt] A stopper, and nearly enough for game: ${facing(11)}-${facing(12)} HCP, INV
  1N = [1nt] A stopper and fair values: ${plus(8, 0.5)}-${facing(10)} HCP; when ${worthNotrump}
`;

const strictNotrumps = table`
  #EACH ${theirSuitStopped}, BAL
  3N = [3nt] A stopper and enough for game: ${plus(13)}-19 HCP
  2N = [2nt] A stopper, and nearly enough for game: ${plus(11)}-${plus(12)} HCP, INV
  1N = [1nt] A stopper and fair values: ${plus(8, 0.5)}-${plus(10)} HCP
`;

const worthNewSuit = ({ situation, call, suit, x }: At) => {
  const level = b.levelOf(call);
  const fairFive = b.and(b.fairSuit(suit), b.hcp(b.isMajor(suit) ? 10 : 11));
  const values = [
    b.hcp(8, 16),
    b.and(b.hcp(9, 16), b.or(b.length(suit, 6), fairFive)),
    b.and(b.hcp(11, 16), b.length(suit, 6)),
  ];
  // A long suit and a misfit will play better than partner's overcall, even on few points.
  const rescue = b.exceptionally(b.and(b.length(suit, level < 3 ? 6 : 7), b.length(x, 0, 1), b.hcp(5, 10)));
  const cards = level < 3 ? 6 : 7;
  const forLength = b.or(
    b.and(b.length(suit, cards), b.goodSuit(suit), b.hcp(situation.us.vulnerable ? 7 : 6, 16)),
    b.and(b.length(suit, cards + 1), b.hcp(4, 16)),
  );
  return b.or(values[level - 1] ?? b.noHand, b.exceptionally(forLength), b.rhoBid(situation) ? b.noHand : rescue);
};
const noGameInIt = ({ situation, suit }: At) => b.not(b.gameValues(situation, suit, MARGINS.newSuit));
const ownMajor = ({ suit }: At) => b.isMajor(suit);
const NEW_SUIT = "A suit of its own, with five or more {#}";

const practicalSuits = (suits: string) => table`
  cheapest ${suits} = [new-suit] ${NEW_SUIT}: ${inUnbidSuit}, ${atLevel(1, 3)}, 5+#, longest, ${worthNewSuit};
      when ${noGameInIt}
  cheapest ${suits} = [long-major] ${NEW_SUIT}: ${inUnbidSuit}, ${atLevel(4)}, ${ownMajor}, 5+#, 6+ HCP;
      when 7+#, good #, 8+# or 9+ HCP, 0-14 HCP
`;

const strictSuits = (suits: string) => table`
  #EACH ${inUnbidSuit}, 5+#, longest, 8-16 HCP
  cheapest ${suits} = [new-suit] ${NEW_SUIT}: ${atLevel(1)}
  cheapest ${suits} = [new-suit] ${NEW_SUIT}: ${atLevel(2, 3)}; when 6+# or 0-1x or good #
`;

const STYLES = {
  "total-tricks": { raises: totalTrickRaises, suits: practicalSuits, notrumps: practicalNotrumps },
  constructive: { raises: constructiveRaises, suits: strictSuits, notrumps: strictNotrumps },
};

/** Advancer's first call over partner's overcall in a suit. */
export const ofSuit = (options: Options) => {
  const { raises, suits, notrumps } = STYLES[options.raises];
  const support = raises(cuebids[options.cuebid]);
  return table`
    ${overcall(["(1C)-1H", "(1D)-1S"], b.MAJORS)}-(any)-
      ${support}
      ${suits("SHDC")}
      ${notrumps}

    ${overcall(["(1S)-2D"], b.MINORS)}-(any)-
      ${suits("SH")}
      ${notrumps}
      ${support}
      ${suits("DC")}
  `;
};
