import type { Result } from "@bidbox/core";
import { formatJsonl, formatLin, formatLink, formatPbn, formatText, PBN_HEADER } from "@bidbox/formats";
import { Option } from "commander";
import { right } from "fp-ts/lib/Either.js";
import { warn } from "../io/terminal.ts";

export const WRITERS = { text: formatText, pbn: formatPbn, lin: formatLin, link: formatLink, jsonl: formatJsonl };
export type Format = keyof typeof WRITERS;

export const formatOption = (...extra: readonly string[]): Option =>
  new Option(
    "--format <format>",
    `how to write the boards; link is a BBO handviewer address${extra.includes("html") ? ", and html a handout with an answer key" : ""}`,
  ).choices([...Object.keys(WRITERS), ...extra]);

export const headerOf = (format: Format): string => (format === "pbn" ? PBN_HEADER : "");

/** Writes boards one after another, the first with the file's header. */
export const writerFor = (format: Format): typeof formatText => {
  let header = headerOf(format);
  return (board, auction) => {
    const text = header + WRITERS[format](board, auction);
    header = "";
    return text;
  };
};

/** A seed for a run that was given none. It is printed, so that the run can be repeated. */
export const freshSeed = (): number => {
  const seed = process.getBuiltinModule("node:crypto").randomInt(2 ** 32);
  warn(`dealing with --seed ${seed}`);
  return seed;
};

export const ifGiven = <A>(text: string | undefined, parse: (text: string) => Result<A>): Result<A | undefined> =>
  text === undefined ? right(undefined) : parse(text);
