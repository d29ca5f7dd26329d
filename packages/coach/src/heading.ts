import type { Grade } from "./grade.ts";

/** The verdict on a board in a line. Only the system's own calls earn praise, since a close choice can still cost. */
export const headingOf = (grades: readonly Pick<Grade, "grade">[]): string => {
  const count = (wanted: Grade["grade"]): number => grades.filter(({ grade }) => grade === wanted).length;
  const [wrong, close] = [count("wrong"), count("acceptable")];
  if (wrong > 0) return `${wrong} ${wrong === 1 ? "mistake" : "mistakes"} on this board`;
  if (close === 0) return "Well bid: every call was the system's";
  return `No mistakes, but the system would choose differently ${close === 1 ? "once" : close === 2 ? "twice" : `${close} times`}`;
};
