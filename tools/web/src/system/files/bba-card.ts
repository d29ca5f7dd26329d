// BBA's cards (.bbsa), with what is lost on the way in or out in a player's words.
import type { Result } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { type BbsaReading, readBbsa, type UnplayedSwitch, writeBbsa } from "@bidbox/systems";
import { bbsaSettings } from "@bidbox/systems/internal";
import { flatMap, map, right } from "fp-ts/lib/Either.js";
import type { Spec } from "../../address.ts";
import { conventionsIn } from "../conventions/relations.ts";
import { optionName, withOption } from "../option-values.ts";
import { nameOf, playing } from "../specs.ts";
import type { Loaded } from "./system-file.ts";

/** A system as changes to a preset. */
const specOf = ({ name, plugins }: System, preset: string): Spec =>
  conventionsIn(plugins)
    .flatMap(({ id, options }) => Object.entries(options).map(([option, value]) => ({ id, option, value })))
    .reduce(
      (spec, { id, option, value }) => withOption(spec, id, option, value),
      playing(
        { name, extends: preset },
        plugins.map(({ id }) => id),
      ),
    );

const CAUSES: readonly (readonly [UnplayedSwitch["cause"], string])[] = [
  ["unsupported", "On, but not played, since bidbox does not have them"],
  ["conflict", "On, but not played, since they do not fit the rest of the card"],
  ["unknown", "On, but not known as switches of BBA"],
];

const listed = (title: string, items: readonly string[]): readonly string[] =>
  items.length === 0 ? [] : [`${title}: ${items.join("; ")}.`];

const unplayedInWords = (unplayed: readonly UnplayedSwitch[]): readonly string[] =>
  unplayed.length === 0
    ? ["Every switch that is on is played."]
    : CAUSES.flatMap(([cause, title]) =>
        listed(
          title,
          unplayed
            .filter((each) => each.cause === cause)
            .map(({ name, rival }) => (rival ? `${name} (gives way to ${rival})` : name)),
        ),
      );

export const readBbaCard = (text: string, name: string): Result<Loaded> =>
  flatMap(bbsaSettings(text), ({ base }) =>
    map(({ system, unplayed }: BbsaReading) => ({ spec: specOf(system, base), remarks: unplayedInWords(unplayed) }))(
      readBbsa(text, name),
    ),
  );

const unsaidInWords = (unsaid: readonly string[]): readonly string[] => {
  const matches = (pattern: RegExp, say: (...parts: string[]) => string): readonly string[] =>
    unsaid.flatMap((each) => [pattern.exec(each)].flatMap((found) => (found ? say(...found.slice(1)) : [])));
  return [
    ...listed("A BBA card cannot hold", [
      ...matches(/^with (.*)/, (id) => (id === "notes" ? "your notes" : nameOf(id))),
      ...matches(
        /^(.*)\.(\w+) = (.*)/,
        (id, name, value) =>
          `${nameOf(id)}: ${optionName(name)} (${value.replace(/^true$/, "on").replace(/^false$/, "off")})`,
      ),
    ]),
    ...listed("It cannot switch off", matches(/^without (.*)/, nameOf)),
  ];
};

export const writeBbaCard = (system: System): Result<{ readonly text: string; readonly remarks: readonly string[] }> =>
  flatMap(writeBbsa(system), ({ text, unsaid }) =>
    right({ text, remarks: unsaid.length === 0 ? ["It holds all your agreements."] : unsaidInWords(unsaid) }),
  );
