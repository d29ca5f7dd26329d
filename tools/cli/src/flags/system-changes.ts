import type { Assignment } from "@bidbox/systems/internal";

export interface SystemFlags {
  readonly system: string;
  readonly with?: readonly string[];
  readonly without?: readonly string[];
  readonly set?: readonly Assignment[];
  /** The seed of the look-ahead, and of prices. */
  readonly searchSeed?: number | undefined;
}

export const isPath = (name: string): boolean => /[/\\]|\.(json|bbsa|bml|txt|[cm]?[jt]s)$/i.test(name);

export const isCardPath = (name: string): boolean => /\.bbsa$/i.test(name);

export const isNotesPath = (name: string): boolean => /\.(bml|txt)$/i.test(name);

export const isChanged = (flags: SystemFlags): boolean =>
  [flags.with, flags.without, flags.set].some((changes) => changes?.length);
