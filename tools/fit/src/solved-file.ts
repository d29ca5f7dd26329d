import { readFileSync } from "node:fs";
import type { SolvedDeal } from "@bidbox/arena/internal";
import { parseSolvedLine } from "@bidbox/formats/internal";
import { isLeft } from "fp-ts/lib/Either.js";

const stop = (message: string): never => {
  console.error(message);
  process.exit(1);
};

const readLines = (path: string): readonly string[] => {
  try {
    return readFileSync(path, "utf8").trim().split("\n");
  } catch (error) {
    return stop(`cannot read ${path}: ${String(error)}`);
  }
};

/** The solved deals in the file named on the command line. Any fault ends the script. */
export const solvedDeals = (): readonly SolvedDeal[] =>
  readLines(process.argv[2] ?? stop("give the path of a file of solved deals")).map((line, index) => {
    const solved = parseSolvedLine(line);
    return isLeft(solved) ? stop(`line ${index + 1}: ${solved.left.message}`) : solved.right;
  });
