import { bridgeFacts, sayc } from "@bidbox/testing";

const DOUBLES = `
  a strong opener with no clear bid doubles           | 1C 1D 1S 2D            | K7.AQ85.742.AKQ2 | X
  a strong doubler doubles again                      | 1H X P 2C 2H           | AKJ4.74.AKJ8.Q92 | X        | judgement/competitive-double
  a trump stack cannot, and waits                     | 1D P 1S 2H             | 74.KQJ9.AQ863.J2 | not X
  a second takeout double is taken out                | 1H X P 2C 2H X P       | 863.974.Q5.J9742 | 3C       | judgement/takeout
  it is left in with their suit                       | 1H X P 2C 2H X P       | 83.QJT84.5.K9742 | Pass     | judgement/penalty-pass
  opener takes out responder's reopening double       | 1D P 1S 2H P P X P     | Q4.73.AKJ853.Q92 | 3D
  a penalty double of 4♠ stands with a five-card suit | 4S X P                 | 7.J853.Q9642.753 | Pass
  or a six-card one                                   | 4S X P                 | 7.J85.Q96432.753 | Pass
  and is pulled with a seven-card one                 | 4S X P                 | .853.QJT9642.753 | 5D
  a low penalty double is pulled with ten trumps      | 1C 1D X 2C 2H X P      | KT8642.7.AQ9752. | not Pass
  a possible sacrifice is not redoubled               | 1S P 2H 4NT P 5C X P P | A9742.Q83.5.KJ74 | Pass
`;
bridgeFacts(sayc, DOUBLES);

const DISCIPLINE = `
  a preemptive raiser does not bid again          | 1H X 3H 4S P P     | 4.Q9753.J842.T63 | Pass
  nor does the raiser of a weak two               | 2H 2S 3H 3S P P    | 84.Q75.KJ842.Q63 | Pass
  nor one who leapt to game                       | 1S X 4S 5H P P     | QJ853.4.K9752.84 | Pass
  a balanced hand leaves them the five level      | 1H 1S 2H 4S        | 83.AKJ74.KQ5.Q92 | not 5H
  shape and trumps bid on                         | 1H 1S 3H 4S        | .AKJ742.KQ853.92 | 5H/6H
  five cards do not enter a strong misfit auction | 1S P 2C P 2D P 2NT | 4.KJ853.Q9742.83 | Pass
  six cards do not enter alone at the five level  | 1S P 4S            | 4.KJ8754.9.QT982 | Pass
  a strong doubler raises four of a minor to game | 3H P P X P 4D P    | AKQ4.A5.KJ8.AQ73 | 5D
  a bare honour supports partner's strong major   | 2D X P 3C P 3H P   | KQ74.Q.863.KT975 | not Pass
  a weak doubleton does not raise                 | 1H P P X P 2C      | J8532.J5.K974.83 | not 2H
  a fair hand shows a ninth trump                 | 1C P 1NT P P 2S 3D | KJ84.A953.72.K86 | 3S/4S
`;
bridgeFacts(sayc, DISCIPLINE);
