// What a partner relies on, whatever a figure says. It binds the look-ahead too.
import * as b from "@bidbox/core";

/** The variance in high-card points at or below which partner knows a hand, and so is captain. */
const LIMITED = 2.5;

const hasPreempted = ({ actions }: b.Player): boolean => actions.some(({ terms }) => terms.kind === "preempt");

/** Whether a call would overrule a partner who has been left the decision. */
export const overrulesCaptain = (
  { me, partner, us, forced, ourContract, risk }: b.Situation,
  call: b.Call,
): boolean => {
  if (call === b.Pass || forced || us.invited) return false;
  if (hasPreempted(me)) return true;
  if (!ourContract) return b.isBid(call) && risk !== "" && partner.last?.terms.kind === "penalty";
  return risk === "" && us.signedOff && me.shown.expected().hcpVariance <= LIMITED;
};

/** Whether a call is the partnership's agreement, and no matter of judgement. */
export const isAgreement = ({ tier, terms }: b.Candidate): boolean =>
  tier === "notes" ||
  tier === "convention" ||
  terms.artificial === true ||
  terms.alert === true ||
  terms.answers === true;

/** Whether a call is a natural one that the book defines, other than a pass. */
export const isByTheBook = ({ tier, call }: b.Candidate): boolean => tier === "natural" && call !== b.Pass;

const isFreak = ({ lengths }: b.Hand): boolean => {
  const { 0: longest = 0, 1: second = 0, 3: shortest } = lengths.toSorted((x, y) => y - x);
  return longest >= 7 || longest + second >= 10 || shortest === 0;
};

/** Whether a hand can see their contract failing, by its trumps or its aces. */
const beatsThem = ({ highBid }: b.Situation, hand: b.Hand): boolean => {
  const trumps = b.suitOf(highBid);
  const isStacked = trumps !== undefined && hand.lengths[trumps] >= 4 && b.topCards(hand.holdings[trumps], 5) >= 3;
  return isStacked || b.countRank(hand, b.Ace) >= 8 - b.levelOf(highBid);
};

/** The high-card points with which a side does not let the other play a low partscore undoubled. */
const OWNS_THE_DEAL = 23;

const wouldSellOut = ({ balancing, ourContract, risk, highBid, partner }: b.Situation, hand: b.Hand): boolean =>
  balancing &&
  !ourContract &&
  risk === "" &&
  b.levelOf(highBid) <= 2 &&
  hand.hcp + partner.shown.expected().hcp >= OWNS_THE_DEAL;

/** A leap to five of a minor buries 3NT and slam, and a question asked over their game may be taken for anything. */
const isRash = (situation: b.Situation, { call, terms }: b.Candidate): boolean =>
  b.isBid(call) &&
  ((b.levelOf(call) === 5 && situation.highBid < b.bid(3, b.Notrump)) ||
    (terms.asks !== undefined && !situation.ourContract && b.isGame(situation.highBid)));

/** The calls that may be weighed against the rules' own. Whether the hand fits one has yet to be asked. */
export const rivalsOf = (
  situation: b.Situation,
  hand: b.Hand,
  { usual, others }: b.Candidates,
): readonly b.Candidate[] => {
  if (!situation.opening || isAgreement(usual) || (isByTheBook(usual) && situation.me.actions.length === 0)) return [];
  if (usual.terms.kind === "penalty" && beatsThem(situation, hand)) return [];
  // Freaks are too rare to have taught much, and no player defends with one that is worth a bid.
  const mustBid = b.isBid(usual.call) && !situation.ourContract && isFreak(hand);
  const mustAct = wouldSellOut(situation, hand);
  return others().filter(
    (each) =>
      !(each.isShaded && isAgreement(each)) &&
      !overrulesCaptain(situation, each.call) &&
      !isRash(situation, each) &&
      // A hand that only invites is in no position to take charge.
      !(usual.terms.invites && each.terms.artificial && each.terms.asks) &&
      (b.isBid(each.call) || !mustBid) &&
      (each.call !== b.Pass || !mustAct),
  );
};
