import { failure } from "@bidbox/core/internal";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { type Editor, isWhole } from "../editor.ts";
import { LoadButton } from "./load-button.tsx";
import { download, printCard } from "./output.ts";
import { writeSystemFile } from "./system-file.ts";
import type { FileDesk } from "./use-files.ts";

const AT_ODDS = "It holds your switches as they stand. The commands will refuse it until they work together.";
const NO_DRAFT = "It does not hold the draft of your notes. Play the notes first, or save them by themselves.";

export const Files = ({ choice, systems, files: { said, say, load } }: Editor & { files: FileDesk }): JSX.Element => {
  const { system, asked, fault } = choice;
  const status = useRef<HTMLDivElement>(null);
  // A file may be dropped far down the page.
  useEffect(() => {
    if (said.length > 0) status.current?.scrollIntoView({ block: "nearest" });
  }, [said]);
  const stem = asked.name ?? asked.extends ?? "system";
  const saveSystem = async (): Promise<void> => {
    const text = await writeSystemFile(asked);
    if (isLeft(text)) return say([`Nothing was saved. ${text.left.message}`]);
    download(`${stem}.json`, text.right);
    say([`Saved ${stem}.json.`, ...(fault ? [AT_ODDS] : []), ...(systems.shown.draft ? [NO_DRAFT] : [])]);
  };
  const saveCard = async (): Promise<void> => {
    const card = await import("./bba-card.ts").then(
      ({ writeBbaCard }) => writeBbaCard(system),
      () => failure("bad-file", "Check your connection, and reload."),
    );
    if (isLeft(card)) return say([`Nothing was saved. ${card.left.message}`]);
    download(`${stem}.bbsa`, card.right.text);
    say([`Saved ${stem}.bbsa.`, ...card.right.remarks]);
  };
  return (
    <>
      <div class="controls">
        <button type="button" class="primary" disabled={!isWhole(choice)} onClick={() => printCard(system)}>
          Print the card
        </button>
        <button type="button" onClick={() => void saveSystem()}>
          Save to a file
        </button>
        <button type="button" disabled={!isWhole(choice)} onClick={() => void saveCard()}>
          Save as a BBA card
        </button>
        <LoadButton label="Load a file" accept=".json,.jsonc,.bbsa,.bml,.txt" load={load} />
      </div>
      <div ref={status} role="status" class={said.length > 0 ? "remark" : ""}>
        {said.map((line) => (
          <p>{line}</p>
        ))}
      </div>
      <p class="faint">
        Practise and Analyse use the open system. Load or drop a system (.json), a BBA card (.bbsa) or notes (.bml).
      </p>
    </>
  );
};
