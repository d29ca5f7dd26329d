import {
  type BoardSummary,
  cardOf,
  explainAuction,
  explainChoices,
  formatCardHtml,
  gradeCall,
  reviewBoard,
  summariseBoard,
  summariseReview,
} from "@bidbox/coach";
import {
  formatCall,
  formatDeal,
  parseAuction,
  parseCall,
  parseSeat,
  parseVulnerability,
  type Result,
  seatToCall,
} from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { auctionDealer, createDealer, type Dealer, lessonDealer, type TopicOptions } from "@bidbox/dealer";
import { optionsFor } from "@bidbox/dealer/internal";
import { decodeAuction, decodeRequest, readBoards } from "@bidbox/formats";
import { askedFor, parseScoring } from "@bidbox/formats/internal";
import { priceCalls } from "@bidbox/prices";
import { chooseCall } from "@bidbox/router";
import { flatMap, isLeft, map, right } from "fp-ts/lib/Either.js";
import { ifGiven } from "../flags/boards.ts";
import { parseNamedCalls } from "../flags/named-calls.ts";
import { tableFor } from "../flags/opponents.ts";
import { played } from "../flags/played-convention.ts";
import { pricesReply } from "../protocol/prices-reply.ts";
import {
  ALERTS,
  AUCTION,
  flag,
  HAND,
  NAMED_CALLS,
  opponents,
  PRICE,
  required,
  SCORING,
  SEAT,
  text,
  whole,
} from "./fields.ts";
import { LIMITS, tooManyToSearch } from "./limits.ts";
import { type Operation, operation } from "./operation.ts";
import { SOLVING_OPERATIONS } from "./solving-operations.ts";

const SEATED = "the side of `seat`, or North-South";

const dealt = (dealer: Dealer, seed: number, count: number): Result<object> => {
  const boards: object[] = [];
  for (let index = 0; index < count; index++) {
    const result = dealer(seed, index, LIMITS.attempts);
    if (isLeft(result))
      return index === 0
        ? result
        : failure(result.left.code, `stopped at board ${index + 1} of ${count}: ${result.left.message}`);
    const { board, dealer: first, vulnerable, deal } = result.right;
    boards.push({ board, dealer: first, vulnerable, deal: formatDeal(deal) });
  }
  return right({ seed, boards });
};

