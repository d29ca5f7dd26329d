// Opener's second call after a new suit at the two level.
import * as b from "@bidbox/core";
import { aJump, atLevel, theirSuitStopped as guarded, replacing, table } from "@bidbox/core";
import { gameForce, limited, response, wide } from "./auctions.ts";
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
  noRival,
  noRoomToRepeat,
  notPlayed,
  passedPartner,
  REVERSE,
  roomToRepeat,
  SECOND_SUIT,
  SIMPLE_RAISE,
  STRONG_NOTRUMP,
  soundIfFree,
  TOO_STRONG,
  topIfFree,
  unguarded,
} from "./row-parts.ts";
import { BY_HCP, BY_POINTS, LIMITED, not, type Strength, top } from "./strength.ts";

const REBID = "Repeats {x}, usually with five or more and a minimum";
const WAITING = "Repeats {x}, usually five or more, with nothing else to show";
const JUMP_REBID = "A jump rebid: six or more {x} and extra strength";
const PUSHED_REBID = "A minimum opening with long {x}, usually six";
const MINOR_RAISE = "A raise, usually with four trumps";

const unfitForNotrump = (at: b.At) => b.or(b.length(at.z, 5), b.hcp(15), unguarded(at));
const takesRoom = (at: b.At) => b.levelOf(at.call) === 3 || (b.levelOf(at.call) === 2 && roomToRepeat(at));
const promisedRebid = ({ situation: { partner, contested, us } }: b.At) =>
  !partner.passedHand && !contested && us.force !== "game";
const forcing = (at: b.At): b.Terms => (promisedRebid(at) ? { forces: "round" } : {});
const minimumIfPassable = (medium: Strength["medium"]) => (at: b.At) => promisedRebid(at) || b.not(medium(at));

/** Partner's free bid in a higher suit has taken away the two level, so these promise no extras. */
const crowdedRebids = (medium: Strength["medium"]) => table`
  #EACH ${noRoomToRepeat}, ${noJump}, rebid
  2z = [pushed-new-suit] ${SECOND_SUIT}: 4+z, F1
  3x = [pushed-rebid] ${PUSHED_REBID}: 6+x; when ${not(medium)}, ${noRival}
  3z = [pushed-new-suit] ${SECOND_SUIT}: 4+z, ${lower}, ${bestSide}, unbalanced, F1; when ${unfitForNotrump}
  3x = [pushed-rebid] ${PUSHED_REBID}: 6+x; when ${not(medium)}
`;

/** A minimum that cannot bid notrump tells the least lie in a suit. */
const WITHOUT_STOPPER = table`
  #EACH ${cannotPass}, ${unguarded}, 0-14 HCP, as fallback
  3y = [three-card-raise] ${MINOR_RAISE}: ${minor}, rarely 3y, raise
  2z = [unguarded-new-suit] ${SECOND_SUIT}: 4+z, ${lower}, rebid
  3z = [unguarded-new-suit] ${SECOND_SUIT}: ${noRoomToRepeat}, ${noJump}, 4+z, ${lower}, rebid, F1
  3x = [unguarded-rebid] ${PUSHED_REBID}: ${noRoomToRepeat}, ${noJump}, rarely 5x, rebid
  3y = [doubleton-raise] ${SIMPLE_RAISE}: ${major}, rarely 2y, raise; when 1 of the top 3 in y
  2x = [unguarded-rebid] ${REBID}: rarely 4x, rebid
`;

/** `quiet` is the terms of a rebid that shows no extras. */
const overTwo = ({ medium, maximum, reverseOverTwo }: Strength, options: Options, quiet: b.Hole) => {
  const { notrumpRebid: range, jumpNotrumpRebid: strong } = options;
  return table`
    4y = [game-raise] ${GAME_RAISE}: ${major}, ${fit}, 15-18 support points in y, 13+ HCP, raise
    3y = [raise] ${SIMPLE_RAISE}: ${major}, ${fit}, 0-14 support points in y or 0-12 HCP, raise, ${quiet}
    4y = [pushed-raise] ${GAME_RAISE}: ${major}, ${noJump}, ${fit}, 0-14 support points in y, raise;
      when 4+y or unbalanced, 13+ support points in y
    3N = [jump-notrump] ${TOO_STRONG}: BAL, ${strong} HCP, ${guarded}, ${base(3, strong)}
    3N = [3nt] ${TOO_STRONG}: BAL, ${strong[1] + 1}+ HCP, ${guarded}
    jump z = [jump-shift] ${JUMP_SHIFT}: 4+z, ${belowOwnSuit}, ${bestSide}, ${maximum}, rebid, FG
    cheapest z = [reverse] ${REVERSE}:
      4+z, ${higher}, ${takesRoom}, ${bestSide}, ${firstLonger}, ${reverseOverTwo}, rebid, FG
    cheapest z = [reverse] ${REVERSE}:
      4+z, ${lower}, ${atLevel(3)}, ${roomToRepeat}, ${bestSide}, unbalanced, ${reverseOverTwo}, rebid, FG
    ${secondSuit(atLevel(4))}
    P = [pass] ${CONTENT}: ${major}, ${passedPartner}, 3y, 0-12 HCP; when 0-6x
    2N = [notrump] ${MINIMUM_NOTRUMP}: BAL, ${range} HCP, ${guarded}, ${topIfFree(range)}, ${base(2, range)}, ${quiet}
    2x = [rebid] ${REBID}: 6+x, ${not(medium)}, ${noRival}, rebid, ${quiet}
    3x = [jump-rebid] ${JUMP_REBID}: ${aJump}, 6+x, ${medium}, rebid, FG
    2z = [new-suit] ${SECOND_SUIT}: 4+z, ${lower}, ${bestSide}, unbalanced, ${soundIfFree}, rebid, ${forcing}
    2x = [six-four-rebid] ${REBID}: 6+x, rebid, ${quiet}
    ${crowdedRebids(medium)}
    3y = [minor-raise] ${MINOR_RAISE}: ${minor}, 4+y, raise, ${quiet}; when ${minimumIfPassable(medium)}
    #EACH ${cannotPass}, rebid, as fallback, ${quiet}
    2x = [five-card-rebid] ${REBID}: 5+x
    2N = [off-shape-notrump] ${MINIMUM_NOTRUMP}: ${range} HCP; when ${guarded}
    2x = [four-card-rebid] ${REBID}: rarely 4x, 0-1y, 0-15 HCP
    ${WITHOUT_STOPPER}
    2N = [unguarded-notrump] ${MINIMUM_NOTRUMP}: ${range} HCP
  `;
};

