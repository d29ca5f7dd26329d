import {
  and,
  anyHand,
  bid,
  Clubs,
  cheapest,
  Diamonds,
  Double,
  enemySuits,
  facingNotrump,
  flat,
  gameValues,
  goodSuit,
  Hearts,
  hcp,
  isBid,
  length,
  levelOf,
  MAJORS,
  MINORS,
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
  points,
  provided,
  Redouble,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  Spades,
  type Suit,
  setting,
  slamValues,
  strainName,
  suitOf,
  unbalanced,
  wasAsked,
} from "@bidbox/core";

export const settings = {
  style: setting(
    option.oneOf("flexible", "strict"),
    "flexible",
    "Flexible also asks with five-four in the majors, a weak hand short in clubs or a slam-going minor, and values a fit by judgement; strict keeps to a four-card major and the count",
  ),
};
export type Options = OptionsOf<typeof settings>;

const TOPIC = "four-card-major";
const FOUR_CARD_MAJOR = or(length(Hearts, 4, 4), length(Spades, 4, 4));
const NO_LONG_MAJOR = and(length(Hearts, 0, 4), length(Spades, 0, 4));
const BOTH_MAJORS = and(length(Hearts, 4), length(Spades, 4));
/** Any answer suits this hand better than 1NT does. */
const SHORT_CLUBS = and(
  length(Clubs, 0, 1),
  length(Diamonds, 4, 6),
  length(Hearts, 3, 4),
  length(Spades, 3, 4),
  FOUR_CARD_MAJOR,
);

const ask = (base: NotrumpBase, { style }: Options): Rule => {
  const { invite, game, slamTry } = notrumpZones(base);
  const hands =
    style === "strict"
      ? and(FOUR_CARD_MAJOR, NO_LONG_MAJOR, or(hcp(invite), and(BOTH_MAJORS, hcp(invite - 1))))
      : or(
          and(FOUR_CARD_MAJOR, or(NO_LONG_MAJOR, hcp(game)), hcp(invite), base.level === 1 ? not(flat) : anyHand),
          and(BOTH_MAJORS, length(Hearts, 4, 4), length(Spades, 5, 5), hcp(invite)),
          base.level === 1
            ? or(
                SHORT_CLUBS,
                and(NO_LONG_MAJOR, or(length(Clubs, 5), length(Diamonds, 5)), unbalanced, points(slamTry - 1)),
              )
            : noHand,
        );
  return rule(
    "ask",
    bid(base.level + 1, Clubs),
    and(hands, base.level === 3 ? and(unbalanced, hcp(2)) : anyHand),
    "Stayman: asks for a four-card major",
    {
      artificial: true,
      forces: "round",
      asks: { topic: TOPIC },
      priority: Priority.convention + 2,
    },
  );
};

/** Once they have bid over our notrump, their suit does the asking. */
const cuebids = (situation: Situation, base: NotrumpBase): readonly Rule[] => {
  const majors = MAJORS.filter((major) => !enemySuits(situation).includes(major));
  return enemySuits(situation)
    .filter((suit) => cheapest(situation, suit) < bid(3, Notrump))
    .map((suit) =>
      rule(
        "cuebid",
        cheapest(situation, suit),
        and(or(...majors.map((major) => length(major, 4, 4))), hcp(notrumpZones(base).game)),
        "A cuebid in place of Stayman, forcing to game",
        {
          artificial: true,
          forces: "game",
          asks: { topic: TOPIC },
          when: and(length(suit, 0, 3), ...majors.map((major) => length(major, 0, 4))),
        },
      ),
    );
};

