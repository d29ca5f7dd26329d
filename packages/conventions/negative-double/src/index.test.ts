import { bridgeFacts, classic, pluginFacts, sayc } from "@bidbox/testing";

const SHARED = `
  opener jumps with 16 to 18 points   | 1D 1S X P          | 84.AQ83.AKJ62.Q5 | 3H  | negative-double/jump
  and bids game with 19               | 1D 1S X P          | 84.AQ83.AKJ62.A5 | 4H  | negative-double/game
  four hearts double 1♠               | 1C 1S              | 83.KJ42.Q962.K53 | X   | negative-double/double
  opener bids the major               | 1C 1S X P          | 83.AQ42.K96.KJ53 | 2H  | negative-double/suit
  or notrump with a stopper           | 1C 1S X P          | AQ3.Q42.J96.KJ53 | 1NT | negative-double/1nt
  responder doubles again with values | 1C 1H X 2H P P     | AQ73.84.KJ83.K54 | X   | negative-double/second-double
  so does one who bid a suit          | 1D P 1S 2H P P     | AQ873.84.K54.KJ3 | X   | negative-double/second-double
  opener then shows three trumps      | 1D P 1S 2H P P X P | K52.73.AQJ82.Q84 | 2S  | negative-double/choice
`;
pluginFacts("negative-double", sayc, SHARED);
pluginFacts("negative-double", classic, SHARED);

pluginFacts(
  "negative-double",
  sayc,
  "a good hand with no other call doubles a card short | 1C 2S | 853.AQ4.KJ72.J63 | X | negative-double/off-shape-double",
);

// Calls that the convention must leave to other plugins.
const LEFT_TO_OTHERS = `
  five spades are bid over 1♥ | 1C 1H | KJ832.42.Q96.K53 | 1S | responses/one-over-one
`;
bridgeFacts(sayc, LEFT_TO_OTHERS);
bridgeFacts(classic, LEFT_TO_OTHERS);
