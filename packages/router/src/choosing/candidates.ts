import { type Call, type Candidate, type Candidates, type Hand, Pass, type Plugin } from "@bidbox/core";
import { Claim, type RankedRule } from "../meanings/ranked-rule.ts";
import type { Position } from "../positions/position.ts";
import { PLAIN_TERMS, publicTerms } from "../reading/public-terms.ts";
import { ownerOf } from "../reading/read-call.ts";
import { tierOf } from "../system.ts";
import type { HeardProposal } from "./asking.ts";
import { fitsMeaning, nearlyFits } from "./fitting.ts";

const candidateAt = (position: Position, hand: Hand, call: Call, by: Plugin, isShaded: boolean): Candidate => {
  const owner = ownerOf(position.meanings, call);
  // Pass belongs to everyone, and judgement borrows calls from the book.
  const isBorrowed = owner !== undefined && call !== Pass && tierOf(by) === "judgement";
  return {
    call,
    tier: tierOf(isBorrowed ? owner.plugin : by),
    terms: owner ? publicTerms(owner.rule.terms) : PLAIN_TERMS,
    isShaded,
    fits: () => fitsMeaning(position, hand, call),
  };
};

const othersThan = (position: Position, hand: Hand, usual: Call): readonly Candidate[] => {
  const met = position.meanings.rules.filter((each) => each.call !== usual && nearlyFits(each, hand));
  const isExact = (call: Call): boolean => {
    const owner = call === Pass ? undefined : ownerOf(position.meanings, call);
    // Judgement's rule for a convention's call has already been stretched by a point.
    const counts = ({ claim }: RankedRule): boolean =>
      !owner || owner.claim < Claim.convention || claim > Claim.judgement;
    return met.some((each) => each.call === call && counts(each) && each.shows.test(hand));
  };
  return met
    .filter((each) => each === met.find(({ call }) => call === each.call))
    .map(({ call, plugin }) => candidateAt(position, hand, call, plugin, !isExact(call)));
};

/** The rules' call, and each other call whose rule the hand meets. No hand set is worked out until one is asked if it fits. */
export const candidatesBeside = (position: Position, hand: Hand, { plugin, proposal }: HeardProposal): Candidates => ({
  usual: candidateAt(position, hand, proposal.call, plugin, false),
  others: () => othersThan(position, hand, proposal.call),
});
