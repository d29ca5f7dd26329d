import { bridgeFacts, pluginFacts, sayc } from "@bidbox/testing";

const SAYC = `
  one long suit bids 2♣             | 1NT           | AQJ853.K42.J6.53 | 2C | cappelletti/one-suit
  both majors bid 2♦                | 1NT           | AQ853.KJ742.6.53 | 2D | cappelletti/majors
  a major and a minor bid the major | 1NT           | AQ853.4.KJ962.53 | 2S | cappelletti/major-and-minor
  a strong hand doubles             | 1NT           | AQ3.KQJ2.AJ6.J53 | X  | cappelletti/double
  2♣ is relayed                     | 1NT 2C P      | 853.Q742.K96.J53 | 2D | cappelletti/relay
  and the suit is named             | 1NT 2C P 2D P | AQJ853.K42.J6.53 | 2S | cappelletti/name-suit
  a ragged seven-card minor too     | 1NT           | A3.KQ8.K876432.5 | 2C | cappelletti/one-suit
`;
pluginFacts("cappelletti", sayc, SAYC);
bridgeFacts(sayc, "any seven-card suit is worth showing | 1NT | J976543.AK5..Q63 | 2C | cappelletti/one-suit");