export const OPERATIONS: ReadonlyMap<string, Operation> = new Map([
  [
    "bid",
    operation(
      "The next call for a hand, with its meaning and reason; and a grade, if a call is given",
      false,
      {
        hand: HAND,
        ...AUCTION,
        alerts: ALERTS,
        opponents: opponents("the player to call"),
        call: text("a call to grade"),
        price: PRICE,
      },
      (sides, { call: tried, price, ...request }) =>
        flatMap(decodeRequest(request), ({ hand, auction }) =>
          flatMap(
            chooseCall(tableFor(sides, seatToCall(auction)), hand, auction),
            ({ call, convention, rule, alert, meaning, usual, reason }) =>
              map((grade: object | undefined) => ({
                call: formatCall(call),
                convention,
                rule,
                alert,
                meaning,
                usual,
                reason,
                grade,
              }))(
                ifGiven(tried, (word) =>
                  flatMap(parseCall(word), (given) =>
                    gradeCall(
                      tableFor(sides, seatToCall(auction)),
                      hand,
                      auction,
                      given,
                      price ? priceCalls : undefined,
                    ),
                  ),
                ),
              ),
          ),
        ),
    ),
  ],
  [
    "prices",
    operation(
      "Each candidate call's expected score, its standard error and its likeliest contracts, from estimated tricks",
      true,
      {
        hand: HAND,
        ...AUCTION,
        alerts: ALERTS,
        opponents: opponents("the player to call"),
        calls: NAMED_CALLS,
        samples: whole(2, LIMITS.samples),
      },
      (sides, { calls: named = [], samples, ...request }) =>
        flatMap(decodeRequest(request), ({ hand, auction }) =>
          flatMap(parseNamedCalls(named), (calls) =>
            calls.length > LIMITS.namedCalls
              ? failure("bad-request", `"calls" must be ${NAMED_CALLS.description}`)
              : map(pricesReply)(priceCalls(tableFor(sides, seatToCall(auction)), hand, auction, { calls, samples })),
          ),
        ),
    ),
  ],
  ...SOLVING_OPERATIONS,
  [
    "explain",
    operation(
      "What each call shows and denies, and what is known of each hand",
      false,
      {
        ...AUCTION,
        alerts: ALERTS,
        opponents: opponents("North-South"),
        next: flag("true or false: whether to explain every legal next call"),
      },
      (sides, { next, ...request }) =>
        flatMap(
          decodeAuction({
            auction: request.auction,
            dealer: request.dealer,
            vulnerable: request.vulnerable,
            scoring: request.scoring,
            alerts: request.alerts,
          }),
          (auction) =>
            flatMap(
              explainAuction(tableFor(sides), auction),
              (explained): Result<object> =>
                next
                  ? map((choices: object) => ({ ...explained, next: choices }))(
                      explainChoices(tableFor(sides), auction),
                    )
                  : right(explained),
            ),
        ),
    ),
  ],
  [
    "review",
    operation(
      "Grades for the calls of played boards",
      true,
      {
        boards: required(text("the text of boards in PBN, LIN, links or JSON lines")),
        seat: SEAT,
        scoring: SCORING,
        opponents: opponents(SEATED),
        price: PRICE,
      },
      (sides, { boards = "", seat, scoring, price }) =>
        flatMap(ifGiven(seat, parseSeat), (only) => {
          const form = ifGiven(scoring, parseScoring);
          if (isLeft(form)) return form;
          const records = [...readBoards(boards.split(/\r\n|\r|\n/))];
          const most = price ? LIMITS.searchedBoards : LIMITS.reviewedBoards;
          if (records.length === 0 || records.length > most)
            return failure("bad-request", `"boards" must hold from 1 to ${most} boards${price ? " to price" : ""}`);
          const tooMany = tooManyToSearch(sides, records.length);
          if (tooMany) return tooMany;
          const table = tableFor(sides, only);
          const reviewed = records.map((record) =>
            flatMap(record, ({ board, warnings }) =>
              flatMap(
                reviewBoard(table, board, { seat: only, scoring: form.right, price: price ? priceCalls : undefined }),
                (calls) =>
                  map((summary: BoardSummary) => ({ board: board.board, calls, summary, warnings }))(
                    summariseBoard(table, board, calls, form.right),
                  ),
              ),
            ),
          );
          return right({
            boards: reviewed.map((each) => (isLeft(each) ? { error: each.left } : each.right)),
            total: summariseReview(reviewed.flatMap((each) => (isLeft(each) ? [] : [each.right.summary]))),
          });
        }),
    ),
  ],
  [
    "deal",
    operation(
      "Boards for a convention, for an auction, or at random",
      true,
      {
        ...AUCTION,
        convention: text("the id or name of a plugin, or of a natural topic such as balancing"),
        count: whole(1, LIMITS.boards),
        seed: whole(0, 2 ** 32),
        seat: SEAT,
        opponents: opponents(SEATED),
        quietOpponents: flag("true or false"),
        even: flag("true or false"),
        uniform: flag("true or false"),
        cycle: flag("true or false"),
      },
      (
        sides,
        {
          convention,
          auction,
          count = 1,
          seed = Math.floor(Math.random() * 2 ** 32),
          quietOpponents,
          even,
          uniform,
          cycle,
          ...rest
        },
      ) => {
        if (convention !== undefined && auction !== undefined)
          return failure("bad-request", 'give "convention" or "auction", not both');
        const tooMany = (convention ?? auction) === undefined ? undefined : tooManyToSearch(sides, count);
        if (tooMany) return tooMany;
        const dealerFor = (options: TopicOptions): Result<Dealer> => {
          const table = tableFor(sides, options.seat);
          if (convention !== undefined)
            return flatMap(played(table, convention, options.seat), (name) => lessonDealer(table, name, options));
          return auction === undefined
            ? createDealer(optionsFor("plain", options))
            : flatMap(parseAuction([auction].flat().join(" ")), (typed) =>
                auctionDealer(table, askedFor(typed), optionsFor("auction", options)),
              );
        };
        const dealer = flatMap(ifGiven(rest.seat, parseSeat), (seat) =>
          flatMap(ifGiven(rest.dealer, parseSeat), (first) =>
            flatMap(ifGiven(rest.vulnerable, parseVulnerability), (vulnerable) =>
              flatMap(ifGiven(rest.scoring, parseScoring), (scoring) =>
                dealerFor({ seat, dealer: first, vulnerable, scoring, quietOpponents, even, uniform, cycle }),
              ),
            ),
          ),
        );
        return flatMap(dealer, (ready) => dealt(ready, seed, count));
      },
    ),
  ],
  [
    "card",
    operation(
      "A system's convention card and notes",
      true,
      { html: flag("true or false: whether to add the two-page card, as `html`") },
      ({ ours }, { html }) => right({ ...cardOf(ours), ...(html ? { html: formatCardHtml(ours) } : {}) }),
    ),
  ],
]);
