// What the worker can do. The page imports only types from here, and so carries neither the trick model nor the solver.
import { ANALYSE_JOBS } from "./jobs/analyse.ts";
import { LEAD_JOBS } from "./jobs/leads.ts";
import { PRACTISE_JOBS } from "./jobs/practise.ts";
import { SOLVING_JOBS } from "./jobs/solving.ts";

export const JOBS = { ...ANALYSE_JOBS, ...LEAD_JOBS, ...PRACTISE_JOBS, ...SOLVING_JOBS };

export type Job = keyof typeof JOBS;
export type Input<J extends Job> = Parameters<(typeof JOBS)[J]>[1];
export type Answer<J extends Job> = ReturnType<(typeof JOBS)[J]>;
