// Natural responses to opener's notrump, for the calls that no convention claims.
import * as b from "@bidbox/core";
import { type At, table } from "@bidbox/core";
import { seldomBelow } from "./counts.ts";
import type { Options } from "./options.ts";

const notrumpAt = (...levels: readonly number[]) =>
  b.callThat([`${levels[0]}N`], ({ terms: { notrumpBase: base } }, { opening, role }) =>
    Boolean(base?.conventions && levels.includes(base.level) && (!opening || role === "opener")),
  );
const [oneNotrump, twoNotrump, threeNotrump, notrump] = [notrumpAt(1), notrumpAt(2), notrumpAt(3), notrumpAt(1, 2, 3)];

/** Facing 15–17 these are 8, 10, 16 and 18 HCP. */
const { invite, game, slamTry, slam } = b.notrumpSteps;

const noSlam = ({ situation, suit }: At) => b.not(b.slamValues(situation, suit));
const gameInSuit = ({ situation, suit }: At) => b.gameValues(situation, suit);
const runningSuit = (suit: b.Suit) => b.and(b.length(suit, 7), b.honours(suit, 2, 2));
const noRunningSuit = ({ suit }: At) => b.not(runningSuit(suit));

const noLongSuit = b.and(...b.SUITS.map((suit) => b.length(suit, 0, 5)));

const MAJOR_GAME = "Six or more {#} and enough for game";
const INVITATION = "Asks partner to bid 3NT with a maximum";

export const toNotrump = (options: Options) => {
  const { threeMajorOverNotrump: threeMajor, threeMinorOverNotrump: threeMinor, twoOverNotrump: two } = options;
  // A long minor runs for tricks, unless it has a strong bid of its own.
  const longMinor = threeMinor === "forcing" ? b.noHand : b.or(...b.MINORS.map((minor) => b.length(minor, 6)));
  const runningMinor = threeMinor === "forcing" ? b.noHand : b.or(...b.MINORS.map(runningSuit));
  return table`
    ${notrump}-(D)-
    R = [redouble] To play: our side has the balance of strength: ${invite()}+ HCP, penalty

    ${oneNotrump}-(P/D)-
    3HS = [slam-try] Six or more {#} and slam interest: ${threeMajor === "slam-try"},
        6+#, ${slamTry()}+ total points, FG, agrees #, as first choice
    3HS = [long-major] Six or more {#} and the values for game: ${threeMajor === "forcing"}, 6+#, ${game()}+ HCP, FG
    3CD = [long-minor] Six or more {#} and the values for game: ${threeMinor === "forcing"}, 6+#, ${game()}+ HCP, FG
    3CD = [minor-invite] Six or more {#}, which may run in 3NT: ${threeMinor === "invitational"},
        6+#, ${invite(-2)}-${game(-2)} HCP, INV; when good # or 7+# or ${invite(-1)}+ HCP, ${noRunningSuit}

    ${notrump}-(P/D)-
    4HS = [major-game] ${MAJOR_GAME}: 6+#, ${game()}+ total points, 0-${slamTry(-2)} HCP, S/O

    ${twoNotrump}-(P/D)-
    3HS = [choice-of-games] Five or more {#} and the values for game: 5+#, ${game()}+ HCP, FG

    ${oneNotrump}-(P/D)-
    #EACH ${two === "invitational"}, longest, ${invite()}-${game(-1)} HCP, INV
    2SHDC = [suit-invite] Five or more {#}, and nearly enough for game: 5+#
    #EACH ${two === "sign-off"}, longest, 0-${invite(-1)} HCP, S/O
    2SH = [sign-off] A weak hand with long {#}: 5+#
    2DC = [sign-off] A weak hand with long {#}: 6+#

    ${notrump}-(P/D)-
    7N = [grand-slam] Enough for all thirteen tricks: ${slam(4)}+ HCP, S/O
    6N = [slam] Enough for slam facing a minimum: ${slam()}+ HCP, no singleton or void, S/O
    4N = [quantitative] Asks partner to bid 6NT with a maximum: ${slamTry()}-${slam(-1)} HCP, QUANT,
        no singleton or void
    3N = [3nt] Enough for game: 0-${slamTry(-1)} HCP, S/O,
        either ${game()}+ HCP or ${game(-1)}+ HCP ${longMinor} or ${runningMinor}
    2N = [invite] ${INVITATION}: ${invite()}-${game(-1)} HCP, INV;
        when ${invite(options.downgradeFlat ? 1 : 0)}+ HCP or not 4333

    ${notrump}-(P/D)-
    #EACH rarely any shape, as fallback
    6N = [slam] Enough for slam facing a minimum: ${slam()}+ HCP, S/O; when ${noLongSuit}
    4N = [quantitative] Asks partner to bid 6NT with a maximum: ${slamTry()}-${slam(-1)} HCP, QUANT; when ${noLongSuit}

    ${oneNotrump}-(P/D)-
    P = [pass] No game in view: 0-${invite()} HCP

    ${twoNotrump}-(P/D)-
    P = [pass] No game in view: 0-${game(-1)} HCP

    ${threeNotrump}-(P/D)-
    P = [pass] No game in view: 0-${slamTry(-1)} HCP

    ${OVERCALLED}
  `;
};

