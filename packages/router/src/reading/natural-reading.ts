// What a good player would make of a call that neither the system nor judgement has a use for.
import {
  anyHand,
  bid,
  type Call,
  type Constraint,
  cheapest,
  Double,
  enemySuits,
  hcp,
  isBid,
  isGame,
  isMajor,
  isNotrump,
  length,
  levelOf,
  MAJORS,
  Notrump,
  Pass,
  type Rule,
  rule,
  type Situation,
  type Suit,
  strainName,
  suitOf,
  type Terms,
} from "@bidbox/core";
import { isPreemptiveLeap } from "./textbook.ts";

/** A natural bid's hands come from the textbook, so only an artificial one or a double names its own. */
type Meaning = readonly [says: string, terms: Terms, shows?: Constraint];

const ASKS: Terms = { artificial: true, forces: "round" };
const TRY: Terms = { ...ASKS, when: hcp(9) };
const VALUES = hcp(8);
/** The highest level at which an undiscussed double of a suit is not for penalties. */
const LOW_DOUBLE = 2;
/** A hand whose high cards vary no more than this has limited itself. */
const LIMITED_VARIANCE = 3;

const doubleMeaning = ({ highBid, history, highBidTurn, me, partner }: Situation): Meaning => {
  const isLowSuit = suitOf(highBid) !== undefined && levelOf(highBid) <= LOW_DOUBLE;
  const isPunishing = [...me.actions, ...partner.actions].some(
    ({ terms }) => terms.kind === "penalty" || terms.ownsHand,
  );
  if (history[highBidTurn]?.terms.artificial) return ["Values, or the suit that they named", { when: VALUES }];
  return isLowSuit && !isPunishing
    ? ["Takeout, with values", { forces: "round", when: VALUES }]
    : ["Penalty", { kind: "penalty", when: VALUES }];
};

const notrumpMeaning = ({ partner, us, ourContract }: Situation, call: Call): Meaning => {
  if (levelOf(call) === 5) return ["Asks partner to choose a slam", ASKS];
  if (levelOf(call) !== 4) return ["Natural", { signsOff: isGame(call) }];
  const last = partner.actions.at(-1);
  if (!last || last.call === Double) return ["Asks partner to choose a suit", ASKS];
  const isRaise = ourContract && isNotrump(last.call) && !last.terms.artificial && !isMajor(us.agreedSuit);
  return isRaise ? ["Invites 6NT", { invites: true }] : ["Asks about slam", ASKS];
};

/** The suit that a jump in a new one supports, if a lower bid would have been natural and forcing. */
const splinterFor = ({ me, partner, us, them }: Situation, call: Call, jumped: number): Suit | undefined => {
  const last = partner.actions.at(-1);
  if (!last || (isBid(last.call) && last.terms.artificial) || last.terms.kind === "preempt") return undefined;
  const doubledFor = MAJORS.filter((major) => partner.shown.expected().lengths[major] >= 4 && major !== suitOf(call));
  const trumps = last.call === Double && me.suits.length > 0 ? doubledFor[0] : suitOf(last.call);
  const isForced = us.force === "game";
  if (levelOf(call) > 4 || jumped === 0) return undefined;
  if (isForced) return trumps;
  // With the opponents in, a single jump is natural, and so is a leap to three or to game.
  const isPastNotrump = levelOf(call) === 4 && !isGame(call);
  return (them.suits.length > 0 ? jumped > 1 && isPastNotrump : jumped > 1 || isPastNotrump) ? trumps : undefined;
};

const newSuitMeaning = (situation: Situation, call: Call, name: string): Meaning => {
  const { us, me, partner, ourContract, risk } = situation;
  if (isGame(call) || partner.actions.length === 0 || !ourContract || risk !== "")
    return [`Natural: ${name}`, { signsOff: isGame(call) }];
  if (us.invited) return [`Accepts the invitation, and shows ${name}`, { forces: "game" }];
  const isLimited = me.passedHand || me.shown.expected().hcpVariance <= LIMITED_VARIANCE;
  return [`Natural: ${name}`, isLimited && call < bid(3, Notrump) ? {} : { forces: "round" }];
};

const suitMeaning = (situation: Situation, call: Call, suit: Suit): Meaning => {
  const { us, partner, ourContract, highBid, risk } = situation;
  const name = strainName(suit);
  const jumped = levelOf(call) - levelOf(cheapest(situation, suit));
  if (us.suits.includes(suit)) {
    // Nobody takes a game out into a partscore, or leaps past 3NT to stop in one.
    const isSlamTry =
      ourContract && risk === "" && !isGame(call) && levelOf(call) === 4 && (isGame(highBid) || jumped > 0);
    const isSupport = partner.suits.includes(suit);
    const terms: Terms = isSlamTry
      ? { forces: "game", agrees: isSupport ? suit : undefined }
      : { signsOff: isGame(call) };
    return [isSupport ? `Support for ${name}` : `Natural: ${name}`, terms];
  }
  const isCue = enemySuits(situation).includes(suit);
  const trumps = splinterFor(situation, call, jumped);
  if (trumps !== undefined && !isCue)
    return [
      `A splinter: support for ${strainName(trumps)}, and at most one card in ${name}`,
      { artificial: true, agrees: trumps, forces: "game", when: length(trumps, 4) },
      length(suit, 0, 1),
    ];
  if (isCue && levelOf(call) < 7) return ["A cuebid of their suit: forcing", TRY];
  if (
    us.agreedSuit !== undefined &&
    (levelOf(call) === 5 || !isGame(call) || (isMajor(us.agreedSuit) && levelOf(call) === 4))
  )
    return ["A try: forcing", TRY];
  if (isPreemptiveLeap(situation, call, jumped))
    return [`Preemptive, with long ${name}`, { kind: "preempt", signsOff: true }];
  return newSuitMeaning(situation, call, name);
};

const meaningOf = (situation: Situation, call: Call): Meaning => {
  if (call === Pass) return ["Nothing to say", {}];
  if (!isBid(call)) return call === Double ? doubleMeaning(situation) : ["To play", { when: VALUES }];
  const suit = suitOf(call);
  return suit === undefined ? notrumpMeaning(situation, call) : suitMeaning(situation, call, suit);
};

export const naturalReading = (situation: Situation, call: Call): Rule => {
  const [says, terms, shows = anyHand] = meaningOf(situation, call);
  return rule("natural", call, shows, says, terms);
};
