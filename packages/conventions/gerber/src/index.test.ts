import { bridgeFacts, sayc } from "@bidbox/testing";

const SAYC = `
  a long suit and slam values ask | 1NT P                 | K4.A3.KQJT852.K3 | 4C
  two aces                        | 1NT P 4C P            | AQ3.KJ42.A6.Q852 | 4S
  two aces missing stops in 4NT   | 1NT P 4C P 4H P       | K4.A3.KQJT852.K3 | 4NT
  and that is passed              | 1NT P 4C P 4H P 4NT P | AQJ.KQJ2.96.QJ52 | Pass
`;
bridgeFacts(sayc, SAYC);
