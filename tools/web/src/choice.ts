// What the page knows of a choice of system before the catalogue has loaded.
import type { System } from "@bidbox/router";
import { STANDARD, standardSystem } from "@bidbox/systems/internal";
import type { Spec } from "./address.ts";
import type { SystemFields } from "./system/shelf/record.ts";

/** In an address, the base of a system that extends no preset. */
export const NO_PRESET = "custom";

export interface Choice {
  /** What the switches show. */
  readonly asked: Spec;
  /** What is played. */
  readonly spec: Spec;
  readonly system: System;
  /** The system beneath any notes. */
  readonly base: System;
  /** How many rows of the notes are not played, once they are laid on. */
  readonly unplayed?: number;
  /** Why a part of `spec` could not be had. `system` is then not the one asked for, and must not be played. */
  readonly lack?: string;
  /** What was left out of the request because it means nothing. */
  readonly ignored: readonly string[];
  /** Why `spec` is not what was asked for. */
  readonly fault?: string;
  /** The conventions left out for want of one that they require. */
  readonly stranded: readonly string[];
  /** Two plugins that give one call different meanings. */
  readonly clashing?: readonly string[];
}

export const fieldsOf = (spec: Spec): SystemFields => ({
  system: spec.extends ?? NO_PRESET,
  on: spec.with?.join(" ") ?? "",
  off: spec.without?.join(" ") ?? "",
  options: Object.keys(spec.options ?? {}).length > 0 ? JSON.stringify(spec.options) : "",
  name: spec.name ?? "",
  notes: spec.notes ?? "",
});

/** Notes may be all that a system has, and then the standard preset takes their place. */
export const withoutNotes = (spec: Spec): Spec => ({
  ...spec,
  notes: undefined,
  extends: spec.extends ?? (spec.with?.length ? undefined : STANDARD),
});

const STANDARD_SPEC: Spec = { extends: STANDARD, with: [], without: [], options: {} };

/** Whether these fields ask for the standard preset as it stands, which needs no catalogue. */
export const isStandard = ({ system, on, off, options, name, notes }: SystemFields): boolean =>
  system === STANDARD && [on, off, options, name, notes].every((field) => field === "");

export const standardChoice = (): Choice => {
  const system = standardSystem();
  return { asked: STANDARD_SPEC, spec: STANDARD_SPEC, system, base: system, ignored: [], stranded: [] };
};
