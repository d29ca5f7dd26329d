// What a good player would take a bid to mean where no agreement covers it, if that is more than "natural, and may be
// passed". Judgement reads partner's bids so, and does not use them for anything else.
import * as b from "@bidbox/core";
import { MARGINS } from "./margins.ts";
import { newSuitForces, QUANTITATIVE, type Stance } from "./stance.ts";

const THREE_NOTRUMP = b.bid(3, b.Notrump);
const FOUR_NOTRUMP = b.bid(4, b.Notrump);

/** The expected lengths from which a suit is taken to have five cards, and six. */
const [FIVE_CARDS, SIX_CARDS] = [4.8, 5.8];

/** The expected trumps in the two hands from which a fit is taken as known. */
const NEARLY_A_FIT = 7.6;

type Assumption = (stance: Stance, call: b.Call, suit: b.Suit) => b.Rule | undefined;

const lengthOf = ({ shown }: b.Player, suit: b.Suit): number => shown.expected().lengths[suit];

const isNew = ({ us, them }: b.Situation, suit: b.Suit): boolean =>
  !us.suits.includes(suit) && !them.suits.includes(suit);

const jumpOf = (situation: b.Situation, call: b.Call): number => (call - b.cheapest(situation, b.strainOf(call))) / 5;

/** The agreed suit, or else one that both partners have bid in earnest, as they have not by completing a transfer. */
const fitOf = ({ us, me, partner }: b.Situation): b.Suit | undefined =>
  us.agreedSuit ??
  me.suits.findLast(
    (suit) => partner.suits.includes(suit) && lengthOf(me, suit) + lengthOf(partner, suit) >= NEARLY_A_FIT,
  );

/** The suit that partner's latest call offered as trumps, by bidding it or by a negative double. */
const suitOffered = ({ partner: { last } }: b.Situation): b.Suit | undefined => {
  if (last?.terms.kind === "negative") return last.terms.suits?.findLast(b.isMajor);
  return last?.terms.artificial || last?.terms.kind === "preempt" ? undefined : b.suitOf(last?.call);
};

/** A game in one of our suits stands, unless both partners have settled on another. */
const toPlay: Assumption = ({ situation }, call, suit) => {
  const { us, me, partner, ourContract } = situation;
  const trumps = us.agreedSuit;
  if (trumps === undefined || trumps === suit || !ourContract || !b.isGame(call) || !us.suits.includes(suit))
    return undefined;
  if (b.levelOf(call) < 6 && !b.offersAnotherGame(situation, call)) return undefined;
  const shows = b.length(suit, partner.suits.includes(suit) ? 2 : me.suits.includes(suit) ? 5 : 0);
  return b.rule("to-play", call, shows, `Returns to ${b.strainName(suit)}, to play`, { signsOff: true, agrees: suit });
};

/** Whether a jump in a new suit is more often length: as a first bid, or as a game when the fit is doubtful or room short. */
const isLongSuit = (situation: b.Situation, call: b.Call, trumps: b.Suit): boolean => {
  const { us, me, contested, forced } = situation;
  if (b.levelOf(call) === 5) return false;
  if (me.actions.length === 0) return call < THREE_NOTRUMP || b.isGame(call);
  if (!b.isGame(call)) return false;
  return contested || us.notrumpBase !== undefined || (jumpOf(situation, call) > 1 && !(forced && b.isMajor(trumps)));
};

/** A jump that is not needed to force shows shortness, and a fit for partner's suit. */
const splinter: Assumption = (stance, call, suit) => {
  const { situation } = stance;
  const { us } = situation;
  const [jump, level] = [jumpOf(situation, call), b.levelOf(call)];
  if (jump === 0 || level > (b.isMajor(suit) ? 5 : 4) || level < 3 || us.suits.includes(suit)) return undefined;
  const trumps = suitOffered(situation);
  if (trumps === undefined) return undefined;
  if (isNew(situation, suit) && isLongSuit(situation, call, trumps)) return undefined;
  const isReverse = !situation.contested && suit > (situation.me.suits[0] ?? suit);
  if (
    jump === 1 &&
    ((level === 3 && !isReverse) || (isNew(situation, suit) && !(situation.forced || newSuitForces(stance, suit))))
  )
    return undefined;
  const support = b.length(trumps, lengthOf(situation.partner, trumps) >= FIVE_CARDS ? 3 : 4);
  const says = `A splinter: support for ${b.strainName(trumps)}, at most one card in ${b.strainName(suit)}, and enough for game`;
  return b.rule("splinter", call, b.and(b.length(suit, 0, 1), support), says, {
    artificial: true,
    forces: "game",
    agrees: trumps,
    asks: { topic: "splinter", suit },
    when: b.gameValues(situation, trumps, b.isMajor(trumps) ? MARGINS.game.leeway : 2 * MARGINS.game.leeway),
  });
};

