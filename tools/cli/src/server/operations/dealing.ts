import { randomInt } from "node:crypto";
import * as b from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import {
  auctionDealer,
  createDealer,
  type Dealer,
  type DealtBoard,
  lessonDealer,
  runScriptWithTricks,
  scriptDealer,
  type TopicOptions,
} from "@bidbox/dealer";
import { optionsFor } from "@bidbox/dealer/internal";
import { decodeRequest, type Script } from "@bidbox/formats";
import { askedFor, parseScoring } from "@bidbox/formats/internal";
import { streamDeals } from "@bidbox/sampler/internal";
import { bind, bindTo, flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { ifGiven } from "../../flags/boards.ts";
import { type Sides, tableFor } from "../../flags/opponents.ts";
import { played } from "../../flags/played-convention.ts";
import { LOOSER_FIT } from "../../protocol/prices-reply.ts";
import { AUCTION, type BodyOf, flag, opponents, SEAT, SEED, text, whole } from "../fields.ts";
import { ALLOWANCES, LIMITS, tooManyToSearch } from "../limits.ts";
import { operation } from "../operation.ts";
import type { BoardReply, Replies } from "../replies.ts";
import { SCRIPT, scriptFrom } from "./script.ts";

const FIELDS = {
  ...AUCTION,
  convention: text("the id or name of a plugin, or of a natural topic such as balancing"),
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
  const stray = (["convention", "script", "quietOpponents", "even", "uniform", "cycle"] as const).find(
    (name) => order[name],
  );
  if (stray) return failure("bad-request", `"hand" cannot be combined with "${stray}"`);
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

const optionsIn = ({
  seat,
  dealer,
  vulnerable,
  scoring,
  quietOpponents,
  even,
  uniform,
  cycle,
}: Order): b.Result<TopicOptions> =>
  pipe(
    right({ quietOpponents, even, uniform, cycle }),
    bind("seat", () => ifGiven(seat, b.parseSeat)),
    bind("dealer", () => ifGiven(dealer, b.parseSeat)),
    bind("vulnerable", () => ifGiven(vulnerable, b.parseVulnerability)),
    bind("scoring", () => ifGiven(scoring, parseScoring)),
  );

const dealerFor = (
  sides: Sides,
  { convention, auction }: Order,
  script: Script | undefined,
  options: TopicOptions,
): b.Result<Dealer> => {
  const table = tableFor(sides, options.seat);
  if ([convention, auction, script].filter((each) => each !== undefined).length > 1)
    return failure("bad-request", 'give only one of "convention", "auction" and "script"');
  if (script) return scriptDealer(script, optionsFor("board", options));
  if (convention !== undefined)
    return flatMap(played(table, convention, options.seat), (name) => lessonDealer(table, name, options));
  return auction === undefined
    ? createDealer(optionsFor("plain", options))
    : flatMap(b.parseAuction([auction].flat().join(" ")), (typed) =>
        auctionDealer(table, askedFor(typed), optionsFor("auction", options)),
      );
};

export const deal = operation(
  "Boards for a convention, an auction or a script, round a hand, or at random",
  ALLOWANCES.dealing,
  FIELDS,
  (sides, order: Order) => {
    const options = optionsIn(order);
    if (isLeft(options)) return options;
    if (order.hand !== undefined) return roundHand(sides, order, options.right.seat);
    const isBid = (order.convention ?? order.auction) !== undefined;
    const ready = pipe(
      (isBid ? tooManyToSearch(sides, order.count ?? 1) : undefined) ?? ifGiven(order.script, scriptFrom),
      bindTo("script"),
      bind("dealer", ({ script }) => dealerFor(sides, order, script, options.right)),
    );
    if (isLeft(ready)) return ready;
    const { script, dealer } = ready.right;
    return script ? scriptRun(script, dealer, order) : plainRun(dealer, order);
  },
);
