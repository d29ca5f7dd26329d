import { cardOf } from "@bidbox/coach";
import { notesOf } from "@bidbox/coach/internal";
import { lessonTopics } from "@bidbox/dealer";
import type { System } from "@bidbox/router";
import { catalogue, presetNames } from "@bidbox/systems";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import type { Spec, ViewProps } from "./address.ts";
import { type Choice, fieldsOf, NO_PRESET, withoutNotes } from "./choice.ts";
import { UNDEALT } from "./fields/practise.ts";
import { LEVELS } from "./lesson.ts";
import { adding, choiceOf, idsIn, inWords, lackedBy, nameOf, playing } from "./system-choice.ts";
import { Files } from "./system-files.tsx";
import { rememberSystem } from "./system-memory.ts";
import { Options } from "./system-options.tsx";
import { isBuiltIn, remarksOn } from "./system-relations.ts";
import { Suited } from "./table.tsx";

interface Editor {
  readonly choice: Choice;
  readonly choose: (spec: Spec) => void;
}

/** What keeps the switches from being played as they stand, and the ways out. */
const Fault = ({
  choice: { asked, spec, fault, stranded },
  choose,
  earlier,
}: Editor & { earlier: Spec }): JSX.Element => {
  const ids = idsIn(asked);
  const lacked = [...new Set(stranded.flatMap((id) => lackedBy(id, ids)))];
  const ways: readonly (readonly [string, Spec])[] =
    stranded.length === 0
      ? [["Go back to what worked", earlier]]
      : [
          [`Drop ${inWords(stranded.map(nameOf))}`, spec],
          [`Play ${inWords(lacked.map(nameOf))}`, playing(asked, [...ids, ...lacked])],
        ];
  return (
    <div class="panel error fault" role="alert">
      <p>{fault}</p>
      <div class="controls">
        {ways.map(([label, mended]) => (
          <button type="button" onClick={() => choose(mended)}>
            {label}
          </button>
        ))}
      </div>
    </div>
  );
};

const plays = (system: System, id: string): boolean => system.plugins.some((plugin) => plugin.id === id);

const Switches = ({ choice, choose }: Editor): JSX.Element => {
  const { system, base, spec, asked } = choice;
  const worked = useRef(spec);
  if (!choice.fault) worked.current = spec;
  const [touched, setTouched] = useState<HTMLInputElement>();
  const mend = (mended: Spec): void => {
    choose(mended);
    touched?.focus();
  };
  // It follows the switch that was last used, so that it is one Tab away.
  const fault = choice.fault && (
    <Fault choice={choice} choose={mend} earlier={{ ...worked.current, notes: asked.notes }} />
  );
  const remarks = useMemo(() => remarksOn(base), [base]);
  const ids = idsIn(asked);
  const isNamedByNotes = (id: string): boolean => plays(system, id) && !plays(base, id);
  const about = (id: string): string =>
    isNamedByNotes(id) ? "Played, because your notes name it." : remarks(id).join(" ");
  const toggle = (id: string): void =>
    choose(playing(asked, ids.includes(id) ? ids.filter((each) => each !== id) : adding(ids, [id])));
  const offered = catalogue.filter(({ id, tier }) => tier === "convention" && (!isBuiltIn(id) || ids.includes(id)));
  return (
    <section class="panel" aria-label="Conventions">
      <h2>Conventions</h2>
      {!touched && fault}
      {LEVELS.map((level) => (
        <fieldset key={level}>
          <legend>{level}</legend>
          {offered
            .filter(({ notes }) => notes.level === level)
            .map(({ id, name }) => (
              <div class="switch" key={id}>
                <label>
                  <input
                    type="checkbox"
                    checked={ids.includes(id)}
                    disabled={isBuiltIn(id)}
                    aria-describedby={`about-${id}`}
                    name={id}
                    onChange={(event) => {
                      setTouched(event.currentTarget);
                      toggle(id);
                    }}
                  />
                  {name}
                </label>
                <small class="faint" id={`about-${id}`}>
                  <Suited text={isBuiltIn(id) ? "Part of this system's opening bids." : about(id)} />
                </small>
                {touched?.name === id && fault}
              </div>
            ))}
        </fieldset>
      ))}
    </section>
  );
};

const Notes = ({ system }: { system: System }): JSX.Element => (
  <section class="panel" aria-label="Convention card">
    <h2>Convention card</h2>
    <div class="notes">
      {Object.values(useMemo(() => cardOf(system), [system]).conventions).map((entry) => (
        <details key={entry.id}>
          <summary>{entry.name}</summary>
          {notesOf({ ...entry, options: [] }).map(([heading, text]) => (
            <p>
              <b>{heading}:</b> <Suited text={text} />
            </p>
          ))}
        </details>
      ))}
    </div>
  </section>
);

const playedInWords = (unplayed: number): string =>
  unplayed === 0 ? "Every row is played." : `${unplayed === 1 ? "1 row is" : `${unplayed} rows are`} not played.`;

const OwnNotes = ({ choice: { asked, unplayed }, choose }: Editor): JSX.Element => (
  <div class="controls">
    <p aria-live="polite">This system has your own notes. {unplayed !== undefined && playedInWords(unplayed)}</p>
    <button type="button" onClick={() => choose(withoutNotes(asked))}>
      Remove the notes
    </button>
  </div>
);

const teaches = (system: System, topic: string): boolean => lessonTopics(system).some(({ id }) => id === topic);

export const SystemView = ({ choice, address, go }: ViewProps & { readonly choice: Choice }): JSX.Element => {
  const { system, base, spec, asked, unplayed } = choice;
  const isWhole = spec.notes === undefined || unplayed !== undefined;
  const choose = (wanted: Spec): void => {
    const fields = fieldsOf(wanted);
    // Notes that stay keep the lessons that they bring.
    const before = wanted.notes === asked.notes ? base : system;
    const losesTopic = teaches(before, address.topic) && !teaches(choiceOf(fields).system, address.topic);
    rememberSystem(fields);
    go({ ...fields, ...UNDEALT, ...(losesTopic && { topic: "Essential" }) });
  };
  return (
    <div class="system">
      <section class="panel" aria-label="Your system">
        <h2>Your system</h2>
        <div class="controls">
          <label>
            Start from{" "}
            <select
              value={asked.extends ?? NO_PRESET}
              onChange={(event) => choose({ extends: event.currentTarget.value, notes: asked.notes })}
            >
              {presetNames.map((name) => (
                <option value={name}>{name}</option>
              ))}
              {!asked.extends && <option value={NO_PRESET}>no preset</option>}
            </select>
          </label>
          <label>
            Name{" "}
            <input
              type="text"
              maxLength={60}
              value={asked.name ?? ""}
              placeholder="For the card"
              onChange={(event) => choose({ ...asked, name: event.currentTarget.value.trim() })}
            />
          </label>
        </div>
        <Files system={system} spec={spec} isWhole={isWhole} choose={choose} />
        {asked.notes && <OwnNotes choice={choice} choose={choose} />}
        <p class="faint">Practise and Analyse use this system, and this browser remembers your changes.</p>
      </section>
      <div class="columns">
        <Switches choice={choice} choose={choose} />
        <Options system={base} asked={asked} choose={choose} />
      </div>
      {isWhole && <Notes system={system} />}
    </div>
  );
};
