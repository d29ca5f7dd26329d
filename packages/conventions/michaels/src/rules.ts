import {
  and,
  anyHand,
  bid,
  Clubs,
  cheapest,
  Diamonds,
  enemyStopped,
  enemySuits,
  gameValues,
  hcp,
  isMajor,
  length,
  levelOf,
  longest,
  MAJORS,
  MINORS,
  Notrump,
  not,
  type OptionsOf,
  option,
  or,
  Priority,
  provided,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  Spades,
  type Suit,
  setting,
  shortOfGame,
  sibling,
  slamValues,
  strainName,
  suitOf,
  wasAsked,
} from "@bidbox/core";

export const settings = {
  overMinor: setting(option.range, [8, 37], "HCP over a minor"),
  overMajor: setting(option.range, [10, 37], "HCP over a major"),
  splitRange: setting(option.flag, false, "Overcall instead with 12–16 HCP"),
};
export type Options = OptionsOf<typeof settings>;

const TWO_SUITER = "michaels";
const WHICH_MINOR = "which-minor";
const OVER_PREEMPT = 13;

const cuebid = (situation: Situation, theirs: Suit, options: Options): Rule => {
  const known = isMajor(theirs) ? [sibling(theirs)] : MAJORS;
  const shape = and(
    ...known.map((major) => length(major, 5)),
    isMajor(theirs) ? or(length(Clubs, 5), length(Diamonds, 5)) : anyHand,
  );
  const range =
    levelOf(situation.highBid) > 1
      ? hcp(OVER_PREEMPT)
      : hcp(...(isMajor(theirs) ? options.overMajor : options.overMinor));
  return rule(
    "cuebid",
    cheapest(situation, theirs),
    and(shape, range, options.splitRange ? not(hcp(12, 16)) : anyHand),
    `Michaels: five-five in ${isMajor(theirs) ? `${strainName(sibling(theirs))} and a minor` : "the majors"}`,
    {
      artificial: true,
      suits: known,
      forces: "round",
      asks: { topic: TWO_SUITER, suit: theirs },
      priority: Priority.convention + 10,
    },
  );
};

/** Game-going hands with a fit are left to judgement. */
const advances = (situation: Situation, theirs: Suit): readonly Rule[] => {
  const majors = isMajor(theirs) ? [sibling(theirs)] : MAJORS;
  const mustBid = !rhoBid(situation);
  const prefer =
    (least: number) =>
    (major: Suit): Rule =>
      rule(
        "preference",
        cheapest(situation, major),
        and(length(major, least), longest(major, majors)),
        `Prefers ${strainName(major)}`,
        { agrees: least > 2 ? major : undefined, when: shortOfGame(situation, 0.3) },
      );
  const askAt = cheapest(situation, Notrump);
  return [
    ...majors.map((major) =>
      rule("preemptive-game", bid(4, major), length(major, 4), "To play: for game or to obstruct", {
        agrees: major,
        signsOff: true,
        when: and(or(length(major, 5), gameValues(situation, major, -1.5)), not(slamValues(situation, major))),
      }),
    ),
    ...majors.filter((major) => mustBid || levelOf(cheapest(situation, major)) <= 2).map(prefer(3)),
    ...enemySuits(situation)
      .filter((suit) => mustBid && cheapest(situation, suit) < bid(3, Notrump))
      .map((suit) =>
        rule("game-force", cheapest(situation, suit), hcp(15), "A cuebid, forcing to game", {
          artificial: true,
          forces: "game",
          when: or(not(enemyStopped(situation)), ...majors.map((major) => length(major, 3))),
        }),
      ),
    ...provided(
      isMajor(theirs) && (askAt === bid(2, Notrump) || askAt === bid(4, Notrump)),
      rule("ask", askAt, length(sibling(theirs), 0, 2), "Asks for the minor", {
        artificial: true,
        forces: "round",
        asks: { topic: WHICH_MINOR },

        when:
          askAt === bid(2, Notrump)
            ? and(hcp(0, 14), or(length(sibling(theirs), 0, 1), and(length(Clubs, 3), length(Diamonds, 3))))
            : and(length(Clubs, 4), length(Diamonds, 4), hcp(8)),
      }),
    ),
    ...(mustBid ? majors.map(prefer(0)) : []),
  ];
};

const minorAnswers = (situation: Situation): readonly Rule[] =>
  rhoBid(situation)
    ? []
    : MINORS.flatMap((minor) => [
        ...provided(
          levelOf(cheapest(situation, minor)) === 3,
          rule(
            "strong-minor",
            bid(4, minor),
            and(length(minor, 5), hcp(17)),
            `A strong hand with ${strainName(minor)}`,
            { answers: true, invites: true },
          ),
        ),
        rule("minor", cheapest(situation, minor), length(minor, 5), `The minor is ${strainName(minor)}`, {
          answers: true,
        }),
      ]);

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const { us, me, partner, opening, highBid, role } = situation;
  if (wasAsked(situation, WHICH_MINOR)) return minorAnswers(situation);
  if (wasAsked(situation, TWO_SUITER) && us.pendingAsk?.suit !== undefined)
    return advances(situation, us.pendingAsk.suit);
  const theirs = suitOf(highBid);
  const isFirstChance =
    role === "overcaller" && me.actions.length + partner.actions.length === 0 && opening?.call === highBid;
  return isFirstChance && theirs !== undefined && !opening.terms.artificial && highBid <= bid(3, Spades)
    ? [cuebid(situation, theirs, options)]
    : [];
};
