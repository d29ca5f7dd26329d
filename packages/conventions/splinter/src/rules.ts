import {
  Ace,
  and,
  bid,
  type Constraint,
  cardTest,
  hcp,
  holdingHcp,
  isMajor,
  jump,
  length,
  type OptionsOf,
  option,
  Priority,
  type Rule,
  rule,
  type Situation,
  type Suit,
  setting,
  strainName,
  suitOf,
  suitsExcept,
  support,
  wasAsked,
} from "@bidbox/core";

export const settings = { range: setting(option.range, [12, 15], "Support points for a splinter") };
export type Options = OptionsOf<typeof settings>;

const TOPIC = "splinter";

const splinters = (situation: Situation, trumps: Suit, { range }: Options): readonly Rule[] =>
  [0, 1].flatMap((most) =>
    suitsExcept(trumps).map((suit) =>
      rule(
        "splinter",
        jump(situation, suit, 2),
        and(length(trumps, 4), length(suit, 0, most), support(trumps, ...range), hcp(8)),
        `A splinter: four ${strainName(trumps)}, short ${strainName(suit)} and enough for game`,
        {
          artificial: true,
          agrees: trumps,
          forces: "game",
          asks: { topic: TOPIC, suit },
          priority: Priority.convention + 5,
        },
      ),
    ),
  );

/** Kings, queens and jacks facing the shortness take no tricks. */
const wasted = (suit: Suit): Constraint =>
  cardTest(`wasted honours in ${strainName(suit)}`, (hand) => holdingHcp(hand.holdings[suit] & ~Ace) >= 3);

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const { opening, partner, us, interference, me } = situation;
  const short = wasAsked(situation, TOPIC) ? us.pendingAsk?.suit : undefined;
  if (short !== undefined && us.agreedSuit !== undefined)
    return [
      rule("sign-off", bid(4, us.agreedSuit), hcp(0, 16), "No interest in slam", {
        signsOff: true,
        when: wasted(short),
      }),
    ];
  const opened = suitOf(opening?.call);
  const isResponse =
    opening?.terms.kind === "opening" && partner.last === opening && interference === undefined && !me.passedHand;
  return isResponse && isMajor(opened) ? splinters(situation, opened, options) : [];
};
