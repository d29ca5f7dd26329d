import { bridgeFacts, sayc } from "@bidbox/testing";

const SAYC = `
  a strong opener bids game over a simple raise | 1H P 2H P             | A4.AKJ853.KQ2.Q3 | 4H
  a minimum opener passes it                    | 1H P 2H P             | Q4.AQ853.KJ2.753 | Pass
  a maximum accepts a limit raise               | 1H P 3H P             | K4.AQ853.AJ62.53 | 4H
  a ninth trump competes to three               | 1S 2H 2S 3H           | AKJ853.4.K962.Q3 | 3S
  a flat minimum defends                        | 1S 2H 2S 3H           | KQ853.Q42.K96.Q3 | Pass
  four trump tricks double game                 | 1S P 2S P 4S          | QJT9.AK4.A962.53 | X
  3NT is corrected with a known fit             | 1NT P 2H P 2S P 3NT P | KQ83.A4.KJ62.QJ3 | 4S
  a maximum accepts a quantitative raise        | 1NT P 4NT P           | KQ83.A4.KQ62.QJ3 | 6NT
  a minimum declines it                         | 1NT P 4NT P           | KJ83.A4.KJ62.QJ3 | Pass
  a void in the doubled suit redoubles for rescue | 1D P P X P P | J853.9742..86532 | XX
  and opener picks another suit | 1D P P X P P XX P | KQ74.A3.KJ62.J74 | 1S
  a cold game is redoubled to play | 1S P 3S P 4S P P X | AKQ853.A4.AQ2.K3 | XX
  fifteen points do not sell out to 4♠ | 1C 4S | K3.AQ74.KQ952.J8 | X/4NT/5D
  nor do twelve facing 1NT | 1NT 4S | 73.KQ84.AJ62.Q95 | X
  a trump stack doubles after a redouble | 1H X XX 2D P P | A83.74.KJT6.KJ52 | X
  and over partner's weak two | 2D 2H | AK54.KQJ8.7.K983 | X
  a trump stack and eight trumps defend | 1H P 2H P P 3D | A54.Q84.KJT9.983 | X/Pass
  a forcing pass is not passed out | 1H P 2NT 4S P P | 84.KQ73.AK52.Q96 | X/5H
  a freely bid game is not doubled on points | 1S P 2C P 2D P 3S P 4S | 74.KQJ3.KJ62.Q53 | Pass
  twelve points do not leap to five of a minor | 1D P | J43.AT.AQ9632.Q8 | not 5D/Pass
  one point does not balance | 1H P 2H P P | J9732.84.965.732 | Pass
  four points do not invite | P P 1H P P 1NT P P | QJT.JT983.954.T2 | Pass/2H
  five-five in the majors pulls 3NT | 1S P 1NT P 3H P 3NT P | AQJ85.AKQT6.7.QT | 4H
  partner is returned to the agreed suit | 1S P 2S P 4H P | Q874.83.K962.J53 | 4S
  a doubled slam is not redoubled | 1NT P 2H P 2S P 3D P 4S P 6S X P P | AT432.AJT.AK43.A | not XX
  even over a double | 1S P 3S P 5D X | KQ74.A83.62.J953 | 5S
`;
bridgeFacts(sayc, SAYC);

const ASSUMED = `
  4NT asks after the asker's own 3NT | 1H P 3H P 3NT P 4H P 4NT P | A4.Q962.KJ83.752 | 5D
  4NT over 3NT invites slam | 2C 3H 3NT P 4NT P | Q83.KJ4.K962.Q53 | 6NT
  a jump in the fourth suit is a splinter | 1S P 2D P 2H P 4C P | AQ853.K962.4.Q83 | 4H
  so is a jump to four hearts that three would have forced | 1S P 2D P 2S P 4H P | AQ8532.K96.4.Q83 | 4S
  a splinter is not chosen as trumps | 1C P 4D P 4NT P 5D P | AK4.3.AJ83.AQ962 | 6C
  a splinter over a negative double agrees the major | 1C 1H X P 4D P | KJ84.963.K952.Q7 | 4S
  four of a minor over 3NT forces | 1C P 1H P 3NT P 4C P | K8.A5.A42.AQJ762 | not Pass
  so does a jump to four of opener's minor | 1H P 1S P 2C P 2D P 2H P 4C P | 6.KQ9732.Q3.AJ93 | not Pass
  a major over 2NT offers a choice of games | 1NT P 2NT P 3S P | K42.A953.Q7.9542 | 3NT/4S
  a new suit after support is a probe | 1H P 2C P 2H P 2NT P 3C P 3S P | 4.AQ853.K962.K53 | not Pass
  a free bid at the four level forces | 2S 3H 3S 4D P | 84.AQJ865.K7.Q83 | not Pass
  a side suit is a control once a minor is set | 1D P 2C P 2NT P 3S P 4C P 4S P | 62.K65.AJ53.AJ32 | not Pass
  a return to partner's own suit is to play | 1C 1H P 2C P 3H P 4S P 5H P | AKQ982.742.K62.4 | Pass
  a rebid over opener's jump forces | 1C P 1S P 3C P 3S P | 8.43.AK98.AKQ962 | not Pass
  so does preference after the fourth suit | 1S P 2C P 2D P 2H P 3D P 3S P | AQ983.4.KJ984.K6 | not Pass
  advancer splinters too | 1D 1S P 4C P | KQJ93.84.983.A62 | 4S
  an opener too strong for a raise asks | 1C P 1S P | AKJ6.A2.K2.AKJ97 | 4NT
  five of a new suit by the asker is not passed | 1S P 2C P 3S P 4NT P 5C P 5D P | KQJT74.K73.KQ3.K | not Pass
  4NT after Stayman invites slam | 1NT P 2C P 2H P 4NT P | K83.AQ72.KJ4.Q83 | Pass
  a choice of games is the last word | 1NT P 2H P 2S P 3NT P 4S P | AJ876.93.KQ94.A7 | Pass
  a preemptor's suit needs no support | 4D P | AKQ5.AQJ7.9.AKT2 | 4NT
  a bust gives preference | 1H P P X 2C P | 9742.J853.862.54 | 2H/3H
  a retreat to six is not raised | 1S P 3S P 6C P 6S P | AKQ853.A4.A.AK52 | Pass
  slam is not bid with a suit that nobody controls | 1S P 2C P 2H P 4S P 5H P | KJ4.K3.965.AQJ72 | 5S
  a singleton does not ask for aces on an inferred fit | 1H P 2C P 2H P 3D P 3H P | AQT.2.AK54.A7653 | not 4NT
  poor trumps raise before asking | 1C P 2D P 2S P | A.K86.AK952.9843 | not 4NT
  a singleton does not stop a slam invitation | 2C P 2H P 2S P 3NT P | AKQ85.4.AKQ2.KQ3 | not Pass
`;
bridgeFacts(sayc, ASSUMED);