const highCardsOnly = (quiet: b.Hole) => table`
  4y = [game-raise] ${GAME_RAISE}: ${major}, ${fit}, 14-18 HCP, raise
  3y = [raise] ${SIMPLE_RAISE}: ${major}, ${fit}, 0-14 HCP, raise, ${quiet}
  P = [pass] ${notPlayed}
`;

/** Extras facing a two-level response are enough for game. */
const weakNotrump = ({ notrumpRebid: range }: Options) => table`
  2N = [notrump] ${STRONG_NOTRUMP}: BAL, ${range} HCP, ${guarded}, ${topIfFree(range)}, ${base(2, range)}, FG
  2N = [off-shape-notrump] ${STRONG_NOTRUMP}: ${range} HCP, FG; when ${guarded}
  2N = [unguarded-notrump] ${notPlayed}
`;

/** In Acol a simple rebid may be passed, so a strong hand must do more. Four of a minor passes 3NT, and wants shape. */
const passable = ({ medium }: Strength) => table`
  3y = [minor-raise] ${MINOR_RAISE}: ${minor}, 4+y, raise; when ${not(medium)}
  4y = [forcing-raise] Support, and too strong for a simple raise:
    4+y, ${minor}, ${aJump}, ${medium}, raise, FG; when 18+ HCP or ${b.not(b.semiBalanced)}
  2x = [five-card-rebid] ${REBID}: 5+x, 0-15 HCP
`;

const LIMITED_OPENING = table`
  3N = [jump-notrump] ${notPlayed}
  3N = [3nt] ${notPlayed}
  jump z = [jump-shift] ${JUMP_SHIFT}: 5+x, 5+z, ${belowOwnSuit}, ${top}, rebid, FG
  3x = [jump-rebid] ${JUMP_REBID}: ${aJump}, 6+x, ${top}, rebid, FG; when 3 of the top 5 in x
`;

/** With game assured, shape comes first, and room is spent only on a good suit. */
const gameForcing = ({ medium }: Strength) => table`
  4y = [game-raise] ${notPlayed}
  4y = [fast-arrival] Good support, and a bare opening: ${major}, 4+y, 0-12 HCP, raise
  cheapest y = [raise] Support, leaving room to look for slam: ${major}, ${fit}, raise
  jump z = [jump-shift] ${notPlayed}
  2x = [rebid] ${WAITING}: 6+x, ${not(medium)}, ${noRival}, rebid
  3x = [jump-rebid] ${JUMP_REBID}: ${aJump}, 6+x, ${medium}, rebid, FG; when 3 of the top 5 in x
  2x = [six-four-rebid] ${WAITING}: 6+x, rebid
  3y = [minor-raise] ${MINOR_RAISE}: ${minor}, 4+y, raise
  2x = [five-card-rebid] ${WAITING}: 5+x
  2x = [four-card-rebid] ${WAITING}: rarely 4x, 0-1y, 0-15 HCP
`;

export const afterTwoLevel = (options: Options): b.BiddingTable => {
  const [isByHcp, isPassable] = [options.count === "hcp", options.afterTwoOverOne === "passable"];
  const quiet = isPassable ? {} : forcing;
  const byResponse = (strength: Strength, opening: b.BiddingTable | false) => {
    const rows = replacing(
      overTwo(strength, options, quiet),
      isByHcp && highCardsOnly(quiet),
      isWeakNotrump(options) && weakNotrump(options),
      opening,
    );
    return table`
      2y${response}-(any)-
        ${replacing(rows, isPassable && passable(strength))}
      2y${gameForce}-(any)-
        ${replacing(rows, gameForcing(strength))}
    `;
  };
  return table`
    1x${wide}-(any)-
      ${byResponse(isByHcp ? BY_HCP : BY_POINTS, false)}

    1x${limited}-(any)-
      ${byResponse(LIMITED, LIMITED_OPENING)}
  `;
};
