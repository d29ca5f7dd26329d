import * as b from "@bidbox/core";

const asksForLead = (suit: b.Suit, shows: b.Constraint, terms: b.Terms): b.Rule =>
  b.rule("lead-directing-double", b.Double, shows, `Good ${b.strainName(suit)}: asks for the lead`, terms);

const artificialSuit = ({ rho, risk }: b.Situation): b.Suit | undefined =>
  risk === "" && rho.last?.terms.artificial ? b.suitOf(rho.last.call) : undefined;

/** The lower they are, the more easily they can play there redoubled, and so the more the double needs. */
const worthLeading = (suit: b.Suit, level: number): b.Constraint => {
  const holding = (cards: number, count: number, top: number) =>
    b.and(b.length(suit, cards), b.honours(suit, count, top));
  return b.or(
    holding(level > 2 ? 4 : 5, 3, 4),
    b.and(holding(5, 3, 5), level > 2 ? b.anyHand : b.honours(suit, 2, 3)),
    b.and(b.length(suit, 6), b.goodSuit(suit)),
  );
};

/** A notrump opening that may have fewer HCP than this leaves room for our game. */
const STRONG_NOTRUMP = 14;
const VERY_STRONG = 18;

const noLongSuit = b.and(...b.SUITS.map((suit) => b.length(suit, 0, 4)));

const isWeakNotrump = ({ opening, highBid }: b.Situation): boolean =>
  b.levelOf(highBid) === 2 && (opening?.terms.notrumpBase?.range[0] ?? STRONG_NOTRUMP) < STRONG_NOTRUMP;

/** At the first turn, their artificial bid can be doubled at little risk: for the lead, or with a hand that has no other call. */
export const overArtificialBid = ({ situation }: b.At): readonly b.Rule[] => {
  const { rho, risk, highBid, opening, them } = situation;
  if (risk !== "" || !rho.last?.terms.artificial) return [];
  const [suit, disguise] = [artificialSuit(situation), b.disguiseOf(situation)];
  if (disguise === "short-minor" ? highBid === opening?.call : disguise) return [];
  if (suit === undefined) {
    const short = b.and(b.hcp(VERY_STRONG - 3), ...them.suits.map((theirs) => b.length(theirs, 0, 2)));
    const terms: b.Terms = { kind: "takeout", forces: "round", when: noLongSuit };
    const shows = b.or(short, b.hcp(VERY_STRONG));
    return them.suits.length === 1 ? [b.rule("strong-double", b.Double, shows, "Takeout: a strong hand", terms)] : [];
  }
  if (isWeakNotrump(situation)) {
    const when = b.and(...b.suitsExcept(suit).map((other) => b.length(other, 0, 5)));
    const says = "Penalty: a hand that would have doubled their weak notrump";
    return [b.rule("strong-double", b.Double, b.hcp(15), says, { kind: "penalty", when })];
  }
  const forLead = b.and(worthLeading(suit, b.levelOf(highBid)), b.hcp(4, 14));
  const shows = b.or(forLead, b.exceptionally(b.and(b.hcp(VERY_STRONG), noLongSuit)));
  const says = `Good ${b.strainName(suit)}: asks for the lead. Rarely, a very strong hand with no long suit`;
  return [b.rule("lead-directing-double", b.Double, shows, says, { suits: [suit] })];
};

/** Whether the right-hand opponent would declare in their agreed suit, leaving the lead to this player. */
const isOnLead = ({ them, lho, rho }: b.Situation): boolean => {
  const named = ({ actions }: b.Player): number =>
    actions.find(({ call }) => b.suitOf(call) === them.agreedSuit)?.turn ?? Number.POSITIVE_INFINITY;
  return them.agreedSuit !== undefined && named(rho) < named(lho);
};

/** They will not play in a control bid, a splinter or an answer about aces, so honours alone are enough to double it. */
export const overSlamTry = (situation: b.Situation): readonly b.Rule[] => {
  const { us, them, highBid, opening } = situation;
  const suit = artificialSuit(situation);
  const isSlamTry =
    them.agreedSuit === undefined
      ? situation.lho.last?.terms.asks !== undefined && b.levelOf(situation.lho.last.call) >= 4
      : highBid >= b.bid(3, b.Hearts) && (them.ownsHand || b.levelOf(highBid) >= 4);
  if (suit === undefined || !opening || !isSlamTry || us.ownsHand || us.suits.includes(suit) || isOnLead(situation))
    return [];
  if (them.agreedSuit === undefined ? them.suits.includes(suit) : them.agreedSuit === suit) return [];
  const honours = b.or(b.honours(suit, 2, 3), b.and(b.honours(suit, 1, 2), b.honours(suit, 3, 5)));
  return [asksForLead(suit, b.and(b.length(suit, 3), honours), { suits: [] })];
};

/** Once both defenders have passed, the double of a suit that they have not shown can only be for the lead. */
const overLaterBid = (situation: b.Situation): readonly b.Rule[] => {
  const { me, partner, them, highBid, opening, turn } = situation;
  const suit = artificialSuit(situation);
  if (suit === undefined || !opening || turn - opening.turn <= 3 || me.actions.length + partner.actions.length > 0)
    return [];
  const level = b.levelOf(highBid);
  if (level < 2 || level > 4 || b.asDefended(situation).them.suits.includes(suit) || them.agreedSuit === suit)
    return [];
  return isOnLead(situation) ? [] : [asksForLead(suit, worthLeading(suit, level), { suits: [] })];
};

export const laterDoubles = (situation: b.Situation): readonly b.Rule[] => {
  const ofSlamTry = overSlamTry(situation);
  return ofSlamTry.length > 0 ? ofSlamTry : overLaterBid(situation);
};
