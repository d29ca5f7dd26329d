import { type Convention, displayCall, type HandRequest, type Plugin, type TeachingNotes } from "@bidbox/core";
import { lazy } from "@bidbox/core/internal";
import { locator, type System } from "@bidbox/router";
import { type StandingRule, takingPart } from "@bidbox/router/internal";
import { groupBy } from "fp-ts/lib/ReadonlyNonEmptyArray.js";
import { type Agreement, agreementsByRule, callsIn, inBrief, type LeadUp, pluginOf } from "./card-agreements.ts";
import { choicesOf } from "./card-choices.ts";
import { layoutOf, type Spot } from "./card-layout.ts";
import { type CardNotes, cardNotesOf, hiddenRules, notesIn, sayingOf, underNotes, withNotes } from "./card-notes.ts";

/** One rule, with an auction in which it applies. */
export interface RuleReference {
  readonly id: string;
  readonly name: string;
  readonly description: string;
  readonly example: string;
  readonly category: TeachingNotes["category"];
  readonly source: string;
  /** The agreed hand for the example's last call, and its intent: "6–10 dummy points, 3+ spades; not forcing". */
  readonly range?: string;
  /** The address of a public page about the method. */
  readonly link?: string | undefined;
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
  readonly link?: string | undefined;
  readonly options: readonly { readonly name: string; readonly value: unknown; readonly about: string }[];
}

/** A system's convention card and notes. */
export interface Card {
  readonly version: 1;
  readonly system: string;
  /** The system's name, with any changes made to the system of that name. */
  readonly title: string;
  /** The partnership's own notes, if it has any. */
  readonly notes?: readonly CardNotes[];
  /** The opening in a suit for each shape that leaves a choice, such as 4-4-4-1. */
  readonly openings: readonly { readonly calls: string; readonly shapes: readonly string[] }[];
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
  link: notes.link,
  options: Object.entries(options).map(([key, value]) => ({ name: key, value, about: optionNotes[key] ?? "" })),
});

/** Each rule that stands after one of its plugin's lead-ups, or in one of the printed card's auctions. */
const referencesFor = (system: System, conventions: readonly Convention[]): readonly RuleReference[] => {
  const found = new Map<string, Agreement & { readonly leadUp: LeadUp; readonly aside: string }>();
  const hidden = hiddenRules(system);
  const add = (leadUp: LeadUp, isWanted: (rule: StandingRule) => boolean, aside = ""): void => {
    const isNew = ({ id }: StandingRule): boolean => !found.has(id) && !hidden.has(id);
    for (const agreement of agreementsByRule(system, leadUp, (rule) => isNew(rule) && isWanted(rule)))
      found.set(agreement.rule.id, { ...agreement, leadUp, aside });
  };
  const agreed = new Set(conventions.flatMap(({ id, tier }) => (tier === "judgement" ? [] : [id])));
  const addSpot = ([auction, , note, alerts]: Spot): void =>
    add(
      { calls: callsIn(auction), alerts },
      (rule) => agreed.has(pluginOf(rule)),
      alerts && note && `against ${note}: `,
    );
  const spots = layoutOf(system).flatMap(([, some]) => some);
  // An example is an everyday auction if it can be, and one in which the opponents have a method of their own if it must.
  spots.filter(([, , , alerts]) => !alerts).forEach(addSpot);
  const byAuction = groupBy(({ leadUp }: HandRequest) => JSON.stringify(leadUp));
  for (const { id, constraints } of conventions)
    for (const requests of Object.values(byAuction(constraints(locator(system)))))
      if (requests.some(({ rule }) => !found.has(rule)))
        add({ calls: requests[0].leadUp }, (rule) => pluginOf(rule) === id);
  spots.filter(([, , , alerts]) => alerts).forEach(addSpot);
  return conventions.flatMap(({ id, name, notes }) =>
    [...found.values()]
      .filter(({ rule }) => rule.id === `${id}/${rule.name}`)
      .map(({ leadUp, aside, rule, ...declared }) => ({
        id: rule.id,
        name: `${name}: ${rule.name}`,
        description: sayingOf(rule, rule.says),
        example: [...leadUp.calls, rule.call].map(displayCall).join(" "),
        category: notes.category,
        source: notes.source,
        range: `${aside}${inBrief(declared)}`,
        link: notes.link,
      })),
  );
};

/** A system's name, which is never that of a preset that it has changed. */
export const titleOf = ({ name, changes = [] }: System): string =>
  changes.length === 0 ? name : `${name}, changed (${changes.join(", ")})`;

/** The plugins that take part and have notes, each with those that are true in this system. */
export const conventionsOf = (system: System): readonly Convention[] => {
  const plugins = takingPart(system.plugins);
  return plugins
    .filter((plugin: Plugin): plugin is Convention => "notesAmong" in plugin)
    .map((convention) =>
      withNotes(
        convention,
        convention.notesAmong((id) => plugins.some((plugin) => plugin.id === id)),
      ),
    )
    .flatMap((convention) => underNotes(system, convention));
};

/**
 * Generates a system's card from its plugins. One without notes has no entry, nor has a convention whose calls the
 * partnership's notes have all taken. `system` is the bare name, and `title` adds the changes to an unnamed preset.
 */
export const cardOf = (system: System): Card => {
  const place = ({ notes, tier }: Convention): number =>
    2 * CATEGORIES.indexOf(notes.category) + Number(tier !== "natural");
  const conventions = conventionsOf(system).toSorted((a, b) => place(a) - place(b));
  // Reading every rule takes a second or so, which a page that shows only the notes need not spend.
  const references = lazy(() => referencesFor(system, conventions));
  return {
    version: 1,
    system: system.name,
    title: titleOf(system),
    ...(notesIn(system) && { notes: cardNotesOf(system) }),
    get openings() {
      return choicesOf(system).map(({ calls, shapes }) => ({ calls: calls.map(displayCall).join(" or "), shapes }));
    },
    conventions: Object.fromEntries(
      conventions.filter(({ tier }) => tier !== "notes").map((convention) => [convention.name, entryFor(convention)]),
    ),
    get rules() {
      return Object.fromEntries(
        CATEGORIES.map((category) => [category, references().filter((rule) => rule.category === category)]),
      );
    },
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
