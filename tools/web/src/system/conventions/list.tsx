import type { System } from "@bidbox/router";
import { Fragment, type JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Editor } from "../editor.ts";
import { idsIn, isBuiltIn } from "../specs.ts";
import { Fault } from "./fault.tsx";
import { groupedConventions, type Item, isFound } from "./groups.ts";
import { keyOf, Switch } from "./item.tsx";
import { remarksOn } from "./relations.ts";

const plays = (system: System, id: string): boolean => system.plugins.some((plugin) => plugin.id === id);

export const Conventions = (editor: Editor): JSX.Element => {
  const { system, base, spec, asked, fault } = editor.choice;
  const [sought, seek] = useState("");
  const [isOursOnly, setOursOnly] = useState(false);
  const [touched, setTouched] = useState<HTMLInputElement>();
  // They are slow to work out, and neither a name nor notes bear on them.
  const remarks = useMemo(() => remarksOn(base), [JSON.stringify({ ...spec, name: "", notes: "" })]);
  const ids = idsIn(asked);
  const about = (id: string): string =>
    plays(system, id) && !plays(base, id) && !ids.includes(id)
      ? "Played, because your notes name it."
      : remarks(id).join(" ");
  // A switch stays while it is in use, so that it does not vanish from under the focus.
  const isOffered = (item: Item): boolean =>
    keyOf(item) === touched?.name || item.plugins.some(({ id }) => ids.includes(id) || !(isOursOnly || isBuiltIn(id)));
  const groups = groupedConventions()
    .map(([title, items]) => [title, items.filter((item) => isOffered(item) && isFound(sought, title, item))] as const)
    .filter(([, items]) => items.length > 0);
  // It follows the switch that was last used, so that it is one Tab away.
  const alert = fault && <Fault {...editor} onMended={() => touched?.focus()} />;
  const isTouchedShown = groups.some(([, items]) => items.some((item) => keyOf(item) === touched?.name));
  const found = groups.flatMap(([, items]) => items).length;
  return (
    <section class="panel" aria-label="Conventions">
      <h2>Conventions</h2>
      <div class="controls">
        <input
          type="search"
          aria-label="Find a convention"
          placeholder="Find a convention"
          value={sought}
          onInput={({ currentTarget }) => seek(currentTarget.value)}
        />
        <div class="switch">
          <label>
            <input type="checkbox" checked={isOursOnly} onChange={() => setOursOnly(!isOursOnly)} />
            Only those we play
          </label>
        </div>
      </div>
      <p role="status">{sought.trim() !== "" && (found === 0 ? "No convention matches." : `${found} found.`)}</p>
      {!isTouchedShown && alert}
      <div class="groups">
        {groups.map(([title, items]) => (
          <fieldset key={title} onChange={({ target }) => target instanceof HTMLInputElement && setTouched(target)}>
            <legend>{title}</legend>
            {items.map((item) => (
              <Fragment key={keyOf(item)}>
                <Switch {...editor} item={item} ids={ids} about={about} />
                {touched?.name === keyOf(item) && alert}
              </Fragment>
            ))}
          </fieldset>
        ))}
      </div>
    </section>
  );
};
