// The text of the notes, beside the report on it.
import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Spec } from "../../address.ts";
import { download } from "../files/output.ts";
import { type Draft, fileFor, isBlank, mainsAmong } from "./draft.ts";
import { Report } from "./report.tsx";
import { useCheck } from "./use-check.ts";
import type { Drafting } from "./use-draft.ts";

const EXAMPLE = `For example:

1M-
3C = !7-9 HCP, 4+M
  3M = MIN, S/O
  4M = MAX`;

const HELP =
  "Write only what you play differently, in BML: the auction so far, then each call, “=” and the hand. Indent the replies. A blank line ends a table.";

const selectLine = (area: HTMLTextAreaElement, line: number): void => {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  area.scrollTo(0, Number.parseFloat(getComputedStyle(area).lineHeight) * (line - 3));
};

const FileChoice = (props: { label: string; value: string; paths: readonly string[]; set: (path: string) => void }) =>
  props.paths.length > 1 && (
    <label>
      {props.label}{" "}
      <select value={props.value} onChange={({ currentTarget }) => props.set(currentTarget.value)}>
        {props.paths.toSorted().map((path) => (
          <option value={path}>{path}</option>
        ))}
      </select>
    </label>
  );

export const Writer = ({ spec, draft, write }: { spec: Spec; draft: Draft; write: Drafting["write"] }): JSX.Element => {
  const { main, texts } = draft;
  const area = useRef<HTMLTextAreaElement>(null);
  const [place, setPlace] = useState<{ readonly file: string; readonly line?: number }>();
  useEffect(() => {
    if (area.current && place?.line) selectLine(area.current, place.line);
  }, [place]);
  const file = (place && fileFor(texts, place.file)) ?? main;
  const text = texts.get(file) ?? "";
  const { checked, isFresh } = useCheck(spec, draft);
  // Neither is worked out again at a keystroke.
  const mains = useMemo(() => [...new Set([main, ...mainsAmong(texts)])], [main, texts.size, checked]);
  const report = useMemo(
    () => <Report checked={checked} main={main} goTo={(path, line) => setPlace({ file: path, line })} />,
    [checked, main],
  );
  const start = (path: string): void => {
    write({ ...draft, main: path }, `Started the notes from ${path}`);
    setPlace(undefined);
  };
  return (
    <div class="columns">
      <div>
        <div class="controls">
          <FileChoice label="Main file" value={main} paths={mains} set={start} />
          <FileChoice label="Show" value={file} paths={[...texts.keys()]} set={(path) => setPlace({ file: path })} />
        </div>
        <textarea
          ref={area}
          aria-label="Text of the notes"
          aria-describedby="notes-help"
          rows={14}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          placeholder={EXAMPLE}
          value={text}
          onInput={({ currentTarget }) => write({ ...draft, texts: new Map([...texts, [file, currentTarget.value]]) })}
        />
        <div class="controls">
          <button type="button" disabled={text === ""} onClick={() => download(file.replace(/.*\//, ""), `${text}\n`)}>
            Save this text
          </button>
        </div>
      </div>
      <section aria-label="Report on the notes" aria-busy={checked !== undefined && !isFresh}>
        <p class="faint" id="notes-help">
          {HELP}
        </p>
        {!checked && !isBlank(draft) && <p>Checking the rows…</p>}
        {report}
      </section>
    </div>
  );
};
