import { bridgeFacts, sayc } from "@bidbox/testing";

const SAYC = `
  a strong opener bids game over a simple raise | 1H P 2H P             | A4.AKJ853.KQ2.Q3 | 4H
  a minimum opener passes it                    | 1H P 2H P             | Q4.AQ853.KJ2.753 | Pass
  a maximum accepts a limit raise               | 1H P 3H P             | K4.AQ853.AJ62.53 | 4H
  a ninth trump competes to three               | 1S 2H 2S 3H           | AKJ853.4.K962.Q3 | 3S
  a flat minimum defends                        | 1S 2H 2S 3H           | KQ853.Q42.K96.Q3 | Pass
  four trump tricks double game                 | 1S P 2S P 4S          | QJT9.AK4.A962.53 | X
  3NT is corrected with a known fit             | 1NT P 2H P 2S P 3NT P | KQ83.A4.KJ62.QJ3 | 4S
  a maximum accepts a quantitative raise        | 1NT P 4NT P           | KQ83.A4.KQ62.QJ3 | 6NT
  a minimum declines it                         | 1NT P 4NT P           | KJ83.A4.KJ62.QJ3 | Pass
  a void in the doubled suit redoubles for rescue | 1D P P X P P | J853.9742..86532 | XX
  and opener picks another suit | 1D P P X P P XX P | KQ74.A3.KJ62.J74 | 1S
  a cold game is redoubled to play | 1S P 3S P 4S P P X | AKQ853.A4.AQ2.K3 | XX
`;
bridgeFacts(sayc, SAYC);
