import { readFileSync } from "node:fs";
import {
  auditReport,
  type Bidder,
  type BoardAudit,
  formatAudit,
  formatReport,
  formatReportHtml,
  type MatchReport,
  type Played,
  reportOn,
} from "@bidbox/arena";
import {
  conditionsOf,
  decodePart,
  isSystem,
  looksAhead,
  type MatchPart,
  mergeParts,
  partOf,
  shardIndexes,
} from "@bidbox/arena/internal";
import { type BoardRegret, formatRegret, regretReport } from "@bidbox/arena/search";
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { flatMap, isLeft, left, right, traverseArray } from "fp-ts/lib/Either.js";
import manifest from "../../package.json" with { type: "json" };
import { seedingSearches } from "../flags/seed.ts";
import { readJson } from "../io/json-file.ts";
import { checkWritable, writeWhole } from "../io/output-file.ts";
import { print, report, warn } from "../io/terminal.ts";
import { checkSolver } from "./dds.ts";
import { boardsAt, runJob } from "./pool.ts";
import { type Lineup, matchSides, NO_REGRET, playersFrom, sideName } from "./side.ts";
import { digest, type SupplyFlags, supplyFrom } from "./supply.ts";
import type { Answered, AuditSetup, ConditionFlags, MatchSetup } from "./worker.ts";

export interface ReportFlags {
  readonly json?: true;
  readonly html?: string;
}

export interface MatchFlags extends ReportFlags, ConditionFlags, SupplyFlags, Omit<Lineup, "a" | "b"> {
  readonly workers: number;
  readonly shard?: readonly [shard: number, shards: number];
  readonly out?: string;
}

export interface AuditFlags extends AuditSetup, SupplyFlags {
  readonly regret?: true;
  readonly json?: true;
  readonly workers: number;
}

const FAILURES_SHOWN = 10;

/** The page comes first, since a reader of standard output that leaves early ends the run. */
const publish = async (result: MatchReport, { json, html }: ReportFlags): Promise<void> => {
  const written = html === undefined ? undefined : await writeWhole(html, formatReportHtml(result));
  if (written && isLeft(written)) report(written.left);
  print(json ? `${JSON.stringify(result)}\n` : formatReport(result));
};

/** Asked once every input has been read, so that none can be written over. */
const checkOutputs = (...paths: readonly (string | undefined)[]): Result<unknown> =>
  traverseArray((path: string) => checkWritable(path))(paths.filter((path) => path !== undefined));

/** Changes when a side's plugins, options, notes or plugin files do, although its name may not. */
const fingerprint = (bidder: Bidder): unknown => {
  if (!isSystem(bidder)) return bidder.system ? [bidder.name, fingerprint(bidder.system)] : bidder.name;
  const files = bidder.name.split(",").filter((change) => /^\+.*\.[cm]?js$/.test(change));
  return [
    bidder.plugins.map((plugin) => [plugin.id, "options" in plugin ? plugin.options : null]),
    files.map((change) => readFileSync(change.slice(1), "utf8")),
    ...bidder.plugins.flatMap((plugin) => ("documents" in plugin ? [plugin.documents] : [])),
  ];
};

