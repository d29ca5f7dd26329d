import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { flatMap, isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useCallback, useMemo, useRef, useState } from "preact/hooks";
import type { Address, ViewProps } from "./address.ts";
import { BoardView } from "./analyse/board.tsx";
import { BoardList } from "./analyse/board-list.tsx";
import { Entry } from "./analyse/entry.tsx";
import { boardOpened, fileOpened, PASTED, textEntered, textInBox } from "./analyse/opening.ts";
import { textOfFile, useRecords } from "./analyse/records.ts";
import { Retry } from "./analyse/retry.tsx";
import { SeatNote } from "./analyse/seat-note.tsx";
import { useSession } from "./analyse/session.ts";
import { SettingsFields, settingsAt } from "./analyse/settings.tsx";
import { keep, type Source, useSource } from "./analyse/sources.ts";
import { isBlank, recordedStudy, type Study, typedStudy } from "./analyse/study.ts";
import { sentence } from "./analyse/words.ts";
import { useSeating } from "./analyse/work.ts";
import { Problem } from "./table.tsx";

const EXAMPLE = { text: "AQ63.K74.K74.QT3", calls: "1NT P", why: "2NT", file: "", dealer: "", seat: "", step: "" };

const Analysis = ({ system, spec, address, go, source }: ViewProps & { source: Source | undefined }): JSX.Element => {
  const { text, calls } = address;
  const settings = useMemo(
    () => settingsAt(address),
    [address.dealer, address.seat, address.vulnerable, address.scoring, address.opponents],
  );
  const read = useRecords(source?.text ?? text);
  const wanted = Number(address.board) - 1;
  const place = read.records[wanted] || read.state === "reading" ? wanted : 0;
  const record = read.records[place];
  const study = useMemo((): Result<Study> | undefined => {
    if (record) return recordedStudy(record, calls, settings.scoring);
    if (read.state === "reading") return undefined;
    if (read.pages > 0) return failure("bad-file", "this holds title pages or diagrams, but no boards");
    if (!isBlank(text, calls)) return typedStudy(text, calls, settings);
    return address.file === ""
      ? undefined
      : failure("bad-file", "open or paste the boards again: an address holds only one, and none that is damaged");
  }, [record, read.state, text, calls, settings, address.file]);
  const shown = study && isRight(study) ? study.right : undefined;
  const seating = useSeating(system, spec, settings, record ? undefined : shown);
  const session = useSession(seating, read, place);
  const output = useRef<HTMLDivElement>(null);

  // A board that is drawn afresh asks all its questions again.
  const [attempt, setAttempt] = useState(0);
  const retry = (): void => {
    session.retry();
    setAttempt(attempt + 1);
  };
  /** For a button that goes once it is pressed, and would take the focus with it. */
  const keepingFocus = (act: () => void) => (): void => {
    output.current?.focus({ preventScroll: true });
    act();
  };

  // A refusal lasts until the address changes.
  const [refusal, setRefusal] = useState<{ readonly at: Address; readonly message: string }>();
  const follow = (change: Result<Partial<Address>>): void => {
    if (isLeft(change)) setRefusal({ at: address, message: change.left.message });
    else if (Object.keys(change.right).length > 0) go(change.right);
    else retry();
    requestAnimationFrame(() => output.current?.scrollIntoView({ block: "nearest" }));
  };
  const openFiles = ([picked, ...others]: readonly File[]): void => {
    if (others.length > 0) follow(failure("bad-file", "open one file at a time"));
    else if (picked)
      void textOfFile(picked).then((content) => follow(flatMap(content, (all) => fileOpened(picked.name, all))));
  };
  const openBoard = useCallback(
    (at: number) => {
      const chosen = read.records[at];
      if (chosen) go(boardOpened(source ? address.file : keep({ text }), chosen, at));
    },
    [read],
  );
  const problems = [...settings.faults, ...(refusal?.at === address ? [refusal.message] : [])];
  return (
    <div class="analyse">
      <Entry
        text={textInBox(address, source)}
        calls={calls}
        onSubmit={(...typed) => follow(textEntered(address, source, ...typed))}
        onFiles={openFiles}
      >
        <SettingsFields
          settings={settings}
          record={shown?.record}
          isOneHand={!record && Object.keys(shown?.deal ?? {}).length < 2}
          go={go}
        />
      </Entry>
      <div ref={output} class="output" tabIndex={-1}>
        <Retry.Provider value={keepingFocus(retry)}>
          {problems.map((problem) => (
            <Problem message={sentence(problem)} />
          ))}
          {(source?.name !== undefined || read.records.length > 1) && (
            <BoardList
              name={source?.name ?? PASTED}
              {...{ read, session }}
              open={place}
              onOpen={openBoard}
              order={address.order}
              onOrder={(order) => go({ order }, "replace")}
            />
          )}
          {study && isLeft(study) && <Problem message={sentence(study.left.message)} />}
          {shown && (
            <SeatNote
              study={shown}
              seat={settings.seat}
              onClear={keepingFocus(() => go({ seat: "", step: "", why: "" }))}
            />
          )}
          {shown && (
            <BoardView key={attempt} {...{ seating, address, go }} study={shown} recorded={session.reviews[place]} />
          )}
          {!study && read.state !== "reading" && (
            <section class="panel">
              <p>
                Give a hand to see what to call, and why not something else. Give an auction alone to have it explained.
                Open a played board or a whole session to find the calls that cost most.
              </p>
              <button type="button" onClick={keepingFocus(() => go(EXAMPLE))}>
                Show an example
              </button>
            </section>
          )}
        </Retry.Provider>
      </div>
    </div>
  );
};

export const Analyse = (props: ViewProps): JSX.Element => {
  const { source, isAwaited } = useSource(props.address.file);
  return isAwaited ? <p role="status">Loading…</p> : <Analysis {...props} source={source} />;
};
