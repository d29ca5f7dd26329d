import type { JSX } from "preact";
import type { ViewProps } from "../address.ts";
import type { Choice } from "../choice.ts";
import { CardPanel } from "./card-panel.tsx";
import { Conventions } from "./conventions/list.tsx";
import { isWhole } from "./editor.ts";
import { Files } from "./files/buttons.tsx";
import { useFiles } from "./files/use-files.ts";
import { NotesPanel } from "./notes/panel.tsx";
import { Options } from "./options.tsx";
import { Picker } from "./shelf/picker.tsx";
import { UndoBar } from "./shelf/undo-bar.tsx";
import { useShelf } from "./shelf/use-shelf.ts";

export const SystemView = ({ choice, address, go }: ViewProps & { readonly choice: Choice }): JSX.Element => {
  const systems = useShelf(choice, address, go);
  const editor = { choice, systems };
  const files = useFiles(editor);
  return (
    <div class={files.isOver ? "system dropping" : "system"}>
      <section class="panel" aria-label="Your system">
        <h2>Your system</h2>
        <Picker {...editor} />
        <Files {...editor} files={files} />
      </section>
      <UndoBar systems={systems} />
      <NotesPanel {...editor} files={files} go={go} />
      <div class="columns agreements">
        <Conventions {...editor} />
        <Options {...editor} />
      </div>
      {isWhole(choice) && <CardPanel system={choice.system} />}
    </div>
  );
};
