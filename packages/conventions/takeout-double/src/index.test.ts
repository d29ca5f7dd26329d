import { bridgeFacts, classic, pluginFacts, sayc } from "@bidbox/testing";

const SHARED = `
  shortness and support double                  | 1D          | KJ83.AQ42.6.K753 | X           | takeout-double/double
  a bust must answer                            | 1D X P      | 8532.742.986.753 | 1S          | takeout-double/minimum
  ten points jump                               | 1D X P      | KQ83.A42.986.J53 | 2S          | takeout-double/jump
  twelve points cuebid                          | 1D X P      | KQ83.AJ42.98.K53 | 2D          | takeout-double/cuebid
  a trump stack passes                          | 1D X P      | 83.742.KQJT85.53 | Pass        | takeout-double/penalty-pass
  a strong doubler shows a suit                 | 1D X P 1H P | AKQ83.K42.A6.Q53 | 1S          | takeout-double/strong-suit
  opener reopens when short                     | 1H 2C P P   | KJ83.AQ742.K96.3 | X           | takeout-double/reopening
  a fair hand answers a preempt in its own suit | 3D X P      | KQ32.Q764.9.T742 | 3H/3S/4H/4S | takeout-double/minimum
  the doubler runs from a redouble              | 1H X XX P P | KJ73.4.AQ54.K983 | 1S          | takeout-double/escape
  advancer with no suit leaves it to partner    | 1S X XX     | Q632.K74.Q76.652 | Pass        | takeout-double/no-preference
  a major comes before modest trumps            | 3D X P      | A7.KQ843.J983.95 | 4H          | takeout-double/game
  both majors cuebid over a preempt             | 3C X P      | KQ84.AJ73.Q83.95 | 4C          | takeout-double/both-majors
  a long minor bids game, not slam              | 3H X P      | 3.T93.AKJT752.K7 | 5D          | takeout-double/game
  a raise to 4♥ is doubled for takeout          | 2H P 4H     | AKJ7.8.AQ54.KJ83 | X           | takeout-double/game-takeout
  a strong hand doubles a 4♠ opening            | 4S          | 82.AKJ7.AQ54.KJ8 | X           | takeout-double/game-double
  a strong opener reopens on two doubletons     | 1C 3H P P   | AQ84.73.K5.AKQ92 | X           | takeout-double/reopening
  opener's double of a 1NT advance is taken out | 1D 1S P 1NT X P | 9742.J853.6.T742 | 2H       | takeout-double/minimum
`;
pluginFacts("takeout-double", sayc, SHARED);
pluginFacts("takeout-double", classic, SHARED);

// Calls that the convention must leave to other plugins.
const LEFT_TO_OTHERS = `
  length in their suit passes    | 1D      | K3.Q42.AQ62.Q753 | Pass | overcalls/pass
  a flat hand does not balance   | 1H P 1NT P P | K82.T84.K843.AQ9 | Pass
  a bust need not bid over a bid | 1D X 1H | 8532.742.986.753 | Pass | judgement/pass
  six-six does not double        | 1C 1H P 1S | 5..KQJ973.AKJ842 | not X
`;
bridgeFacts(sayc, LEFT_TO_OTHERS);
bridgeFacts(classic, LEFT_TO_OTHERS);
bridgeFacts(sayc, "nobody balances lightly against an invitation | 1NT P 2C P 2S P 3S P P | 62.AT9.KQJ63.KJ9 | Pass");
bridgeFacts(
  sayc,
  `
  five of their suit is no double, however strong | 1S P P | AKT84.Q3.KQJ5.J2 | not X
  a flat thirteen does not double | 1D | KJ3.AQ72.Q84.J65 | Pass
  sixteen with three small acts over a preempt | 3D | AQJ2.AQ42.763.K4 | X
  a long suit runs from the redouble | 2D X XX | KQ8742.5.963.Q84 | not Pass
`,
);
