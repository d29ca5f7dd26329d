import type { Result } from "@bidbox/core";
import { type Either, isLeft } from "fp-ts/lib/Either.js";
import type { Remark } from "../io/terminal.ts";

export type Work<Item, Answer> = (item: Item) => Either<Remark, Answer> | Promise<Either<Remark, Answer>>;

/** What a command does with each board. Any thread can prepare it from the flags. */
export interface Task<Flags, Item, Answer> {
  /** Its export in `worker.ts`. */
  readonly name: "auction" | "review" | "solve" | "lead";
  readonly prepare: (flags: Flags) => Promise<Result<Work<Item, Answer>>>;
}

export const workThrough = async <Item, Answer>(
  work: Work<Item, Answer>,
  entries: readonly Either<Remark, Item>[],
): Promise<readonly Either<Remark, Answer>[]> => {
  const answers: Either<Remark, Answer>[] = [];
  for (const entry of entries) answers.push(isLeft(entry) ? entry : await work(entry.right));
  return answers;
};
