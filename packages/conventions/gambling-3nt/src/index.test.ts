import { bridgeFacts, classic } from "@bidbox/testing";

const CLASSIC = `
  a solid minor gambles                    |            | 74.83.AKQJ853.Q2 | 3NT
  the strong balanced hand shares the call |            | AK3.AKJ4.AQ2.KQ3 | 3NT
  a hand with no help runs                 | 3NT P      | 8532.9742.6.8753 | 4C
  opener corrects to diamonds              | 3NT P 4C P | 74.83.AKQJ853.Q2 | 4D
`;
bridgeFacts(classic, CLASSIC);
