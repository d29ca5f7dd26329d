// Responder's second call after a new suit at the two level, or higher.
import * as b from "@bidbox/core";
import { aJump, atLevel, inPartnersSuit, table, unbidStopped } from "@bidbox/core";
import { fit, fourCardMajor, game, not, opening, PREFERENCE, rebid, response, slam } from "./row-parts.ts";

const otherOpening = b.promising(({ suit, length }) => !b.isMajor(suit) || length !== 4);
const gameForce = b.callThat(
  [],
  (bid) => bid.terms.kind === "response" && bid.terms.forces === "game" && b.levelsJumped(bid) === 0,
);

const strongRebid = b.meaning(({ kind, forces, artificial }) => kind === "rebid" && forces === "game" && !artificial);
const notrumpRebid = b.meaning(({ kind }) => kind === "rebid");

const major = b.ifMajor("x");
const promisedFive = ({ situation }: b.At) => (b.suitOpening(situation)?.length ?? 0) >= 5;
const unpassed = ({ situation }: b.At) => !situation.me.passedHand;
const mayPassRepeat = ({ situation, x }: b.At) => !situation.forced && situation.highBid === b.bid(2, x);
const noSecondFit = ({ situation }: b.At) =>
  b.and(...situation.partner.suits.slice(1).map((suit) => b.length(suit, 0, 3)));
const shortOfGame = ({ situation }: b.At) => b.shortOfGame(situation);
const trumpsOpen = ({ situation }: b.At) => situation.ourContract && situation.us.agreedSuit === undefined;
const support = (at: b.At) => (at.suit === at.x ? fit(at) : b.length(at.suit, 4));
const notJustNotrump = (at: b.At) => b.or(b.not(unbidStopped(at)), b.not(b.semiBalanced), b.hcp(15));
const worthRepeating = ({ situation, y }: b.At) =>
  b.isMajor(y) ||
  b.and(
    ...b
      .unbidSuits(situation)
      .filter(b.isMajor)
      .map((suit) => b.length(suit, 0, 3)),
    b.or(b.not(b.semiBalanced), b.hcp(16)),
  );

/** Three trumps that did not make a limit raise were always going to game. */
const GAME_RAISE = table`
  4x = [game-raise] Support and enough for game: ${major}, agrees x, S/O,
    3+x and 13+ dummy points in x or rarely 2x 12+ HCP; when 3+x, ${not(slam("x", "slamNear"))}
`;

const OWN_SUIT = table`
  3y = [suit-invite] Six or more {y}, and nearly enough for game: 6+y, 0-12 HCP, INV, as fallback;
    when ${shortOfGame}, ${not(fit)}
`;

const OVER_SECOND_SUIT = table`
  3x = [forcing-raise] Three or more trumps, too strong for a limit raise:
    3+x, 10+ HCP, ${major}, ${aJump}, agrees x, FG
  2x = [preference] Preference on a doubleton, without the values for game: ${major}, 2x, 0-12 HCP;
    when ${not(game("N"))}, ${noSecondFit}, ${not(unbidStopped)}
`;

/** A hand worth only an invitation would have raised a five-card major at once. */
const OVER_NOTRUMP = table`
  3x = [forcing-raise] Three or more trumps, too strong for a limit raise:
    3+x, 10+ HCP, ${major}, ${promisedFive}, ${unpassed}, agrees x, FG; when ${slam("x", "slamHope")}
`;

/** Facing a four-card major, three trumps could not make a limit raise. They wait for opener to show a fifth. */
const DELAYED_SUPPORT = table`
  P = [pass] A minimum, content with opener's suit: ${mayPassRepeat}, 2x, 0-10 HCP
  3x = [delayed-raise] Delayed support, and nearly enough for game: 3x or rarely 2x, 9-12 HCP, agrees x, INV;
    when 3x, 11-12 dummy points in x
  2x = [preference] ${PREFERENCE}: 2-3x, 0-11 HCP; when 3x or ${b.hcp(0, 10)}, ${not(game("N"))}, ${noSecondFit}
`;

/** With game certain, a leap to it is the weakest raise, and a cheap one leaves room for slam. */
const UNDER_GAME_FORCE = table`
  #EACH ${trumpsOpen}
  4SH = [fast-arrival] Support, and a minimum for the game force:
    0-14 HCP, ${inPartnersSuit}, ${aJump}, ${support}, raise, S/O; when ${not(slam("suit", "slamInView"))}
  cheapest SH = [set-trumps] Sets {#} as trumps, leaving room to look for slam:
    raise, ${inPartnersSuit}, ${atLevel(2, 3)}, ${support}
  3y = [own-suit] Six or more {y}: 6+y; when ${worthRepeating}
`;

/** Opener's reverse or jump shift has forced to game, so a natural bid is better than the fourth suit. */
const FACING_STRENGTH = table`
  #EACH ${trumpsOpen}
  3x = [set-trumps] Support for {x}, leaving room to look for slam: ${major}, 3+x, agrees x;
    when ${fit}, ${slam("x", "slamHope")}
  3x = [minor-support] Support for {x}: ${b.ifMinor("x")}, 4+x, agrees x; when ${noSecondFit}, ${notJustNotrump}
  3y = [own-suit] Six or more {y}: 6+y; when ${noSecondFit}, ${not(fit)}, ${notJustNotrump}
`;

export const AFTER_TWO_OVER_ONE = table`
  1x${otherOpening}-(any)-2y/3y${response}-(any)-
    cheapest z${rebid}-(P/D!)-
      ${OVER_SECOND_SUIT}
      ${OWN_SUIT}
    nx${rebid}-(P/D!)-
      ${GAME_RAISE}
      ${OWN_SUIT}

  1x${fourCardMajor}-(any)-2y/3y${response}-(any)-cheapest z/nx${rebid}-(P/D!)-
    ${GAME_RAISE}
    ${DELAYED_SUPPORT}
    ${OWN_SUIT}

  1x${opening}-(any)-2y${response}-(any)-
    2N${notrumpRebid}-(P/D!)-
      ${OVER_NOTRUMP}
    cheapest z${strongRebid}-(P/D!)-
      ${FACING_STRENGTH}

  1x${opening}-(any)-2y${gameForce}-(any)-any-(P/D!)-
    ${UNDER_GAME_FORCE}
`;
