import { type Call, Pass, type Reading, type Situation } from "@bidbox/core";
import { eased, isAnyHand, SHADE, stretched } from "@bidbox/core/internal";
import type { ConsultingOrder } from "../meanings/consulting-order.ts";
import type { Meanings } from "../meanings/meanings.ts";
import { type RankedRule, ROUTER, rank, ruleId } from "../meanings/ranked-rule.ts";
import type { HandSource, Hands } from "./hands.ts";
import { handsMaking, handsMeeting } from "./inference.ts";
import { naturalReading } from "./natural-reading.ts";
import { publicTerms } from "./public-terms.ts";
import type { Textbook } from "./textbook.ts";

/** The strongest claim sets the terms, since partner cannot know which rule was used. */
export const ownerOf = ({ rules }: Meanings, call: Call): RankedRule | undefined => {
  let owner: RankedRule | undefined;
  for (const each of rules) if (each.call === call && (!owner || each.claim > owner.claim)) owner = each;
  return owner;
};

/** The rule by which to read a call that no hand would make. */
export const strayRule = (order: ConsultingOrder, meanings: Meanings, situation: Situation, call: Call): RankedRule => {
  const unreached = meanings.unreached.find((each) => each.call === call);
  if (unreached) return unreached;
  for (const { plugin, read } of order.judgement) {
    const found = read(situation).find((rule) => rule.call === call && !isAnyHand(rule.shows));
    if (found) return rank(plugin, found);
  }
  return rank(ROUTER, naturalReading(situation, call));
};

/** A call as the auction records it. */
export const readingOf = ({ turn, highBid }: Situation, owner: RankedRule): Reading =>
  Object.freeze({
    call: owner.call,
    turn,
    over: highBid,
    convention: owner.plugin.id,
    rule: ruleId(owner),
    terms: publicTerms(owner.rule.terms),
  });

/** What a call guarantees. */
export interface Promised {
  readonly hands: Hands;
  /** The rules by which it may have been made: none, if no hand that fits the earlier calls would make it. */
  readonly live: readonly RankedRule[];
}

/** What is known of the caller before a call. The last two are seldom wanted. */
export interface Earlier {
  readonly promised: Hands;
  /** What the earlier calls said in so many words, with nothing inferred from the calls that were not made. */
  readonly stated: () => Hands;
  /** Of a natural bid that no agreement covers. */
  readonly textbook: () => Textbook | undefined;
}

/**
 * The call's own promise, less the hands that were certain to prefer another. A bid that contradicts the earlier calls
 * is taken to be shaded; failing that it cancels what was inferred from them, but never what they stated.
 */
export const promisedBy = (
  source: HandSource,
  rules: readonly RankedRule[],
  call: Call,
  earlier: Earlier,
): Promised => {
  const { promised: before, stated } = earlier;
  const live: RankedRule[] = [];
  const found = handsMaking(source, rules, call, before, "sound", live);
  if (found) return { hands: found, live };
  const own = rules.filter((each) => each.call === call);
  if (call === Pass) return { hands: handsMaking(source, own, call, before, "sound") ?? before, live };
  const least = earlier.textbook()?.least;
  const from = (start: Hands): Hands | undefined =>
    least
      ? handsMeeting(source, [least], start)
      : (handsMaking(source, own, call, start, "sound") ?? handsMaking(source, own.map(shaded), call, start, "sound"));
  return { hands: from(before) ?? from(stated()) ?? before, live };
};

const shaded = (ranked: RankedRule): RankedRule => ({ ...ranked, shows: stretched(ranked.shows, SHADE.most) });

/** The share of hands below which a call is too rare to be taken at face value. A pass that stays so is read as a departure from the system. */
const CREDIBLE = { pass: 0.05, bid: 0.02 };

/** The rules, with those for a call made easier to meet and the others harder. */
const inDoubt = (rules: readonly RankedRule[], call: Call, points: number): readonly RankedRule[] =>
  rules.slice(0, rules.findLastIndex((each) => each.call === call) + 1).map((each) => {
    const change = each.call === call ? points : -points;
    return { ...each, shows: eased(each.shows, change), when: each.when && eased(each.when, change) };
  });

/** A catch-all that falls on a bid of the book's takes freaks, which should not colour what that bid usually means. */
const withoutFreaks = (rules: readonly RankedRule[], call: Call): readonly RankedRule[] => {
  const last = rules[rules.length - 1];
  const isBorrowed =
    call !== Pass && last?.call === call && rules.some((each) => each.call === call && each.claim > last.claim);
  return isBorrowed ? rules.slice(0, -1) : rules;
};

/**
 * How often a player makes a natural bid on a hand that a textbook allows and the system does not. If the system's own
 * hands are rarer than that, the bid was more likely made on one of the others.
 */
const DEPARTURES = 0.15;

/** How often a player makes an agreed call with a hand that fits it, though the system prefers another. */
const INFERRED = 0.04;

/** The system's hands for a natural bid, or the textbook's if those are the likelier. */
const believed = (
  source: HandSource,
  found: Hands | undefined,
  before: Hands,
  { expected, room }: Textbook,
): Hands | undefined => {
  const possible = found && found.expectation.hcp <= room ? found : undefined;
  const wider = handsMeeting(source, possible ? expected.slice(0, 1) : expected, before, possible);
  return wider && (possible?.expectation.hands ?? 0) < DEPARTURES * wider.expectation.hands ? wider : found;
};

/** The hands that probably made a call. */
export const likelyAfter = (
  source: HandSource,
  all: readonly RankedRule[],
  call: Call,
  before: Hands,
  promised: () => Hands,
  textbook: () => Textbook | undefined,
): Hands => {
  const rules = withoutFreaks(all, call);
  const shareOf = (hands: Hands | undefined): number => (hands?.expectation.hands ?? 0) / before.expectation.hands;
  const credible = call === Pass ? CREDIBLE.pass : CREDIBLE.bid;
  let found = handsMaking(source, rules, call, before, "likely");
  // By shape and points alone only freaks make the call. It was more likely an ordinary hand with unusual honours.
  for (let points = SHADE.slight; points <= SHADE.most && shareOf(found) < credible; points++) {
    const doubted = inDoubt(rules, call, points);
    if (doubted.every(({ shows, when }, place) => shows === rules[place]?.shows && when === rules[place].when)) break;
    found = handsMaking(source, doubted, call, before, "likely") ?? found;
  }
  const natural = shareOf(found) < DEPARTURES ? textbook() : undefined;
  if (natural) found = believed(source, found, before, natural) ?? handsMeeting(source, natural.expected, promised());
  if (found && (natural || shareOf(found) >= (call === Pass ? credible : INFERRED))) return found;
  const own = rules.filter((each) => each.call === call);
  const stated = handsMaking(source, own, call, before, "likely");
  if (found && call !== Pass && shareOf(found) >= INFERRED * shareOf(stated)) return found;
  return stated ?? handsMaking(source, own, call, promised(), "likely") ?? promised();
};
