import {
  and,
  anyHand,
  bid,
  Clubs,
  conventionalNotrump,
  Diamonds,
  didAsk,
  hcp,
  length,
  longerThan,
  notrumpZones,
  or,
  Pass,
  Priority,
  type Rule,
  rhoBid,
  rule,
  type Situation,
  Spades,
  wasAsked,
} from "@bidbox/core";

const TOPIC = "minor-bust";

export const rules = (situation: Situation): readonly Rule[] => {
  const base = conventionalNotrump(situation);
  if (base?.level === 1)
    return [
      rule(
        "relay",
        bid(2, Spades),
        and(or(length(Clubs, 6), length(Diamonds, 6)), hcp(0, notrumpZones(base).invite - 3)),
        "A weak hand with a long minor: asks for 3♣",
        {
          artificial: true,
          forces: "round",
          asks: { topic: TOPIC },
          priority: Priority.convention - 5,
        },
      ),
    ];
  if (rhoBid(situation)) return [];
  if (wasAsked(situation, TOPIC))
    return [
      rule("complete", bid(3, Clubs), anyHand, "As asked: says nothing about clubs", {
        answers: true,
        artificial: true,
      }),
    ];
  if (!didAsk(situation, TOPIC) || situation.partner.last?.rule !== "minor-bust/complete") return [];
  return [
    rule("diamonds", bid(3, Diamonds), longerThan(Diamonds, Clubs), "Long diamonds, to play", { signsOff: true }),
    rule("clubs", Pass, anyHand, "Long clubs, to play", { signsOff: true, suits: [Clubs] }),
  ];
};
