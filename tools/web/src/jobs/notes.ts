import type { Table } from "@bidbox/router";
import { systemAt } from "@bidbox/router/internal";
import type { Spec } from "../address.ts";
import type { WrittenNotes } from "../notes-store.ts";

export const NOTES_JOBS = {
  // On demand, since it brings the whole catalogue and the code that reads notes.
  notes: async (table: Table, { spec, notes }: { spec: Spec; notes: WrittenNotes }) =>
    (await import("../system/notes/checking.ts")).checkNotes(systemAt(table, "S"), spec, notes),
};
