import { boardConditions, Double } from "@bidbox/core";
import { randomDeal } from "@bidbox/dealer";
import { bidDeal, readAuction } from "@bidbox/router";
import { buildSystem, preset } from "@bidbox/systems";
import { expect, test } from "vitest";
import { bridgeFacts, cases, modern, must, refusal } from "./index.ts";

const natural = must(preset("natural"));

bridgeFacts(
  natural,
  `
  two of a major over 1NT is to play | 1NT P | KJ853.74.962.853 | 2S
  a strong hand still opens 2♣       |       | AKQ842.AK3.AQ2.3 | 2C
  a double is still for takeout      | 1H    | KJ83.7.AQ62.K853 | X
`,
);

test("natural has no artificial call but the strong 2♣, its waiting reply and the takeout double", () => {
  const artificial = Array.from({ length: cases(300, 600) }, (_, index) => ({
    ...boardConditions(index + 1),
    deal: randomDeal(3, index),
  }))
    .flatMap((board) => must(readAuction(natural, must(bidDeal(natural, board)))))
    .filter(
      ({ artificial: isArtificial, alert, call, rule }) =>
        (isArtificial || alert) && !(call === Double && rule.startsWith("takeout")),
    );
  expect([...new Set(artificial.map(({ rule }) => rule.split("/")[0]))]).toEqual(["strong-two-clubs"]);
});

bridgeFacts(
  must(preset("weak-notrump")),
  `
  thirteen balanced opens 1NT           |                 | KJ3.A74.KQ62.853 | 1NT
  sixteen balanced opens a suit         |                 | KJ3.A74.KQ62.K53 | 1D
  and rebids 1NT                        | 1D P 1S P       | KJ3.A74.KQ62.K53 | 1NT
  a minimum with five repeats its suit  | 1C P 1S P       | 3.A742.KQ6.K8532 | 2C
  ten points pass the opening           | 1NT P           | KJ3.A74.Q962.853 | Pass
  twelve invite                         | 1NT P           | KJ3.A7.KJ962.853 | 2NT
  ten points raise the rebid to game    | 1D P 1S P 1NT P | KJ83.A74.Q96.853 | 3NT
  five-four and ten points force        | 1D P 1S P 1NT P | KQ853.AJ74.96.53 | 3H
  seventeen try for game over a 1NT bid | 1D P 1NT P      | KQ3.A74.KQ62.K53 | 2NT
`,
);

bridgeFacts(
  modern,
  `
  key cards replace aces                 | 1H P 3H P 4NT P | KQ4.KJ83.Q962.53 | 5C
  Stayman's raise to 4NT is still no ask | 1NT P 2C P 2D P 4NT P | KQ3.AJ4.Q96.K853 | Pass
`,
);

test("a plugin is refused without the one that it requires", () => {
  expect(refusal(buildSystem({ extends: "modern", without: ["stayman"] })).message).toBe(
    'plugin "smolen" requires "stayman"; add that, or drop both',
  );
});
