// A partnership's own notes, as its card shows them.
import { type Convention, displayCall, type HandRequest, type Notes, type WrittenTable } from "@bidbox/core";
import { withSymbols } from "@bidbox/core/internal";
import { isNotes, type NotesConvention, type RowLocator, unplayedRows } from "@bidbox/notes/internal";
import { locator, type System } from "@bidbox/router";
import { PLAIN_BOARD, type StandingRule, takingPart } from "@bidbox/router/internal";
import { toUndefined } from "fp-ts/lib/Option.js";
import { agreementsAfter, pluginOf, vulnerabilityAfter } from "./card-agreements.ts";

/** One row of the notes, in their own words. */
export interface CardRow {
  /** Its whole auction, and any seat or vulnerability for which it holds. */
  readonly calls: string;
  readonly words: string;
  /** False if it only explains the call, which the robot never makes. */
  readonly played: boolean;
}

/** One file of a partnership's notes, without its hidden tables. */
export interface CardNotes extends Omit<Notes, "sections"> {
  readonly sections: readonly {
    readonly heading: string;
    readonly prose: readonly string[];
    readonly rows: readonly CardRow[];
  }[];
}

export const UNPLAYED = "(not played by the robot)";

export const notesIn = ({ plugins }: System): NotesConvention | undefined => plugins.find(isNotes);

/** What a rule says, with a mark if nobody but a person would make its call. */
export const sayingOf = ({ terms }: StandingRule, says: string): string =>
  terms.explainsOnly ? `${says} ${UNPLAYED}` : says;

/** The ids of the rules of tables that are played but not printed. */
export const hiddenRules = (system: System): ReadonlySet<string> =>
  new Set(notesIn(system)?.rows.flatMap(({ rule, table }) => (table.isHidden ? [rule] : [])));

const conditionsOf = ({ seats, vulnerable: { us, them } }: WrittenTable): string => {
  const side = (name: string, is: boolean | undefined): readonly string[] =>
    is === undefined ? [] : [`${name} ${is ? "vulnerable" : "not vulnerable"}`];
  const parts = [...(seats.length > 0 ? [`seat ${seats.join(" or ")}`] : []), ...side("we", us), ...side("they", them)];
  return parts.length > 0 ? ` (${parts.join(", ")})` : "";
};

export const cardNotesOf = (system: System): readonly CardNotes[] => {
  const notes = notesIn(system);
  if (!notes) return [];
  const locate: RowLocator = (calls, us, them) =>
    locator(system, { ...PLAIN_BOARD, vulnerable: vulnerabilityAfter(calls, us, them) })(calls);
  const unplayed = new Set(unplayedRows(notes, takingPart(system.plugins), locate));
  return notes.documents.map(({ sections, ...about }) => ({
    ...about,
    sections: sections.map((section) => ({
      heading: section.heading,
      prose: section.prose,
      rows: notes.rows
        .filter((row) => row.section === section && !row.table.isHidden)
        .map((row) => ({
          calls: row.calls + conditionsOf(row.table),
          words: withSymbols(row.words),
          played: !unplayed.has(row),
        })),
    })),
  }));
};

/** A copy made by spreading would work out the convention's lead-ups, which is slow and seldom needed. */
export const withNotes = (convention: Convention, notes: Convention["notes"]): Convention =>
  Object.create(convention, { notes: { value: notes } });

const MOST_EXCEPTIONS = 6;

/** A plugin as it is played under a system's notes: not at all if they take all its calls, or else with the exceptions. */
export const underNotes = (system: System, convention: Convention): readonly Convention[] => {
  const notes = notesIn(system);
  if (!notes || convention.tier === "notes" || convention.tier === "judgement") return [convention];
  const locate = locator(system);
  const requests = convention.constraints(locate);
  const stands = ({ leadUp, call }: HandRequest): boolean =>
    agreementsAfter(system, { calls: leadUp }, (rule) => rule.call === call && pluginOf(rule) === convention.id)
      .length > 0;
  const taken = requests.filter((request) => {
    const situation = toUndefined(locate(request.leadUp));
    return situation && notes.rowsAt(situation).some(({ rule }) => rule.call === request.call) && !stands(request);
  });
  if (taken.length === 0) return [convention];
  if (!requests.some(stands)) return [];
  const calls = [...new Set(taken.map(({ leadUp, call }) => [...leadUp, call].map(displayCall).join(" ")))];
  const listed = `${calls.slice(0, MOST_EXCEPTIONS).join("; ")}${calls.length > MOST_EXCEPTIONS ? "; and more" : ""}`;
  const whenUsed = `${convention.notes.whenUsed} Not where our notes have the call: ${listed}.`.trim();
  return [withNotes(convention, { ...convention.notes, whenUsed })];
};