/** Partner's six-card suit, which a player who has shown a suit already would not leave for a new one this high. */
const impliedFit = (situation: b.Situation, suit: b.Suit): b.Suit | undefined => {
  const { me, partner, contested } = situation;
  const offered = suitOffered(situation);
  const isImplied = !contested && me.suits.length > 0 && isNew(situation, suit) && offered !== undefined;
  return isImplied && b.isMajor(offered) && lengthOf(partner, offered) >= SIX_CARDS ? offered : undefined;
};

/** Whatever the asker for aces means by five of a suit that nobody has bid, it is not to play there. */
const afterAces: Assumption = ({ situation }, call, suit) =>
  b.levelOf(call) === 5 && situation.partner.last?.terms.counts && !situation.us.suits.includes(suit)
    ? b.rule("ask-again", call, b.hcp(1), "A further question: forcing", { artificial: true, forces: "round" })
    : undefined;

/** With a fit, a side suit above 3NT shows a control. */
const control: Assumption = ({ situation }, call, suit) => {
  if (call < THREE_NOTRUMP || b.levelOf(call) > 5 || !situation.ourContract) return undefined;
  const trumps = fitOf(situation) ?? impliedFit(situation, suit);
  if (trumps === undefined || trumps === suit || b.offersAnotherGame(situation, call, trumps)) return undefined;
  if (situation.us.agreedSuit === undefined && suitOffered(situation) === suit) return undefined;
  if (jumpOf(situation, call) > 0 && !b.isMajor(situation.us.agreedSuit)) return undefined;
  // A minor fit is not final until the side has taken it past 3NT, and one that was pushed up is no try for slam.
  if (
    b.isMinor(trumps) &&
    (situation.highBid <= THREE_NOTRUMP || situation.us.force === undefined) &&
    !isNew(situation, suit)
  )
    return undefined;
  if (b.isMinor(trumps) && situation.contested && b.isGame(call) && situation.us.force !== "game") return undefined;
  return b.rule("control", call, b.controlled(suit), `A control in ${b.strainName(suit)}, with slam interest`, {
    kind: "control",
    artificial: true,
    forces: call < b.gameIn(trumps) ? "game" : "round",
    agrees: trumps,
  });
};

/** Four of a minor is no place to stop for a side that goes there unpushed. */
const minorSlamTry: Assumption = ({ situation, preempted, limited, gameForced }, call, suit) => {
  const { me, partner, ourContract, risk, highBid, contested, forced } = situation;
  if (b.levelOf(call) !== 4 || b.isMajor(suit) || !ourContract || risk !== "" || preempted) return undefined;
  if (situation.them.suits.includes(suit) || partner.actions.some(({ terms }) => terms.kind === "preempt"))
    return undefined;
  const isJump = jumpOf(situation, call) > 0;
  const isFree = isJump
    ? (me.actions.length > 0 || b.hasBidNotrump(partner)) && !(contested && me.passedHand)
    : !contested && !forced;
  if (!(highBid === THREE_NOTRUMP || (isFree && !limited) || (isJump && gameForced))) return undefined;
  const isRaise = partner.suits.includes(suit);
  const shows = b.length(suit, isRaise ? 3 : me.suits.includes(suit) ? 5 : 4);
  const says = `${isRaise ? "Support for" : "Length in"} ${b.strainName(suit)}, on the way to game or slam`;
  return b.rule("minor-force", call, shows, says, { forces: "game", agrees: isRaise ? suit : undefined });
};

/** In a game force, a raise sets trumps, with or without a jump. */
const forcingRaise: Assumption = ({ situation, gameForced }, call, suit) =>
  gameForced && !b.isGame(call) && situation.partner.suits.includes(suit) && jumpOf(situation, call) > 0
    ? b.rule("set-trumps", call, b.length(suit, 3), `Support for ${b.strainName(suit)}`, { agrees: suit })
    : undefined;

/** A weak hand may escape from 2NT: to the long suit behind a notrump response, or to a minor beside a rebid suit. */
const mayBeEscaping = ({ situation: { me, partner }, limited }: Stance, suit: b.Suit): boolean =>
  b.isNotrump(partner.last?.call) &&
  (me.suits.length === 0 ? !me.actions.some(({ terms }) => terms.notrumpBase) : limited && b.isMinor(suit));

/** A new suit after an invitation accepts it, and one after a fit is found is a try for game. */
const probe: Assumption = (stance, call, suit) => {
  const { situation } = stance;
  const { us, ourContract, risk, highBid } = situation;
  if (call > THREE_NOTRUMP || !ourContract || risk !== "" || !isNew(situation, suit) || jumpOf(situation, call) > 0)
    return undefined;
  const name = b.strainName(suit);
  if (us.invited && !b.isMajor(us.agreedSuit) && !mayBeEscaping(stance, suit)) {
    const isChoice = b.isMajor(suit) && b.isNotrump(highBid) && situation.me.suits.length === 0;
    return b.rule("accept", call, b.length(suit, 3), `Accepts the invitation, and shows ${name} on the way`, {
      forces: "game",
      when: b.length(suit, isChoice ? 5 : 4),
    });
  }
  return fitOf(situation) === undefined
    ? undefined
    : b.rule("try", call, b.length(suit, 3), `A try for game, with values in ${name}`, {
        forces: "round",
        when: b.length(suit, 4),
      });
};

