import { pluginFacts, saycWith } from "@bidbox/testing";

const FACTS = `
  both majors bid 2♣               | 1NT           | AJ852.KQ94.83.J6 | 2C | landy/majors
  equal length asks for the longer | 1NT 2C P      | Q73.J84.K952.763 | 2D | landy/relay
  which is then named              | 1NT 2C P 2D P | AJ852.KQ94.83.J6 | 2S | landy/longer-major
  four trumps and values invite    | 1NT 2C P      | K3.AJ84.K952.763 | 3H | landy/invite
  an opening hand bids fair clubs  | 1NT           | 83.AQ4.A6.KJ8532 | 3C | landy/clubs
`;
pluginFacts("landy", saycWith("landy"), FACTS);
