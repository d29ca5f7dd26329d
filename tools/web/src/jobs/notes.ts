import type { Result } from "@bidbox/core";
import type { Table } from "@bidbox/router";
import type { Spec } from "../address.ts";
import type { WrittenNotes } from "../notes-store.ts";
import type { Checked } from "../system/notes/checking.ts";

const check = async (table: Table, spec: Spec, notes: WrittenNotes): Promise<Result<Checked>> =>
  (await import("../system/notes/checking.ts")).checkNotes("NS" in table ? table.NS : table, spec, notes);

export const NOTES_JOBS = {
  // The worker awaits an answer before it replies, so the page gets the result and never the promise.
  notes: (table: Table, { spec, notes }: { spec: Spec; notes: WrittenNotes }) =>
    check(table, spec, notes) as unknown as Result<Checked>,
};
