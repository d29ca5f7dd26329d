import { type Convention, option, type Range } from "@bidbox/core";
import { notrumpClashes } from "@bidbox/systems";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Suited } from "../table.tsx";
import { conventionsIn } from "./conventions/relations.ts";
import type { Editor } from "./editor.ts";
import { Experience } from "./experience.tsx";
import { optionName, valueIn, withOption } from "./option-values.ts";

const COUNTS = Array.from({ length: 41 }, (_, count) => count);

interface Field<A> {
  readonly label: string;
  readonly value: A;
  readonly set: (value: A) => void;
}

const Count = ({ label, value, set }: Field<number>): JSX.Element => (
  <select aria-label={label} value={value} onChange={(event) => set(Number(event.currentTarget.value))}>
    {COUNTS.map((count) => (
      <option value={count}>{count}</option>
    ))}
  </select>
);

/** One end pushes the other, so a range is never back to front. */
const Between = ({ label, value: [low, high], set }: Field<Range>): JSX.Element => (
  <span>
    <Count label={`${label}, from`} value={low} set={(from) => set([from, Math.max(from, high)])} /> to{" "}
    <Count label={`${label}, to`} value={high} set={(to) => set([Math.min(low, to), to])} />
  </span>
);

const Control = ({ label, value, set, kind }: Field<unknown> & { readonly kind: string }): JSX.Element => {
  if (typeof value === "boolean")
    return <input type="checkbox" aria-label={label} checked={value} onChange={() => set(!value)} />;
  if (typeof value === "number") return <Count label={label} value={value} set={set} />;
  if (option.range.is(value)) return <Between label={label} value={value} set={set} />;
  // The name of a choice's codec lists its values, in quotes.
  return (
    <select aria-label={label} value={String(value)} onChange={(event) => set(event.currentTarget.value)}>
      {Array.from(kind.matchAll(/"(.+?)"/g), ([, choice = ""]) => (
        <option value={choice}>{choice.replaceAll("-", " ")}</option>
      ))}
    </select>
  );
};

const isOpenings = ({ tier, notes }: Convention): boolean => tier === "natural" && notes.category === "Opening Bids";
const placeOf = (plugin: Convention): number => (isOpenings(plugin) ? 0 : plugin.tier === "convention" ? 2 : 1);

/** Its controls are drawn only while it is open: in all they have some two thousand entries. */
const Fold = (props: {
  name: string;
  isChanged: boolean;
  startsOpen: boolean;
  children: ComponentChildren;
}): JSX.Element => {
  const [isOpen, setOpen] = useState(props.startsOpen);
  return (
    <details open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {props.name} {props.isChanged && <small class="faint">changed</small>}
      </summary>
      {isOpen && props.children}
    </details>
  );
};

export const Options = ({ choice: { base: system, asked }, systems: { choose } }: Editor): JSX.Element => {
  const plugins = conventionsIn(system.plugins).filter(({ options }) => Object.keys(options).length > 0);
  return (
    <section class="panel" aria-label="Options">
      <h2>Options</h2>
      <Experience asked={asked} choose={choose} />
      <div role="status">
        {notrumpClashes(system).map(({ message }) => (
          <p class="remark">These ranges cannot be played together: {message}.</p>
        ))}
      </div>
      {plugins
        .toSorted((a, b) => placeOf(a) - placeOf(b))
        .map((plugin) => (
          <Fold
            key={plugin.id}
            name={plugin.name}
            isChanged={plugin.id in (asked.options ?? {})}
            startsOpen={isOpenings(plugin)}
          >
            {Object.entries(plugin.optionsCodec.props).map(([name, codec]) => (
              <div class="option" key={name}>
                <span>
                  {optionName(name)}
                  <small class="faint">
                    <Suited text={plugin.optionNotes[name] ?? ""} />
                  </small>
                </span>
                <Control
                  label={`${plugin.name}: ${optionName(name)}`}
                  kind={codec.name}
                  value={asked.options?.[plugin.id]?.[name] ?? valueIn(plugin, name)}
                  set={(value) =>
                    choose(`Set ${plugin.name}: ${optionName(name)}`, withOption(asked, plugin.id, name, value))
                  }
                />
              </div>
            ))}
          </Fold>
        ))}
    </section>
  );
};
