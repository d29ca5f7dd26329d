import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { useDrop } from "../arriving.ts";

/** What has been typed and not yet sent, which starts afresh when the address changes it. */
const useDraft = (
  sent: string,
): readonly [string, (event: JSX.TargetedInputEvent<HTMLTextAreaElement | HTMLInputElement>) => void] => {
  const [draft, setDraft] = useState({ sent, typed: sent });
  if (draft.sent !== sent) setDraft({ sent, typed: sent });
  return [draft.sent === sent ? draft.typed : sent, (event) => setDraft({ sent, typed: event.currentTarget.value })];
};

interface Props {
  readonly text: string;
  readonly calls: string;
  readonly onSubmit: (text: string, calls: string) => void;
  readonly onFiles: (files: readonly File[]) => void;
  readonly children: ComponentChildren;
}

export const Entry = ({ onSubmit, onFiles, children, ...sent }: Props): JSX.Element => {
  const [[text, typeText], [calls, typeCalls]] = [useDraft(sent.text), useDraft(sent.calls)];
  const isOver = useDrop((arrivals) => void arrivals.then((all) => onFiles(all.map(({ file }) => file))));
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit(text, calls);
  };
  const pick = ({ currentTarget: input }: JSX.TargetedEvent<HTMLInputElement>): void => {
    onFiles([...(input.files ?? [])]);
    // Or else picking the same file again would do nothing.
    input.value = "";
  };
  return (
    <form class={isOver ? "panel entry dropping" : "panel entry"} onSubmit={submit}>
      <div class="typed">
        <div>
          <label for="cards">Paste a hand, a deal, PBN, LIN or a handviewer link</label>
          <textarea
            id="cards"
            rows={2}
            value={text}
            onInput={typeText}
            spellcheck={false}
            placeholder="AQ63.K74.K74.QT3"
          />
        </div>
        <div>
          <label for="calls">The auction so far</label>
          <input
            id="calls"
            value={calls}
            onInput={typeCalls}
            spellcheck={false}
            autocomplete="off"
            placeholder="1NT-2C-2H"
          />
        </div>
      </div>
      {children}
      <div class="controls">
        <button type="submit" class="primary">
          Analyse it
        </button>
        <label class="file-picker">
          Open a file
          <input type="file" onChange={pick} />
        </label>
        <span class="aside">or drop a PBN or LIN file here. It stays on your device.</span>
      </div>
    </form>
  );
};
