import {
  and,
  anyHand,
  asLongAs,
  bid,
  Clubs,
  Diamonds,
  didAsk,
  enemySuits,
  facingNotrump,
  gameValues,
  Hearts,
  hcp,
  length,
  type NotrumpBase,
  not,
  notrumpZones,
  Pass,
  Priority,
  provided,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  Spades,
  sibling,
  slamValues,
  strainName,
  wasAsked,
} from "@bidbox/core";

const TOPIC = "game-transfer";
/** Each major, and the suit that is bid to show it. */
const TRANSFERS = [
  [Spades, Hearts],
  [Hearts, Diamonds],
] as const;

const transfers = (situation: Situation, base: NotrumpBase): readonly Rule[] => {
  // Over a bid there is no room to invite, so a hand that would have invited takes its chance.
  const margin = base.level === 1 && !rhoBid(situation) ? 1.1 : 0;
  return TRANSFERS.filter(([major]) => !enemySuits(situation).includes(major)).map(([major, via]) =>
    rule(
      "transfer",
      bid(4, via),
      and(
        length(major, 6),
        asLongAs(major, sibling(major)),
        gameValues(situation, major, margin),
        hcp(0, notrumpZones(base).slamTry - 1),
      ),
      `A transfer to game in ${strainName(major)}`,
      {
        artificial: true,
        suits: [major],
        agrees: major,
        forces: "round",
        asks: { topic: TOPIC, suit: major },
        priority: Priority.convention + 1,
        when: not(slamValues(situation, major, -1.5)),
      },
    ),
  );
};

export const rules = (situation: Situation): readonly Rule[] => {
  const base = facingNotrump(situation);
  if (base?.conventions) return base.level < 3 && situation.highBid <= bid(3, Clubs) ? transfers(situation, base) : [];
  const major = situation.us.pendingAsk?.suit;
  if (wasAsked(situation, TOPIC) && major !== undefined)
    return [
      rule("complete", bid(4, major), anyHand, "Completes the transfer", {
        answers: true,
        signsOff: true,
        priority: Priority.answer,
      }),
    ];
  return provided(
    didAsk(situation, TOPIC) && situation.ourContract && !situation.forced,
    rule("pass", Pass, anyHand, "Content to play in game"),
  );
};
