import { type Convention, displayCall, type Plugin, type TeachingNotes } from "@bidbox/core";
import { locator, type System } from "@bidbox/router";
import { rulesAfter } from "@bidbox/router/internal";
import { isRight } from "fp-ts/lib/Either.js";

/** One rule, with an auction in which it applies. */
export interface RuleReference {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly example: string;
  readonly category: TeachingNotes["category"];
  readonly source: string;
}

/** One plugin's notes, under the field names of a convention_descriptions.json file. */
export interface CardEntry {
  readonly id: string;
  readonly name: string;
  readonly level: TeachingNotes["level"];
  readonly background: string;
  readonly when_used: string;
  readonly how_it_works: string;
  readonly responder_actions: string;
  readonly opener_actions: string;
  readonly options: readonly { readonly name: string; readonly value: unknown; readonly about: string }[];
}

/** A system's convention card and notes. */
export interface Card {
  readonly version: 1;
  readonly system: string;
  /** By name. */
  readonly conventions: Readonly<Record<string, CardEntry>>;
  /** By category. */
  readonly rules: Readonly<Record<string, readonly RuleReference[]>>;
}

const CATEGORIES: readonly TeachingNotes["category"][] = [
  "Opening Bids",
  "Responses",
  "Rebids",
  "Overcalls",
  "Conventions",
];

const entryFor = ({ id, name, notes, options, optionNotes }: Convention): CardEntry => ({
  id,
  name,
  level: notes.level,
  background: notes.background,
  when_used: notes.whenUsed,
  how_it_works: notes.howItWorks,
  responder_actions: notes.responderActions,
  opener_actions: notes.openerActions,
  options: Object.entries(options).map(([key, value]) => ({ name: key, value, about: optionNotes[key] ?? "" })),
});

const referencesFor = (system: System, { name, notes, constraints }: Convention): readonly RuleReference[] => {
  const references = new Map<string, RuleReference>();
  for (const { rule: id, leadUp, call } of constraints(locator(system))) {
    const standing = references.has(id)
      ? undefined
      : rulesAfter(system, { dealer: "N", vulnerable: "None", calls: leadUp });
    const rule =
      standing && isRight(standing) ? standing.right.find((each) => each.id === id && each.call === call) : undefined;
    if (rule)
      references.set(id, {
        id,
        name: `${name}: ${rule.name}`,
        description: rule.says,
        example: [...leadUp, call].map(displayCall).join(" "),
        category: notes.category,
        source: notes.source,
      });
  }
  return [...references.values()];
};

/** Generates a system's card from its plugins. One without notes has no entry. */
export const cardOf = (system: System): Card => {
  const place = ({ notes, tier }: Convention): number =>
    2 * CATEGORIES.indexOf(notes.category) + Number(tier !== "natural");
  const conventions = system.plugins
    .filter((plugin: Plugin): plugin is Convention => "notes" in plugin)
    .sort((a, b) => place(a) - place(b));
  const references = conventions.flatMap((convention) => referencesFor(system, convention));
  return {
    version: 1,
    system: system.name,
    conventions: Object.fromEntries(conventions.map((convention) => [convention.name, entryFor(convention)])),
    rules: Object.fromEntries(
      CATEGORIES.map((category) => [category, references.filter((rule) => rule.category === category)]),
    ),
  };
};

/** An entry's notes, each under its heading. */
export const notesOf = (entry: CardEntry): readonly (readonly [heading: string, text: string])[] => [
  ...(
    [
      ["Background", entry.background],
      ["When", entry.when_used],
      ["How", entry.how_it_works],
      ["Opener", entry.opener_actions],
      ["Responder", entry.responder_actions],
    ] as const
  ).filter(([, text]) => text !== ""),
  ...entry.options.map(
    ({ name, value, about }) =>
      [`${name} = ${Array.isArray(value) ? value.join("–") : String(value)}`, `${about}.`] as const,
  ),
];

/** A card as plain text or Markdown. */
export const formatCard = (card: Card, format: "text" | "markdown"): string => {
  const heading = (depth: number, text: string): string =>
    format === "markdown"
      ? `${"#".repeat(depth)} ${text}\n`
      : `${text}\n${(depth === 1 ? "=" : "-").repeat(text.length)}`;
  const item = (label: string, text: string): string =>
    format === "markdown" ? `- **${label}:** ${text}` : `  ${label}: ${text}`;
  return [
    heading(1, `Convention card: ${card.system}`),
    ...Object.values(card.conventions).flatMap((entry) => [
      "",
      heading(2, `${entry.name} (${entry.level})`),
      ...notesOf(entry).map(([label, text]) => item(label, text)),
    ]),
    ...Object.entries(card.rules).flatMap(([category, rules]) => [
      "",
      heading(2, `Rules: ${category}`),
      ...rules.map(({ example, description, id }) => item(example, `${description} (${id})`)),
    ]),
    "",
  ].join("\n");
};
