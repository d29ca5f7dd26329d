import { type Either, left, right } from "fp-ts/lib/Either.js";

/** What a call is for, or else what is wrong with it, in words that follow the call's name. */
export type Sense = Either<string, string>;

export const sound = (purpose: string): Sense => right(purpose);
export const unsound = (fault: string): Sense => left(fault);
