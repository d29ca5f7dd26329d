// What the rows for opener's second call say. x is the suit opened, y is partner's, and z is a new one.
import * as b from "@bidbox/core";

export const notPlayed = false;
export const [major, minor] = [b.ifMajor("y"), b.ifMinor("y")];
export const fit = ({ situation, y }: b.At) => b.length(y, situation.outlook().lengthForFit(y) <= 3 ? 3 : 4);
export const lower = ({ x, z }: b.At) => z < x;
export const higher = ({ x, z }: b.At) => z > x;
export const belowOwnSuit = ({ situation, x, z }: b.At) => b.cheapest(situation, z) < b.bid(2, x);
export const bestSide = ({ situation, z }: b.At) => b.longest(z, b.unbidSuits(situation));
export const firstLonger = ({ x, z }: b.At) => b.or(b.longerThan(x, z), b.not(b.semiBalanced));
export const soundIfFree = ({ situation }: b.At) => !b.rhoBid(situation) || b.points(14);
export const passedPartner = ({ situation }: b.At) =>
  situation.partner.passedHand && situation.interference === undefined;

/** A minimum six-four hand repeats its long suit, unless the second is a major that can be shown cheaply. */
export const noRival = ({ x }: b.At) =>
  b.and(...b.suitsExcept(x).map((suit) => b.length(suit, 0, b.isMajor(suit) && suit < x ? 3 : 4)));

/** Opener must bid, or cannot stand partner's suit. */
export const cannotPass = ({ situation, y }: b.At) =>
  situation.forced || (situation.interference === undefined && b.length(y, 0, 2));

export const roomToRepeat = ({ situation, x }: b.At) => situation.highBid < b.bid(2, x);
export const noRoomToRepeat = (at: b.At) => !roomToRepeat(at);
export const noJump = ({ situation, call, suit }: b.At) => call === b.cheapest(situation, suit);
export const unguarded = ({ situation }: b.At) => b.not(b.enemyStopped(situation));
/** A fit in partner's major is not hidden behind a bid that may be passed. */
export const noMajorFit = (at: b.At) => at.y === undefined || b.isMinor(at.y) || b.not(fit(at));

const losing = (most: number) => b.cardTest(`at most ${most} losers`, (hand) => b.losers(hand) <= most);
const [TWO_LOSERS, THREE_LOSERS] = [losing(2), losing(3)];
/** One useful card opposite makes twelve tricks, and no question will find it. */
export const slamInHand = b.exceptionally(b.and(b.hcp(15), b.not(b.semiBalanced), TWO_LOSERS));
export const noSlamInSight = ({ situation, y }: b.At) => b.not(b.and(THREE_LOSERS, b.slamValues(situation, y)));

export const topIfFree =
  ([, most]: b.Range) =>
  ({ situation }: b.At) =>
    situation.interference === undefined || b.hcp(most - 1);

export const base = (level: number, range: b.Range): b.Terms => ({
  kind: "rebid",
  notrumpBase: { level, range, conventions: false },
});

export const SIMPLE_RAISE = "A simple raise, with a minimum opening";
export const GAME_RAISE = "Support and enough for game";
export const SLAM_RAISE = "Support, and at most two losers";
export const SECOND_SUIT = "A second suit, with four or more {z}";
export const JUMP_SHIFT = "A jump shift: a maximum opening with {z} too";
export const REVERSE = "A reverse: four or more {z} and extra strength";
export const MINIMUM_NOTRUMP = "A minimum opening, usually balanced";
export const STRONG_NOTRUMP = "Too strong to open 1NT, and usually balanced";
export const TOO_STRONG = "Balanced and too strong to open 1NT";
export const CONTENT = "A bare opening, content with a passed partner's suit";
