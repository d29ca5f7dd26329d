// What the page and its workers both know of a question. Only types come from the jobs, so the page carries none of them.
import type { Seat } from "@bidbox/core";
import type { Spec } from "./address.ts";
import type { JOBS as QUICK } from "./engine-jobs.ts";
import type { JOBS as DEALING } from "./jobs/dealing.ts";
import type { WrittenNotes } from "./notes-store.ts";
import type { JOBS as SOLVING } from "./solver-jobs.ts";

type Jobs = typeof DEALING & typeof QUICK & typeof SOLVING;
export type Job = keyof Jobs;
export type Input<J extends Job> = Parameters<Jobs[J]>[1];
export type Answer<J extends Job> = Awaited<ReturnType<Jobs[J]>>;

const SOLVES: Readonly<Record<keyof typeof SOLVING, true>> = {
  leads: true,
  leadsOnDeal: true,
  makeable: true,
  values: true,
};

export const isSolving = (job: Job): boolean => job in SOLVES;

/** Who plays what. Without `opponents`, everyone plays `spec`. */
export interface Systems {
  readonly spec: Spec;
  readonly opponents?: Spec | undefined;
  /** A seat of the side that plays `spec`; by default South. */
  readonly seat?: Seat | undefined;
}

export interface Question {
  readonly job: Job;
  readonly systems: Systems;
  readonly input: Input<Job>;
  /** The notes that `systems.spec` names. A worker of a page opened from disk cannot read the store. */
  readonly notes?: WrittenNotes | undefined;
}
