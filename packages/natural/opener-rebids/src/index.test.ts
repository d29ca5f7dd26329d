import { bridgeFacts, classic, pluginFacts, sayc } from "@bidbox/testing";

const SAYC = `
  a free bid in a higher suit lets a minimum rebid at the three level | 1H 2C 2S P | 5.KQJ864.AJ7.Q63 | 3H | opener-rebids/pushed-rebid
  five-five shows the second suit, not notrump | 1H 2C 2S P | 5.KQJ86.AQ974.63 | 3D | opener-rebids/pushed-new-suit
  a balanced hand with no stopper shows a suit | 1D 1S 2H P | 963.Q5.AQJ4.KJ72 | 3C | opener-rebids/unguarded-new-suit
  four trumps and a singleton raise over a preempt | 1C P 1S 4H | KQ84.5.A73.AQ962 | 4S | opener-rebids/pushed-raise
  two losers and a fit bid the slam | 1D P 1S 2H | KQJ5..AKQ9764.A3 | 6S | opener-rebids/slam-raise
  three trumps are shown on the way to 3NT | 1C P 1H P 1NT P 2NT P | 85.KQ7.AJ3.KJT64 | 3H | opener-rebids/delayed-support
  a second suit is shown over a balancing double | 1H P P X | 5.AQ974.K3.KQJ86 | 2C | opener-rebids/competitive-second-suit
  a minimum with four trumps raises                   | 1C P 1H P  | K4.QJ83.962.AQJ3 | 2H  | opener-rebids/raise
  a medium hand jump raises                           | 1C P 1H P  | K4.AQ83.96.AKJ53 | 3H  | opener-rebids/jump-raise
  18–19 balanced jumps to 2NT                         | 1C P 1H P  | KQ4.A83.KJ6.AQ53 | 2NT | opener-rebids/jump-notrump
  seventeen points reverse                            | 1C P 1S P  | 4.AQ83.K96.AKJ53 | 2H  | opener-rebids/reverse
  a minimum cannot reverse                            | 1C P 1S P  | 4.Q983.K96.AKJ53 | 2C  | opener-rebids/five-card-rebid
  nineteen points jump shift                          | 1S P 1NT P | AKJ83.4.AQJ6.KQ3 | 3D  | opener-rebids/jump-shift
  a borderline hand tries for game in its second suit | 1S P 2S P  | AQJ83.K4.KJ62.Q3 | 3D  | opener-rebids/game-try
  a medium hand with no side suit raises again | 1S P 2S P | AQJ832.K4.KJ6.Q3 | 3S | opener-rebids/re-raise
  a maximum bids game over a simple raise | 1S P 2S P | AQJ83.A4.AKJ6.32 | 4S | opener-rebids/game
  eighteen balanced tries for 3NT over a minor raise | 1C P 2C P | KQ4.AJ3.Q82.AQ74 | 2NT | opener-rebids/notrump-try
  1NT facing a silent partner shows 18–19 | 1D 1S P P | AQ4.KJ3.AQ82.Q74 | 1NT | opener-rebids/reopening-notrump
  a sixth trump competes to three | 1S P 2S 3H | AQJ832.74.KJ6.Q3 | 3S | opener-rebids/competitive-re-raise
  four good trumps double after a redouble | 1S X XX 2D | AQ973.K4.KJT8.72 | X | opener-rebids/penalty-double
  a weak two-suiter will not defend after a redouble | 1S X XX 2C | AQ973.KJ842.J8.7 | 2H | opener-rebids/weak-second-suit
  five-five competes in the second suit | 1H 1S 1NT 2S | 8.AKJ54.AQJ83.73 | 3D | opener-rebids/competitive-second-suit
  six-five shows the second suit at the four level | 1D 1H 1S 3H | 7.4.AKJ954.AQJ83 | 4C | opener-rebids/competitive-second-suit
  a shapely hand tries for game over a minor raise | 1D P 2D P | 4.AK3.AKJ74.QJ83 | 2H | opener-rebids/game-try
`;
pluginFacts("opener-rebids", sayc, SAYC);

const CLASSIC = `
  thirteen accepts the invitation of a new suit | 1H P 1S P 1NT P 2D P  | K4.AQ853.KJ3.762 | 3NT  | opener-rebids/accept
  twelve declines 2NT                           | 1H P 1S P 1NT P 2NT P | K4.AQ853.QJ3.762 | Pass | opener-rebids/decline
  nineteen accepts after the 2NT rebid          | 1H P 1S P 2NT P 3H P  | KQ4.AQ853.KJ3.A2 | 4H   | opener-rebids/accept
  fifteen total points accept a raise           | 1H P 1S P 2H P 3H P   | K4.AQJ853.K93.62 | 4H   | opener-rebids/accept
`;
pluginFacts("opener-rebids", classic, CLASSIC);
bridgeFacts(
  sayc,
  "a solid suit does not sell out to a preempt | 1D 3S P P | J86.K2.AKQJ974.5 | 4D | opener-rebids/long-rebid",
);
