import { findTopic } from "@bidbox/dealer/internal";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Address, Spec, ViewProps } from "./address.ts";
import { courseFields, courseIn, numberIn, playedFields, useLesson } from "./addressed-lesson.ts";
import { formatBoard } from "./board-text.ts";
import { UNDEALT } from "./fields/practise.ts";
import { LEVELS, RANDOM } from "./lesson.ts";
import { type Course, freshSeed } from "./lesson-dealing.ts";
import { focusTurn } from "./lesson-focus.ts";
import { Folded } from "./lesson-fold.tsx";
import { LessonOptions } from "./lesson-options.tsx";
import { LessonTable } from "./lesson-table.tsx";
import { onDemand } from "./on-demand.tsx";
import { dueAfter } from "./progress.ts";
import type { BoardName, Missed, Played } from "./progress-record.ts";
import { useProgress } from "./progress-store.ts";
import { Problem, Suited } from "./table.tsx";
import { choiceAmong, TopicPicker, useTopics } from "./topic-picker.tsx";

const ProgressPanel = onDemand(async () => (await import("./progress-panel.tsx")).ProgressPanel);
const HandoutPanel = onDemand(async () => (await import("./handout-panel.tsx")).HandoutPanel);

const FALLBACK = { id: "Essential", name: "Any essential topic", note: "" };
const BY_NUMBER =
  "This board was saved by its number alone. These may not be the cards that it had then, and calls made on it may no longer fit.";

/** A board teaches its topic only in the system for which it was dealt. */
const systemKey = (spec: Spec): string =>
  JSON.stringify([
    spec.extends,
    spec.with ?? [],
    spec.without ?? [],
    spec.options ?? {},
    ...(spec.notes ? [spec.notes] : []),
  ]);

export const Practise = (props: ViewProps): JSX.Element => {
  const { system, spec, address, go } = props;
  const store = useProgress();
  const progress = isRight(store.stored) ? store.stored.right : undefined;
  const page = useRef<HTMLDivElement>(null);
  const groups = useTopics(system);
  const topicCalled = (name: string) => choiceAmong(groups, name) ?? findTopic(system, name, undefined);
  const known = useMemo(() => topicCalled(address.topic), [groups, address.topic]);
  const topic = known ?? FALLBACK;
  const course = courseIn(address, topic.id);
  // A `seed` names a plain board, and calls or cards with no number at all belong to the first of those.
  const isPlain = address.deal === "" && `${address.seed}${address.mine}${address.cards}` !== "";
  const seed = useMemo(
    () => (isPlain || address.deal ? numberIn(address.deal || address.seed || "1") : freshSeed(system, topic.id)),
    [address],
  );
  const { lesson, misfit } = useLesson(props, { ...course, seed, isPlain }, known !== undefined);
  const cards = lesson && isRight(lesson) ? formatBoard(lesson.right.board) : "";
  // These calls may have been made on other cards, so the address is not given today's.
  const hasCallsAlone = address.cards === "" && address.mine !== "";
  useLayoutEffect(() => {
    const missing = {
      ...(!isPlain && address.deal === "" && { deal: String(seed) }),
      ...(known && cards && address.cards === "" && !hasCallsAlone && { cards }),
    };
    if (Object.keys(missing).length > 0) go(missing, "replace");
  }, [address, cards]);

  const name: BoardName = { system: systemKey(spec), ...course, seed, cards };
  const retry = numberIn(address.retry);
  const isByNumber = progress?.missed.some((each) => each.cards === "" && each.seed === seed && retry > 0);
  /** Counts the boards asked for, since the one on show may be asked for again. */
  const [round, setRound] = useState(0);
  const open = (board: Course & { readonly seed: number }, fields: Partial<Address> = {}): void => {
    setRound(round + 1);
    go({ ...UNDEALT, ...courseFields(board), deal: String(board.seed), seed: "", ...fields });
  };
  const tryAgain = (missed: Missed): void => open(missed, { cards: missed.cards, retry: String(missed.retry) });
  const reopen = (played: Played): void => open(played, { cards: played.cards, mine: played.mine });
  const start = (chosen: Course): void => open({ ...chosen, seed: freshSeed(system, chosen.topic) });
  const next = (): void => {
    const due = progress && dueAfter(progress, name);
    const isPlayed = progress?.history.some((played) => played.topic === topic.id && played.seed === seed + 1);
    if (due) tryAgain(due);
    else if (isPlayed || isPlain || retry > 0) start(course);
    else open({ ...course, seed: seed + 1 });
  };
  useLayoutEffect(() => {
    if (round === 0 || document.activeElement?.closest(".picker, .options")) return;
    focusTurn(page.current);
    scrollTo(0, 0);
  }, [round, lesson === undefined]);

  return (
    <div class="practise" ref={page}>
      <TopicPicker
        {...{ groups, topic }}
        hasBegun={address.mine !== ""}
        onTopic={(id) => start({ ...course, topic: id })}
        onNext={next}
      />
      <LessonOptions course={course} onChange={start} />
      <div class="table">
        {!known && (
          <Problem
            message={`This system has no lesson on “${address.topic}”${address.cards ? "" : ", so here is another"}.`}
          />
        )}
        {misfit && <Problem message={misfit} />}
        {retry > 0 && address.mine === "" && <p class="panel">You missed this board before. Try it again.</p>}
        {(isByNumber || (known && hasCallsAlone)) && <p class="panel">{BY_NUMBER}</p>}
        {!lesson && (
          <p class="felt dealing" role="status">
            Dealing…
          </p>
        )}
        {lesson && isLeft(lesson) && <Problem message={lesson.left.message} />}
        {lesson && isRight(lesson) && (
          <LessonTable
            key={`${name.system} ${course.seat} ${cards} ${retry} ${round}`}
            {...{ system, spec }}
            lesson={lesson.right}
            ledger={{ store, name, retry, isPlain }}
            onPlay={(calls) =>
              go({ ...playedFields(system, lesson.right, calls), topic: topic.id, seed: isPlain ? String(seed) : "" })
            }
            onNext={next}
          />
        )}
      </div>
      <div class="columns">
        <section class="panel">
          <h2>{topic.name}</h2>
          {topic.note && (
            <p>
              <Suited text={topic.note} />
            </p>
          )}
          {known && !RANDOM.some(({ id }) => id === known.id) && !LEVELS.includes(known.id) && (
            <Folded title="Handouts for a class">
              <HandoutPanel {...{ spec, system }} topic={known.id} seat={course.seat} lesson={course.lesson} />
            </Folded>
          )}
        </section>
        {(!progress || progress.topics.length + progress.history.length > 0) && (
          <ProgressPanel
            store={store}
            system={name.system}
            nameOf={(id) => choiceAmong(groups, id)?.name ?? id}
            onOpen={reopen}
            onRetry={tryAgain}
          />
        )}
      </div>
    </div>
  );
};
