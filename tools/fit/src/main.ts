import { readFileSync } from "node:fs";
import { parseDeal } from "@bidbox/core";
import { isLeft } from "fp-ts/lib/Either.js";
import { fitValuations, type SolvedDeal } from "./valuation.ts";

/** Later deals are kept back for measuring. */
const TUNING_DEALS = 16_000;

const stop = (message: string): never => {
  console.error(`fit: ${message}`);
  process.exit(1);
};

const readLines = (path: string): readonly string[] => {
  try {
    return readFileSync(path, "utf8").trim().split(/\r?\n/);
  } catch (error) {
    return stop(`cannot read ${path}: ${String(error)}`);
  }
};

const parseLine = (line: string, index: number): SolvedDeal => {
  const [text = "", digits = ""] = line.split("\t");
  const deal = parseDeal(text);
  if (isLeft(deal)) return stop(`line ${index + 1}: ${deal.left.message}`);
  if (!/^[0-9a-d]{20}$/i.test(digits)) return stop(`line ${index + 1}: expected a tab and 20 hex digits of tricks`);
  return { deal: deal.right, tricks: Array.from(digits, (digit) => Number.parseInt(digit, 16)) };
};

const path = process.argv[2] ?? stop("usage: node tools/fit/dist/main.js SOLVED.tsv");
const { suit, notrump } = fitValuations(readLines(path).slice(0, TUNING_DEALS).map(parseLine));

console.log(`// Written by tools/fit from solved deals; docs/judgement.md gives the command.
import type { Valuation } from "./terms.ts";

export const SUIT_VALUATION: Valuation = ${JSON.stringify(suit)};

export const NOTRUMP_VALUATION: Valuation = ${JSON.stringify(notrump)};`);
