import { bridgeFacts, classic } from "@bidbox/testing";

const CLASSIC = `
  three trumps double           | 1C P 1S 2D     | KJ3.A42.96.AJ853 | X
  or redouble                   | 1C P 1S X      | KJ3.A42.96.AJ853 | XX
  four trumps raise             | 1C P 1S 2D     | KJ83.A4.96.AJ853 | 2S
  responder signs off with five | 1C P 1S 2D X P | Q9752.K83.J42.72 | 2S
`;
bridgeFacts(classic, CLASSIC);
