import { bridgeFacts, pluginFacts, saycWith } from "@bidbox/testing";

const ID = "forcing-notrump";
const FACTS = `
  three weak trumps only give preference | 1S P 1NT P 2D P | 852.Q743.K96.J52 | 2S | ${ID}/preference
  twelve points may bid 1NT             | 1S P            | K8.A74.KJ62.J953 | 1NT | ${ID}/response
  so does a limit raise with three      | 1S P            | K83.A74.KJ962.53 | 1NT | ${ID}/response
  opener bids a three-card minor        | 1S P 1NT P      | AQJ74.K6.852.K82 | 2C  | ${ID}/minor
  with four spades it may be two        | 1H P 1NT P      | KJ74.AQ852.K6.82 | 2C  | ${ID}/minor
  the raise is shown next               | 1S P 1NT P 2C P | K83.A74.KJ962.53 | 3S  | ${ID}/limit-raise
  even over their bid                   | 1S P 1NT 2H P P | K83.A74.KJ962.53 | 3S  | ${ID}/limit-raise
  a sixth trump makes it game           | 1S P 1NT P 2S P | K83.A74.KJ962.53 | 4S  | ${ID}/game
  a weak hand goes back                 | 1S P 1NT P 2D P | 83.K742.Q62.Q953 | 2S  | ${ID}/preference
  or escapes to a long suit             | 1S P 1NT P 2C P | 8.KJ9742.Q62.953 | 2H  | ${ID}/long-suit
  seven cards are worth the three level | 1H P 1NT P 2D P | 865..Q73.KQJT542 | 3C  | ${ID}/long-suit
  a jump in a suit invites              | 1S P 1NT P 2C P | 8.KJ9742.AQ6.J53 | 3H  | ${ID}/one-suiter
`;
pluginFacts(ID, saycWith(ID), FACTS);

// Calls that the convention must leave to other plugins.
const LEFT_TO_OTHERS = `
  a jump raise has four trumps       | 1S P           | K853.A74.KJ96.53 | 3S   | responses/limit-raise
  four hearts come before a minor    | 1S P 1NT P     | AQJ74.K862.K85.2 | 2H   | opener-rebids/new-suit
  a passed hand's 1NT may be passed  | P P 1S P 1NT P | AQJ74.K6.852.K82 | Pass
`;
bridgeFacts(saycWith(ID), LEFT_TO_OTHERS);
