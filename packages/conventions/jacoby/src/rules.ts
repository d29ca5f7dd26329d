import {
  and,
  anyHand,
  asLongAs,
  bid,
  type Constraint,
  cheapest,
  conventionalNotrump,
  Diamonds,
  Double,
  didAsk,
  enemySuits,
  gameValues,
  goodSuit,
  Hearts,
  hcp,
  isMajor,
  isMinor,
  length,
  levelOf,
  longerThan,
  Notrump,
  type NotrumpBase,
  noHand,
  not,
  notrumpZones,
  type OptionsOf,
  option,
  or,
  Pass,
  Priority,
  provided,
  Redouble,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  Spades,
  type Suit,
  semiBalanced,
  setting,
  slamValues,
  strainName,
  suitOf,
  suitsExcept,
  wasAsked,
} from "@bidbox/core";

export const settings = {
  valuation: setting(
    option.oneOf("judgement", "hcp"),
    "judgement",
    "Set the level after a transfer by valuing the hand, or by high-card points alone",
  ),
};
export type Options = OptionsOf<typeof settings>;

const TOPIC = "transfer";

const transfers = (base: NotrumpBase): readonly Rule[] => {
  const transfer = (target: Suit, via: Suit, shape: Constraint): Rule =>
    rule("transfer", bid(base.level + 1, via), and(length(target, 5), shape), `A transfer to ${strainName(target)}`, {
      artificial: true,
      suits: [target],
      forces: "round",
      asks: { topic: TOPIC, suit: target },
    });
  // With five-five, a hand going to game starts with spades, so that it can show hearts cheaply next.
  return [
    transfer(
      Spades,
      Hearts,
      or(longerThan(Spades, Hearts), and(asLongAs(Spades, Hearts), hcp(notrumpZones(base).invite))),
    ),
    transfer(Hearts, Diamonds, anyHand),
  ];
};

const completions = (situation: Situation, base: NotrumpBase, target: Suit): readonly Rule[] => {
  const terms = { answers: true, priority: Priority.answer };
  const name = strainName(target);
  const call = cheapest(situation, target);
  const superAccept = provided(
    levelOf(call) === 2,
    rule(
      "super-accept",
      bid(3, target),
      and(length(target, 4), hcp(Math.min(base.range[1], base.range[0] + 2))),
      `A super-accept: a maximum with four ${name}`,
      { ...terms, agrees: target, invites: true },
    ),
  );
  if (situation.interference === undefined)
    return [...superAccept, rule("complete", call, anyHand, "Completes the transfer", terms)];
  const doubledSuit = situation.interference === Double ? suitOf(situation.highBid) : undefined;
  return [
    ...superAccept,
    ...provided(
      levelOf(call) <= 3,
      rule("free-completion", call, length(target, 3), `A real fit for ${name}`, {
        ...terms,
        when: rhoBid(situation) && levelOf(call) === 3 ? or(length(target, 4), hcp(base.range[0] + 1)) : undefined,
      }),
    ),
    ...(doubledSuit === undefined
      ? []
      : [
          rule(
            "redouble",
            Redouble,
            and(length(doubledSuit, 5), goodSuit(doubledSuit)),
            `To play: good ${strainName(doubledSuit)}`,
            { ...terms, suits: [doubledSuit] },
          ),
        ]),
  ];
};

const continuations = (
  situation: Situation,
  base: NotrumpBase,
  trumps: Suit,
  { valuation }: Options,
): readonly Rule[] => {
  const zones = notrumpZones(base);
  const [five, six] = [length(trumps, 5, 5), length(trumps, 6)];
  const judged = valuation === "judgement";
  const margin = base.level === 1 ? 1.1 : 0;
  const gameWithSix = judged ? gameValues(situation, trumps, margin) : hcp(zones.game);
  const gameWithFive = or(
    hcp(zones.game),
    judged ? and(hcp(zones.game - 1), gameValues(situation, trumps, margin)) : noHand,
  );
  const inviteWithFive = or(
    hcp(zones.invite),
    judged ? and(hcp(zones.invite - 1), gameValues(situation, trumps, -0.5)) : noHand,
  );
  const belowSlam = or(hcp(0, zones.game - 1), not(slamValues(situation, trumps)));
  return [
    ...suitsExcept(trumps, ...enemySuits(situation)).map((suit) =>
      rule(
        "second-suit",
        bid(base.level + 2, suit),
        and(length(suit, isMajor(suit) ? 5 : 4), hcp(zones.game - 1)),
        `A second suit, ${strainName(suit)}: forcing to game`,
        {
          forces: "game",
          when:
            base.level > 1 && isMinor(suit)
              ? hcp(zones.slamTry - 1)
              : and(gameWithFive, isMajor(suit) ? anyHand : and(five, or(not(semiBalanced), hcp(zones.slamTry - 1)))),
        },
      ),
    ),
    rule("game", bid(4, trumps), and(six, gameWithSix), "Six trumps and enough for game", {
      signsOff: true,
      agrees: trumps,
      when: belowSlam,
    }),
    rule("quantitative", bid(4, Notrump), and(five, hcp(zones.slamTry, zones.slam - 1)), "Five trumps, inviting slam", {
      invites: true,
      asks: { topic: "quantitative" },
    }),
    rule(
      "choice-of-games",
      bid(3, Notrump),
      and(five, gameWithFive, hcp(0, zones.slamTry - 1)),
      "Five trumps, offering a choice of games",
      { signsOff: true },
    ),
    rule(
      "raise",
      bid(3, trumps),
      and(six, judged ? gameValues(situation, trumps, -margin) : hcp(zones.invite), not(gameWithSix)),
      "Six trumps, inviting game",
      { invites: true, agrees: trumps },
    ),
    rule("invite", bid(2, Notrump), and(five, inviteWithFive, hcp(0, zones.game - 1)), "Five trumps, inviting game", {
      invites: true,
    }),
    rule("pass", Pass, hcp(0, zones.game - 1), "Content to play here"),
  ];
};

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const facing = conventionalNotrump(situation);
  if (facing) return transfers(facing);
  const { us, me, partner } = situation;
  const base = us.notrumpBase;
  if (!base) return [];
  if (wasAsked(situation, TOPIC) && us.pendingAsk?.suit !== undefined)
    return completions(situation, base, us.pendingAsk.suit);
  const target = didAsk(situation, TOPIC) ? me.last?.terms.asks?.suit : undefined;
  const isCompleted = partner.last?.rule === "jacoby/complete" && !rhoBid(situation);
  return target !== undefined && isCompleted ? continuations(situation, base, target, options) : [];
};
