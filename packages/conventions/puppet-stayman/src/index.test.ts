import { bridgeFacts, saycWith } from "@bidbox/testing";

const FACTS = `
  three cards in a major are enough to ask | 2NT P                | K83.74.Q962.J853 | 3C
  a five-card major still transfers        | 2NT P                | K8532.74.Q96.J85 | 3H
  opener shows five                        | 2NT P 3C P           | AQJ74.KQ3.AJ4.K6 | 3S
  3♦ shows four                            | 2NT P 3C P           | AQJ7.KQ3.AJ42.K6 | 3D
  3NT denies four                          | 2NT P 3C P           | AQJ.KQ3.AJ42.K62 | 3NT
  responder bids the major not held        | 2NT P 3C P 3D P      | K853.74.Q962.J85 | 3H
  4♦ shows both                            | 2NT P 3C P 3D P      | K853.Q742.96.J85 | 4D
  opener takes the fit                     | 2NT P 3C P 3D P 3H P | AQJ7.KQ3.AJ42.K6 | 4S
  or returns to notrump                    | 2NT P 3C P 3D P 3H P | AQJ.KQ32.AJ42.K6 | 3NT
  five are raised with three               | 2NT P 3C P 3S P      | K83.74.Q962.J853 | 4S
  and not with two                         | 2NT P 3C P 3H P      | K83.74.Q962.J853 | 3NT
  it applies after a strong 2♣             | 2C P 2D P 2NT P 3C P | AQJ74.KQ3.AJ4.AQ | 3S
`;
bridgeFacts(saycWith("puppet-stayman"), FACTS);
