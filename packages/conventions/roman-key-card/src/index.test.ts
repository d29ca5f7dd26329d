import { bridgeFacts, saycWith } from "@bidbox/testing";

const FACTS = `
  a strong hand asks                       | 1H P 3H P                 | A4.AKQ83.KQJ2.Q3 | 4NT
  5♣ shows one                             | 1H P 3H P 4NT P           | KJ4.QJ83.A962.53 | 5C
  the king of trumps counts                | 1H P 3H P 4NT P           | KQ4.KJ83.Q962.53 | 5C
  5♦ shows none                            | 1H P 3H P 4NT P           | KQ4.QJ83.K962.53 | 5D
  5♥ shows two                             | 1H P 3H P 4NT P           | A74.KJ83.Q962.53 | 5H
  5♠ shows two and the queen               | 1H P 3H P 4NT P           | A74.KQ83.J962.53 | 5S
  over their bid, double is the first step | 1H P 3H P 4NT 5D          | KJ4.QJ83.A962.53 | X
  an ace and the trump king missing stops  | 1S P 3S P 4NT P 5C P      | AQJ83.AK.KQJ2.Q3 | 5S
  one key card missing bids six            | 1S P 3S P 4NT P 5C P      | AKQ83.AK.KQJ2.Q3 | 6S
  the next step asks for the queen         | 1S P 3S P 4NT P 5C P      | AK863.A4.KQJ2.K3 | 5D
  the queen bids six                       | 1S P 3S P 4NT P 5C P 5D P | Q742.KJ3.A96.J53 | 6S
  and its lack stops                       | 1S P 3S P 4NT P 5C P 5D P | J742.KQ3.A96.J53 | 5S
  three key cards go on over a sign-off    | 1S P 3S P 4NT P 5D P 5S P | K742.A83.A96.853 | 6S
`;
bridgeFacts(saycWith("roman-key-card"), FACTS);
