import { acol, bridgeFacts, pluginFacts } from "@bidbox/testing";

const FACTS = `
  seven points are a negative          | 2C P | KJ853.74.K62.853 | 2D | standard-english/negative
  eight show even a poor suit          | 2C P | 98532.A4.KJ2.853 | 2S | standard-english/positive-suit
  a three-suiter is positive too       | 2C P | 3.KQ42.K862.J853 | 2NT | standard-english/positive-notrump
  three of a minor tries for slam      | 1NT P | A3.K4.AQJ852.KJ3 | 3D | standard-english/slam-try
  a good hand with support raises      | 1NT P 3D P | KQ4.A83.K94.Q862 | 4D | standard-english/support
  a doubleton bids 3NT                 | 1NT P 3D P | KQ42.A83.94.QJ62 | 3NT | standard-english/discourage
  a weak five-four uses Stayman        | 1NT P | Q853.J9742.62.85 | 2C | standard-english/ask
  and then bids hearts to play         | 1NT P 2C P 2D P | Q853.J9742.62.85 | 2H | standard-english/weak-major
  so do weak diamonds                  | 1NT P 2C P 2H P | 85.74.KJ98632.53 | 3D | standard-english/weak-diamonds
  weak clubs go through Stayman        | 1NT P 2C P 2S P | 85.74.962.QJ9853 | 3C | standard-english/weak-clubs
  eighteen jumps to 2NT                | 1D P 1S P | KJ3.AQ4.KQ62.K53 | 2NT | standard-english/jump-notrump
`;
pluginFacts("standard-english", acol, FACTS);

const LEFT_TO_OTHERS = `
  opener passes the weak 2♥            | 1NT P 2C P 2D P 2H P | KJ3.A83.KQ94.J62 | Pass
  the jump to 2NT may not be passed    | 1D P 1S P 2NT P | KJ853.742.J62.85 | not Pass
  four trumps raise instead            | 1D P 1S P | KJ32.AQ4.KQ62.K5 | not 2NT
  a bust raises a strong major to game | 2C P 2D P 2H P | 853.J742.9862.53 | 4H | strong-two-clubs/weak-raise
  an invitation with five-four bids 2NT | 1NT P 2C P 2D P | KQ53.AJ742.J2.85 | 2NT
`;
bridgeFacts(acol, LEFT_TO_OTHERS);
