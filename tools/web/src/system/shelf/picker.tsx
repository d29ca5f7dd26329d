import { presetNames } from "@bidbox/systems";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NO_PRESET } from "../../choice.ts";
import type { Editor } from "../editor.ts";
import { pluginOf } from "../specs.ts";
import type { Saved } from "./record.ts";
import { BLANK } from "./use-shelf.ts";

export const labelOf = ({ address }: Saved): string => address.name || "My system";

const named = (saved: Saved, name: string): Saved => ({ ...saved, address: { ...saved.address, name } });

/** Keeps what is being typed through redraws, and shows the name that was given in the end. */
const Name = ({ systems: { shown, edit } }: Editor): JSX.Element => {
  const [typed, setTyped] = useState<string>();
  useEffect(() => setTyped(undefined), [shown.address.name]);
  return (
    <label>
      Name{" "}
      <input
        type="text"
        maxLength={60}
        value={typed ?? shown.address.name}
        placeholder="For the card"
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => {
          edit(`Renamed ${labelOf(shown)}`, { name: currentTarget.value.trim() });
          setTyped(undefined);
        }}
      />
    </label>
  );
};

/** The partnership's changes are carried over as they stand, so trying a preset and coming back loses none. */
const Preset = ({ choice: { asked }, systems }: Editor): JSX.Element => {
  const conventions = asked.with?.filter((id) => pluginOf(id)?.tier === "convention").join(" ") ?? "";
  const start = (system: string): unknown =>
    systems.edit(`Started from ${system}, keeping your changes`, {
      system,
      ...(!asked.extends && { on: conventions }),
    });
  return (
    <label>
      Start from{" "}
      <select value={asked.extends ?? NO_PRESET} onChange={({ currentTarget }) => start(currentTarget.value)}>
        {presetNames.map((name) => (
          <option value={name}>{name}</option>
        ))}
        {!asked.extends && <option value={NO_PRESET}>no preset</option>}
      </select>
    </label>
  );
};

export const Picker = (editor: Editor): JSX.Element => {
  const { shelf, shown, isSaved, add, open, remove, edit } = editor.systems;
  const listed = shelf.systems.toSorted((a, b) => labelOf(a).localeCompare(labelOf(b)));
  const label = labelOf(shown);
  const isStray = !isSaved && listed.length > 0;
  return (
    <>
      <div class="controls">
        <label>
          Open{" "}
          <select
            value={listed.indexOf(shown)}
            onChange={({ currentTarget }) => open(listed[Number(currentTarget.value)]?.address.name ?? "")}
          >
            {!isSaved && <option value={-1}>{isStray ? "Not saved" : label}</option>}
            {listed.map((saved, place) => (
              <option value={place}>{labelOf(saved)}</option>
            ))}
          </select>
        </label>
        <button type="button" onClick={() => add("Made a new system", named(BLANK, "New system"))}>
          New
        </button>
        <button type="button" onClick={() => add(`Copied ${label}`, named(shown, `Copy of ${label}`))}>
          Copy
        </button>
        <button type="button" aria-disabled={!isSaved} onClick={() => isSaved && remove(`Deleted ${label}`)}>
          Delete
        </button>
      </div>
      {isStray && (
        <div class="controls remark">
          <p>
            This address shows a system that differs from those you saved. If you change it, it is kept beside them.
          </p>
          <button type="button" onClick={() => edit(`Kept ${label}`, {})}>
            Keep it
          </button>
        </div>
      )}
      <div class="controls">
        <Name {...editor} />
        <Preset {...editor} />
      </div>
    </>
  );
};
