import { pluginFacts, sayc } from "@bidbox/testing";

const SAYC = `
  a long major comes before a preference | 1D P 1H P 2C P | 84.AKJ9753.72.J3 | 3H | responder-rebids/suit-invite
  four spades are shown over 1♥ | 1C P 1D P 1H P | KJ84.63.AQ752.94 | 1S | responder-rebids/spades
  a shapely invitation names its side suit | 1C P 1H P 2H P | 5.KJ842.AQ73.962 | 3D | responder-rebids/game-try
  support is shown over a game-forcing reverse | 1D P 2C P 2H P | 84.K5.QJ73.AQ962 | 3D | responder-rebids/minor-support
  a weak hand gives preference                       | 1H P 1S P 2C P  | KJ83.Q4.J9762.52 | 2H | responder-rebids/preference
  a weak hand signs off in its long suit             | 1D P 1S P 1NT P | KJ9853.Q4.762.52 | 2S | responder-rebids/sign-off
  a new lower suit after 1NT is weak                 | 1D P 1S P 1NT P | KJ853.Q9742.6.52 | 2H | responder-rebids/second-suit
  a jump shift after 1NT forces                      | 1C P 1S P 1NT P | AKJ53.4.KQ962.52 | 3D | responder-rebids/jump-shift
  a five-card suit is repeated after a reverse       | 1C P 1S P 2H P  | KQ853.74.Q962.52 | 2S | responder-rebids/own-suit
  a jump in opener's major forces after two over one | 1S P 2C P 2H P  | KJ3.74.A62.AQJ52 | 3S | responder-rebids/forcing-raise
  delayed support goes to game over a minimum rebid  | 1S P 2H P 2S P  | K84.KQ9652.753.A | 4S | responder-rebids/game-raise
  eleven points and six spades invite | 1D P 1S P 1NT P | KQJ853.Q4.K62.52 | 3S | responder-rebids/suit-invite
  five hearts and a misfit escape after a 1NT response | 1S P 1NT P 2C P | 4.KJT52.Q7654.72 | 2H | responder-rebids/sign-off
  both majors force over a repeated minor | 1D P 1S P 2D P | AQ742.KJ86.4.J73 | 2H | responder-rebids/second-suit
  a flat eleven offers notrump over a raise | 1C P 1S P 2S P | Q742.KJ8.KJ4.J73 | 2NT | responder-rebids/invite
  the redoubler doubles with their trumps | 1H X XX 2D P P | K93.72.AJT7.KQ84 | X | responder-rebids/penalty-double
  the redoubler's new suit forces | 1H X XX 2C P P | K84.73.AQJ95.J83 | 2D | responder-rebids/new-suit
  honours in the help suit accept a game try | 1H P 2H P 3C P | 973.Q84.J983.KQ5 | 4H | responder-rebids/accept
  nine points and stoppers accept a jump rebid | 1C P 1H P 3C P | KJ6.K954.QT94.92 | 3NT | responder-rebids/3nt
`;
pluginFacts("responder-rebids", sayc, SAYC);
