// System files, as the commands also read them.
import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { buildFromCatalogue, decodeSystemFile, listOf } from "@bidbox/systems/internal";
import { parseJsonText } from "@bidbox/text/json";
import { flatMap, isLeft, isRight, map, right } from "fp-ts/lib/Either.js";
import type { Spec } from "../../address.ts";
import { fieldsOf } from "../../choice.ts";
import { storedNotes, storeNotes, type WrittenNotes } from "../../notes-store.ts";
import { choiceOf } from "../choosing.ts";
import { playing } from "../specs.ts";

const LOOK_AHEAD = "look-ahead";

/** A system from a file. `aside` ends the sentence that says it was loaded, and `remarks` follow. */
export interface Loaded {
  readonly spec: Spec;
  readonly aside?: string | undefined;
  readonly remarks?: readonly string[];
}

/** Conventions that clash are loaded as they were saved, to be mended on the page. */
const checked = (spec: Spec): Result<{ readonly spec: Spec; readonly base: System }> => {
  const built = buildFromCatalogue({ ...spec, notes: undefined });
  if (isRight(built)) {
    const ids = built.right.plugins.map(({ id }) => id);
    return right({ spec: playing(spec, ids), base: built.right });
  }
  const { ignored, fault, asked, base } = choiceOf(fieldsOf(spec));
  if (built.left.code === "bad-option") return built;
  if (ignored[0]) return failure("bad-file", ignored[0].replace(/, so this is .*/, "."));
  return fault ? right({ spec: asked, base }) : built;
};

/** Notes are stored only once they are known to be playable. */
const stored = async (base: System, spec: Spec, notes: WrittenNotes): Promise<Result<string | undefined>> => {
  const laid = (await import("../../notes-laying.ts")).laidOver(base, spec, notes);
  return isLeft(laid) ? laid : storeNotes(notes);
};

/** A file is taken whole or not at all, but for the look-ahead, which changes no agreement. */
export const readSystemFile = async (text: string): Promise<Result<Loaded>> => {
  const json = parseJsonText(text);
  if (isLeft(json)) {
    const { line, cause } = json.left;
    return failure("bad-file", `${line === undefined ? "As JSON," : `Line ${line} is`} ${cause}.`);
  }
  const decoded = decodeSystemFile(json.right);
  if (isLeft(decoded)) return decoded;
  const { notes = [], ...file } = decoded.right;
  const lower = (ids: readonly string[] = []): readonly string[] => ids.map((id) => id.toLowerCase());
  const options = Object.entries(file.options ?? {}).map(([id, values]) => [id.toLowerCase(), values] as const);
  const read = checked({
    name: file.name?.trim(),
    extends: file.extends?.toLowerCase(),
    with: lower(file.with).filter((id) => id !== LOOK_AHEAD),
    without: lower(file.without),
    options: Object.fromEntries(options.filter(([id]) => id !== LOOK_AHEAD)),
  });
  if (isLeft(read)) return read;
  const { spec, base } = read.right;
  const hasNotes = listOf(notes).length > 0;
  if (base.plugins.length === 0 && !hasNotes)
    return failure("bad-file", "It names no system to start from, and no conventions.");
  const aside = lower(file.with).includes(LOOK_AHEAD)
    ? "without its look-ahead: the page bids by the rules"
    : undefined;
  return flatMap(hasNotes ? await stored(base, spec, notes) : right(undefined), (key) =>
    right({ spec: { ...spec, notes: key }, aside }),
  );
};

export const writeSystemFile = async (spec: Spec): Promise<Result<string>> =>
  map((notes: WrittenNotes | undefined) => `${JSON.stringify({ version: 1, ...spec, notes }, undefined, 2)}\n`)(
    spec.notes === undefined ? right(undefined) : await storedNotes(spec.notes),
  );
