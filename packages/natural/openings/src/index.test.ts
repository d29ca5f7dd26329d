import { bridgeFacts, classic, sayc } from "@bidbox/testing";

const SAYC = `
  15–17 balanced opens 1NT even with a five-card major |     | AQ752.KJ4.K3.QJ6 | 1NT
  20–21 balanced opens 2NT                             |     | AQ7.KQJ4.AK3.J63 | 2NT
  the rule of 20 opens                                 |     | AQ853.KJ742.6.J2 | 1S
  a flat eleven passes                                 |     | KJ4.Q83.A762.J53 | Pass
  a flat eleven opens in third seat                    | P P | KJ4.Q83.A762.J53 | 1D
  four-four in the minors opens 1♦                     |     | K4.Q83.AJ62.QJ53 | 1D
  three-three in the minors opens 1♣                   |     | KJ42.Q83.A62.K53 | 1C
`;
bridgeFacts(sayc, SAYC);

const CLASSIC = `
  five-five in the majors opens 1♥ |  | AQ853.KJ742.6.K2 | 1H
  four-four in the minors opens 1♣ |  | K4.Q83.AJ62.QJ53 | 1C
  4=4=3=2 opens 1♦                 |  | KJ42.AQ83.K62.53 | 1D
  twenty balanced opens a suit     |  | AQ7.KQJ4.AK3.J63 | 1C
  twelve flat points pass          |  | KJ4.Q83.A762.Q53 | Pass
`;
bridgeFacts(classic, CLASSIC);
