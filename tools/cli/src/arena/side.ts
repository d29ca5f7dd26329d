import { homedir } from "node:os";
import { isMainThread } from "node:worker_threads";
import type { Bidder, ExternalBidder, Pair } from "@bidbox/arena";
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { isLeft, isRight, map, right } from "fp-ts/lib/Either.js";
import type { SidesFlags } from "../flags/opponents.ts";
import { systemFrom } from "../flags/system.ts";
import { isChanged, type SystemFlags } from "../flags/system-changes.ts";
import { noteInput } from "../io/inputs.ts";
import { warn } from "../io/terminal.ts";
import { type ExecFlags, externalBidder } from "./external-bidder.ts";
import { toldSystem } from "./told-system.ts";

const EXEC = "exec:";

export const NO_REGRET =
  "--regret looks for better calls than a system's rules give, so it cannot be used with an exec: program";

export const isProgram = (side: string | undefined): boolean => side?.startsWith(EXEC) === true;

/** The file that a shell would take a word for. */
const expanded = (word: string): string =>
  word.replace(/^~(?=\/)/, homedir).replaceAll(/\$\{?(\w+)\}?/g, (_, name: string) => process.env[name] ?? "");

/** What programs are told of each system that can be sent to them. */
const told = new WeakMap<System, unknown>();

const programFor = (side: string, flags: ExecFlags): Result<ExternalBidder> => {
  if (side.trim() === EXEC) return failure("bad-system", "exec: needs a command");
  // The program, and any file that it is given.
  for (const [word, double, single] of side.slice(EXEC.length).matchAll(/"([^"]*)"|'([^']*)'|[^\s"'=<>|;&()]+/g))
    noteInput(single ?? expanded(double ?? word));
  return right(externalBidder(side, side.slice(EXEC.length), flags, (system) => told.get(system)));
};

const systemFor = async (flags: SystemFlags, facesProgram: boolean, name?: string): Promise<Result<System>> => {
  const built = await systemFrom(flags);
  if (isLeft(built)) return built;
  const system = name === undefined ? built.right : { ...built.right, name };
  if (!facesProgram) return right(system);
  const data = await toldSystem(flags, built.right);
  if (isRight(data)) told.set(system, data.right);
  else if (isMainThread) warn(`the program is told only the alerts of ${system.name}: ${data.left.message}`);
  return right(system);
};

/** Who bids each way in `rows` and `audit`. */
export interface Players {
  readonly ours: Bidder;
  readonly theirs: Bidder | undefined;
}

export const playersFrom = async (flags: SidesFlags & ExecFlags): Promise<Result<Players>> => {
  const { system, opponents, inFlight } = flags;
  if (isProgram(system) && isChanged(flags))
    return failure("bad-system", "--with, --without and --set change a system, and not an exec: program");
  if (inFlight !== undefined && ![system, opponents].some(isProgram))
    return failure("bad-request", "--in-flight needs an exec: side");
  const playerFor = async (own: SystemFlags, other: string | undefined): Promise<Result<Bidder>> =>
    isProgram(own.system) ? programFor(own.system, flags) : systemFor(own, isProgram(other));
  const ours = await playerFor(flags, opponents);
  if (isLeft(ours)) return ours;
  return map((theirs: Bidder | undefined) => ({ ours: ours.right, theirs }))(
    opponents === undefined
      ? right(undefined)
      : await playerFor({ system: opponents, searchSeed: flags.searchSeed }, system),
  );
};

/** The players of a match, each written as `exec:COMMAND` or as a system with any changes. */
export interface Lineup extends ExecFlags {
  readonly a: string;
  readonly b: string;
  readonly partner?: string | undefined;
  readonly otherPartner?: string | undefined;
  /** The system that the `exec:` player plays. */
  readonly opponents?: string | undefined;
  readonly uncontested?: boolean | undefined;
  readonly searchSeed?: number | undefined;
}

export const sideName = (first: string, partner: string | undefined): string =>
  partner === undefined ? first : `${first} with ${partner}`;

const lineupFault = ({ a, b, partner, otherPartner, opponents, inFlight }: Lineup): Result<never> | undefined => {
  const programs = [a, b, partner, otherPartner].filter(isProgram).length;
  if (opponents !== undefined && (programs !== 1 || isProgram(opponents)))
    return failure(
      "bad-request",
      "--opponents declares the system of an exec: side, so it needs a system and one such side",
    );
  return inFlight !== undefined && programs === 0
    ? failure("bad-request", "--in-flight needs an exec: side")
    : undefined;
};

export const matchSides = async (lineup: Lineup): Promise<Result<Readonly<Record<"a" | "b", Bidder | Pair>>>> => {
  const refused = lineupFault(lineup);
  if (refused) return refused;
  const { opponents, uncontested } = lineup;
  const declared = opponents === undefined ? right(undefined) : await systemFrom({ system: opponents });
  if (isLeft(declared)) return declared;
  const sideFor = async (
    first: string,
    partner: string | undefined,
    others: readonly (string | undefined)[],
  ): Promise<Result<Bidder | Pair>> => {
    const playerFor = async (text: string): Promise<Result<Bidder>> =>
      isProgram(text)
        ? map((program: ExternalBidder) => ({ ...program, system: declared.right }))(programFor(text, lineup))
        : systemFor({ system: text, searchSeed: lineup.searchSeed }, !uncontested && others.some(isProgram), text);
    const one = await playerFor(first);
    if (isLeft(one) || partner === undefined) return one;
    // Partners who play one system must share it, for a program to be told it.
    return map((two: Bidder): Pair => [one.right, two])(
      partner === first && !isProgram(first) ? one : await playerFor(partner),
    );
  };
  const a = await sideFor(lineup.a, lineup.partner, [lineup.b, lineup.otherPartner]);
  if (isLeft(a)) return a;
  return map((b: Bidder | Pair) => ({ a: a.right, b }))(
    await sideFor(lineup.b, lineup.otherPartner, [lineup.a, lineup.partner]),
  );
};
