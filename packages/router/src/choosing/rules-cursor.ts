import {
  type Call,
  type Candidates,
  type Hand,
  type HandSet,
  hasEnded,
  isLegal,
  type Relation,
  type RulesCursor,
  type Situation,
} from "@bidbox/core";
import { isRight } from "fp-ts/lib/Either.js";
import { BoardCursor } from "../positions/board-cursor.ts";
import { SILENCE } from "../positions/made-call.ts";
import type { Position } from "../positions/position.ts";
import type { HeardProposal } from "./asking.ts";
import { candidatesBeside } from "./candidates.ts";
import { choose, type Hearing } from "./choice.ts";
import type { Turn } from "./features.ts";
import { fitsMeaning } from "./fitting.ts";

const CALLS_AGO = { rho: 1, partner: 2, lho: 3, me: 4 } as const;

/** A board's cursor as a plugin that searches sees it. */
class SearchView implements RulesCursor {
  readonly #at: BoardCursor;

  constructor(at: BoardCursor) {
    this.#at = at;
  }

  get situation(): Situation {
    return this.#at.position.situation;
  }

  get previous(): RulesCursor | undefined {
    const { previous } = this.#at.position;
    return previous && new SearchView(this.#at.at(previous));
  }

  after(call: Call): RulesCursor | undefined {
    const { position } = this.#at;
    return isLegal(position.situation, call) && !position.problem ? this.#after(call) : undefined;
  }

  afterSilence(): RulesCursor | undefined {
    return hasEnded(this.situation) ? undefined : this.#after(SILENCE);
  }

  callFor(hand: Hand): Call | undefined {
    return this.#winnerFor(hand, "rules")?.proposal.call;
  }

  choiceFor(hand: Hand): Call | undefined {
    return this.#winnerFor(hand, "choosers")?.proposal.call;
  }

  candidatesFor(hand: Hand): Candidates | undefined {
    const winner = this.#winnerFor(hand, "rules");
    return winner && candidatesBeside(this.#at.position, hand, winner);
  }

  callsFitting(hand: Hand): readonly Call[] {
    const { position } = this.#at;
    if (hasEnded(position.situation) || position.problem) return [];
    const calls = new Set(position.meanings.rules.map(({ call }) => call));
    return [...calls].filter((call) => fitsMeaning(position, hand, call)).sort((a, b) => a - b);
  }

  likelyHands(player: Relation): HandSet {
    let position: Position | undefined = this.#at.position;
    for (let ago = 1; ago < CALLS_AGO[player]; ago++) position = position?.previous;
    return (position?.arrival?.likely ?? this.#at.position.hands.every).set.slice();
  }

  #winnerFor(hand: Hand, hearing: Hearing): HeardProposal | undefined {
    if (hasEnded(this.situation)) return undefined;
    const choice = choose({ at: this.#at, hand, rulesCursor: () => this }, hearing);
    return isRight(choice) ? choice.right.winner : undefined;
  }

  #after(call: Call): RulesCursor {
    return new SearchView(this.#at.at(this.#at.position.after(call)));
  }
}

/** A hand's turn. A search tries calls that nobody made, so the board's alerts do not go with it. */
export const turnAt = (at: BoardCursor, hand: Hand): Turn => ({
  at,
  hand,
  rulesCursor: () => {
    const { alerts: _, ...board } = at.board;
    return new SearchView(new BoardCursor(at.position, board));
  },
});
