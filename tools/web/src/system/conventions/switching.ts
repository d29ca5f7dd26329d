// What a switch does to a system, and that in words.
import { catalogue } from "@bidbox/systems";
import { withRequired } from "@bidbox/systems/internal";
import type { Spec } from "../../address.ts";
import type { Editor } from "../editor.ts";
import { adding, idsIn, inWords, nameOf, playing } from "../specs.ts";

/** Makes the system play just these plugins, and names all that comes and goes. */
export const play = ({ choice: { asked }, systems }: Editor, ids: readonly string[]): void => {
  const before = idsIn(asked);
  const [added, dropped] = [ids.filter((id) => !before.includes(id)), before.filter((id) => !ids.includes(id))].map(
    (some) => inWords(some.map(nameOf)),
  );
  const what = added ? `Added ${added}${dropped && `, in place of ${dropped}`}` : `Dropped ${dropped}`;
  systems.choose(what, playing(asked, ids));
};

export const without = (spec: Spec, gone: readonly string[]): readonly string[] =>
  idsIn(spec).filter((id) => !gone.includes(id));

/** A rival comes with what it is built on, since the one that it replaces may have stood in for that. */
export const withRival = (spec: Spec, id: string): readonly string[] => {
  const ids = idsIn(spec);
  const among = (some: readonly string[]): typeof catalogue => catalogue.filter((plugin) => some.includes(plugin.id));
  const chosen = withRequired(among([id]), among(ids), catalogue).map((plugin) => plugin.id);
  return adding(ids, chosen);
};