const answers = (situation: Situation): readonly Rule[] => {
  const asked = situation.partner.last?.call ?? Pass;
  const terms = { answers: true, priority: Priority.answer };
  const majors = MAJORS.filter((major) => !enemySuits(situation).includes(major))
    .filter((major) => !rhoBid(situation) || levelOf(cheapest(situation, major)) === levelOf(asked))
    .map((major) => rule("major", cheapest(situation, major), length(major, 4), `Four ${strainName(major)}`, terms));
  const theirs = rhoBid(situation) ? suitOf(situation.highBid) : undefined;
  if (rhoBid(situation))
    return [
      ...majors,
      ...(theirs === undefined
        ? []
        : [rule("penalty-double", Double, and(length(theirs, 4), goodSuit(theirs)), "Penalty", { kind: "penalty" })]),
      rule("pass", Pass, anyHand, "No major to show at this level"),
    ];
  const redouble = provided(
    situation.interference === Double && suitOf(asked) === Clubs,
    rule("redouble", Redouble, and(length(Clubs, 5), goodSuit(Clubs)), "To play: good clubs", {
      ...terms,
      suits: [Clubs],
    }),
  );
  const isCuebid = situation.partner.last?.rule === "stayman/cuebid";
  return [
    ...majors,
    ...redouble,
    rule("denial", isCuebid ? bid(3, Notrump) : cheapest(situation, Diamonds), anyHand, "No four-card major", {
      ...terms,
      artificial: !isCuebid,
    }),
  ];
};

const withFit = (trumps: Suit, base: NotrumpBase): readonly Rule[] => {
  const { game, slamTry } = notrumpZones(base);
  return [
    rule("fit-game", bid(4, trumps), and(length(trumps, 4), hcp(game, slamTry - 1)), "A fit and enough for game", {
      agrees: trumps,
      signsOff: true,
    }),
    rule("fit-invite", bid(3, trumps), and(length(trumps, 4), hcp(0, game - 1)), "A fit, inviting game", {
      agrees: trumps,
      invites: true,
    }),
  ];
};

const continuations = (situation: Situation, base: NotrumpBase, { style }: Options): readonly Rule[] => {
  const { invite, game, slamTry, slam } = notrumpZones(base);
  const found = situation.partner.last?.terms.artificial ? undefined : suitOf(situation.partner.last?.call);
  const noFit = found === undefined ? anyHand : length(found, 0, 3);
  const longMajors = MAJORS.filter((major) => major !== found);
  const flexible = style === "flexible";
  return [
    ...provided(
      flexible && base.level === 1,
      rule("weak-pass", Pass, hcp(0, invite - 1), "Weak: content with the answer", {
        signsOff: true,
        when: found === undefined ? undefined : not(gameValues(situation, found, -0.5)),
      }),
    ),
    ...(found === undefined || flexible ? [] : withFit(found, base)),
    ...longMajors.flatMap((major) => [
      rule("long-major", bid(3, major), and(noFit, length(major, 5), hcp(game)), `Five ${strainName(major)}, forcing`, {
        forces: "game",
      }),
      rule(
        "long-major-invite",
        bid(2, major),
        and(noFit, length(major, 5), hcp(invite, game - 1)),
        `Five ${strainName(major)}, inviting game`,
        { invites: true },
      ),
    ]),
    ...MINORS.map((minor) =>
      rule(
        "minor-slam-try",
        bid(3, minor),
        and(noFit, length(minor, 5), unbalanced, hcp(game)),
        `Five ${strainName(minor)} and slam interest`,
        { forces: "game", when: or(hcp(slamTry - 2), and(length(minor, 6), hcp(game + 1))) },
      ),
    ),
    rule("quantitative", bid(4, Notrump), and(noFit, hcp(slamTry, slam - 1)), "No fit, inviting 6NT", {
      invites: true,
      asks: { topic: "quantitative" },
    }),
    rule(
      "no-fit-game",
      bid(3, Notrump),
      and(noFit, hcp(base.level === 1 ? game : 0, slam - 1)),
      "No fit yet, and enough for game",
      { signsOff: true, when: or(hcp(0, slamTry - 1), not(slamValues(situation, Notrump, 0.3))) },
    ),
    rule("no-fit-invite", bid(2, Notrump), and(noFit, hcp(0, game - 1)), "No fit yet, inviting game", {
      invites: true,
    }),
  ].filter(({ name }) => name !== "quantitative" || found === undefined);
};

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const facing = facingNotrump(situation);
  if (facing?.conventions) return rhoBid(situation) ? cuebids(situation, facing) : [ask(facing, options)];
  if (wasAsked(situation, TOPIC)) return answers(situation);
  const base = situation.us.notrumpBase;
  const wasAnswered =
    situation.me.last?.rule === "stayman/ask" &&
    situation.partner.last?.convention === "stayman" &&
    isBid(situation.partner.last.call);
  return base && wasAnswered && !rhoBid(situation) ? continuations(situation, base, options) : [];
};
