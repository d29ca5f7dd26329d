import { gradeCall } from "@bidbox/coach";
import type { Auction, Call, Hand } from "@bidbox/core";
import { priceCalls } from "@bidbox/prices";
import type { Table } from "@bidbox/router";

export const PRACTISE_JOBS = {
  grade: (table: Table, { hand, auction, call }: { hand: Hand; auction: Auction; call: Call }) =>
    gradeCall(table, hand, auction, call, priceCalls),
};
