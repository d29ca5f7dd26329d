import { bridgeFacts, classic, sayc } from "@bidbox/testing";

const SHARED = `
  a huge hand opens 2♣          |                | AKQJ83.AK4.AQ2.3 | 2C
  a bust waits                  | 2C P           | 853.742.9862.J53 | 2D
  eight balanced points bid 2NT | 2C P           | K53.Q42.K862.753 | 2NT
  opener shows the long suit    | 2C P 2D P      | AKQJ83.AK4.AQ2.3 | 2S
  which a bust may not pass     | 2C P 2D P 2S P | 85.7432.9862.J53 | not Pass
`;
bridgeFacts(sayc, SHARED);
bridgeFacts(classic, SHARED);

const SAYC = `
  22–24 balanced rebids 2NT             | 2C P 2D P                | AQ3.AKJ4.AQ2.K53 | 2NT
  transfers apply over it               | 2C P 2D P 2NT P          | J8532.742.986.53 | 3H
  three of opener's major may be passed | 2C P 2D P 2H P 2S P 3H P | J8532.4.9862.753 | Pass
`;
bridgeFacts(sayc, SAYC);
