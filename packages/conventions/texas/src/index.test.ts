import { bridgeFacts, saycWith } from "@bidbox/testing";

const FACTS = `
  4♦ shows hearts                       | 1NT P           | K3.AQJ742.962.J5 | 4D
  4♥ shows spades                       | 1NT P           | AQJ742.K3.962.J5 | 4H
  it applies over 2NT                   | 2NT P           | KJ9742.83.962.J5 | 4H
  it stays on over a low bid            | 1NT 2S          | 83.AQJ742.K62.J5 | 4D
  a weak hand stays low                 | 1NT P           | 83.Q98742.962.J5 | 2D
  a hand with hopes of slam goes slowly | 1NT P           | A3.AQJ742.K62.Q5 | not 4D
  opener completes with a doubleton     | 1NT P 4H P      | K3.AJ4.KQ96.A853 | 4S
  and over a double                     | 1NT P 4D X      | KJ3.A4.KQ96.A853 | 4H
  responder passes                      | 1NT P 4D P 4H P | K3.AQJ742.962.J5 | Pass
`;
bridgeFacts(saycWith("texas"), FACTS);