export const runMatch = async (a: string, b: string, flags: MatchFlags): Promise<void> => {
  const [shard, shards] = flags.shard ?? [1, 1];
  const partFile = flags.shard && (flags.out ?? `match-${shard}-of-${shards}.json`);
  const { partner, otherPartner, timeout, inFlight, opponents, scoring, solver } = flags;
  const uncontested = flags.uncontested === true;
  const { searchSeed } = seedingSearches(flags, flags.deals === undefined);
  const setup = { searchSeed, a, b, partner, otherPartner, uncontested, timeout, inFlight, opponents, scoring, solver };
  const sides = await matchSides(setup);
  if (isLeft(sides)) return report(sides.left);
  const bidders = [sides.right.a, sides.right.b].flat();
  const supply = supplyFrom(flags, bidders);
  if (isLeft(supply)) return report(supply.left);
  const writable = checkOutputs(partFile, flags.html);
  if (isLeft(writable)) return report(writable.left);
  const solvable = await checkSolver(flags);
  if (isLeft(solvable)) return report(solvable.left);

  const { count, boardAt, identity } = supply.right;
  const indexes = shardIndexes(count, shard, shards);
  const { answers, error } = await runJob<MatchSetup, Played>({
    task: "play",
    setup,
    boards: boardsAt(indexes, boardAt),
    count: indexes.length,
    searches: bidders.some(looksAhead),
    inFlight,
    workers: flags.workers,
    isFatal: ({ stopped }) => stopped,
  });
  const results = answers.flatMap((answer) => answer.results);
  const failures = [
    ...new Set(
      [...(error ? [error] : []), ...answers.flatMap((answer) => answer.failures)].map(({ message }) => message),
    ),
  ];
  for (const message of failures.slice(0, FAILURES_SHOWN)) report({ message });
  if (failures.length > 0) warn(`${results.length} of ${indexes.length} boards were finished`);
  const names = { a: sideName(a, partner), b: sideName(b, otherPartner) };
  if (partFile === undefined)
    return results.length > 0 ? publish(reportOn(names.a, names.b, results), flags) : undefined;

  const match = {
    ...names,
    boards: count,
    shards,
    uncontested,
    deals: identity,
    bidders: digest(JSON.stringify([manifest.version, bidders.map(fingerprint)])),
    ...conditionsOf(scoring),
  };
  const part = partOf(match, shard, results);
  const path = failures.length > 0 ? `${partFile}.unfinished` : partFile;
  const written = await writeWhole(path, `${JSON.stringify(part)}\n`);
  return isLeft(written) ? report(written.left) : warn(`wrote ${path}`);
};

const readPart = (path: string): Result<MatchPart> =>
  flatMap(readJson(path, Infinity), (json) => {
    const part = decodePart(json);
    return isLeft(part) ? failure(part.left.code, `${path}: ${part.left.message}`) : part;
  });

export const runMerge = async (paths: readonly string[], flags: ReportFlags): Promise<void> => {
  const parts = traverseArray(readPart)(paths);
  const writable = checkOutputs(flags.html);
  const merged = isLeft(writable) ? writable : flatMap(parts, mergeParts);
  return isLeft(merged) ? report(merged.left) : publish(merged.right, flags);
};

export const runAudit = async (flags: AuditFlags): Promise<void> => {
  const players = await playersFrom(flags);
  if (isLeft(players)) return report(players.left);
  const { ours } = players.right;
  if (flags.regret && !isSystem(ours)) return report({ message: NO_REGRET });
  const supply = supplyFrom(flags, [ours]);
  if (isLeft(supply)) return report(supply.left);
  const solvable = await checkSolver(flags);
  if (isLeft(solvable)) return report(solvable.left);
  const { count, boardAt } = supply.right;
  const selfPlay = async <Answer>(task: "audit" | "regret"): Promise<Result<readonly Answer[]>> => {
    const { answers, error } = await runJob<AuditSetup, Answered<Answer>>({
      task,
      setup: seedingSearches(flags, flags.deals === undefined),
      boards: boardsAt(shardIndexes(count, 1, 1), boardAt),
      count,
      workers: flags.workers,
      searches: task === "regret" || looksAhead(ours),
      inFlight: flags.inFlight,
      isFatal: (batch) => batch.error !== undefined,
    });
    const failed = error ?? answers.find((batch) => batch.error)?.error;
    return failed ? left(failed) : right(answers.flatMap((batch) => batch.answers));
  };
  if (flags.regret) {
    const boards = await selfPlay<BoardRegret>("regret");
    if (isLeft(boards)) return report(boards.left);
    const result = regretReport(ours.name, boards.right);
    return print(flags.json ? `${JSON.stringify(result)}\n` : formatRegret(result));
  }
  const boards = await selfPlay<BoardAudit>("audit");
  if (isLeft(boards)) return report(boards.left);
  const result = auditReport(ours, boards.right);
  print(flags.json ? `${JSON.stringify(result)}\n` : formatAudit(result));
  if (!result.passed) process.exitCode = 1;
};