/** After the fourth suit, or over opener's jump rebid, a weak hand would pass: another suit at the three level forces. */
const onwards: Assumption = ({ situation }, call, suit) => {
  const { us, me, partner, ourContract, contested, highBid } = situation;
  if (b.levelOf(call) !== 3 || !ourContract || contested || b.suitOf(highBid) === suit || !us.suits.includes(suit))
    return undefined;
  const isOverJump = us.invited && partner.last?.terms.kind === "rebid" && b.levelOf(highBid) === 3;
  if (us.agreedSuit !== undefined || !(isOverJump || b.didAsk(situation, "fourth-suit"))) return undefined;
  const shows = b.length(suit, me.suits.includes(suit) ? 5 : 2);
  return b.rule("onwards", call, shows, `Shows ${b.strainName(suit)}, on the way to game`, { forces: "game" });
};

/** A new suit forces when the hand is unlimited, when it jumps, and when it is too high to be a mere correction. */
const forcingSuit: Assumption = (stance, call, suit) => {
  const { situation, preempted } = stance;
  const { me, ourContract, risk, contested } = situation;
  if (b.isGame(call) || !ourContract || risk !== "" || preempted || !isNew(situation, suit)) return undefined;
  const jump = jumpOf(situation, call);
  const isForcing =
    jump === 0 ? call > THREE_NOTRUMP || newSuitForces(stance, suit) : jump === 1 && !contested && me.suits.length > 0;
  if (!isForcing) return undefined;
  return b.rule("new-suit", call, b.length(suit, 3), `A new suit, ${b.strainName(suit)}, looking for the best game`, {
    forces: jump === 1 ? "game" : "round",
    when: b.length(suit, 4),
  });
};

/** Facing partner's suit, a first bid of four in a new minor needs a good hand. */
const freeBid: Assumption = ({ situation }, call, suit) => {
  const { me, ourContract } = situation;
  if (ourContract || me.calls.length > 0 || b.levelOf(call) !== 4 || b.isMajor(suit) || !isNew(situation, suit))
    return undefined;
  if (jumpOf(situation, call) > 0 || suitOffered(situation) === undefined) return undefined;
  return b.rule("free-bid", call, b.and(b.length(suit, 5), b.hcp(9)), `A good hand with ${b.strainName(suit)}`, {
    forces: "round",
    when: b.and(b.length(suit, 6), b.gameValues(situation, suit, 2 * MARGINS.game.leeway)),
  });
};

const ASSUMPTIONS = [
  toPlay,
  afterAces,
  splinter,
  control,
  minorSlamTry,
  forcingRaise,
  probe,
  onwards,
  forcingSuit,
  freeBid,
];

/** 4NT raises partner's notrump, or with no suit in view any notrump that partner has bid. */
const quantitative = ({ situation }: Stance): b.Rule | undefined => {
  const { us, partner, ourContract } = situation;
  if (!ourContract || !b.hasBidNotrump(partner) || b.isAskFree(situation) || us.pendingAsk) return undefined;
  return b.rule("quantitative", FOUR_NOTRUMP, b.hcp(1), "Quantitative: asks for 6NT with a maximum", {
    invites: true,
    asks: { topic: QUANTITATIVE },
    when: b.slamValues(situation, b.Notrump, MARGINS.slam.leeway),
  });
};

/** The meaning that a bid is assumed to have, if it has a special one. */
export const assumedMeaning = (stance: Stance, call: b.Call): b.Rule | undefined => {
  const suit = b.suitOf(call);
  if (!stance.partnerActed) return undefined;
  if (suit === undefined) return call === FOUR_NOTRUMP ? quantitative(stance) : undefined;
  for (const assumption of ASSUMPTIONS) {
    const found = assumption(stance, call, suit);
    if (found) return found;
  }
  return undefined;
};

/** The cheapest bids in the minors, for hands that would come in freely at the four level. */
export const freeBids = (stance: Stance): readonly b.Rule[] =>
  b.MINORS.flatMap((suit) => freeBid(stance, b.cheapest(stance.situation, suit), suit) ?? []);

/** Every assumed meaning. They come after the rule that takes every hand, so they are read and never chosen. */
export const assumedMeanings = (stance: Stance): readonly b.Rule[] => {
  const { highBid } = stance.situation;
  const rules: b.Rule[] = [];
  const highest = Math.min(Math.max(b.bid(5, b.Spades), highBid + 5), b.bid(7, b.Spades));
  for (let call = highBid + 1; call <= highest; call++) {
    const found = assumedMeaning(stance, call);
    if (found) rules.push(found);
  }
  return rules;
};
