// Opener's second call after a response at the one level.
import * as b from "@bidbox/core";
import { aJump, atLevel, theirSuitStopped as guarded, ifMajor, ifMinor, replacing, table } from "@bidbox/core";
import { limited, response, wide } from "./auctions.ts";
import { secondSuit } from "./in-competition.ts";
import { isWeakNotrump, type Options } from "./options.ts";
import {
  base,
  belowOwnSuit,
  bestSide,
  CONTENT,
  cannotPass,
  firstLonger,
  fit,
  GAME_RAISE,
  higher,
  JUMP_SHIFT,
  lower,
  MINIMUM_NOTRUMP,
  major,
  minor,
  noJump,
  noMajorFit,
  noRival,
  noSlamInSight,
  notPlayed,
  passedPartner,
  REVERSE,
  roomToRepeat,
  SECOND_SUIT,
  SIMPLE_RAISE,
  SLAM_RAISE,
  STRONG_NOTRUMP,
  slamInHand,
  soundIfFree,
  TOO_STRONG,
  topIfFree,
  unguarded,
} from "./row-parts.ts";
import { BY_HCP, BY_POINTS, LIMITED, not, type Strength, top } from "./strength.ts";

const REBID = "A minimum opening with long {x}, usually six";
const JUMP_RAISE = "A jump raise: support and a";
const NOTRUMP_GAME = "Enough for game in notrump, on high cards or a long suit";

/** Their bid has taken away the jump raise, and then the simple one. */
const jumpIsGame = ({ situation, y }: b.At) => b.cheapest(situation, y) === b.bid(3, y);
const strongOrShort = ({ situation }: b.At) =>
  b.or(b.hcp(15), ...b.enemySuits(situation).map((suit) => b.length(suit, 0, 1)));
/** When their bid has pushed a suit up a level, showing it promises shape rather than a reverse. */
const pushed = ({ call, x, z }: b.At) => b.levelOf(call) === 4 || (b.levelOf(call) === 3 && z < x);
/** A 1NT response to a minor denies the majors, so it holds some support. */
const unfitForNotrump = ({ situation, x }: b.At) =>
  situation.forced || (b.isMinor(x) && b.and(b.unbalanced, b.hcp(0, 15)));

const strongNotrumps = (range: b.Range, terms: b.Terms = {}) => table`
  2N = [jump-notrump] ${TOO_STRONG}: BAL, ${range} HCP, ${guarded}, ${base(2, range)}, ${terms}
  3N = [3nt] ${NOTRUMP_GAME}: BAL, ${range[1] + 1}+ HCP, ${guarded}
`;

const newSuits = ({ maximum, reverse }: Strength) => table`
  jump z = [jump-shift] ${JUMP_SHIFT}: 4+z, ${belowOwnSuit}, ${bestSide}, ${maximum}, rebid, FG
  1z = [new-suit] ${SECOND_SUIT}: 4+z, rebid
  cheapest z = [reverse] ${REVERSE}:
    4+z, ${higher}, ${atLevel(2, 3)}, ${bestSide}, ${firstLonger}, ${reverse}, rebid, F1
  ${secondSuit(pushed)}
`;

const longSuits = ({ medium, maximum }: Strength) => table`
  #EACH ${roomToRepeat}
  2x = [rebid] ${REBID}: 6+x, ${not(medium)}, ${noRival}, rebid
  2z = [new-suit] ${SECOND_SUIT}: 4+z, ${lower}, ${bestSide}, unbalanced, ${soundIfFree}, rebid;
    when ${noMajorFit}
  4x = [game-rebid] Long {x} and enough for game: ${ifMajor("x")},
    6+x ${maximum} or rarely 8+x 13+ HCP; when 7+x or good x, ${noMajorFit}
  3N = [game-rebid] ${NOTRUMP_GAME}: ${ifMinor("x")}, 6+x, 18+ HCP, ${guarded}; when ${noMajorFit}
  3x = [jump-rebid] A jump rebid: six or more {x} and a medium hand: 6+x, ${medium}, rebid, INV;
    when ${noMajorFit}
  2x = [six-four-rebid] ${REBID}: 6+x, ${not(medium)}, rebid
`;

