import type { Plugin, Result } from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { onlyPicks, SystemShape, takingPart } from "@bidbox/router/internal";
import { flatMap, right } from "fp-ts/lib/Either.js";
import { findIn, isPlayed, isSame, optionsOf } from "./changes.ts";
import { preferredTo } from "./groups.ts";
import { SWITCH_NAMES } from "./names.ts";
import { systemOf } from "./read.ts";
import { SWITCHES } from "./switches.ts";
import { formatSettings } from "./text.ts";

const agreementsOf = ({ plugins }: System): readonly Plugin[] => takingPart(plugins).filter((each) => !onlyPicks(each));

/** A BBA card, and what it cannot say. */
export interface BbsaWriting {
  readonly text: string;
  /** How the system differs from the card's: `with ID`, `without ID` or `ID.OPTION = VALUE`. */
  readonly unsaid: readonly string[];
}

const baseOf = (plugins: readonly Plugin[]): string => {
  if (findIn(plugins, "strong-club")) return "precision";
  if (optionsOf(findIn(plugins, "openings")).majors === "four-card") return "acol";
  return findIn(plugins, "game-forcing-two-over-one") ? "two-over-one" : "sayc";
};

const differences = (ours: readonly Plugin[], card: readonly Plugin[]): readonly string[] => [
  ...ours.flatMap((plugin) => {
    const read = findIn(card, plugin.id);
    if (!read) return [`with ${plugin.id}`];
    return Object.entries(optionsOf(plugin))
      .filter(([name, value]) => !isSame(value, optionsOf(read)[name]))
      .map(([name, value]) => `${plugin.id}.${name} = ${[value].flat().join("–")}`);
  }),
  ...card.filter(({ id }) => !findIn(ours, id)).map(({ id }) => `without ${id}`),
];

/** Writes the BBA card that comes nearest to a system. Every switch is written, so that none is left to BBA's defaults. */
export const writeBbsa = (system: System): Result<BbsaWriting> => {
  const refused = is.argument("system", SystemShape)(system);
  if (refused) return refused;
  const plugins = agreementsOf(system);
  const played = SWITCHES.filter((each) => isPlayed(each, plugins));
  const isOn = (name: string): boolean => {
    const ours = SWITCHES.filter((each) => each.name === name);
    return ours.length > 0 && ours.every((each) => played.includes(each) && !preferredTo(each, played));
  };
  const settings = { base: baseOf(plugins), switches: new Map(SWITCH_NAMES.map((name) => [name, isOn(name)])) };
  return flatMap(systemOf(settings, system.name), (read) =>
    right({ text: formatSettings(settings), unsaid: differences(plugins, agreementsOf(read)) }),
  );
};
