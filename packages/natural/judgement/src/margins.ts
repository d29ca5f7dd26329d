/** Every tuned figure of judgement: see docs/training.md. A group whose name ends in "Chance" holds probabilities. */
export const MARGINS = {
  /** Games and slams are not weighed at all unless the side could hold these HCP, with the player so many standard deviations above its mean. */
  inView: { deviations: 3.5, gameHcp: 19, slamHcp: 27 },
  /** Points beyond game values. */
  game: {
    /** To bid game when partner has not acted. */
    alone: 1.9,
    /** To prefer five of a minor to 3NT, with a short suit. */
    shapelyMinor: 0.5,
    /** How far short of its usual values a game may be bid, for all that partner knows. */
    leeway: -1.5,
    /** The HCP in the two hands with which to leap to five of a minor. */
    leapHcp: 25,
    /** To bid game over a sign-off, with a fit that partner did not know of. */
    overrule: 1.2,
    /** To invite in a minor. */
    minorInvite: -0.8,
    /** To bid game in competition, with no room to invite. */
    contested: -0.1,
    /** To raise four of a minor in competition, where 3NT has gone by. */
    minorRaise: -1,
    /** To force with a new suit below the three level. */
    lowNewSuit: -1,
    /** To cuebid their suit. */
    cuebid: 0.5,
  },
  /** The IMPs that another game must promise over 3NT. */
  overNotrump: { major: 0.3, minor: 1, onceBid: 0.8 },
  /** Points beyond slam values. */
  slam: {
    /** To bid six of a suit without asking. */
    direct: 0.6,
    /** To bid 6NT. */
    notrump: 0.3,
    /** To invite 6NT. */
    notrumpTry: -0.9,
    /** To bid 7NT, beyond grand slam values. */
    grand: 0.8,
    /** To bid seven of a suit without asking, beyond grand slam values. */
    grandInSuit: 0.8,
    /** To bid six of a suit with two quick losers in another. */
    uncontrolled: 1,
    /** The least that any slam bid promises. */
    leeway: -3,
    /** To set a major as trumps below game. */
    interest: -2,
    /** To set a minor as trumps. */
    minorInterest: -1.5,
  },
  /** A hand against what it has shown. */
  shown: {
    /** The variance in HCP up to which it is limited: a range of about five points. */
    limitedVariance: 2.6,
    /** HCP above those expected, to accept an invitation to 6NT. */
    maximum: 0.3,
    /** Cards added to a suit's expected length, before any more count as unshown. */
    lengthSlack: 0.25,
  },
  /** Expected trumps in the two hands. */
  trumps: {
    /** How many more the other major must have to be the better fit. */
    betterMajor: 0.3,
    /** With their suit stacked, fewer than this do not compete at the three level. */
    toOutbid: 8.6,
    /** To bid five over their four. Shortness in their suit counts as one more. */
    fiveLevel: 9.5,
    /** The same, over their five. */
    fiveOverFive: 10.3,
    /** Fewer than this are worth an SOS. */
    hopeless: 5.8,
  },
  /** How likely a fit is. */
  fitChance: {
    /** Seven trumps are less likely than this in a misfit. */
    misfit: 0.4,
    /** Seven trumps are at least this likely in a playable suit. */
    playable: 0.88,
    /** Eight trumps are at least this likely in a major that is worth a round of bidding. */
    worthSeeking: 0.25,
  },
  /** The IMPs that a call must promise over passing, since the estimate is rough and partner may still act. */
  edge: {
    /** To compete in the direct seat. */
    direct: 1,
    /** To compete in the pass-out seat. */
    balancing: 0.45,
    /** Added when partner has not acted. */
    alone: 1.2,
    /** Added at the five level and above. */
    high: 1.3,
    /** Added for four of a minor, and for game in a suit that partner has not supported. */
    four: 0.8,
    /** Added in notrump. */
    notrump: 1.4,
    /** To correct our own contract. */
    correction: 0.2,
    /** Taken off when that contract is a misfit. */
    misfit: 1,
    /** Added when the correction raises the level. */
    higher: 0.2,
    /** To run from a double. */
    rescue: 1.2,
    /** To double for penalty. */
    double: 1,
    /** To double on a trump stack, over our best game. */
    stack: 0,
    /** Taken off for a second five-card suit. */
    secondSuit: 1,
    /** Taken off for a fair hand with a ninth trump that partner does not know of. */
    support: 4,
    /** The same at the four level, where the hand needs shape too. */
    highSupport: 1.2,
    /** To pull partner's penalty double. */
    pull: 2.1,
  },
  /** Tricks allowed to the opponents beyond our estimate: those who bid freely usually have more than they have shown. */
  credit: {
    /** When we think of doubling. */
    doubling: 0.2,
    /** Added for a double at the one or two level. */
    lowLevel: 0.3,
    /** When we think of competing. */
    competing: 0.15,
  },
  /** How many points short of its contract a side that competes may be. */
  shortfall: {
    /** At most. */
    most: 6,
    /** Added over their game. */
    sacrifice: 3,
    /** Seldom more than this. */
    typical: 3.5,
    /** A hand that is no further short than this usually competes. */
    usual: 1,
  },
  /** Estimates of tricks. */
  tricks: {
    /** Their standard deviation. */
    doubt: 1.15,
    /** In defence, for a side ace. */
    ace: 0.9,
    /** In defence, for the ace and king of a short side suit. */
    aceKing: 1.7,
    /** What declarer is expected to lose beyond our sure tricks, at least. */
    beyondSure: 0.5,
  },
  /** When our estimate says that they have overbid, the share of the gap that is put down to our misreading them. */
  misreadChance: { freeGame: 0.92, game: 0.4, partscore: 0.25 },
  /** How often the opponents double a contract that is about to fail by one trick. */
  doubleChance: {
    /** At the one or two level. */
    low: 0.1,
    /** At the three or four level. */
    middle: 0.2,
    /** At the five level, in a contested game, in a sacrifice, or on the run. */
    high: 0.55,
    /** Added for each further undertrick. */
    perTrick: 0.33,
    /** At most. */
    most: 0.95,
    /** The share of all this that is left when they have not bid. */
    uncontested: 0.5,
  },
  /** High-card points for a penalty double. */
  penalty: {
    /** Partner expects this many in the doubler's hand, or `sideHcp` in the two hands if that is less. */
    ownHcp: 10,
    sideHcp: 19,
    /** In the two hands, to double on a trump stack. */
    stackHcp: 19,
    /** In the two hands, to double at the four level whatever the trumps. */
    strengthHcp: 23,
    /** Opponents who have shown no more than this bid game to obstruct. */
    obstructingHcp: 19,
  },
  /** High-card points for a competitive double. */
  takeout: {
    /** In the two hands. */
    sideHcp: 24,
    /** Added at the three level. */
    threeLevel: 2,
    /** Taken off in the pass-out seat. */
    balancing: 2,
    /** Added with three of their trumps. */
    thirdTrump: 2,
    /** In the doubler's hand. */
    ownHcp: 8,
    /** In that hand, to reopen whatever partner holds. The direct seat needs one more. */
    aloneHcp: 17,
    /** Beyond what the doubler has shown, in the direct seat. */
    extra: 2,
    /** How many fewer in the two hands the double promises. */
    shaded: 3,
  },
  raise: {
    /** A jump raise that shows fewer HCP than this is made to obstruct. */
    weakHcp: 8.5,
    /** To compete in partner's suit on a doubleton. */
    doubletonHcp: 10,
    /** The dummy points that make a fair hand. */
    fairPoints: 10,
  },
  /** At matchpoints. */
  matchpoints: {
    /** The IMPs that a board won in place of halved is reckoned at. */
    impsABoard: 7,
    /** Added to the edge for a double, since a contract that fails is often a top already. */
    double: 1.8,
  },
  redouble: {
    /** Points beyond an even chance, to redouble a game. */
    toSpare: 3.5,
    /** The most HCP for an SOS. */
    sosHcp: 7,
  },
};
