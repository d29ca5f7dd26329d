import { SEATS, seatName } from "@bidbox/core";
import type { JSX } from "preact";
import { RANDOM } from "./lesson.ts";
import type { Course } from "./lesson-dealing.ts";

const LESSONS = [
  ["first", "First, uncontested"],
  ["contested", "Contested"],
] as const;

interface Props {
  readonly course: Course;
  readonly onChange: (course: Course) => void;
}

/** The student's seat, and whether the opponents are dealt hands that bid. */
export const LessonOptions = ({ course, onChange }: Props): JSX.Element => (
  <div class="controls options">
    <label>
      Your seat{" "}
      <select
        value={course.seat}
        onChange={({ currentTarget }) => onChange({ ...course, seat: SEATS[currentTarget.selectedIndex] ?? "S" })}
      >
        {SEATS.map((seat) => (
          <option value={seat}>{seatName(seat)}</option>
        ))}
      </select>
    </label>
    {!RANDOM.some(({ id }) => id === course.topic) && (
      <label>
        Lesson{" "}
        <select
          value={course.lesson}
          onChange={({ currentTarget }) =>
            onChange({ ...course, lesson: LESSONS[currentTarget.selectedIndex]?.[0] ?? "first" })
          }
        >
          {LESSONS.map(([id, words]) => (
            <option value={id}>{words}</option>
          ))}
        </select>
      </label>
    )}
  </div>
);
