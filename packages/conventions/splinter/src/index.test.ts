import { bridgeFacts, classic, pluginFacts, sayc } from "@bidbox/testing";

const SHARED = `
  four trumps and a singleton jump twice | 1H P      | KJ83.AQ42.6.Q953 | 4D          | splinter/splinter
  wasted honours sign off                | 1H P 4D P | Q4.KJ853.KQ2.K72 | 4H          | splinter/sign-off
  opener splinters with a raise to game | 1D P 1H P | AK4.KQ73.AQ954.3 | 4C | splinter/openers-splinter
  opener splinters over an overcall too | 1H P 1S 2C | AQ76.AKJ765.4.A2 | 4D | splinter/openers-splinter
  and responder signs off with waste | 1D P 1H P 4C P | J84.Q973.95.KQ83 | 4H | splinter/sign-off
`;
pluginFacts("splinter", sayc, SHARED);
pluginFacts("splinter", classic, SHARED);
bridgeFacts(sayc, "working honours go on | 1H P 4D P | AQ.KJ853.852.AKJ | not 4H/Pass | blackwood/ask");
