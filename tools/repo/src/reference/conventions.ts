import type { Convention, Result } from "@bidbox/core";
import { convention as experience } from "@bidbox/experience";
import { convention as lookAhead } from "@bidbox/look-ahead";
import { catalogue, preset, presetNames } from "@bidbox/systems";
import { isLeft } from "fp-ts/lib/Either.js";
import { code, page, table } from "./markdown.ts";

const sure = <A>(result: Result<A>): A => {
  if (isLeft(result)) throw new Error(result.left.message);
  return result.right;
};

/** These have no rules, and so are not in the catalogue. */
const CHOOSERS = [experience, lookAhead];

const PRESETS = presetNames.map((name) => ({ name, plugins: sure(preset(name)).plugins }));

const valueOf = (value: unknown): string => [value].flat().join("-");

const presetsWith = (id: string): string => {
  const some = PRESETS.filter(({ plugins }) => plugins.some((plugin) => plugin.id === id)).map(({ name }) => name);
  const others = presetNames.filter((name) => !some.includes(name));
  if (others.length === 0) return "All";
  return others.length < some.length ? `All but ${others.join(", ")}` : some.join(", ");
};

const rivalsOf = ({ id, settles = [] }: Convention): readonly string[] =>
  catalogue
    .filter((other) => other.id !== id && other.settles?.some((question) => settles.includes(question)))
    .map((other) => other.id);

const conventionRow = (plugin: Convention): readonly string[] => [
  code(plugin.id),
  plugin.name,
  presetsWith(plugin.id),
  ...[rivalsOf(plugin), plugin.requires ?? [], plugin.needs ?? []].map((ids) => ids.join(", ")),
];

const optionRows = (plugin: Convention): readonly (readonly string[])[] =>
  Object.entries(plugin.options).map(([name, usual]) => {
    const kind = plugin.optionsCodec.props[name]?.name ?? "";
    const choices = kind.match(/(?<=")[^" ]+(?=")/g) ?? [];
    const others = typeof usual === "boolean" ? [!usual] : choices.filter((choice) => choice !== usual);
    const inWords = (value: unknown): string => {
      const note = sure(plugin.configure({ [name]: value })).optionNotes[name];
      return code(valueOf(value)) + (value === usual || note !== plugin.optionNotes[name] ? `: ${note}` : "");
    };
    const otherwise = Array.isArray(usual) ? "Another range" : kind.replace(/^a/, "A");
    return [code(`${plugin.id}.${name}`), inWords(usual), others.map(inWords).join(". ") || otherwise];
  });

const presetSection = ({ name, plugins }: (typeof PRESETS)[number]): readonly string[] => {
  const changed = plugins.flatMap((plugin) => {
    const usual = new Map(
      Object.entries([...catalogue, ...CHOOSERS].find(({ id }) => id === plugin.id)?.options ?? {}),
    );
    return Object.entries((plugin as Partial<Convention>).options ?? {})
      .filter(([option, value]) => valueOf(value) !== valueOf(usual.get(option)))
      .map(([option, value]) => code(`${plugin.id}.${option}=${valueOf(value)}`));
  });
  return [
    `### ${name}`,
    `Plays ${plugins.map(({ id }) => id).join(", ")}.`,
    ...(changed.length > 0 ? [`Sets ${changed.join(", ")}.`] : []),
  ];
};

export const conventionsPage = (): string =>
  page(
    "Conventions",
    "Add one with `--with ID`; `bidbox card --with ID` says how it is played. [Choosing a system](../systems.md) has examples.",
    "A convention replaces its rivals and brings what it requires. It is not played in a system that lacks what it needs.",
    table(["Id", "Name", "In the presets", "Rivals", "Requires", "Needs"], catalogue.map(conventionRow)),
    "## Options",
    "Set one with `--set ID.OPTION=VALUE`. A range is `12-14` there, and `[12, 14]` in JSON.",
    table(["Option", "Default", "Or"], catalogue.flatMap(optionRows)),
    "[Experience](../training.md) and the [look-ahead](../look-ahead.md) choose among the conventions' calls. Their options are:",
    table(
      ["Option", "Default"],
      CHOOSERS.flatMap(({ id, options }) =>
        Object.entries(options).map(([name, value]) => [code(`${id}.${name}`), code(valueOf(value))]),
      ),
    ),
    "## Presets",
    ...PRESETS.flatMap(presetSection),
  );
