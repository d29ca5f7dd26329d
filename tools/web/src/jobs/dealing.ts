import type { Table } from "@bidbox/router";
import { systemAt } from "@bidbox/router/internal";
import { map } from "fp-ts/lib/Either.js";
import { formatBoard } from "../board-text.ts";
import { type BoardOrder, practiceBoard } from "../lesson-dealing.ts";

export const JOBS = {
  /** The board comes back as an address holds it. */
  deal: (table: Table, order: BoardOrder) => map(formatBoard)(practiceBoard(systemAt(table, order.seat), order)),
};
