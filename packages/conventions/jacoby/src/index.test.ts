import { bridgeFacts, classic, sayc } from "@bidbox/testing";

const SHARED = `
  a transfer is made with a singleton in the bid suit  | 1NT P                 | QJ853.4.9762.853 | 2H
  it is completed with a doubleton                     | 1NT P 2H P            | K4.AQ83.KJ6.QJ53 | 2S
  seventeen and four trumps super-accept               | 1NT P 2D P            | K4.AQ83.AJ6.QJ53 | 3H
  over a double, a doubleton passes                    | 1NT P 2H X            | K4.AQ83.KJ6.QJ53 | Pass
  a weak hand passes the completion                    | 1NT P 2H P 2S P       | QJ853.4.9762.853 | Pass
  five trumps and game values offer a choice           | 1NT P 2H P 2S P       | AQ853.K4.Q62.853 | 3NT
  six trumps bid game                                  | 1NT P 2H P 2S P       | AQJ853.K4.Q62.85 | 4S
  4NT after a transfer is a raise, so a minimum passes | 1NT P 2H P 2S P 4NT P | K4.AQ83.KJ6.Q853 | Pass
  eight trumps never pass the completion | 1NT P 2D P 2H P | AT5.KQ976432.4.T | not Pass
`;
bridgeFacts(sayc, SHARED);
bridgeFacts(classic, SHARED);
