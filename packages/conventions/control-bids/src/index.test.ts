import { bridgeFacts, sayc } from "@bidbox/testing";

const SAYC = `
  slam interest shows the cheapest control | 1S P 2NT P 3S P | KQ83.A42.962.KJ3 | 4C/4NT
  a control bid is never passed            | 1S P 3S P 4C P  | KJ83.Q742.QJ6.Q3 | 4S
`;
bridgeFacts(sayc, SAYC);
