import { bridgeFacts, classic, pluginFacts, precision, sayc } from "@bidbox/testing";

const SAYC = `
  three trumps raise                                  | 1D 1S P      | K83.Q742.96.K852 | 2S  | advances/raise
  a good raise cuebids                                | 1D 1S P      | K83.AJ42.96.KJ52 | 2D  | advances/cuebid
  a minimum overcall repeats its suit over the cuebid | 1D 1S P 2D P | KQJ83.K74.962.52 | 2S  | advances/minimum
  ten points raise a 1NT overcall to game             | 1S 1NT P     | K83.Q74.AJ962.J2 | 3NT | advances/3nt
  a long major is bid over 3NT                        | 1D 3NT P     | QJ98532.74.96.52 | 4S  | advances/major-game
  an opening hand raises a two-level overcall to game | 1S 2H P | 82.KQ74.AQ53.K72 | 4H | advances/game-raise
  a strong cuebidder tries again over a minimum | 1C 1H P 2C P 2H P | KQ5.KJ75.Q876.K7 | 3H | advances/invite
  a long suit is shown on few points | 1C 1H 2C | KQJ974.5.862.T43 | 2S | advances/new-suit
  even at the four level | 1D 2C 4D | AQJ9764.K5.6.T43 | 4S | advances/long-major
  four trumps raise a late entry | 1H P 2H P P 2S 3H | KJ84.762.A953.Q4 | 3S | advances/late-raise
  also when they bid on a round later | 1H P 2H P P 2S P P 3H P P | KQ74.62.K953.Q84 | 3S | advances/late-raise
  a six-card major is not buried in 3NT | 1C 1D P | AKJ964.A8.972.K2 | 2C | advances/cuebid
  vulnerable, four trumps without a ruff raise once | 1D 1S 2H | Q974.K8653.62.J4 | 2S | advances/raise | All
`;
pluginFacts("advances", sayc, SAYC);

bridgeFacts(sayc, `a major-suit fit is raised ahead of 3NT | 3C 3H P | A74.KJ83.962.KQ5 | 4H`);

const PRECISION = `
  a fit that is short of a cuebid still raises | 1D 1S P | T963.A4.852.AJ74 | 2S | advances/raise
`;
pluginFacts("advances", precision, PRECISION);

const CLASSIC = `
  the jump raise invites                        | 1D 1S P | K83.AJ42.96.K852 | 3S | advances/jump-raise
  but is preemptive at favourable vulnerability | 1D 1S P | K853.Q742.96.J52 | 3S | advances/preemptive-raise | NS
`;
pluginFacts("advances", classic, CLASSIC);
