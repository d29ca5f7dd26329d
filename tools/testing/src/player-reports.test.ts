import { describe } from "vitest";
import { bridgeFacts, classic, sayc } from "./index.ts";

describe.each([sayc, classic])("the faults that players report", (system) => {
  bridgeFacts(
    system,
    `
    fourteen facing a 12–14 rebid drives to game      | 1H P 1S P 1NT P               | AQ74.83.KQ952.K6  | 3NT
    thirteen points never pass a minimum suit rebid   | 1C P 1S P 2C P                | Q8642.AK73.J53.K  | not Pass
    a strong hand never passes the opening            | 1D P                          | AK4.KQ2.AJ853.72  | not Pass
    twenty points act over their opening              | 1C                            | AKJ73.KQ4.AQ2.J8  | X
    a long major is bid, not a three-card minor       | 2S X P                        | K74.J986542..Q93  | 3H/4H
    nobody raises on a singleton                      | 1D P 1S P                     | 4.AJ83.KQ752.K96  | not 2S/3S/4S/Pass
    nobody prefers a void                             | 1H P 1S P 2C P                | KJ8532..9742.Q63  | 2S/Pass
    a doubled splinter is not left in                 | 1S P 4D X P P                 | KJ83.AQ72.4.Q965  | 4H/4S
    a splinter is answered in trumps, not raised      | 1S P 4D P                     | KQT83.A6.852.QJ4  | 4S
    a doubled Michaels cuebid is rescued              | 1H 2H X P P                   | KQ853.4.AJ962.73  | 2S/3D
    a doubled transfer is rescued                     | 1NT P 2D X P P                | 83.QJ853.74.9642  | 2H
    a doubled Stayman is not left in                  | 1NT P 2C X P P                | KJ83.Q742.A96.83  | not Pass
    partner's cuebid is neither passed nor raised     | 1D 1S 2S P                    | 83.KQ4.AQ9853.J2  | not Pass/3S
    a side suit is not passed once a major is agreed  | 1S P 2S P 4C P 5C P           | AKJ85.KQ4.A762.3  | 5S/6S
    a preemptor does not bid again                    | 3H P P 3S                     | 4.KQJ9753.Q82.63  | Pass
    a limited hand respects a sign-off                | 1H P 1S P 1NT P 2S P          | K83.AQ952.KJ4.J2  | Pass
    a limited hand respects game                      | 1NT P 3NT P                   | AQ4.KJ3.AQ852.J7  | Pass
    the ace-asker's sign-off stands                   | 1H P 3H P 4NT P 5D P 5H P     | K83.QJ72.AJ4.T62  | Pass
    a Yarborough sells out                            | 1S 2H P 4H P P                | 863.74.98532.T62  | Pass
    their notrump is not raised                       | 1D 1NT P P                    | KQ4.A83.KJ752.62  | Pass
    a new suit by responder is not passed             | 1H P 2C P                     | K4.QJ853.AQ4.852  | not Pass
  `,
  );
});
