import { bridgeFacts, saycWith } from "@bidbox/testing";

const FACTS = `
  a passed hand with a limit raise bids 2♣ | P P 1S P           | K83.A74.KJ962.53 | 2C
  it applies in fourth seat                | P P P 1H P         | K83.A74.KJ962.53 | 2C
  a simple raise is still natural          | P P 1S P           | K83.974.KJ962.53 | 2S
  an unpassed hand does not use it         | 1S P               | K83.A74.KJ962.53 | not 2C
  a light opening signs off                | P P 1S P 2C P      | AQJ74.K62.85.J82 | 2S
  a strong one bids game                   | P P 1S P 2C P      | AQJ74.KQ2.A5.Q82 | 4S
  responder passes the sign-off            | P P 1S P 2C P 2S P | K83.A74.KJ962.53 | Pass
  a maximum accepts the try                | P P 1S P 2C P 2D P | K853.A74.KJ962.5 | 4S
`;
bridgeFacts(saycWith("drury"), FACTS);
