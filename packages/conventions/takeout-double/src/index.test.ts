import { bridgeFacts, classic, sayc } from "@bidbox/testing";

const SHARED = `
  shortness and support double   | 1D          | KJ83.AQ42.6.K753 | X
  length in their suit passes    | 1D          | K3.Q42.AQ62.Q753 | Pass
  a bust must answer             | 1D X P      | 8532.742.986.753 | 1S
  ten points jump                | 1D X P      | KQ83.A42.986.J53 | 2S
  twelve points cuebid           | 1D X P      | KQ83.AJ42.98.K53 | 2D
  a trump stack passes           | 1D X P      | 83.742.KQJT85.53 | Pass
  a bust need not bid over a bid | 1D X 1H     | 8532.742.986.753 | Pass
  a strong doubler shows a suit  | 1D X P 1H P | AKQ83.K42.A6.Q53 | 1S
  opener reopens when short      | 1H 2C P P   | KJ83.AQ742.K96.3 | X
  a fair hand answers a preempt in its own suit | 3D X P | KQ32.Q764.9.T742 | 3H/3S/4H/4S
`;
bridgeFacts(sayc, SHARED);
bridgeFacts(classic, SHARED);
