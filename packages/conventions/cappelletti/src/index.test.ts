import { bridgeFacts, sayc } from "@bidbox/testing";

const SAYC = `
  one long suit bids 2♣             | 1NT           | AQJ853.K42.J6.53 | 2C
  both majors bid 2♦                | 1NT           | AQ853.KJ742.6.53 | 2D
  a major and a minor bid the major | 1NT           | AQ853.4.KJ962.53 | 2S
  a strong hand doubles             | 1NT           | AQ3.KQJ2.AJ6.J53 | X
  2♣ is relayed                     | 1NT 2C P      | 853.Q742.K96.J53 | 2D
  and the suit is named             | 1NT 2C P 2D P | AQJ853.K42.J6.53 | 2S
`;
bridgeFacts(sayc, SAYC);
