import { parOf, type Seat, type Vulnerability } from "@bidbox/core";
import type { TrickTable } from "./board.ts";

/** North-South's score when both sides bid perfectly, doubling whatever fails. */
export const parScore = (table: TrickTable, dealer: Seat, vulnerable: Vulnerability): number =>
  parOf(table, dealer, vulnerable).score;
