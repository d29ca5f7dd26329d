// What the solving worker can do. Only it loads the solver.
import { LEAD_JOBS } from "./jobs/leads.ts";
import { SOLVING_JOBS } from "./jobs/solving.ts";

export const JOBS = { ...LEAD_JOBS, ...SOLVING_JOBS };
