// The passes that leave most behind: where a system has a hole, a good hand falls through every rule and passes.
import * as b from "@bidbox/core";
import { type BidAuction, locator, type System } from "@bidbox/router";
import { toUndefined } from "fp-ts/lib/Option.js";
import { caseOf } from "./case.ts";

/** A pass that no rule chose for its own sake, by a hand with something still to tell. */
export interface HeldBack {
  readonly what: "strength" | "long suit" | "support";
  /** The kind of position, in words. */
  readonly position: string;
  /** By how much the hand exceeds a rough minimum for speaking there. */
  readonly points: number;
  /** In the form that `bidbox bid` takes. */
  readonly example: string;
}

/** The passes that held back the same thing in one kind of position. `points` is their sum, and `example` the worst. */
export interface HeldBackGroup extends HeldBack {
  readonly count: number;
}

const GROUPS_SHOWN = 20;
/** The most that a hand may hold without comment: silent, above its calls' average, and with a suit or support for the two level. */
const QUIET = { silent: 14, extra: 3, longSuit: 9, support: 7 };
const POINTS = { level: 2, card: 3 };

const forLevel = (call: b.Call): number => POINTS.level * (Math.max(2, b.levelOf(call)) - 2);

const spareStrength = ({ me, highBid, ourContract }: b.Situation, hand: b.Hand): number => {
  const told = me.actions.length === 0 ? QUIET.silent : me.shown.expected().hcp + QUIET.extra;
  return hand.hcp - told - (!ourContract && b.isGame(highBid) ? POINTS.level : 0);
};

const spareLength = (situation: b.Situation, hand: b.Hand, suit: b.Suit): number =>
  hand.lengths[suit] < 6 || situation.me.shown.expected().lengths[suit] >= 5
    ? 0
    : hand.hcp + POINTS.card * (hand.lengths[suit] - 6) - QUIET.longSuit - forLevel(b.cheapest(situation, suit));

const spareSupport = (situation: b.Situation, hand: b.Hand, suit: b.Suit): number => {
  const { me, partner, us, ourContract } = situation;
  const trumps = hand.lengths[suit] + Math.round(partner.shown.expected().lengths[suit]);
  // A preempt or a sign-off asks for no raise, unless they outbid it.
  const isUnwanted = ourContract && (us.signedOff || partner.last?.terms.kind === "preempt");
  if (hand.lengths[suit] < 3 || trumps < 8 || isUnwanted || us.agreedSuit === suit || me.suits.includes(suit)) return 0;
  const told = me.actions.length === 0 ? QUIET.support : Math.round(me.shown.expected().hcp);
  return hand.hcp + POINTS.level * (trumps - 8) - told - forLevel(b.cheapest(situation, suit));
};

const mostHeldBack = (situation: b.Situation, hand: b.Hand): Pick<HeldBack, "what" | "points"> => {
  const most = (suits: readonly b.Suit[], spare: typeof spareLength): number =>
    Math.max(0, ...suits.map((suit) => spare(situation, hand, suit)));
  const found: readonly Pick<HeldBack, "what" | "points">[] = [
    { what: "strength", points: Math.round(spareStrength(situation, hand)) },
    { what: "long suit", points: most(b.unbidSuits(situation), spareLength) },
    { what: "support", points: most(situation.partner.suits, spareSupport) },
  ];
  return found.reduce((best, each) => (each.points > best.points ? each : best));
};

const bidInWords = ({ call, terms }: b.Reading): string => {
  if (terms.artificial) return "artificial bid";
  if (b.isNotrump(call)) return "notrump";
  return terms.kind === "preempt" || terms.kind === "raise" ? terms.kind : "suit";
};

const positionOf = ({ role, me, partner, history, highBid, highBidTurn, ourContract, risk }: b.Situation): string => {
  const last = history[highBidTurn];
  if (!role || !last) return "before the opening";
  const past = me.actions.length > 0 ? "having bid" : me.calls.length > 0 ? "having passed" : "at the first turn";
  const who =
    role === "opener" || role === "responder"
      ? role
      : partner.actions.length > 0
        ? "defender facing a bid"
        : "lone defender";
  return `${who}, ${past}, over ${ourContract ? "our" : "their"} ${risk === "" ? "" : "doubled "}${bidInWords(last)} at level ${b.levelOf(highBid)}`;
};

/** The passes of one board that held something back. A plugin's catch-all is the rule that it names `pass`. */
export const heldBackIn = (system: System, auction: BidAuction, deal: b.Deal): readonly HeldBack[] => {
  const locate = locator(system, auction);
  return auction.decisions.flatMap(({ call, rule }, turn) => {
    const situation = call === b.Pass && rule.endsWith("/pass") && toUndefined(locate(auction.calls.slice(0, turn)));
    if (!situation || (situation.ourContract && b.isGame(situation.highBid))) return [];
    const hand = deal[b.seatAfter(auction.dealer, turn)];
    const held = mostHeldBack(situation, hand);
    return held.points > 0
      ? { ...held, position: positionOf(situation), example: caseOf(b.formatHand(hand), auction, turn) }
      : [];
  });
};

/** The groups that hold back most in all. */
export const reportOnHeldBack = (passes: readonly HeldBack[]): readonly HeldBackGroup[] => {
  const groups = new Map<string, HeldBackGroup>();
  for (const pass of [...passes].sort((x, y) => y.points - x.points)) {
    const key = `${pass.what}: ${pass.position}`;
    const group = groups.get(key) ?? { ...pass, points: 0, count: 0 };
    groups.set(key, { ...group, points: group.points + pass.points, count: group.count + 1 });
  }
  return [...groups.values()].sort((x, y) => y.points - x.points).slice(0, GROUPS_SHOWN);
};
