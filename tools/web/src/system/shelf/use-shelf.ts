import { lessonTopics } from "@bidbox/dealer";
import type { System } from "@bidbox/router";
import { STANDARD } from "@bidbox/systems/internal";
import { useEffect, useState } from "preact/hooks";
import type { Address, Go, Spec } from "../../address.ts";
import { type Choice, fieldsOf } from "../../choice.ts";
import { UNDEALT } from "../../fields/practise.ts";
import { choiceOf } from "../choosing.ts";
import { currentOf, fieldsIn, playAlike, type Saved, type Shelf, type SystemFields, savedAs } from "./record.ts";
import { changed, redone, undone } from "./steps.ts";
import { type Change, changeShelf, shelfNow } from "./store.ts";

/** The user's systems, and the ways to change them. `what` names a change for Undo. */
export interface Systems {
  readonly shelf: Shelf;
  readonly trouble: string | undefined;
  /** The system on show. */
  readonly shown: Saved;
  /** If it is not, as after an old bookmark, the first change saves it beside the others. */
  readonly isSaved: boolean;
  readonly edit: (what: string, fields: Partial<SystemFields>, draft?: Pick<Saved, "draft">) => Saved;
  readonly choose: (what: string, spec: Spec) => void;
  readonly add: (what: string, saved: Saved) => Saved;
  readonly open: (name: string) => void;
  readonly remove: (what: string) => void;
  readonly undo: () => void;
  readonly redo: () => void;
}

export const BLANK: Saved = { address: fieldsOf({ extends: STANDARD }) };

const teaches = (system: System, topic: string): boolean => lessonTopics(system).some(({ id }) => id === topic);

/** Another system lets go of the practice board, and of a topic that it no longer has. */
const leaving = ({ system, base }: Choice, address: Address, fields: SystemFields): Partial<Address> => {
  if (playAlike(address, fields)) return {};
  // Notes that stay keep the lessons that they bring.
  const before = fields.notes === address.notes ? base : system;
  const losesTopic = teaches(before, address.topic) && !teaches(choiceOf(fields).system, address.topic);
  return { ...UNDEALT, ...(losesTopic && { topic: "Essential" }) };
};

export const useShelf = (choice: Choice, address: Address, go: Go): Systems => {
  const [, redraw] = useState<unknown>();
  useEffect(() => {
    addEventListener("storage", redraw);
    return () => removeEventListener("storage", redraw);
  }, []);
  const { shelf, trouble } = shelfNow();
  const saved = savedAs(shelf, address);
  const shown = saved ?? { address: fieldsIn(address) };
  const { name } = shown.address;
  useEffect(() => {
    if (name !== address.name) go({ name }, "replace");
  }, [name, address.name]);

  const apply = (change: Change): Saved => {
    const next = currentOf(changeShelf(change)) ?? BLANK;
    const fields = fieldsIn(next.address);
    const isSame = fields.name === address.name && playAlike(fields, address);
    go({ ...fields, ...leaving(choice, address, fields) }, isSame ? "replace" : undefined);
    return next;
  };
  const edit: Systems["edit"] = (what, fields, draft) =>
    apply(changed({ what, before: saved, after: { ...shown, address: { ...shown.address, ...fields }, ...draft } }));
  return {
    shelf,
    trouble,
    shown,
    isSaved: saved !== undefined,
    edit,
    choose: (what, spec) => void edit(what, { ...fieldsOf(spec), name }),
    add: (what, after) => apply(changed({ what, after })),
    open: (current) => void apply((each) => ({ ...each, current })),
    remove: (what) => void apply(changed({ what, before: saved })),
    undo: () => void apply(undone),
    redo: () => void apply(redone),
  };
};
