import { outcomeAfter } from "@bidbox/coach/internal";
import { type Contract, parOf, type Result, SEATS, type Seat } from "@bidbox/core";
import { failure, quote } from "@bidbox/core/internal";
import { decodeRequest } from "@bidbox/formats";
import { parseOutcome } from "@bidbox/formats/internal";
import { solveTable, solveTricks } from "@bidbox/solver";
import { flatMap, map, right } from "fp-ts/lib/Either.js";
import { ifGiven } from "../../flags/boards.ts";
import type { WholeBoard } from "../../io/board-files.ts";
import { leadsFor, leadsReply } from "../../protocol/leads-reply.ts";
import { answerTo, simulationReply } from "../../protocol/simulating.ts";
import { ALERTS, AUCTION, CONTRACTS, HAND, NAMED_CALLS, opponents, SEAT, SEED, text, whole } from "../fields.ts";
import { ALLOWANCES, LIMITS } from "../limits.ts";
import { operation } from "../operation.ts";
import type { Replies } from "../replies.ts";
import { BOARD, boardFrom } from "./board.ts";
import { SCRIPT, scriptFrom } from "./script.ts";

type Solved = Replies["solve"];

/** As many as `bidbox lead` solves, so that the route and the command choose the same card. */
const USUAL_LAYOUTS = 40;
const SAMPLING = {
  samples: whole(2, LIMITS.solvedLayouts, `how many layouts to solve, by default ${USUAL_LAYOUTS}`),
  seed: SEED,
};

const wholeTable = ({ deal, dealer, vulnerable }: WholeBoard): Result<Solved> =>
  map((tricks: readonly number[]) => {
    const row = (seat: Seat) => {
      const [C = 0, D = 0, H = 0, S = 0, NT = 0] = tricks.slice(5 * SEATS.indexOf(seat));
      return { C, D, H, S, NT };
    };
    const { score, contracts } = parOf(tricks, dealer, vulnerable);
    return {
      table: { N: row("N"), E: row("E"), S: row("S"), W: row("W") },
      tricks,
      par: { score, contracts: contracts.map((each) => outcomeAfter(each, each.tricks, vulnerable)) },
    };
  })(solveTable(deal));

const parseContract = (typed: string): Result<Contract> => {
  const [name = "", declarer = "", ...extra] = typed.split(/:| by /);
  const contract = parseOutcome(name, declarer);
  return typeof contract === "object" && extra.length === 0
    ? right(contract)
    : failure("bad-call", `${quote(typed)} is not a contract with its declarer; write 4S:N or 3NTX:W`);
};

const oneContract = ({ deal, vulnerable }: WholeBoard, contract: Contract): Result<Solved> =>
  flatMap(solveTricks(deal, contract.declarer, contract.strain), (tricks) =>
    right({ outcome: outcomeAfter(contract, tricks, vulnerable) }),
  );

export const solve = operation(
  "A deal's double-dummy table and par, or the result of one contract",
  ALLOWANCES.solving,
  { ...BOARD, contract: text("a contract with its declarer, such as 4S:N") },
  (_, { contract, ...given }) =>
    flatMap(boardFrom(given), (board) =>
      contract === undefined ? wholeTable(board) : flatMap(parseContract(contract), (one) => oneContract(board, one)),
    ),
);

export const lead = operation(
  "The opening leads of a hand after a finished auction, ranked double dummy",
  ALLOWANCES.solving,
  { hand: HAND, ...AUCTION, alerts: ALERTS, opponents: opponents("the leader"), ...SAMPLING },
  (sides, { samples = USUAL_LAYOUTS, seed, ...request }) =>
    flatMap(decodeRequest(request), (asked) => map(leadsReply)(leadsFor(sides, asked, { samples, seed }))),
);

export const simulate = operation(
  "How often some contracts, or those that some calls lead to, make and what they score, double dummy",
  ALLOWANCES.solving,
  {
    contracts: CONTRACTS,
    calls: NAMED_CALLS,
    hand: text("the hand of `seat`"),
    partner: text("its partner's hand"),
    script: SCRIPT,
    seat: SEAT,
    ...AUCTION,
    alerts: ALERTS,
    opponents: opponents("the side of `seat`, or of the player to call"),
    ...SAMPLING,
  },
  (sides, { samples = USUAL_LAYOUTS, script: source, ...question }) =>
    flatMap(ifGiven(source, scriptFrom), (script) =>
      map(simulationReply)(answerTo(sides, { ...question, script, samples })),
    ),
);
