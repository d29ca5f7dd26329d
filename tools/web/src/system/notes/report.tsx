import type { Result } from "@bidbox/core";
import { withSymbols } from "@bidbox/core/internal";
import type { NotesSurvey, SurveyedRow } from "@bidbox/kit";
import { isLeft } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Suited } from "../../table.tsx";
import type { Checked } from "./checking.ts";

const ROWS_AT_ONCE = 100;

interface Props {
  readonly main: string;
  readonly goTo: (file: string, line: number) => void;
}

const quoted = (texts: readonly string[]): readonly string[] => texts.map((text) => `“${text}”`);
const needsAttention = ({ played, unread }: SurveyedRow): boolean => !played || unread.length > 0;

const verdictOn = ({ played, unread, reason, suggestions }: SurveyedRow): string => {
  const words = quoted(unread.map(withSymbols)).join(", ");
  const advice = quoted(suggestions.map(({ write }) => write)).join(" or ");
  const verdict = played
    ? `Played${words && `, without ${words}`}`
    : `Not played: ${reason ?? `bidbox cannot read ${words}`}`;
  return `${verdict}.${advice && ` Did you mean ${advice}?`}`;
};

const countsOf = ({ rows, played }: NotesSurvey["summary"]): string => {
  if (rows === 0) return "No rows yet. A row is a call, “=”, and the hand that makes it.";
  const unplayed = rows - played;
  if (unplayed === 0) return rows === 1 ? "The one row is played." : `All ${rows} rows are played.`;
  return `${played} of ${rows} played. ${unplayed === 1 ? "1 row is" : `${unplayed} rows are`} not played.`;
};

const placeOf = (file: string, line: number, main: string): string =>
  file === main ? `Line ${line}` : `${file}, line ${line}`;

const Place = ({ file, line, main, goTo }: Props & { file: string; line: number }): JSX.Element => (
  <button type="button" onClick={() => goTo(file, line)}>
    {placeOf(file, line, main)}
  </button>
);

const Rows = ({ rows, ...props }: Props & { rows: readonly SurveyedRow[] }): JSX.Element => {
  const [isSifted, setSifted] = useState(false);
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const listed = isSifted ? rows.filter(needsAttention) : rows;
  return (
    <>
      <div class="switch">
        <label>
          <input type="checkbox" checked={isSifted} onChange={() => setSifted(!isSifted)} />
          Only rows that need attention
        </label>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no button */}
      <ol class="surveyed" tabIndex={0} aria-label="Rows">
        {listed.slice(0, most).map((row) => (
          <li class={row.played ? (needsAttention(row) ? "acceptable" : "best") : "wrong"}>
            <b>{row.calls}</b> <Suited text={withSymbols(row.words)} />
            <small>
              {needsAttention(row) ? <Place {...props} {...row} /> : `${placeOf(row.file, row.line, props.main)}:`}{" "}
              <Suited text={verdictOn(row)} />
            </small>
          </li>
        ))}
      </ol>
      {listed.length > most && (
        <button type="button" onClick={() => setMost(most + 5 * ROWS_AT_ONCE)}>
          Show more ({listed.length - most} left)
        </button>
      )}
    </>
  );
};

const Failure = ({ message, ...props }: Props & { message: string }): JSX.Element => {
  const [, file, line, cause = message] = /^(.+?):(\d+): (.*)/s.exec(message) ?? [];
  return (
    <p class="remark trouble">
      {file && <Place {...props} file={file} line={Number(line)} />} These notes cannot be played yet: {cause}
      {cause.endsWith("there is no such file") && ". Load it too, or the whole folder."}
    </p>
  );
};

/** How each row was read, or else why the notes could not be. */
export const Report = ({ checked, ...props }: Props & { checked: Result<Checked> | undefined }): JSX.Element => (
  <>
    <div role="status">
      {checked &&
        (isLeft(checked) ? (
          <Failure {...props} message={checked.left.message} />
        ) : (
          <p>
            <b>{countsOf(checked.right.survey.summary)}</b>
          </p>
        ))}
    </div>
    {checked && !isLeft(checked) && checked.right.survey.rows.length > 0 && (
      <Rows {...props} rows={checked.right.survey.rows} />
    )}
  </>
);
