import type { Result } from "@bidbox/core";
import { priceCalls } from "@bidbox/prices";
import { bind, bindTo, flatMap, right } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { Sides } from "../../flags/opponents.ts";
import { withSearchSeed } from "../../flags/seed.ts";

/** Gives a request's `seed` to any look-ahead at the table before the handler runs. */
export const seeding =
  <Body extends { readonly seed?: number }, Reply>(run: (sides: Sides, body: Body) => Result<Reply>) =>
  ({ ours, theirs }: Sides, body: Body): Result<Reply> =>
    pipe(
      withSearchSeed(ours, body.seed),
      bindTo("ours"),
      bind("theirs", () => (theirs ? withSearchSeed(theirs, body.seed) : right(undefined))),
      flatMap((sides) => run(sides, body)),
    );

export const pricerFor =
  (seed: number | undefined): typeof priceCalls =>
  (table, hand, auction, options) =>
    priceCalls(table, hand, auction, { ...options, seed });
