import {
  and,
  anyHand,
  bid,
  type Call,
  Clubs,
  type Constraint,
  cheapest,
  didAsk,
  enemySuits,
  facingNotrump,
  gameValues,
  hcp,
  isMajor,
  length,
  longest,
  MINORS,
  Notrump,
  type NotrumpBase,
  noHand,
  not,
  notrumpZones,
  or,
  Priority,
  points,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  SUITS,
  SUITS_DOWN,
  type Suit,
  semiBalanced,
  settleIn,
  stopped,
  strainName,
  wasAsked,
} from "@bidbox/core";

const RELAY = "lebensohl-relay";
const MAJOR = "lebensohl-major";
const ANSWER = { answers: true, priority: Priority.answer } as const;

/** What responder's hand may be worth, and what the overcall has left to play in. */
interface Prospects {
  readonly situation: Situation;
  readonly suits: readonly Suit[];
  readonly guarded: Constraint;
  readonly game: Constraint;
  readonly fourCardMajor: Constraint;
  readonly weak: (suit: Suit) => Constraint;
  readonly inviting: (suit: Suit) => Constraint;
}

const prospectsOver = (situation: Situation, base: NotrumpBase, overcall: Call): Prospects => {
  const { invite, game, slamTry } = notrumpZones(base);
  const theirs = enemySuits(situation);
  const suits = SUITS_DOWN.filter((suit) => !theirs.includes(suit));
  const majors = suits.filter(isMajor);
  const isLower = (suit: Suit): boolean => bid(2, suit) < overcall;
  return {
    situation,
    suits,
    guarded: stopped(...theirs),
    game: and(
      hcp(game, slamTry),
      // A five-card major, or a long minor in a shapely hand, is shown by a forcing bid instead.
      ...suits.map((suit) => or(length(suit, 0, 4), isMajor(suit) ? noHand : semiBalanced)),
    ),
    fourCardMajor: or(...majors.map((major) => length(major, 4))),
    weak: (suit) => (isLower(suit) ? and(longest(suit), length(suit, 6), points(invite - 1, game - 1)) : noHand),
    inviting: (suit) =>
      !isLower(suit) && isMajor(suit) ? and(length(suit, 5), hcp(invite), points(invite, game - 1)) : noHand,
  };
};

const cuebids = ({ situation, game, fourCardMajor }: Prospects, stopper: Constraint, says: string): readonly Rule[] =>
  enemySuits(situation)
    .filter((suit) => cheapest(situation, suit) < bid(3, Notrump))
    .map((suit) =>
      rule("cuebid", cheapest(situation, suit), and(game, fourCardMajor, stopper), `Asks for a major, ${says}`, {
        artificial: true,
        forces: "game",
        asks: { topic: MAJOR },
        overrides: ["stayman"],
      }),
    );

const direct = (prospects: Prospects): readonly Rule[] => {
  const { suits, guarded, game, weak, inviting } = prospects;
  return [
    rule(
      "relay",
      bid(2, Notrump),
      or(and(game, guarded), ...suits.map(weak), ...suits.map(inviting)),
      "Lebensohl: asks for 3♣",
      {
        artificial: true,
        forces: "round",
        asks: { topic: RELAY },
        // A long major that is worth game is simply bid there.
        when: not(
          or(...suits.filter(isMajor).map((major) => and(length(major, 6), gameValues(prospects.situation, major)))),
        ),
      },
    ),
    ...cuebids(prospects, not(guarded), "with no stopper"),
    rule("3nt", bid(3, Notrump), and(game, not(guarded)), "Enough for game, with no stopper", {
      alert: true,
      signsOff: true,
      when: semiBalanced,
    }),
  ];
};

const afterRelay = (prospects: Prospects): readonly Rule[] => {
  const { situation, suits, guarded, game, weak, inviting } = prospects;
  return [
    ...cuebids(prospects, guarded, "with a stopper"),
    rule("3nt", bid(3, Notrump), and(game, guarded), "Enough for game, with a stopper", { signsOff: true }),
    ...suits.flatMap((suit) => [
      rule("invite", bid(3, suit), inviting(suit), `Five ${strainName(suit)}, inviting game`, { invites: true }),
      rule("sign-off", settleIn(situation, bid(3, suit)), weak(suit), `Long ${strainName(suit)}, to play`, {
        signsOff: true,
        suits: [suit],
      }),
    ]),
  ];
};

/** Without a major, 3NT needs a stopper in one hand or the other. */
const answers = (situation: Situation): readonly Rule[] => {
  const theirs = enemySuits(situation);
  const suits = SUITS.filter((suit) => !theirs.includes(suit));
  const wasPromised = situation.partner.actions.some(({ terms }) => terms.asks?.topic === RELAY);
  return [
    ...suits
      .filter(isMajor)
      .map((major) => rule("major", cheapest(situation, major), length(major, 4), `Four ${strainName(major)}`, ANSWER)),
    rule("denial", bid(3, Notrump), wasPromised ? anyHand : stopped(...theirs), "No four-card major", ANSWER),
    ...suits.map((suit) =>
      rule("longest", cheapest(situation, suit), longest(suit, suits), `No stopper: ${strainName(suit)}`, ANSWER),
    ),
  ];
};

/** With no stopper in either hand, a long minor is safer than 3NT. */
const escapes = (situation: Situation): readonly Rule[] =>
  MINORS.filter((minor) => !enemySuits(situation).includes(minor)).map((minor) =>
    rule(
      "escape",
      bid(4, minor),
      and(not(stopped(...enemySuits(situation))), length(minor, 4), longest(minor)),
      `No stopper either: ${strainName(minor)}`,
    ),
  );

export const rules = (situation: Situation): readonly Rule[] => {
  const { us, me, partner, highBid } = situation;
  const base = us.notrumpBase;
  if (base?.level !== 1 || !base.conventions || !situation.contested) return [];
  if (facingNotrump(situation))
    return rhoBid(situation) && highBid < bid(2, Notrump) ? direct(prospectsOver(situation, base, highBid)) : [];
  if (rhoBid(situation)) return [];
  if (wasAsked(situation, RELAY))
    return [
      rule("complete", bid(3, Clubs), anyHand, "As asked: says nothing about clubs", { ...ANSWER, artificial: true }),
    ];
  if (wasAsked(situation, MAJOR)) return answers(situation);
  if (didAsk(situation, RELAY) && me.last && partner.last?.terms.answers)
    return afterRelay(prospectsOver(situation, base, me.last.over));
  return partner.last?.rule === "lebensohl/3nt" && partner.last.terms.alert ? escapes(situation) : [];
};
