import { classic, pluginFacts, sayc } from "@bidbox/testing";

const SAYC = `
  3-4-3-3 marks time in clubs, with only three trumps | 1S P | Q84.KJ72.AQ5.K63 | 2C | responses/waiting-minor
  a seven-card side suit raises to game on four trumps | 1S P | Q962.5.AQJ8743.4 | 4S | responses/preemptive-raise
  a good six-card major is bid over a preempt | 1C 3S | K5.KQJ864.A93.84 | 4H | responses/long-major
  a long minor and no stopper passes 3NT | 1H 3S | 6.K4.AQJ8642.K73 | 4D | responses/long-minor
  seven cards make up for points over an overcall | 1D 2C | KQJ8642.5.Q73.94 | 4S | responses/long-major
  a strong hand with no fit does not pass an overcall | 1H 2D | K5.A7.AQJ84.AJ92 | 3NT | responses/3nt
  an opening hand doubles a preempt with a singleton | 1C 3D | AJ84.KQ72.5.K963 | X | responses/penalty-double
  game values with no stopper double a preempt over 1NT | 1NT 3D | KQ84.AJ72.63.Q95 | X | responses/values-double
  and opener shows a major | 1NT 3D X P | A95.KQ84.K72.A63 | 3H | responses/major
  three trumps and seven points raise         | 1H P   | K83.Q74.Q9532.62 | 2H  | responses/raise
  eleven points make a limit raise            | 1S P   | K83.A74.KJ532.62 | 3S  | responses/limit-raise
  five trumps and shape preempt to game       | 1S P   | K8632.4.Q9532.62 | 4S  | responses/preemptive-raise
  four-card majors go up the line             | 1D P   | KJ83.Q742.95.K62 | 1H  | responses/one-over-one
  a weak long suit bids 1NT, not two over one | 1S P   | 4.Q83.KJ9532.J62 | 1NT | responses/1nt
  seventeen points and a fine suit jump shift | 1C P   | AKQ983.A4.K53.J2 | 2S  | responses/jump-shift
  13–15 balanced over a minor bids 2NT        | 1C P   | KJ4.AQ3.K962.J53 | 2NT | responses/2nt
  ten points redouble                         | 1H X   | KJ4.83.AQ62.J532 | XX  | responses/redouble
  a jump raise over a double is weak          | 1H X   | 42.QJ83.K9862.53 | 3H  | responses/preemptive-jump
  a cuebid is a game-forcing raise            | 1S 2C  | KJ4.AQ83.K962.53 | 3C  | responses/cuebid
  their 1NT overcall is doubled with ten      | 1D 1NT | KJ42.AT3.62.K953 | X   | responses/penalty-double
  16 facing 1NT invites slam                  | 1NT P  | KQ4.AJ3.KQ62.J53 | 4NT | responses/quantitative
  2NT over a weak jump shows 12–14            | 1H 2S  | AQ42.83.KJ62.K95 | 2NT | responses/2nt
  a good hand raises to game over a preempt | 1S 3H | KT7.82.AQ643.K72 | 4S | responses/game-raise
  a jump shift stays strong over an overcall | 1C 1H | AKQ84.A2.KJ3.Q72 | 2S | responses/jump-shift
  both their suits held double a two-suiter | 1S 2NT | 72.K84.KQT8.AJ94 | X | responses/values-double
  an opening hand doubles a four-level overcall | 1D 4H | AK4.73.KJ54.K983 | X | responses/penalty-double
  a passed hand's jump shift shows a fit | P P 1D P | KQJ84.73.KJ94.82 | 2S | responses/fit-jump
  a long minor fit looks for 3NT, not five | 1D P | Q43.A4.AKJ632.82 | 2NT | responses/2nt
`;
pluginFacts("responses", sayc, SAYC);

const CLASSIC = `
  thirteen support points raise to game | 1H P  | KJ4.AQ3.K962.753 | 4H | responses/game-raise
  three of a minor over 1NT forces      | 1NT P | K4.83.AQJ962.K53 | 3D | responses/long-minor
  five HCP pass, whatever the shape     | 1C P  | KQ8643.732.962.5 | Pass | responses/pass
`;
pluginFacts("responses", classic, CLASSIC);
