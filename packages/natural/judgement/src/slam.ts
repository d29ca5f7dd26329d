import {
  Ace,
  and,
  anyHand,
  bid,
  cardTest,
  cheapest,
  countRank,
  fitIn,
  gameIn,
  grandSlamValues,
  hcp,
  isMajor,
  isNotrump,
  levelOf,
  Notrump,
  not,
  Pass,
  type Rule,
  rule,
  semiBalanced,
  slamValues,
} from "@bidbox/core";
import { prospects } from "./reasons.ts";
import { bestFitIn, phrase, type Stance } from "./stance.ts";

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

const ENOUGH_FOR_SLAM = phrase((name) => `Enough for slam in ${name}`);
const SETS_TRUMPS = phrase((name) => `Sets ${name} as trumps, forcing`);
const QUANTITATIVE = { topic: "quantitative" };

/** Slams bid on strength, when nobody has a better way to look for one. */
export const addSlams = (stance: Stance): void => {
  const { situation, rules, suits, guarded, partnerActed } = stance;
  if (!partnerActed || situation.me.actions.at(-1)?.terms.signsOff) return;
  const because = prospects(situation, Notrump);
  const inNotrump = { signsOff: true, because };
  rules.push(
    rule(
      "grand-slam",
      bid(7, Notrump),
      and(grandSlamValues(situation, Notrump, MARGIN.grand), guarded),
      "Enough for all thirteen tricks",
      inNotrump,
    ),
  );
  for (const suit of suits)
    rules.push(
      rule(
        "slam",
        bid(6, suit),
        and(fitIn(situation, suit), slamValues(situation, suit, MARGIN.direct)),
        ENOUGH_FOR_SLAM(suit),
        {
          signsOff: true,
          agrees: suit,
          when: and(bestFitIn(stance, suit), SOME_ACE),
          because: prospects(situation, suit),
        },
      ),
    );
  rules.push(
    rule(
      "slam",
      bid(6, Notrump),
      and(slamValues(situation, Notrump, MARGIN.notrump), guarded),
      "Enough for slam",
      inNotrump,
    ),
  );
  const { last } = situation.partner;
  if (!isNotrump(last?.call) || last?.terms.artificial) return;
  let when = semiBalanced;
  for (const suit of suits) if (isMajor(suit)) when = and(when, not(fitIn(situation, suit)));
  rules.push(
    rule("quantitative", bid(4, Notrump), slamValues(situation, Notrump, MARGIN.notrumpTry), "Invites 6NT", {
      invites: true,
      asks: QUANTITATIVE,
      when,
      because,
    }),
  );
};

/** In a game-forcing auction, a good hand sets trumps below game to leave room. */
export const addSlamApproaches = (stance: Stance): void => {
  const { situation, rules, suits, gameForced } = stance;
  if (!gameForced) return;
  for (const suit of suits) {
    const call = cheapest(situation, suit);
    if (isMajor(suit) && situation.us.agreedSuit !== suit && call < gameIn(suit) && levelOf(call) > 1)
      rules.push(
        rule("set-trumps", call, fitIn(situation, suit), SETS_TRUMPS(suit), {
          agrees: suit,
          when: and(bestFitIn(stance, suit), slamValues(situation, suit, MARGIN.interest)),
          because: prospects(situation, suit),
        }),
      );
  }
};