const overSuit = (strength: Strength, { notrumpRebid: range, jumpNotrumpRebid }: Options) => table`
  6y = [slam-raise] ${SLAM_RAISE}: ${major}, ${fit}, ${slamInHand}, raise, S/O
  4y = [game-raise] ${GAME_RAISE}: ${major}, ${fit}, 19+ support points in y, 17+ HCP, raise; when ${noSlamInSight}
  4y = [game-raise] ${GAME_RAISE}: ${major}, ${fit}, 19+ support points in y, 17+ HCP, raise, as fallback
  4y = [pushed-raise] ${GAME_RAISE}: ${major}, ${jumpIsGame}, ${fit}, 18+ support points in y, 14+ HCP, raise;
    when ${noSlamInSight}
  4y = [pushed-raise] ${GAME_RAISE}: ${major}, ${noJump}, ${fit}, 15+ support points in y, raise;
    when ${strongOrShort}, ${noSlamInSight}
  3y = [jump-raise] ${JUMP_RAISE} medium hand: ${major}, ${aJump}, ${fit}, raise, INV,
    16-18 support points in y and 14+ HCP or 15 HCP unbalanced or rarely 16+ support points in y and 13-16 HCP
  2y = [raise] ${SIMPLE_RAISE}: ${major}, ${fit}, 0-15 support points in y or 0-13 HCP, raise
  ${strongNotrumps(jumpNotrumpRebid)}
  ${newSuits(strength)}
  P = [pass] ${CONTENT}: ${major}, ${passedPartner}, 3y, 0-12 HCP; when 0-6x
  1N = [notrump] ${MINIMUM_NOTRUMP}: BAL, ${range} HCP, ${guarded}, ${topIfFree(range)}, ${base(1, range)}
  ${longSuits(strength)}
  3y = [minor-jump-raise] ${JUMP_RAISE} medium hand:
    4+y, ${minor}, ${aJump}, 15+ HCP, ${strength.medium}, ${b.not(strength.maximum)}, raise, INV
  cheapest y = [minor-raise] ${SIMPLE_RAISE}: ${minor}, ${atLevel(2, 3)}, 4+y, ${not(strength.medium)}, raise
  #EACH ${cannotPass}, as fallback
  2y = [three-card-raise] ${SIMPLE_RAISE}: ${major}, rarely 3y unbalanced, ${not(strength.medium)}, raise
  2x = [five-card-rebid] ${REBID}: 5+x, 0-16 HCP, rebid; when good x or 0y or ${b.not(b.hcp(...range))}
  2z = [unguarded-new-suit] ${SECOND_SUIT}: 4+z, ${lower}, ${roomToRepeat}, ${unguarded}, 0-16 HCP, rebid
  1N = [off-shape-notrump] ${MINIMUM_NOTRUMP}: ${range} HCP, rebid
`;

const overNotrump = (strength: Strength, options: Options) => table`
  ${strongNotrumps(options.jumpNotrumpRebid, { invites: true })}
  ${newSuits(strength)}
  P = [pass] Balanced, with no game in view: BAL, 0-15 HCP
  ${longSuits(strength)}
  2x = [five-card-rebid] ${REBID}: 5+x, 0-16 HCP, ${unfitForNotrump}, rebid, as fallback
`;

const HIGH_CARDS_ONLY = table`
  4y = [game-raise] ${GAME_RAISE}: ${major}, ${fit}, 19+ HCP, raise
  3y = [jump-raise] ${JUMP_RAISE} medium hand: ${major}, ${aJump}, ${fit}, 16-18 HCP, raise, INV
  2y = [raise] ${SIMPLE_RAISE}: ${major}, ${fit}, 0-15 HCP, raise
  P = [pass] ${notPlayed}
`;

/** The cheapest notrump shows extras, so a minimum must find another bid. */
const weakNotrumpOverSuit = ({ notrumpRebid: range }: Options) => table`
  1N = [notrump] ${STRONG_NOTRUMP}: BAL, ${range} HCP, ${guarded}, ${topIfFree(range)}, ${base(1, range)}
  2x = [five-card-rebid] ${REBID}: 5+x, 0-16 HCP, rebid
  1N = [off-shape-notrump] ${STRONG_NOTRUMP}: ${range} HCP, rebid
`;

/** There is no cheaper notrump bid, and the top of its range is worth a try for game. */
const weakNotrumpOverNotrump = ({ notrumpRebid, jumpNotrumpRebid }: Options) =>
  strongNotrumps([notrumpRebid[1], jumpNotrumpRebid[0]], { invites: true });

const LIMITED_REBIDS = table`
  2N = [jump-notrump] ${notPlayed}
  3N = [3nt] ${notPlayed}
  jump z = [jump-shift] ${JUMP_SHIFT}: 5+x, 5+z, ${belowOwnSuit}, ${top}, rebid, INV
  4x = [game-rebid] ${notPlayed}
  3x = [jump-rebid] A jump rebid: six or more {x} and a maximum: 6+x, ${top}, rebid, INV; when good x
  2x = [six-four-rebid] ${REBID}: 6+x, rebid
`;

const LIMITED_RAISES = table`
  4y = [game-raise] ${notPlayed}
  3y = [jump-raise] ${JUMP_RAISE} maximum: ${major}, ${aJump}, ${fit}, raise, INV,
    16+ support points in y and 14+ HCP or 15 HCP unbalanced or rarely 16+ support points in y and 13-16 HCP
  3y = [minor-jump-raise] ${JUMP_RAISE} maximum: 4+y, ${minor}, ${aJump}, ${top}, raise, INV
`;

export const afterOneLevel = (options: Options): b.BiddingTable => {
  const [isByHcp, isWeak] = [options.count === "hcp", isWeakNotrump(options)];
  const suit = (strength: Strength) =>
    replacing(overSuit(strength, options), isByHcp && HIGH_CARDS_ONLY, isWeak && weakNotrumpOverSuit(options));
  const notrump = (strength: Strength) =>
    replacing(overNotrump(strength, options), isWeak && weakNotrumpOverNotrump(options));
  return table`
    1x${wide}-(any)-
      1y${response}-(any)-
        ${suit(isByHcp ? BY_HCP : BY_POINTS)}
      1N${response}-(any)-
        ${notrump(isByHcp ? BY_HCP : BY_POINTS)}

    1x${limited}-(any)-
      1y${response}-(any)-
        ${replacing(suit(LIMITED), LIMITED_REBIDS, LIMITED_RAISES)}
      1N${response}-(any)-
        ${replacing(notrump(LIMITED), LIMITED_REBIDS)}
  `;
};
