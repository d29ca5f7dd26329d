import {
  and,
  anyHand,
  bid,
  Clubs,
  type Constraint,
  cheapest,
  conventionalNotrump,
  Diamonds,
  didAsk,
  hcp,
  length,
  MAJORS,
  Notrump,
  type NotrumpBase,
  notrumpZones,
  or,
  Priority,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  type Suit,
  sibling,
  strainName,
  wasAsked,
} from "@bidbox/core";

const TOPIC = "three-card-support";
const ANSWER = { answers: true, priority: Priority.answer } as const;

const fiveFour = (long: Suit, base: NotrumpBase): Constraint =>
  and(length(long, 5), length(sibling(long), 4, 4), hcp(notrumpZones(base).game));

/** Some styles of Stayman would transfer with these hands, so they are let in here. */
const entry = (base: NotrumpBase): Rule =>
  rule(
    "stayman",
    bid(2, Clubs),
    or(...MAJORS.map((long) => fiveFour(long, base))),
    "Stayman: asks for a four-card major",
    {
      artificial: true,
      forces: "round",
      asks: { topic: "four-card-major" },
      twoWay: true,
      priority: Priority.convention + 1,
    },
  );

const jumps = (base: NotrumpBase): readonly Rule[] =>
  MAJORS.map((long) =>
    rule(
      "jump",
      bid(3, sibling(long)),
      fiveFour(long, base),
      `Smolen: five ${strainName(long)} and four ${strainName(sibling(long))}, forcing to game`,
      {
        artificial: true,
        suits: [long],
        forces: "game",
        asks: { topic: TOPIC, suit: long },
        overrides: ["stayman"],
        priority: Priority.convention + 1,
      },
    ),
  );

export const rules = (situation: Situation): readonly Rule[] => {
  const { us, partner } = situation;
  const base = us.notrumpBase;
  if (base?.level !== 1 || rhoBid(situation)) return [];
  if (conventionalNotrump(situation)) return [entry(base)];
  const long = us.pendingAsk?.suit;
  if (long !== undefined && wasAsked(situation, TOPIC))
    return [
      rule("fit", cheapest(situation, long), length(long, 3), `Three ${strainName(long)}`, { ...ANSWER, agrees: long }),
      rule("no-fit", bid(3, Notrump), anyHand, `Only two ${strainName(long)}`, ANSWER),
    ];
  return didAsk(situation, "four-card-major") && partner.last?.call === bid(2, Diamonds) ? jumps(base) : [];
};
