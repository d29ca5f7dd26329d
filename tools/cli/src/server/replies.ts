// Each handler is checked against its type here, and the build turns these types into the schemas of /openapi.json.
import type {
  AuctionExplanation,
  BoardSummary,
  CallExplanation,
  Card,
  Grade,
  ReviewedCall,
  ReviewSummary,
} from "@bidbox/coach";
import type { Outcome, Outcomes } from "@bidbox/coach/internal";
import type { Seat, Vulnerability } from "@bidbox/core";
import type { Decision, Usual } from "@bidbox/router";
import type { LeadsReply } from "../protocol/leads-reply.ts";
import type { PricesReply } from "../protocol/prices-reply.ts";
import type { SimulationReply } from "../protocol/simulating.ts";

export interface Refusal {
  readonly error: { readonly code: string; readonly message: string };
}

export interface BoardReply {
  readonly board: number;
  readonly dealer: Seat;
  readonly vulnerable: Vulnerability;
  readonly deal: string;
}

export interface ReviewedBoard {
  readonly board: number | string;
  readonly calls: readonly ReviewedCall[];
  readonly summary: BoardSummary;
  /** Null if a hand is unknown, or if the request turned them off. */
  readonly outcomes: Outcomes | null;
  /** What was guessed or left out in reading the board. */
  readonly warnings: readonly string[];
}

/** The reply of each POST route. */
export interface Replies {
  readonly bid: Pick<Decision, "convention" | "rule" | "alert" | "meaning" | "usual" | "reason"> & {
    readonly call: string;
    readonly grade?: Grade;
  };
  readonly auction: BoardReply & {
    readonly version: 1;
    readonly auction: readonly string[];
    /** Such as "4SX", or "Pass". */
    readonly contract: string;
    readonly declarer: Seat | null;
    /** One for each call. */
    readonly explanations: readonly { rule: string; alert: boolean; meaning: string; usual: Usual }[];
  };
  readonly explain: AuctionExplanation & { readonly next?: readonly CallExplanation[] };
  readonly prices: PricesReply;
  readonly deal: {
    /** Send it again for the same boards. */
    readonly seed: number;
    readonly boards: readonly BoardReply[];
    /** A script's averages and frequencies. */
    readonly statistics?: string;
    /** Set if the hands fit the auction less closely than usual. */
    readonly note?: string;
  };
  readonly solve: {
    /** Each declarer's tricks in each strain. */
    readonly table?: Readonly<Record<Seat, Readonly<Record<"C" | "D" | "H" | "S" | "NT", number>>>>;
    /** The same twenty as a board in JSON lines has them: declarers N E S W, each with strains C D H S NT. */
    readonly tricks?: readonly number[];
    /** North-South's score when both sides bid perfectly, and the contracts that give it. */
    readonly par?: { readonly score: number; readonly contracts: readonly Outcome[] };
    /** In place of the others, if the request names a contract. */
    readonly outcome?: Outcome;
  };
  readonly lead: LeadsReply;
  readonly simulate: SimulationReply;
  readonly review: { readonly boards: readonly (ReviewedBoard | Refusal)[]; readonly total: ReviewSummary };
  readonly card: Card & { readonly html?: string };
}

export interface SystemsReply {
  readonly presets: readonly { readonly name: string; readonly plugins: readonly string[] }[];
  readonly plugins: readonly { id: string; name: string; level: string; options: unknown }[];
}

/** How BEN says that there is nothing for this player to do. */
interface BenMessage {
  readonly message: "Bidding is over" | "Not this player to lead";
}

interface BenMeaning {
  readonly alert: "True" | "False";
  readonly explanation: string;
}

export interface BenReplies {
  readonly bid:
    | BenMessage
    | (BenMeaning & {
        /** PASS, X, XX, or 1C to 7N. */
        readonly bid: string;
        readonly who: string;
        /** With `details`: the call chosen. */
        readonly candidates?: readonly (BenMeaning & { readonly call: string })[];
      });
  readonly lead:
    | BenMessage
    | {
        readonly card: string;
        readonly who: string;
        /** With `details`. As in BEN, the tricks are declarer's, and `p_make_contract` is the chance of beating it. */
        readonly candidates?: readonly { card: string; expected_tricks_dd: number; p_make_contract: number }[];
      };
}

/** All that /openapi.json describes. */
export interface Described {
  readonly api: Replies;
  readonly ben: BenReplies;
  readonly systems: SystemsReply;
  readonly refusal: Refusal;
  readonly benRefusal: { readonly error: string };
}
