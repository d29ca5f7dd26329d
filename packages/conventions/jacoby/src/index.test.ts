import { bridgeFacts, classic, pluginFacts, sayc } from "@bidbox/testing";

const SHARED = `
  a transfer is made with a singleton in the bid suit  | 1NT P                 | QJ853.4.9762.853 | 2H   | jacoby/transfer
  it is completed with a doubleton                     | 1NT P 2H P            | K4.AQ83.KJ6.QJ53 | 2S   | jacoby/complete
  seventeen and four trumps super-accept               | 1NT P 2D P            | K4.AQ83.AJ6.QJ53 | 3H   | jacoby/super-accept
  a weak hand passes the completion                    | 1NT P 2H P 2S P       | QJ853.4.9762.853 | Pass | jacoby/pass
  five trumps and game values offer a choice           | 1NT P 2H P 2S P       | AQ853.K4.Q62.853 | 3NT  | jacoby/choice-of-games
  six trumps bid game                                  | 1NT P 2H P 2S P       | AQJ853.K4.Q62.85 | 4S   | jacoby/game
  4NT after a transfer is a raise, so a minimum passes | 1NT P 2H P 2S P 4NT P | K4.AQ83.KJ6.Q853 | Pass | judgement/decline-slam
`;
pluginFacts("jacoby", sayc, SHARED);
pluginFacts("jacoby", classic, SHARED);

const SAYC = `
  a transfer to the other major stays on | 1H 1NT P | J8632.84.962.753 | 2H | jacoby/transfer
  eight trumps never pass the completion | 1NT P 2D P 2H P | AT5.KQ976432.4.T | not Pass | jacoby/game
`;
pluginFacts("jacoby", sayc, SAYC);

const CLASSIC = `
  over a double, a doubleton passes      | 1NT P 2H X      | K4.AQ83.KJ6.QJ53 | Pass     | judgement/pass
  eight trumps never pass the completion | 1NT P 2D P 2H P | AT5.KQ976432.4.T | not Pass | jacoby/raise
`;
pluginFacts("jacoby", classic, CLASSIC);

// Calls that the convention must leave to other plugins.
const LEFT_TO_OTHERS = `
  nobody transfers to their hearts | 1H 1NT P | 84.J8632.962.753 | Pass
  2♦ is then natural | 1H 1NT P | 84.32.KQJ962.753 | 2D
  over a double, a doubleton passes | 1NT P 2H X | K4.AQ83.KJ6.QJ53 | Pass | judgement/pass
`;
bridgeFacts(sayc, LEFT_TO_OTHERS);
bridgeFacts(sayc, "a seven-card suit with a void bids game | 1NT P 2H P 2S P | KJ97642.853..Q82 | 4S | jacoby/game");
