import { pluginFacts, saycWith } from "@bidbox/testing";

const FACTS = `
  a double is Stayman               | 1NT 2C | KJ83.74.A962.Q53 | X   | systems-on/stayman
  2♦ shows hearts                   | 1NT 2C | 83.QJ742.962.853 | 2D  | systems-on/transfer
  2♥ shows spades                   | 1NT 2C | KQ742.83.A62.K53 | 2H  | systems-on/transfer
  even if they have bid diamonds    | 1C P 1D 1NT 2C | 83.QJ742.962.853 | 2D | systems-on/transfer
  2NT invites in spite of Lebensohl | 1NT 2C | K83.Q7.K962.J853 | 2NT | systems-on/invite
`;
pluginFacts("systems-on", saycWith("systems-on", "lebensohl"), FACTS);
