import { randomInt } from "node:crypto";
import * as b from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { type Dealer, type DealFilters, type DealtBoard, filteredDealer, runScriptWithTricks } from "@bidbox/dealer";
import { holderOf, isAuctionPattern } from "@bidbox/dealer/internal";
import { decodeRequest, type Script } from "@bidbox/formats";
import { parseScoring } from "@bidbox/formats/internal";
import { streamDeals } from "@bidbox/sampler/internal";
import { bind, Do, flatMap, isLeft, map, right } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { allPlayed, filtersFrom } from "../../commands/deal-sources.ts";
import { ifGiven } from "../../flags/boards.ts";
import { type Sides, tableFor } from "../../flags/opponents.ts";
import { LOOSER_FIT } from "../../protocol/prices-reply.ts";
import { AUCTION, type BodyOf, flag, opponents, SEAT, SEED, text, whole } from "../fields.ts";
import { ALLOWANCES, LIMITS, tooManyToSearch } from "../limits.ts";
import { operation } from "../operation.ts";
import type { BoardReply, Replies } from "../replies.ts";
import { SCRIPT, scriptFrom } from "./script.ts";

const FIELDS = {
  ...AUCTION,
  auction: { ...AUCTION.auction, description: "a list of calls, a typed auction, or a pattern such as 1M P 2M" },
  convention: text("the id or name of a plugin, or of a natural topic such as balancing"),
  rule: text("one rule that the bidding must use, such as jacoby/transfer"),
  scenario: text("the name of a scenario that ships with bidbox"),
  script: SCRIPT,
  hand: text("the hand of `seat`, or of the player who is to call after `auction`"),
  count: whole(1, LIMITS.boards, "how many boards, by default 1 or as many as the script asks for"),
  seed: SEED,
  seat: SEAT,
  opponents: opponents("the side of `seat` or `hand`, or North-South"),
  quietOpponents: flag("keep the opponents from bidding further"),
  even: flag("give each of the convention's rules its turn"),
  uniform: flag("deal a lesson's boards as often as they arise"),
  cycle: flag("follow the duplicate cycle of dealer and vulnerability"),
};
type Order = BodyOf<typeof FIELDS>;
type Dealt = b.Result<Replies["deal"]>;

const freshSeed = (): number => randomInt(2 ** 32);

const boardReply = ({ board, dealer, vulnerable, deal }: Omit<DealtBoard, "attempts">): BoardReply => ({
  board,
  dealer,
  vulnerable,
  deal: b.formatDeal(deal),
});

const stoppedAfter = (produced: number, { code, message }: b.BidboxError): Dealt =>
  failure(code, produced === 0 ? message : `stopped at board ${produced + 1}: ${message}`);

const plainRun = (dealer: Dealer, { count = 1, seed = freshSeed() }: Order): Dealt => {
  const boards: BoardReply[] = [];
  while (boards.length < count) {
    const board = dealer(seed, boards.length, LIMITS.attempts);
    if (isLeft(board)) return stoppedAfter(boards.length, board.left);
    boards.push(boardReply(board.right));
  }
  return right({ seed, boards });
};

/** The boards take the place of whatever the script prints. */
const scriptRun = async (script: Script, dealer: Dealer, { count, seed: given }: Order): Promise<Dealt> => {
  const seed = given ?? script.seed ?? freshSeed();
  const boards: BoardReply[] = [];
  const format = (board: DealtBoard): string => {
    boards.push(boardReply(board));
    return "";
  };
  const steps = runScriptWithTricks(script, dealer, { seed, count, budget: LIMITS.attempts, format });
  while (boards.length <= LIMITS.boards) {
    const { done, value } = await steps.next();
    if (done)
      return value.error
        ? stoppedAfter(value.produced, value.error)
        : right({ seed, boards, statistics: value.statistics || undefined });
  }
  return failure("bad-request", `the script produces more than ${LIMITS.boards} boards; give "count"`);
};

const roundHand = (sides: Sides, order: Order, seat: b.Seat | undefined): Dealt => {
  const { hand: cards, auction: calls, dealer, vulnerable, scoring, count = 1, seed = freshSeed() } = order;
  const stray = (["quietOpponents", "even", "uniform", "cycle"] as const).find((name) => order[name]);
  if (stray) return failure("bad-request", `"${stray}" has no effect with only a hand and an auction`);
  return flatMap(decodeRequest({ hand: cards, auction: calls, dealer, vulnerable, scoring }), ({ hand, auction }) => {
    if (seat === undefined && b.hasEnded(b.standingOf(auction.calls)))
      return failure("auction-over", 'the auction is over, so say with "seat" who holds the hand');
    const deals = streamDeals(tableFor(sides, seat ?? b.seatToCall(auction)), hand, auction, { seed, seat });
    return flatMap(deals, ({ next, closeness }) =>
      right({
        seed,
        boards: Array.from({ length: count }, (_, index) => boardReply({ ...auction, board: index + 1, deal: next() })),
        note: LOOSER_FIT[closeness],
      }),
    );
  });
};

/** The command's reader is given nothing that it would take for a file's name. */
const filtersIn = ({ scenario, script, scoring, auction, ...flags }: Order): b.Result<DealFilters> =>
  pipe(
    Do,
    bind("scoring", () => ifGiven(scoring, parseScoring)),
    bind("script", () => ifGiven(script, scriptFrom)),
    flatMap((read) =>
      map((filters: DealFilters) => ({ ...filters, ...read }))(
        filtersFrom(undefined, { ...flags, name: scenario, auction: auction && [auction].flat().join(" ") }),
      ),
    ),
  );

/** As in the command, a hand with at most a plain auction goes to the sampler. */
const isSampled = ({ hand, auction = "", script, convention, rule, scenario }: Order): boolean =>
  hand !== undefined &&
  (script ?? convention ?? rule ?? scenario) === undefined &&
  !isAuctionPattern([auction].flat().join(" "));

export const deal = operation(
  "Boards that meet all the filters given: an auction, a convention, a rule, a scenario, a script and a hand",
  ALLOWANCES.bidding,
  FIELDS,
  (sides, order: Order) => {
    const read = filtersIn(order);
    if (isLeft(read)) return read;
    const filters = read.right;
    if (isSampled(order)) return roundHand(sides, order, filters.seat);
    const { auction, convention, rule, scenario, script } = filters;
    const isBid = (auction ?? convention ?? rule ?? scenario) !== undefined;
    const tooMany = isBid && tooManyToSearch(sides, order.count ?? script?.produce ?? 1);
    if (tooMany) return tooMany;
    const seat = holderOf(filters) ?? filters.seat;
    const table = tableFor(sides, seat);
    const dealer = flatMap(allPlayed(table, { ...filters, seat }), () => filteredDealer(table, filters));
    if (isLeft(dealer)) return dealer;
    return script ? scriptRun(script, dealer.right, order) : plainRun(dealer.right, order);
  },
);