const notTheirs = ({ situation, suit }: At) => !b.enemySuits(situation).includes(suit);
const stopper = ({ situation }: At) => b.enemyStopped(situation);
const stopperOrExtras = (at: At) => b.or(stopper(at), b.hcp(Number(game(1)(at))));
const gameUnderPressure = (at: At) => game(b.levelOf(at.situation.highBid) > 2 ? -1 : 0)(at);
const someValues = (at: At) => seldomBelow(Math.max(Number(invite(-4)(at)), 1));
const isCheapest = ({ situation, call, suit }: At) => call === b.cheapest(situation, suit);

const preempt = b.callThat(
  ["3C", "3H"],
  ({ call, terms }) => b.levelOf(call) === 3 && !b.isNotrump(call) && !terms.artificial,
);
const forcingBelowGame = ({ call }: At) => (b.isGame(call) ? "S/O" : "FG");
const noStopper = (at: At) => b.not(stopper(at));
const majorOrNoStopper = (at: At) =>
  b.or(
    noStopper(at),
    b.and(
      b.or(
        ...b
          .unbidSuits(at.situation)
          .filter(b.isMajor)
          .map((major) => b.length(major, 4)),
      ),
      ...b.enemySuits(at.situation).map((suit) => b.length(suit, 0, 2)),
    ),
  );

/** Over a preempt there is no room for Stayman, so a double shows the values for game. Other doubles are left to judgement. */
const OVERCALLED = table`
  ${notrump}-(bid)-
  4M = [major-game] ${MAJOR_GAME}: 6+M, any strength, S/O; when ${gameInSuit}, ${noSlam}
  #EACH ${notTheirs}, 5+#, longest, ${game()}+ total points, FG
  3SH = [forcing-suit] Five or more {#} and the values for game:
  3DC = [forcing-suit] Five or more {#} and the values for game:; when 0-1 any suit

  ${notrumpAt(1, 2)}-(${preempt})-
  D = [values-double] Our side has the values for game: asks for a major or a stopper:
      ${game(-1)}+ HCP, F1; when ${majorOrNoStopper}
    (P)
      cheapest HS = [major] Four or more {#}: ${notTheirs}, 4+#, ${forcingBelowGame}
      3N = [stopper] Their suit stopped, and no major to show: ${stopper}
      P = [penalty-pass] No major and no stopper: content to defend: any hand, penalty

  ${notrump}-(bid)-
  3N = [3nt] Enough for game: ${gameUnderPressure}-${slamTry()} HCP, S/O; when ${stopperOrExtras}
  2SHDC = [compete] Competes with five or more {#}: ${notTheirs}, ${isCheapest}, 5+#, longest,
      0-${game(-1)} HCP, ${invite(-3)}+ total points, ${someValues}, S/O
  2N = [invite] ${INVITATION}: ${invite()}-${game(-1)} HCP, ${stopper}, INV
`;
