import { bridgeFacts, sayc } from "@bidbox/testing";

const SAYC = `
  four trumps and game values bid 2NT | 1S P       | KQ83.A42.K962.Q3 | 2NT
  opener shows a singleton            | 1S P 2NT P | AJ752.KQ3.4.K852 | 3D
  a balanced minimum bids game        | 1S P 2NT P | AJ752.KQ3.84.K52 | 4S
`;
bridgeFacts(sayc, SAYC);
