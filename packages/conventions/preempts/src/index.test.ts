import { bridgeFacts, classic, pluginFacts, sayc } from "@bidbox/testing";

const SHARED = `
  a good six-card suit opens a weak two |            | KQJ853.74.Q62.53 | 2S   | preempts/weak-two
  seven cards open at three             |            | 4.KQJ9853.Q62.53 | 3H   | preempts/preempt
  a maximum shows its feature           | 2S P 2NT P | KQJ853.74.K62.53 | 3D   | preempts/feature
  a minimum repeats its suit            | 2S P 2NT P | KQ9853.74.J62.53 | 3S   | preempts/minimum
  a maximum without a feature bids 3NT  | 2S P 2NT P | AKQ853.74.J62.53 | 3NT  | preempts/maximum
  a new suit is raised with three       | 2H P 2S P  | J83.KQJ853.74.53 | 3S   | preempts/support
`;
pluginFacts("preempts", sayc, SHARED);
pluginFacts("preempts", classic, SHARED);

const SAYC = `
  a suit headed by the ace is good enough  |       | A98765.QJ9.2.875 | 2S | preempts/weak-two
  third seat may have five very good cards | P P   | KQJT5.53.J98.Q98 | 2S | preempts/weak-two
  six sound clubs and shape open at three  |       | J7.3.KT83.AJ9874 | 3C | preempts/preempt
  a fourth-seat two is near an opening bid | P P P | AKJ853.74.K62.53 | 2S | preempts/fourth-seat-two
`;
pluginFacts("preempts", sayc, SAYC);

// Calls that the convention must leave to other plugins.
const LEFT_TO_OTHERS = `
  a raise is not an invitation       | 2S P 3S P | AKQ853.74.J62.53 | Pass | judgement/pass
  there is no preempt in fourth seat | P P P     | KQJ853.74.Q62.53 | Pass | openings/pass
`;
bridgeFacts(sayc, LEFT_TO_OTHERS);
bridgeFacts(classic, LEFT_TO_OTHERS);
bridgeFacts(
  sayc,
  `
  a flat hand does not extend the preempt | 2H X | KT84.962.QJ5.873 | Pass
  a good seven-card suit is shown | 2D P | AQJ9854.K3.7.K62 | not Pass
`,
);
