import { lessonTopics } from "@bidbox/dealer";
import { findTopic } from "@bidbox/dealer/internal";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Spec, ViewProps } from "./address.ts";
import { playedFields, useLesson } from "./addressed-lesson.ts";
import { formatBoard } from "./board-text.ts";
import { deferred } from "./deferred.ts";
import { UNDEALT } from "./fields/practise.ts";
import { freshSeed, type Grader, STUDENT } from "./lesson.ts";
import { focusTurn, LessonTable } from "./lesson-table.tsx";
import { type BoardName, dueAfter, isSameBoard, withAttempt } from "./progress.ts";
import { ProgressPanel } from "./progress-panel.tsx";
import { useProgress } from "./progress-store.ts";
import { Problem, Suited } from "./table.tsx";
import { TopicPicker, topicName } from "./topic-picker.tsx";

export { GradePanel } from "./lesson-table.tsx";

const FALLBACK = "Essential";
const BY_NUMBER =
  "This board was saved by its number alone. These may not be the cards that it had then, and calls made on it may no longer fit.";

const seedIn = (text: string): number => Math.abs(Math.trunc(Number(text))) % 2 ** 32 || 0;

/** A board teaches its topic only in the system for which it was dealt. */
const systemKey = (spec: Spec): string =>
  JSON.stringify([
    spec.extends,
    spec.with ?? [],
    spec.without ?? [],
    spec.options ?? {},
    ...(spec.notes ? [spec.notes] : []),
  ]);

const Practice = ({
  system,
  spec,
  address,
  go,
  grader,
}: ViewProps & { readonly grader: Grader | undefined }): JSX.Element => {
  const store = useProgress();
  const page = useRef<HTMLDivElement>(null);
  const topics = useMemo(() => lessonTopics(system), [system]);
  const known = topicName(topics, address.topic) ? address.topic : findTopic(system, address.topic, STUDENT)?.id;
  const topic = known ?? FALLBACK;
  // A `seed` names a plain board, and calls or cards with no number at all belong to the first of those.
  const isPlain = address.deal === "" && `${address.seed}${address.mine}${address.cards}` !== "";
  const seed = useMemo(
    () => (isPlain || address.deal ? seedIn(address.deal || address.seed || "1") : freshSeed(system, topic)),
    [address],
  );
  const { lesson, misfit } = useLesson(system, address, { topic, seed, isPlain, isAsked: known !== undefined }, grader);
  const cards = isRight(lesson) ? formatBoard(lesson.right.board) : undefined;
  // These calls may have been made on other cards, so the address is not given today's.
  const hasCallsAlone = address.cards === "" && address.mine !== "";
  useLayoutEffect(() => {
    const missing = {
      ...(!isPlain && address.deal === "" && { deal: String(seed) }),
      ...(known && cards && address.cards === "" && !hasCallsAlone && { cards }),
    };
    if (Object.keys(missing).length > 0) go(missing, "replace");
  }, [address]);

  const name: BoardName = { system: systemKey(spec), topic, seed, cards };
  const [revisit, setRevisit] = useState<BoardName>();
  const isRevisit = revisit !== undefined && isSameBoard(revisit, name);
  /** Counts the boards asked for, since asking again for the one on show is a new attempt. */
  const [round, setRound] = useState(0);
  const open = (board: Omit<BoardName, "system">): void => {
    setRound(round + 1);
    go({ ...UNDEALT, topic: board.topic, deal: String(board.seed), seed: "", cards: board.cards ?? "" });
  };
  const retry = (missed: BoardName): void => {
    setRevisit(missed);
    open(missed);
  };
  const start = (topic: string): void => open({ topic, seed: freshSeed(system, topic) });
  const next = (): void => {
    const due = isRight(store.stored) ? dueAfter(store.stored.right, name) : undefined;
    if (due) retry(due);
    // The boards after a missed one have been played already.
    else if (isRevisit || isPlain) start(topic);
    else open({ topic, seed: seed + 1 });
  };
  useLayoutEffect(() => {
    if (round === 0 || document.activeElement?.closest(".picker")) return;
    focusTurn(page.current);
    scrollTo(0, 0);
  }, [round]);

  const note = topics.find(({ id }) => id === topic)?.note;
  return (
    <div ref={page}>
      <TopicPicker topics={topics} topic={topic} hasBegun={address.mine !== ""} onTopic={start} onNext={next} />
      {!known && (
        <Problem
          message={`This system has no lesson on “${address.topic}”${address.cards ? "" : ", so here is another"}.`}
        />
      )}
      {misfit && <Problem message={misfit} />}
      {isRevisit && <p class="panel">You missed this board before. Try it again.</p>}
      {(isRevisit ? revisit.cards === undefined : known && hasCallsAlone) && <p class="panel">{BY_NUMBER}</p>}
      {isLeft(lesson) ? (
        <Problem message={lesson.left.message} />
      ) : (
        <LessonTable
          key={`${name.system} ${topic} ${seed} ${cards} ${round}`}
          {...{ system, spec, ...lesson.right }}
          onPlay={(mine) =>
            go({ ...playedFields(system, lesson.right.board, mine), topic, seed: isPlain ? String(seed) : "" })
          }
          onAttempt={(isRight) =>
            store.update((progress) => (isPlain ? progress : withAttempt(progress, name, isRight)))
          }
          onNext={next}
        >
          {note && (
            <section class="panel">
              <h2>{topicName(topics, topic)}</h2>
              <p>
                <Suited text={note} />
              </p>
            </section>
          )}
          <ProgressPanel store={store} system={name.system} nameOf={(id) => topicName(topics, id)} onOpen={retry} />
        </LessonTable>
      )}
    </div>
  );
};

const grading = deferred(() => import("./grading.ts"));

/** Grading is fetched at the student's first call. Until it comes, the table stays as it was. */
export const Practise = (props: ViewProps): JSX.Element => {
  const hasCalls = props.address.mine !== "";
  const { module, hasFailed } = grading.use(hasCalls, props.address);
  const shown = useRef<ViewProps>();
  if (module || !hasCalls) shown.current = props;
  if (hasFailed)
    return <Problem message="The code that grades calls did not load. Check your connection, and reload." />;
  if (!shown.current) return <p role="status">Loading…</p>;
  // A call made on the old table would replace the one that is waiting to be graded.
  const go = shown.current === props ? props.go : () => undefined;
  return <Practice {...shown.current} go={go} grader={module?.gradeCall} />;
};
