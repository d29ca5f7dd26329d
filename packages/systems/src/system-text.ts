// A system written on one line, as every flag and `createBidder` take it.
import type { Result } from "@bidbox/core";
import { failure, quote } from "@bidbox/core/internal";
import { right } from "fp-ts/lib/Either.js";
import type { OptionTable } from "./presets.ts";

export type Assignment = readonly [plugin: string, option: string, value: unknown];

/** What a system starts from, and the changes to it. */
export interface SystemText {
  readonly system: string;
  readonly with: readonly string[];
  readonly without: readonly string[];
  readonly set: readonly Assignment[];
}

/** JSON where it is JSON, a range where it is written "12-14", and otherwise the text itself. */
const optionValue = (text: string): unknown => {
  const range = /^(\d+)\s*[-–,]\s*(\d+)$/.exec(text);
  if (range) return [Number(range[1]), Number(range[2])];
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
};

/** Reads PLUGIN.OPTION=VALUE. */
export const parseAssignment = (text: string): Assignment | undefined => {
  const [, plugin, option, value] = /^([^.=]+)\.([^=]+)=(.*)$/.exec(text) ?? [];
  return !plugin || !option || value === undefined ? undefined : [plugin, option, optionValue(value)];
};

/** Reads a name followed by any of `,-id`, `,+id` and `,plugin.option=value`. */
export const parseSystemText = (text: string): Result<SystemText> => {
  // A comma before a digit belongs to a range, and one inside brackets to a list.
  const [system = "", ...changes] = text.split(/,(?!\s*\d)(?![^[]*\])/).map((part) => part.trim());
  const stray = changes.find((change) => !/^[+-]./.test(change) && !parseAssignment(change));
  if (stray !== undefined)
    return failure("bad-system", `${quote(stray)} is not a change; write -plugin, +plugin or plugin.option=value`);
  const marked = (mark: string): readonly string[] =>
    changes.filter((change) => change.startsWith(mark)).map((change) => change.slice(1));
  const set = changes
    .filter((change) => !/^[+-]/.test(change))
    .map(parseAssignment)
    .filter((each) => each !== undefined);
  return right({ system, with: marked("+"), without: marked("-"), set });
};

/** The options that some assignments set. Of two values for one option, the later holds. */
export const optionsOf = (set: readonly Assignment[]): OptionTable =>
  Object.fromEntries(
    set.map(([id]) => [
      id,
      Object.fromEntries(set.filter(([plugin]) => plugin === id).map(([, option, value]) => [option, value])),
    ]),
  );
