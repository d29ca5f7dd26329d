import { gradeCall } from "@bidbox/coach";
import type { Auction, Call, Hand } from "@bidbox/core";
import { priceCalls } from "@bidbox/prices";
import type { Table } from "@bidbox/router";
import { systemAt } from "@bidbox/router/internal";
import { map } from "fp-ts/lib/Either.js";
import { formatBoard } from "../board-text.ts";
import { type BoardOrder, practiceBoard } from "../lesson-dealing.ts";

export const PRACTISE_JOBS = {
  /** The board comes back as an address holds it. */
  deal: (table: Table, order: BoardOrder) => map(formatBoard)(practiceBoard(systemAt(table, order.seat), order)),
  grade: (table: Table, { hand, auction, call }: { hand: Hand; auction: Auction; call: Call }) =>
    gradeCall(table, hand, auction, call, priceCalls),
};
