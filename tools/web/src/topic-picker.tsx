import { lessonTopics, type Topic } from "@bidbox/dealer";
import type { System } from "@bidbox/router";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LEVELS, RANDOM } from "./lesson.ts";

type Choice = Pick<Topic, "id" | "name"> & { readonly note?: string };
type Group = readonly [label: string, choices: readonly Choice[]];

const NOTES = "notes";

const anyAt = (level: string): Choice => ({ id: level, name: `Any ${level.toLowerCase()} topic` });

const groupsOf = (topics: readonly Topic[], own: readonly Choice[]): readonly Group[] => [
  ...(own.length > 0 ? [["Your notes", own] as const] : []),
  ["Ordinary deals", RANDOM],
  ...LEVELS.map((level) => [level, [anyAt(level), ...topics.filter((topic) => topic.level === level)]] as const),
];

/** All that can be practised in a system, by group. */
export const useTopics = (system: System): readonly Group[] =>
  useMemo(() => {
    const topics = lessonTopics(system);
    const isOwn = ({ id }: Topic): boolean => id === NOTES;
    return groupsOf(
      topics.filter((topic) => !isOwn(topic)),
      topics.filter(isOwn).map((topic) => ({ ...topic, name: "All your notes" })),
    );
  }, [system]);

export const choiceAmong = (groups: readonly Group[], id: string): Choice | undefined =>
  groups.flatMap(([, choices]) => choices).find((choice) => choice.id === id);

interface Props {
  readonly groups: readonly Group[];
  readonly topic: Choice;
  /** Once the student has called, a choice waits for Start, so that a stray key loses nothing. */
  readonly hasBegun: boolean;
  readonly onTopic: (topic: string) => void;
  readonly onNext: () => void;
}

export const TopicPicker = ({ groups, topic: { id: topic, name }, hasBegun, onTopic, onNext }: Props): JSX.Element => {
  const [draft, setDraft] = useState<{ readonly from: string; readonly to: string }>();
  const chosen = draft?.from === topic ? draft.to : topic;
  const start = (next: string): void => {
    setDraft(undefined);
    onTopic(next);
  };
  return (
    <div class="controls picker">
      <select
        aria-label="Topic"
        value={chosen}
        onChange={({ currentTarget: { value } }) => (hasBegun ? setDraft({ from: topic, to: value }) : start(value))}
      >
        {!choiceAmong(groups, topic) && <option value={topic}>{name}</option>}
        {groups.map(([label, choices]) => (
          <optgroup label={label}>
            {choices.map(({ id, name }) => (
              <option value={id}>{name}</option>
            ))}
          </optgroup>
        ))}
      </select>
      <button
        type="button"
        class={chosen === topic ? "" : "primary"}
        onClick={() => (chosen === topic ? onNext() : start(chosen))}
      >
        {chosen === topic ? "New board" : "Start topic"}
      </button>
    </div>
  );
};
