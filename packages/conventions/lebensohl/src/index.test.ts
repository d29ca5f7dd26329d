import { bridgeFacts, saycWith } from "@bidbox/testing";

const FACTS = `
  a weak long suit relays                    | 1NT 2S                 | 83.74.KJ9762.Q53 | 2NT
  opener bids 3♣ whatever the hand           | 1NT 2S 2NT P           | KQ3.AJ42.AQ96.53 | 3C
  responder signs off                        | 1NT 2S 2NT P 3C P      | 83.74.KJ9762.Q53 | 3D
  or passes with clubs                       | 1NT 2S 2NT P 3C P      | 83.74.Q53.KJ9762 | Pass
  opener respects the sign-off               | 1NT 2S 2NT P 3C P 3D P | KQ3.AJ42.A96.Q53 | Pass
  a direct suit is forcing                   | 1NT 2S                 | 83.AQJ74.KJ9.Q53 | 3H
  a direct 3NT denies a stopper              | 1NT 2S                 | 83.K74.AQ62.QJ53 | 3NT
  a stopper goes through the relay           | 1NT 2S                 | K83.K74.AQ62.J53 | 2NT
  and then bids game                         | 1NT 2S 2NT P 3C P      | K83.K74.AQ62.J53 | 3NT
  a direct cuebid has a major and no stopper | 1NT 2S                 | 83.K742.AQ62.QJ5 | 3S
  opener shows the major                     | 1NT 2S 3S P            | Q63.AQJ3.KJ4.K62 | 4H
  a higher suit after the relay invites      | 1NT 2H 2NT P 3C P      | KQ874.74.K962.53 | 3S
  opener runs from 3NT with no stopper       | 1NT 2S 3NT P           | 74.AQJ.KJ4.AK962 | 4C
`;
bridgeFacts(saycWith("lebensohl"), FACTS);
