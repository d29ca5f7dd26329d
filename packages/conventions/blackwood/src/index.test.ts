import { bridgeFacts, classic, sayc } from "@bidbox/testing";

const SHARED = `
  a strong hand asks                     | 1H P 3H P                  | A4.AKQ83.KQJ2.Q3 | 4NT
  no ace                                 | 1H P 3H P 4NT P            | KQ4.QJ83.K962.53 | 5C
  one ace                                | 1H P 3H P 4NT P            | KJ4.QJ83.A962.53 | 5D
  two aces                               | 1H P 3H P 4NT P            | A74.QJ83.A962.53 | 5H
  three aces                             | 1H P 3H P 4NT P            | A74.A983.A962.53 | 5S
  four aces                              | 1H P 1S P 3S P 4NT P       | A742.AJ853.A6.A3 | 5C
  no king                                | 1H P 3H P 4NT P 5H P 5NT P | A74.QJ83.A962.53 | 6C
  one king                               | 1H P 3H P 4NT P 5D P 5NT P | KJ4.QJ83.A962.53 | 6D
  two kings                              | 1H P 3H P 4NT P 5D P 5NT P | K74.K983.A962.53 | 6H
  three kings                            | 1H P 3H P 4NT P 5C P 5NT P | K74.K983.KJ62.53 | 6S
  over their bid, double shows no ace    | 1H P 3H P 4NT 5D           | KQ4.QJ83.K962.53 | X
  and pass shows one                     | 1H P 3H P 4NT 5D           | KJ4.QJ83.A962.53 | Pass
  two aces missing signs off             | 1H P 3H P 4NT P 5D P       | KQ.AKQ83.KQJ2.Q3 | 5H
  one ace missing bids six               | 1H P 3H P 4NT P 5D P       | A4.AKQ83.KQJ2.Q3 | 6H
  4NT over a notrump rebid is not an ask | 1D P 1S P 2NT P 4NT P      | K74.AQ3.AQJ2.Q53 | Pass
`;
bridgeFacts(sayc, SHARED);
bridgeFacts(classic, SHARED);
