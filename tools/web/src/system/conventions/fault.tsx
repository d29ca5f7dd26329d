import type { JSX } from "preact";
import type { Editor } from "../editor.ts";
import { adding, idsIn, inWords, isBuiltIn, lackedBy, nameOf, pluginOf } from "../specs.ts";
import { play, without } from "./switching.ts";

type Way = readonly [label: string, take: () => void];

const waysOut = (editor: Editor): readonly Way[] => {
  const { asked, stranded, clashing = [] } = editor.choice;
  const { shelf, shown, isSaved, undo } = editor.systems;
  const ids = idsIn(asked);
  const drop = (gone: readonly string[]): Way => [
    `Drop ${inWords(gone.map(nameOf))}`,
    () => play(editor, without(asked, gone)),
  ];
  const lacked = [...new Set(ids.flatMap((id) => lackedBy(id, ids)))];
  const last = shelf.past.at(-1);
  const canUndo = isSaved && last?.before !== undefined && last.after?.address.name === shown.address.name;
  return [
    ...(stranded.length > 0 ? [drop(stranded)] : []),
    ...(lacked.length > 0
      ? [[`Play ${inWords(lacked.map(nameOf))}`, () => play(editor, adding(ids, lacked))] as const]
      : []),
    ...clashing.filter((id) => pluginOf(id)?.tier === "convention" && !isBuiltIn(id)).map((id) => drop([id])),
    ...(stranded.length === 0 && canUndo ? [["Undo the last change", undo] as const] : []),
  ];
};

/** What keeps the switches from being played as they stand. No way out touches more than it names. */
export const Fault = ({ onMended, ...editor }: Editor & { onMended: () => void }): JSX.Element => (
  <div class="panel error fault" role="alert">
    <p>{editor.choice.fault}</p>
    <div class="controls">
      {waysOut(editor).map(([label, take]) => (
        <button
          type="button"
          onClick={() => {
            take();
            onMended();
          }}
        >
          {label}
        </button>
      ))}
    </div>
  </div>
);
