// What the worker for quick jobs can do. Whatever needs the solver belongs in solver-jobs.ts.
import { ANALYSE_JOBS } from "./jobs/analyse.ts";
import { HANDOUT_JOBS } from "./jobs/handout.ts";
import { NOTES_JOBS } from "./jobs/notes.ts";
import { PRACTISE_JOBS } from "./jobs/practise.ts";

export const JOBS = { ...ANALYSE_JOBS, ...HANDOUT_JOBS, ...NOTES_JOBS, ...PRACTISE_JOBS };
