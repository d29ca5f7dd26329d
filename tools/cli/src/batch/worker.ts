import type { Result } from "@bidbox/core";
import { type Either, isLeft } from "fp-ts/lib/Either.js";
import type { Remark } from "../io/terminal.ts";
import { bidding } from "./bidding.ts";
import { leading } from "./leading.ts";
import { reviewing } from "./reviewing.ts";
import { solving } from "./solving.ts";
import { type Task, type Work, workThrough } from "./task.ts";

const serving = <Flags, Item, Answer>({ prepare }: Task<Flags, Item, Answer>) => {
  // A worker serves one run, so it prepares once.
  let prepared: Promise<Result<Work<Item, Answer>>> | undefined;
  return async ([flags, entries]: readonly [Flags, readonly Either<Remark, Item>[]]) => {
    prepared ??= prepare(flags);
    const work = await prepared;
    if (isLeft(work)) throw new Error(work.left.message);
    return workThrough(work.right, entries);
  };
};

export const auction = serving(bidding);
export const lead = serving(leading);
export const review = serving(reviewing);
export const solve = serving(solving);
