import type { Auction, Result, Rule } from "@bidbox/core";
import { map } from "fp-ts/lib/Either.js";
import { ruleId } from "./offer.ts";
import type { Position } from "./position.ts";
import { positionAfter, type Table } from "./table.ts";

/** A rule that stands after an auction, under its full id. */
export interface StandingRule extends Rule {
  readonly id: string;
}

/** The rules that the next player chooses from, most preferred first. */
export const rulesAfter = (table: Table, auction: Auction): Result<readonly StandingRule[]> =>
  map(({ menu }: Position) => menu.offers.map((offer) => ({ ...offer.rule, id: ruleId(offer) })))(
    positionAfter(table, auction),
  );
