// Says which filters stand in each other's way.
import type { BidboxError, Result } from "@bidbox/core";
import { isLeft, isRight, mapLeft } from "fp-ts/lib/Either.js";
import { impossible, listed, reasonIn } from "./feasibility.ts";
import type { Dealer, DealFilters } from "./request.ts";

const FILTERS = ["auction", "convention", "rule", "script", "scenario", "hand"] as const;

const NONE: DealFilters = Object.fromEntries(FILTERS.map((name) => [name, undefined]));

const inWords = (filters: DealFilters, name: (typeof FILTERS)[number]): string =>
  (name === "convention" || name === "rule" ? filters[name] : undefined) ?? `the ${name}`;

/** Builds a dealer whose failures name the filters, unless one of them fails on its own. */
export const explained = (
  filters: DealFilters,
  build: (filters: DealFilters, explain: (dealer: Dealer) => Dealer) => Result<Dealer>,
): Result<Dealer> => {
  const given = FILTERS.filter((name) => filters[name] !== undefined);
  const plain = (some: DealFilters): Result<Dealer> => build(some, (dealer) => dealer);
  if (given.length < 2) return plain(filters);
  const names = listed(given.map((name) => inWords(filters, name)));
  const withCause = mapLeft((error: BidboxError) =>
    error.code === "too-rare" ? { ...error, message: `${error.message}: ${names} seldom or never go together` } : error,
  );
  const dealer = build(filters, (found) => (seed, index, budget) => withCause(found(seed, index, budget)));
  if (isRight(dealer) || dealer.left.code !== "impossible") return dealer;
  const alone = given
    .map((name) => plain({ ...filters, ...NONE, seat: undefined, lesson: undefined, [name]: filters[name] }))
    .find(isLeft);
  return alone ?? impossible(`${names} cannot ${given.length === 2 ? "both" : "all"} hold: ${reasonIn(dealer.left)}`);
};
