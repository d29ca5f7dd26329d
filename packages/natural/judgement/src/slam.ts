import {
  Ace,
  and,
  anyHand,
  bid,
  cardTest,
  cheapest,
  countRank,
  enemyStopped,
  fitIn,
  gameIn,
  grandSlamValues,
  hcp,
  isMajor,
  isNotrump,
  levelOf,
  Notrump,
  not,
  or,
  Pass,
  provided,
  type Rule,
  rule,
  semiBalanced,
  slamValues,
  strainName,
} from "@bidbox/core";
import { prospects } from "./reasons.ts";
import { bestFitIn, type Stance } from "./stance.ts";

const MARGIN = { direct: 0.6, notrump: 0.3, notrumpTry: -0.9, grand: 2, interest: -2 };

const SOME_ACE = cardTest("an ace", (hand) => countRank(hand, Ace) > 0, hcp(12));

/** The notrump bidder goes on to slam from the top of the range. */
export const quantitativeAnswers = ({ situation }: Stance): readonly Rule[] => {
  const maximum = Math.ceil(situation.me.shown.expected().hcp + 0.3);
  return [
    rule("accept-slam", bid(6, Notrump), hcp(maximum), "Accepts the slam invitation", {
      signsOff: true,
      answers: true,
    }),
    rule("decline-slam", Pass, anyHand, "Declines the slam invitation"),
  ];
};

/** Slams bid on strength, when nobody has a better way to look for one. */
export const slams = (stance: Stance): readonly Rule[] => {
  const { situation, suits, partnerActed } = stance;
  if (!partnerActed || situation.me.actions.at(-1)?.terms.signsOff) return [];
  const guarded = enemyStopped(situation);
  const because = prospects(situation, Notrump);
  return [
    rule(
      "grand-slam",
      bid(7, Notrump),
      and(grandSlamValues(situation, Notrump, MARGIN.grand), guarded),
      "Enough for all thirteen tricks",
      { signsOff: true, because },
    ),
    ...suits.map((suit) =>
      rule(
        "slam",
        bid(6, suit),
        and(fitIn(situation, suit), slamValues(situation, suit, MARGIN.direct)),
        `Enough for slam in ${strainName(suit)}`,
        {
          signsOff: true,
          agrees: suit,
          when: and(bestFitIn(stance, suit), SOME_ACE),
          because: prospects(situation, suit),
        },
      ),
    ),
    rule("slam", bid(6, Notrump), and(slamValues(situation, Notrump, MARGIN.notrump), guarded), "Enough for slam", {
      signsOff: true,
      because,
    }),
    ...provided(
      isNotrump(situation.partner.last?.call) && !situation.partner.last?.terms.artificial,
      rule("quantitative", bid(4, Notrump), slamValues(situation, Notrump, MARGIN.notrumpTry), "Invites 6NT", {
        invites: true,
        asks: { topic: "quantitative" },
        when: and(semiBalanced, not(or(...suits.filter(isMajor).map((suit) => fitIn(situation, suit))))),
        because,
      }),
    ),
  ];
};

/** In a game-forcing auction, a good hand sets trumps below game to leave room. */
export const slamApproaches = (stance: Stance): readonly Rule[] => {
  const { situation, suits, gameForced } = stance;
  if (!gameForced) return [];
  return suits
    .filter(
      (suit) =>
        isMajor(suit) &&
        situation.us.agreedSuit !== suit &&
        cheapest(situation, suit) < gameIn(suit) &&
        levelOf(cheapest(situation, suit)) > 1,
    )
    .map((suit) =>
      rule(
        "set-trumps",
        cheapest(situation, suit),
        fitIn(situation, suit),
        `Sets ${strainName(suit)} as trumps, forcing`,
        {
          agrees: suit,
          when: and(bestFitIn(stance, suit), slamValues(situation, suit, MARGIN.interest)),
          because: prospects(situation, suit),
        },
      ),
    );
};
