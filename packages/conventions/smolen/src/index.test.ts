import { bridgeFacts, saycWith } from "@bidbox/testing";

const FACTS = `
  five-four starts with Stayman | 1NT P                      | KQ874.AJ74.96.53 | 2C
  3♥ shows five spades          | 1NT P 2C P 2D P            | KQ874.AJ74.96.53 | 3H
  3♠ shows five hearts          | 1NT P 2C P 2D P            | AJ74.KQ874.96.53 | 3S
  an invitation stays natural   | 1NT P 2C P 2D P            | KQ874.QJ74.96.53 | 2S
  opener takes the fit          | 1NT P 2C P 2D P 3S P       | K63.AJ2.AQ74.Q82 | 4H
  or bids 3NT                   | 1NT P 2C P 2D P 3H P       | A6.KQ2.AQ74.J982 | 3NT
  responder raises to game      | 1NT P 2C P 2D P 3H P 3S P  | KQ874.AJ74.96.53 | 4S
  a sixth card corrects 3NT     | 1NT P 2C P 2D P 3H P 3NT P | KQ8742.AJ74.9.53 | 4S
`;
bridgeFacts(saycWith("smolen"), FACTS);
