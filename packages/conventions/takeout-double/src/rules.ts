import {
  and,
  anyHand,
  bid,
  Diamonds,
  Double,
  fairSuit,
  Hearts,
  hcp,
  isMajor,
  length,
  levelOf,
  Notrump,
  not,
  type OptionsOf,
  option,
  or,
  type Rule,
  rule,
  type Situation,
  Spades,
  type Suit,
  setting,
  suitOf,
  type Terms,
  unbalanced,
  unbidSuits,
  wasAsked,
} from "@bidbox/core";
import { advances, doublersRebids, TAKEOUT } from "./advances.ts";

export const settings = {
  style: setting(
    option.oneOf("practical", "strict"),
    "practical",
    "Let shape and position make up for points; or insist on 12 HCP (11 when balancing) and shortness",
  ),
  cuebid: setting(option.flag, true, "Advancer bids their suit to force to game"),
  strongFrom: setting(option.count, 17, "HCP from which a hand doubles first whatever its shape"),
};
export type Options = OptionsOf<typeof settings>;

const TERMS: Terms = { kind: "takeout", forces: "round", asks: { topic: TAKEOUT } };

const firstDouble = (situation: Situation, doubled: Suit, options: Options): readonly Rule[] => {
  const { balancing, highBid, them } = situation;
  const unbid = unbidSuits(situation);
  const level = levelOf(highBid);
  const supportive = and(...unbid.map((suit) => length(suit, unbid.length > 2 ? 3 : 4)));
  const short = unbid.length > 2 ? length(doubled, 0, 2) : anyHand;
  const noGoodMajor =
    unbid.length === 2 && unbid.every(isMajor)
      ? or(and(length(Hearts, 4, 4), length(Spades, 4, 4)), and(length(Hearts, 5), length(Spades, 5)))
      : and(
          ...unbid
            .filter(isMajor)
            .map((major) =>
              level === 1 && !balancing && options.style === "practical" && unbid.length > 2
                ? or(length(major, 0, 4), and(length(doubled, 0, 0), not(fairSuit(major))))
                : not(and(length(major, 5), or(fairSuit(major), length(major, 6)))),
            ),
        );
  // When they have found a fit and stopped low, partner is marked with values.
  const borrowed = balancing ? (them.agreedSuit === undefined ? 2 : 3) : 0;
  const least =
    options.style === "strict" ? (balancing ? 11 : 12) + Math.max(0, level - 2) : ([0, 12, 12, 14, 15][level] ?? 15);
  const shapely =
    options.style === "strict"
      ? or(and(supportive, short, hcp(least)), and(supportive, unbalanced, hcp(16)))
      : or(
          and(supportive, short, hcp(least - borrowed)),
          and(supportive, length(doubled, 0, 1), hcp(least - 2 - Math.min(2, borrowed))),
          and(
            length(doubled, 0, 3),
            hcp(least + 1 - borrowed + (level > 1 ? 2 : 0)),
            ...unbid.map((suit) => length(suit, isMajor(suit) || unbid.length < 3 ? 3 : 2)),
            or(supportive, hcp(least + 3 - borrowed)),
          ),
        );
  const strong = hcp(options.strongFrom + (level > 2 ? 1 : 0) - (balancing ? 2 : 0));
  return [
    rule(
      "double",
      Double,
      or(and(shapely, noGoodMajor, ...unbid.map((suit) => length(suit, 0, 5))), strong),
      "Takeout: support for the unbid suits, or a very strong hand",
      { ...TERMS, when: level > 1 ? or(length(doubled, 0, 3), hcp(20)) : undefined },
    ),
  ];
};

/** By a player who has acted before, facing a silent partner. */
const secondDouble = (situation: Situation, doubled: Suit): readonly Rule[] => {
  const { balancing, role, highBid, me, lho } = situation;
  if (me.actions.some(({ terms }) => terms.kind === "preempt")) return [];
  // Partner may be waiting to pass for penalties, so opener reopens on a minimum.
  const isProtecting = balancing && role === "opener" && lho.actions.length === 1 && situation.rho.actions.length === 0;
  const least = (isProtecting ? 12 : balancing ? 14 : 15) + Math.max(0, levelOf(highBid) - 2) * 2;
  const supportive = and(length(doubled, 0, 2), ...unbidSuits(situation).map((suit) => length(suit, 3)));
  return [
    rule(
      balancing ? "reopening" : "second-double",
      Double,
      or(
        and(supportive, or(hcp(least), and(length(doubled, 0, 1), hcp(least - 1)))),
        and(hcp(least + 5), length(doubled, 0, 3)),
      ),
      "Takeout: short in their suit",
      {
        ...TERMS,
        when: and(
          ...me.suits.map((suit) => length(suit, 0, 6)),
          ...unbidSuits(situation)
            .filter((suit) => isMajor(suit) && me.suits.length === 0)
            .map((major) => length(major, 0, 4)),
        ),
      },
    ),
  ];
};

export const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const { me, partner, ourContract, risk, highBid, history, highBidTurn, opening, them } = situation;
  if (wasAsked(situation, TAKEOUT))
    return advances(situation).filter(({ terms }) => options.cuebid || !terms.artificial);
  if (me.last?.rule === "takeout-double/double" && partner.last?.rule === "takeout-double/minimum")
    return doublersRebids(situation);
  if (!opening || ourContract || risk !== "" || partner.actions.length > 0 || highBid > bid(4, Diamonds)) return [];
  if (history[highBidTurn]?.terms.artificial || them.force === "game") return [];
  const isOverNotrump = opening.terms.notrumpBase !== undefined && situation.role !== "opener";
  const doubled =
    suitOf(highBid) ?? (highBid === bid(1, Notrump) && me.actions.length === 0 ? them.suits[0] : undefined);
  if (
    doubled === undefined ||
    unbidSuits(situation).length < (me.actions.length === 0 ? 2 : 1) ||
    (isOverNotrump && !situation.balancing)
  )
    return [];
  return me.actions.length === 0 ? firstDouble(situation, doubled, options) : secondDouble(situation, doubled);
};
