import * as b from "@bidbox/core";
import { MARGINS } from "./margins.ts";

export const settings = {
  valuation: b.setting(
    b.option.oneOf("judgement", "hcp"),
    "judgement",
    "Set the level after a transfer by valuing the hand, or by high-card points alone",
    {
      judgement: "The level after a transfer is set by valuing the hand",
      hcp: "The level after a transfer is set by high-card points alone",
    },
  ),
};
export type Options = b.OptionsOf<typeof settings>;

const { invite, game, slamTry, slam, minimum, maximum } = b.notrumpSteps;

/** Nobody transfers to the opponents' suit, so the bid below it stays natural. */
const notTheirs = (suit: b.Suit) => (at: b.At) => !b.enemySuits(at.situation).includes(suit);
/** With five-five, a hand going to game starts with spades, so that it can show hearts cheaply next. */
const spadesFirst = (at: b.At) =>
  notTheirs(b.Hearts)(at)
    ? b.or(b.longerThan(b.Spades, b.Hearts), b.and(b.asLongAs(b.Spades, b.Hearts), b.hcp(invite()(at) || 0)))
    : b.anyHand;

/** Any plugin's transfer over our notrump. `x` is the suit shown. */
const transfer = b.callThat(
  ["1N-2D", "1N-2H"],
  ({ terms: { asks } }, { us }) =>
    asks?.topic === "transfer" && asks.suit !== undefined && !!us.notrumpBase && { x: asks.suit },
);
const isJump = ({ situation, call, x }: b.At) => call > b.cheapest(situation, x);
const top = (at: b.At) => Math.min(maximum()(at) || 0, minimum(2)(at) || 0);
const belowFour = ({ call }: b.At) => b.levelOf(call) < 4;
const extrasIfPushed = (at: b.At) =>
  b.rhoBid(at.situation) && b.levelOf(at.call) === 3 ? b.or(b.length(at.x, 4), b.hcp(minimum(1)(at) || 0)) : b.anyHand;

const level = ({ situation }: b.At) => situation.us.notrumpBase?.level ?? 0;
const over1NT = (at: b.At) => level(at) === 1;
const higher = (at: b.At) => level(at) > 1;
const twoLevelsUp = (at: b.At) => b.levelOf(at.call) === level(at) + 2;
const from = (step: ReturnType<typeof game>) => (at: b.At) => b.hcp(step(at) || 0);
const noSlam = (at: b.At) => b.or(b.not(from(game())(at)), b.not(b.slamValues(at.situation, at.x)));

/** Where there is room to invite, game needs something to spare. */
const spare = (at: b.At) => (over1NT(at) ? MARGINS.game : 0);
const worth = (at: b.At, least: ReturnType<typeof game>, margin: number) =>
  b.and(from(least)(at), b.gameValues(at.situation, at.x, margin));

/** Partner cannot judge an invitation that rests on shape. */
const FREAK = b.shaped(
  "a seven-card suit, or ten cards in two",
  (shape) =>
    shape.some((cards) => cards >= 7) ||
    shape.filter((cards) => cards >= 4).reduce((sum, cards) => sum + cards, 0) >= 10,
);

/** What is enough for game and to invite it, with five trumps and with six. */
const VALUES = {
  hcp: { game5: from(game()), game6: from(game()), invite5: from(invite()), invite6: from(invite()) },
  judgement: {
    game5: (at: b.At) => b.or(from(game())(at), worth(at, game(-1), spare(at))),
    game6: (at: b.At) =>
      over1NT(at)
        ? b.or(worth(at, game(-2), spare(at)), b.and(FREAK, worth(at, game(-5), 0)))
        : b.gameValues(at.situation, at.x),
    invite5: (at: b.At) => b.or(from(invite())(at), worth(at, invite(-1), MARGINS.invite)),
    invite6: (at: b.At) => worth(at, invite(-3), -spare(at)),
  },
};

export const table = ({ valuation }: Options) => {
  const { game5, game6, invite5, invite6 } = VALUES[valuation];
  const noGame6 = (at: b.At) => b.not(game6(at));
  return b.table`
    ${b.naturalNotrump}-(P/D!)-
    #EACH ART, F1
    cheapest H = [transfer] !A transfer to spades: 5+!s, asks 'transfer' in !s, ${notTheirs(b.Spades)}, ${spadesFirst}
    cheapest D = [transfer] !A transfer to hearts: 5+!h, asks 'transfer' in !h, ${notTheirs(b.Hearts)}

    ${transfer}-(any)-
    3x = [super-accept] A super-accept: a maximum with four or more {x}: 4+x, ${top}+ HCP, INV, agrees x,
         answer, ${isJump}

    ${transfer}-
    cheapest x = [complete] Completes the transfer: any hand, answer
      (P/D!)
        #EACH ${game(-1)}+ HCP, FG, ${twoLevelsUp}
        3m = [second-suit] A second suit, {m}, and enough for game: 4+m, ${over1NT};
             when 5x, ${game5}, ${slamTry(-1)}+ HCP or ${b.not(b.semiBalanced)}
        nm = [second-suit] A second suit, {m}, and enough for game: 4+m, ${higher}; when ${slamTry(-1)}+ HCP
        nM = [second-suit] A second suit, {M}, and enough for game: 5+M; when ${game5}
        #EACH
        4x = [game] Six or more trumps and enough for game: 6+x, ${game6}, S/O, agrees x; when ${noSlam}
        4N = [quantitative] Five trumps, inviting slam: 5x, ${slamTry()}-${slam(-1)} HCP, QUANT
        3N = [choice-of-games] Exactly five trumps, offering a choice of games: 5x, ${game5}, 0-${slamTry(-1)} HCP
        3x = [raise] Six or more trumps, inviting game: 6+x, ${invite6}, ${noGame6}, INV, agrees x
        2N = [invite] Five trumps, inviting game: 5x, ${invite5}, 0-${game(-1)} HCP, INV
        P  = [pass] Content to play here: 0-${game(-1)} HCP

    ${transfer}-(D/bid)-
    cheapest x = [free-completion] A real fit for {x}: 3+x, answer, ${belowFour}; when ${extrasIfPushed}

    // The transfer was a bid of y.
    ny${transfer}-(D!)-
    R = [redouble] To play: good {y}: good 5+y, offers y, answer
  `;
};
