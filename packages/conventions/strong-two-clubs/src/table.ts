import * as b from "@bidbox/core";
import { atLevel, theirSuitStopped } from "@bidbox/core";
import { continuations } from "./continuations.ts";

export const settings = {
  strength: b.setting(
    b.option.oneOf("hcp-or-tricks", "total-points"),
    "hcp-or-tricks",
    "Open with 22 HCP or a hand within a trick of game; or with 22 total points",
    {
      "hcp-or-tricks": "2♣ needs 22 HCP, or a hand within a trick of game",
      "total-points": "2♣ needs 22 total points",
    },
  ),
  balancedFrom: b.setting(b.option.count, 22, "Least HCP for a balanced hand, which rebids 2NT with up to 24"),
  forcing: b.setting(
    b.option.oneOf("below-game", "game", "game-unless-2nt"),
    "below-game",
    "Whether the bidding may stop in 2NT, three of opener's major or four of a minor",
    {
      "below-game": "The bidding may stop in 2NT, three of opener's major or four of a minor",
      game: "2♣ forces to game",
      "game-unless-2nt": "2♣ forces to game, unless opener rebids 2NT",
    },
  ),
};
export type Options = b.OptionsOf<typeof settings>;

const STRONG = {
  "total-points": b.or(b.hcp(22), b.points(22)),
  "hcp-or-tricks": b.or(
    b.hcp(22),
    b.and(
      b.hcp(19),
      b.or(b.length(b.Hearts, 6), b.length(b.Spades, 6), b.hcp(20)),
      b.cardTest("a hand within a trick of game", (hand) => b.losers(hand) <= 3),
    ),
  ),
};
const strong = ({ strength, balancedFrom }: Options) =>
  b.or(b.and(b.unbalanced, STRONG[strength]), b.and(b.balanced, b.hcp(balancedFrom)));
/** The natural responses and the usual defences do not apply to it. */
const noOrdinaryOpening: b.Terms = { kind: undefined, promises: undefined };
const notTheirs = ({ situation, suit }: b.At) => !b.enemySuits(situation).includes(suit);

export const table = (options: Options) => b.table`
  2C = [open] Artificial: the strongest opening, with game nearly in hand:
    ART, ${strong(options)}, ${options.forcing === "game" ? "FG" : "F1"}, ${noOrdinaryOpening},
    owns the hand, as first choice
    (P)
      2N = [positive-notrump] A positive response with a balanced hand: 8-12 HCP, BAL, FG; when no good 5+M
      2S/2H/3D/3C = [positive-suit] A positive response with five or more {#}: 8+ HCP, 5+#, longest, FG; when fair #
      2D = [waiting] Waiting: says nothing about diamonds: any hand, ART, F1
    (D/bid)
      2N = [positive-notrump] A positive response with a balanced hand: 8+ HCP, BAL, ${theirSuitStopped}, FG;
        when no good 5+M
      cheapest SHDC = [positive-suit] A positive response with five or more {#}:
        8+ HCP, 5+#, longest, FG, ${notTheirs}, ${atLevel(2, 3)}
    ${continuations(options.balancedFrom, options.forcing === "game-unless-2nt")}
`;
