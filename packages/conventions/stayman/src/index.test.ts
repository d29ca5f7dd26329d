import { bridgeFacts, classic, pluginFacts, sayc } from "@bidbox/testing";

const SHARED = `
  a minor after the answer to 3♣ is a slam try   | 2NT P 3C P 3D P       | 5.KQ84.72.AQ9753 | 4C  | stayman/minor-slam-try
  a four-card major and eight points ask         | 1NT P                 | KJ83.74.A962.J53 | 2C  | stayman/ask
  2♦ denies a major with two diamonds            | 1NT P 2C P            | KQ3.AJ4.96.AQ853 | 2D  | stayman/denial
  hearts come first                              | 1NT P 2C P            | KQ83.AJ42.A6.Q53 | 2H  | stayman/major
  no fit invites in notrump                      | 1NT P 2C P 2H P       | KJ83.74.A962.J53 | 2NT | stayman/no-fit-invite
  opener knows that 3NT over hearts shows spades | 1NT P 2C P 2H P 3NT P | KQ83.AJ42.A6.Q53 | 4S  | judgement/game
  it applies over 2NT                            | 2NT P                 | KJ83.74.Q962.853 | 3C  | stayman/ask
  it applies over a 1NT overcall                 | 1D 1NT P              | KJ83.74.A962.QJ3 | 2C  | stayman/ask
  it is on over a double                         | 1NT X                 | KJ83.74.A962.QJ3 | 2C  | stayman/ask
  a cuebid replaces it over a bid                | 1NT 2H                | KJ83.74.A962.KJ3 | 3H  | stayman/cuebid
  opener passes their bid with no major          | 1NT P 2C 2D           | AT2.A64.Q86.KQ87 | Pass | stayman/pass
`;
pluginFacts("stayman", sayc, SHARED);
pluginFacts("stayman", classic, SHARED);

const CLASSIC = `
  a fit is raised to game | 1NT P 2C P 2S P | KJ83.A4.K962.J53 | 4S | stayman/fit-game
`;
pluginFacts("stayman", classic, CLASSIC);

// Calls that the convention must leave to other plugins.
const LEFT_TO_OTHERS = `
  a fit is raised to game | 1NT P 2C P 2S P | KJ83.A4.K962.J53 | 4S | judgement/game
`;
bridgeFacts(sayc, LEFT_TO_OTHERS);
