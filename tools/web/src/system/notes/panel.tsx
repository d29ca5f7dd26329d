import { listOf } from "@bidbox/systems/internal";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Go } from "../../address.ts";
import { fieldsOf, withoutNotes } from "../../choice.ts";
import { UNDEALT } from "../../fields/practise.ts";
import { storeNotes } from "../../notes-store.ts";
import { type Editor, isWhole } from "../editor.ts";
import { LoadButton } from "../files/load-button.tsx";
import { printCard } from "../files/output.ts";
import type { FileDesk } from "../files/use-files.ts";
import { inWords } from "../specs.ts";
import { type Draft, isBlank, withFiles } from "./draft.ts";
import { check } from "./use-check.ts";
import { useDraft } from "./use-draft.ts";
import { Writer } from "./writer.tsx";

const TOPIC = "notes";
const UNSTORED = "The draft is not saved: this browser's storage is full or switched off. Use “Save this text”.";
const LOST = "The draft of these notes is no longer in this browser's storage.";

const stateOf = ({ systems: { shown } }: Editor): string => {
  if (shown.draft === undefined) return shown.address.notes ? "These notes are played." : "";
  return `This is a draft, kept as you type. ${shown.address.notes ? "Your earlier notes are" : "No notes are"} played until you choose “Play these notes”.`;
};

export const NotesPanel = ({ files, go, ...editor }: Editor & { files: FileDesk; go: Go }): JSX.Element => {
  const { choice, systems } = editor;
  const { draft, isLost, isUnstored, write } = useDraft(systems);
  const isDraft = systems.shown.draft !== undefined;
  const hasNotes = isDraft || systems.shown.address.notes !== "";
  const [isOpen, setOpen] = useState(hasNotes);
  const [refusal, setRefusal] = useState<{ readonly draft: Draft; readonly message: string }>();
  const [wish, setWish] = useState<"play" | "practise" | "print">();
  const panel = useRef<HTMLElement>(null);
  const latest = useRef(systems);
  latest.current = systems;
  useEffect(() => setOpen(isOpen || hasNotes), [hasNotes]);

  useEffect(() => {
    if (!files.notes || !draft) return;
    const paths = [...files.notes.keys()];
    write(
      withFiles(draft, files.notes),
      `Loaded ${paths.length > 2 ? `${paths.length} files of notes` : inWords(paths)}`,
    );
    files.onNotesTaken();
    setOpen(true);
    panel.current?.scrollIntoView();
  }, [files.notes, draft]);

  const play = async (wanted: Draft, signal: AbortSignal): Promise<void> => {
    const checked = await check(choice.spec, wanted, signal);
    const key = isLeft(checked) ? checked : await storeNotes(checked.right.notes);
    if (signal.aborted) return;
    if (!isLeft(key)) return void latest.current.edit("Played the notes", { notes: key.right }, { draft: undefined });
    setRefusal({ draft: wanted, message: `The notes are not played. ${key.left.message}` });
    setWish(undefined);
  };
  // A draft is played before it is practised or printed. Typing meanwhile starts that afresh, so no keystroke is left out.
  useEffect(() => {
    const wanted = new AbortController();
    if (wish && isDraft && draft) void play(draft, wanted.signal);
    else if (wish && !isDraft && (isWhole(choice) || choice.fault || choice.lack)) {
      setWish(undefined);
      if (wish === "practise") go({ view: "practise", topic: TOPIC, seed: "", ...UNDEALT });
      if (wish === "print" && isWhole(choice)) printCard(choice.system);
    }
    return () => wanted.abort();
  }, [wish, isDraft, draft, choice]);

  const canPlay = draft !== undefined && !isBlank(draft);
  const action = (label: string, isOn: boolean, act: () => void, kind = ""): JSX.Element => (
    <button type="button" class={kind} aria-disabled={!isOn} onClick={() => isOn && act()}>
      {label}
    </button>
  );
  const remove = (): unknown =>
    systems.edit("Removed the notes", fieldsOf(withoutNotes(choice.asked)), { draft: undefined });
  const troubles = [isUnstored && isDraft && UNSTORED, isLost && LOST, refusal?.draft === draft && refusal?.message];
  return (
    <section ref={panel} class="panel own-notes" aria-label="Your notes">
      <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          Your notes <small class="faint">Write, paste or load your own agreements</small>
        </summary>
        {isOpen && (
          <>
            <div class="controls">
              {action("Play these notes", isDraft && canPlay, () => setWish("play"), isDraft ? "primary" : "")}
              {action("Practise them", canPlay, () => setWish("practise"))}
              {action("Print them with the card", canPlay && !choice.fault, () => setWish("print"))}
              <LoadButton label="Load notes" accept=".bml,.txt" load={files.load} />
              <LoadButton label="Load a folder" load={files.load} />
              {hasNotes && action("Remove the notes", true, remove)}
            </div>
            <p role="status">{wish ? "Reading the notes…" : stateOf(editor)}</p>
            {troubles.filter(Boolean).map((trouble) => (
              <p class="remark trouble" role="alert">
                {trouble}
              </p>
            ))}
            {draft && listOf(draft.beneath).length > 0 && <p>Other notes from your system file lie beneath these.</p>}
            {draft && <Writer spec={choice.spec} draft={draft} write={write} />}
          </>
        )}
      </details>
    </section>
  );
};
