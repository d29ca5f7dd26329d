import { type Call, type Hand, type Seat } from "@bidbox/core";
import { formatShape, SHAPES } from "@bidbox/core/internal";
import { allProposals, type Candidate, type Choice } from "./choice.ts";
import { pluginFailure } from "./conduct.ts";
import type { Interpretation } from "./interpretation.ts";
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

const shapeTexts: (string | undefined)[] = new Array<string | undefined>(SHAPES.length).fill(undefined);

const reasonFor = (position: Position, hand: Hand, { plugin, proposal }: Candidate): string => {
  const holding = `With ${hand.hcp} HCP and ${(shapeTexts[hand.shapeIndex] ??= formatShape(hand.lengths))} shape. `;
  try {
    if (proposal.reason) return holding + proposal.reason();
  } catch (cause) {
    // The call stands, since a reason is only worked out when someone reads it.
    return `${holding}No reason can be given: ${pluginFailure(plugin, cause).message}`;
  }
  for (const { call, rule, plugin: owner } of position.menu.offers)
    if (call === proposal.call && owner === plugin && rule.name === proposal.rule) return holding + rule.says;
  return `${holding}Proposed by ${plugin.id}`;
};

const traceOf = (position: Position, hand: Hand, seat: Seat, choice: Choice): readonly TraceEntry[] => {
  const { winner } = choice;
  return [
    {
      call: winner.proposal.call,
      rule: idOf(winner),
      outcome: "chosen",
      why: "the valid proposal of highest priority",
    },
    ...allProposals(position, hand, seat, choice)
      .filter((candidate) => candidate !== winner)
      .map(
        (candidate): TraceEntry => ({
          call: candidate.proposal.call,
          rule: idOf(candidate),
          outcome: candidate.rejected === undefined ? "outranked" : "rejected",
          why: candidate.rejected ?? `priority ${candidate.priority} yields to ${idOf(winner)} at ${winner.priority}`,
        }),
      ),
    ...position.menu.withdrawn
      .filter(({ offer }) => offer.shows.test(hand))
      .map(({ offer, cause }): TraceEntry => {
        const why = typeof cause === "string" ? cause : `the call belongs to ${ruleId(cause)}`;
        return { call: offer.call, rule: ruleId(offer), outcome: "withdrawn", why };
      }),
  ];
};

/** A choice dressed for the caller. Its texts are built only when read. */
class Verdict implements Decision {
  // They are its own properties, so that a decision can be spread or turned into JSON.
  static readonly #MEANING = {
    enumerable: true,
    get(this: Verdict): string {
      return this.#arrival.meaning;
    },
  };
  static readonly #REASON = {
    enumerable: true,
    get(this: Verdict): string {
      return reasonFor(this.#position, this.#hand, this.#winner);
    },
  };
  declare readonly meaning: string;
  declare readonly reason: string;
  readonly call: Call;
  readonly convention: string;
  readonly rule: string;
  readonly alert: boolean;
  readonly trace: () => readonly TraceEntry[];
  readonly #position: Position;
  readonly #hand: Hand;
  readonly #winner: Candidate;
  readonly #arrival: Interpretation;

  constructor(position: Position, hand: Hand, seat: Seat, choice: Choice) {
    const { winner } = choice;
    this.#position = position;
    this.#hand = hand;
    this.#winner = winner;
    this.#arrival = position.after(winner.proposal.call).arrival as Interpretation;
    this.call = winner.proposal.call;
    this.convention = winner.plugin.id;
    this.rule = idOf(winner);
    this.alert = this.#arrival.alert;
    this.trace = () => traceOf(position, hand, seat, choice);
    Object.defineProperty(this, "meaning", Verdict.#MEANING);
    Object.defineProperty(this, "reason", Verdict.#REASON);
  }
}

export const decisionFrom = (position: Position, hand: Hand, seat: Seat, choice: Choice): Decision =>
  new Verdict(position, hand, seat, choice);
