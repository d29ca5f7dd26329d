/** How far short of its aim a call may fall, and still be a matter of judgement. */
export const LEEWAY = {
  /** Points below the values for a game, for an invitation to one, and for a slam or a try for one. */
  game: 2,
  invitation: 3.75,
  slam: 2.5,
  slamTry: 4,
  /** Points beyond game values with which the bidding may still die in a part-score. */
  caution: 3,
  /** Tricks below a contract that is bid to make, and below one that is bid to keep them out. */
  toMake: 1.25,
  toObstruct: 2.75,
  /** Trumps below the number of tricks bid, at the cheapest level and with a jump. */
  trumps: 1.1,
  trumpsToJump: 0.4,
} as const;

/** The expected cards between the two hands with which a suit is playable, and is a fit. */
export const TRUMPS = { playable: 6.7, fit: 7.6 } as const;
