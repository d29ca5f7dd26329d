import { type Call, type Hand } from "@bidbox/core";
import { formatShape } from "@bidbox/core/internal";
import type { Candidate, Choice } from "./choice.ts";
import { pluginFailure } from "./conduct.ts";
import { ruleId } from "./offer.ts";
import type { Position } from "./position.ts";

/** A call and what the table may know of it. It is the same whatever hand made the call. */
export interface PublicCall {
  readonly call: Call;
  readonly alert: boolean;
  readonly meaning: string;
}

/** What became of one proposal or rule. */
export interface TraceEntry {
  readonly call: Call;
  readonly rule: string;
  readonly outcome: "chosen" | "outranked" | "rejected" | "withdrawn";
  readonly why: string;
}

/** A call chosen for a hand. Only `call`, `alert` and `meaning` are safe to show to the other players. */
export interface Decision extends PublicCall {
  readonly convention: string;
  readonly rule: string;
  readonly reason: string;
  readonly trace: () => readonly TraceEntry[];
}

const idOf = ({ plugin, proposal }: Candidate): string => `${plugin.id}/${proposal.rule}`;

const reasonFor = ({ menu }: Position, hand: Hand, { plugin, proposal }: Candidate): string => {
  const holding = `With ${hand.hcp} HCP and ${formatShape(hand.lengths)} shape`;
  try {
    if (proposal.reason) return `${holding}. ${proposal.reason()}`;
  } catch (cause) {
    // The call stands, since a reason is only worked out when someone reads it.
    return `${holding}. No reason can be given: ${pluginFailure(plugin, cause).message}`;
  }
  const rule = menu.offers.find(
    (offer) => offer.plugin === plugin && offer.rule.name === proposal.rule && offer.rule.call === proposal.call,
  )?.rule;
  return `${holding}. ${rule?.says ?? `Proposed by ${plugin.id}`}`;
};

const traceOf = ({ menu }: Position, hand: Hand, { winner, candidates }: Choice): readonly TraceEntry[] => [
  { call: winner.proposal.call, rule: idOf(winner), outcome: "chosen", why: "the valid proposal of highest priority" },
  ...candidates
    .filter((candidate) => candidate !== winner)
    .map(
      (candidate): TraceEntry => ({
        call: candidate.proposal.call,
        rule: idOf(candidate),
        outcome: candidate.rejected === undefined ? "outranked" : "rejected",
        why: candidate.rejected ?? `priority ${candidate.priority} yields to ${idOf(winner)} at ${winner.priority}`,
      }),
    ),
  ...menu.withdrawn
    .filter(({ offer }) => offer.rule.shows.test(hand))
    .map(({ offer, why }): TraceEntry => ({ call: offer.rule.call, rule: ruleId(offer), outcome: "withdrawn", why })),
];

/** Dresses a choice for the caller. Its texts are built only when read. */
export const decisionFrom = (position: Position, hand: Hand, choice: Choice): Decision => {
  const { winner } = choice;
  const { arrival } = position.after(winner.proposal.call);
  return {
    call: winner.proposal.call,
    convention: winner.plugin.id,
    rule: idOf(winner),
    alert: arrival?.alert ?? false,
    get meaning() {
      return arrival?.meaning() ?? "";
    },
    get reason() {
      return reasonFor(position, hand, winner);
    },
    trace: () => traceOf(position, hand, choice),
  };
};
