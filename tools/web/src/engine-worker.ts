import { type Result, sideOf } from "@bidbox/core";
import type { System, Table } from "@bidbox/router";
import { standardSystem } from "@bidbox/systems/internal";
import { expose } from "comlink";
import { isLeft, map, right } from "fp-ts/lib/Either.js";
import type { Spec } from "./address.ts";
import { fieldsOf, isStandard } from "./choice.ts";
import { isSolving, type Job, type Question, type Systems } from "./engine-question.ts";
import type { WrittenNotes } from "./notes-store.ts";

const systemOf = async (spec: Spec, notes?: WrittenNotes): Promise<Result<System>> => {
  if (isStandard(fieldsOf(spec))) return right(standardSystem());
  const { buildFromCatalogue } = await import("./catalogue-building.ts");
  const base = buildFromCatalogue({ ...spec, notes: undefined });
  if (notes === undefined || isLeft(base)) return base;
  return (await import("./notes-laying.ts")).laidOver(base.right, spec, notes);
};

const tableOf = async ({ spec, opponents, seat = "S" }: Systems, notes?: WrittenNotes): Promise<Result<Table>> => {
  const ours = await systemOf(spec, notes);
  if (!opponents || isLeft(ours)) return ours;
  return map((theirs: System) =>
    sideOf(seat) === "NS" ? { NS: ours.right, EW: theirs } : { NS: theirs, EW: ours.right },
  )(await systemOf(opponents));
};

/** A system remembers the positions that it has read, so the latest is kept. */
let latest: { readonly key: string; readonly table: Result<Table> } | undefined;

const tableFor = async ({ systems, notes }: Question): Promise<Result<Table>> => {
  const key = JSON.stringify(systems);
  if (latest?.key !== key) latest = { key, table: await tableOf(systems, notes) };
  return latest.table;
};

type Work = (table: Table, input: Question["input"]) => Result<unknown> | Promise<Result<unknown>>;

/** The page starts this script twice, and each worker loads only the jobs that it is given. */
const workFor = async (job: Job): Promise<Work> => {
  // A visitor's first board must not wait for the code that grades.
  if (job === "deal") return (await import("./jobs/dealing.ts")).JOBS.deal as Work;
  const { JOBS } = await (isSolving(job) ? import("./solver-jobs.ts") : import("./engine-jobs.ts"));
  return JOBS[job as keyof typeof JOBS];
};

const answer = async (question: Question): Promise<Result<unknown>> => {
  const [work, table] = await Promise.all([workFor(question.job), tableFor(question)]);
  return isLeft(table) ? table : work(table.right, question.input);
};

export type Engine = typeof answer;

expose(answer);
