import { acol, pluginFacts, sayc } from "@bidbox/testing";

const SAYC = `
  a good five-card suit overcalls              | 1D       | KQJ83.A74.962.52 | 1S   | overcalls/overcall
  a poor hand stays out at the two level       | 1S       | 83.K74.KJ962.Q52 | Pass | overcalls/pass
  a jump is weak                               | 1D       | KQJ983.74.962.52 | 2S   | overcalls/weak-jump
  15–18 with a stopper bids 1NT                | 1S       | AQ3.KJ4.KJ62.Q52 | 1NT  | overcalls/1nt
  the balancing 1NT is lighter                 | 1S P P   | AJ3.K74.KJ62.852 | 1NT  | overcalls/1nt
  2NT over a weak two is natural               | 2S       | AQ3.KJ4.KJ62.Q52 | 2NT  | overcalls/2nt
  a long minor may bid it too                  | 2S       | K3.Q4.AKJ962.K52 | 2NT  | overcalls/2nt
  but not with a void                          | 2S       | K5.K642..AKQJ953 | 3C   | overcalls/overcall
  nor short in the major that partner may hold | 2S       | KQ5.4.K64.AKJ953 | 3C   | overcalls/overcall
  their suit is natural once they have bid two | 1D P 1H  | K4.AQJT85.K62.53 | 2H   | overcalls/their-suit
  good clubs double Stayman for the lead       | 1NT P 2C | 853.K4.762.KQJT5 | X    | overcalls/lead-directing-double
  a jump in the balancing seat is sound | 1H P P | AKJ984.82.KQ3.72 | 2S | overcalls/sound-jump
  a Blackwood answer is doubled for the lead | 1H P 3H P 4NT P 5D | 8432.76.KQJ9.954 | X | overcalls/lead-directing-double
  a control bid is doubled for the lead | 1S P 3S P 4C P 4H | 76.KQJ9.8432.954 | X | overcalls/lead-directing-double
  a balancing jump comes before a double | 1S P P | 84.K3.A72.AKJ984 | 3C | overcalls/sound-jump
  shortage in their fit comes in light | 1S P 2S | 7.AQJ984.K32.984 | 3H | overcalls/overcall
  a good five-card major comes before a minimum 1NT | 1D | AKJ84.Q93.KJ2.J5 | 1S | overcalls/overcall
  a bare five-card suit stays out between two bidders | 1D P 1H | Q76.K854.5.AQJ93 | Pass | overcalls/pass
  sixteen points bid a poor suit over a preempt | 3D | Q8643.AK.742.AQJ | 3S | overcalls/overcall
  or a good one at the four level | 3S | 852.AKQ94.AJ3.K7 | 4H | overcalls/overcall
  length in their suit bids 3NT in spite of a major | 3C | KJ84.A5.KQ72.AT6 | 3NT | overcalls/3nt
  a stopper and no better call bid 3NT | 3S | AQ.K4.Q9743.AJ82 | 3NT | overcalls/3nt
  eight good cards overcall at the four level | 3S | 7.KQJ98642.K53.4 | 4H | overcalls/overcall
  and at the five level | 4S | 6.AKJ98642.KJ3.4 | 5H | overcalls/overcall
  nine tricks jump to game over a preempt | 3D | AKQT964.A3.5.K72 | 4S | overcalls/strong-game
  a leap to game over their opening is preemptive | 1S | 4.7.63.AQJT87532 | 5C | overcalls/leap
  a long suit comes in over their raise | 1H P 2H | 5.83.KQJ9764.Q82 | 3D | overcalls/overcall
  a hand that cannot double first overcalls | 1NT P 2H | 4.AKJ963.AQ2.KQ5 | 3H | overcalls/overcall
  a strong hand doubles their 2NT enquiry | 2S P 2NT | 5.AQ84.KQ72.AJ93 | X | overcalls/strong-double
  six fair clubs double Stayman | 2NT P 3C | 74.J52.83.KJT864 | X | overcalls/lead-directing-double
  the fourth suit is doubled for the lead | 1H P 1S P 2C P 2D | 863.952.AQJ97.54 | X | overcalls/lead-directing-double
  the doubler of 1NT shows a suit when they run | 1NT X P P 2D | AK4.Q3.72.AKJ863 | 3C | overcalls/doublers-suit
  advancer doubles the escape | 1NT X 2S | QJT7.K84.A54.983 | X | overcalls/double-escape
  a strong doubler doubles again | 1NT X P P 2D | AQ7.KQ4.KJ54.A83 | X | overcalls/double-escape
`;
pluginFacts("overcalls", sayc, SAYC);

const ACOL = `
  a double of Stayman after a weak notrump shows strength | 1NT P 2C | AQ5.KJ84.AQ3.J72 | X | overcalls/strong-double
  seventeen points do not let them escape | 1NT X 2D P P | KQ84.AJ5.63.AK92 | X | overcalls/double-escape
`;
pluginFacts("overcalls", acol, ACOL);
