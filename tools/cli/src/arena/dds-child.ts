// Runs as a process of its own: DDS aborts on concurrent calls, and once loaded it crashes a normal exit.
import { writeSync } from "node:fs";
import { createInterface } from "node:readline";
import koffi from "koffi";

const MEMORY_MB = 200;
const MOST_TRICKS = -1;

const quit = (): void => void process.kill(process.pid, "SIGKILL");

const load = (): ReturnType<typeof koffi.load> | undefined => {
  try {
    return koffi.load(process.env.BIDBOX_DDS ?? "libdds.so.0");
  } catch {
    return undefined;
  }
};

const library = load();
koffi.struct("Position", { trump: "int", first: "int", trickSuits: "int[3]", trickRanks: "int[3]", cards: "char[80]" });
library?.func("void SetResources(int, int)")(MEMORY_MB, 1);
const solve = library?.func("int SolveBoardPBN(Position, int, int, int, _Out_ int*, int)");

/** Answers "trump leader deal", numbered as DDS numbers them, with the leader's side's tricks. */
const answer = (line: string): string => {
  if (!solve) return "missing";
  const [trump, first, ...hands] = line.split(" ");
  // The result is 54 ints: two counts, and then suits, ranks, equals and scores for thirteen cards.
  const future = new Int32Array(54);
  const position = {
    trump: Number(trump),
    first: Number(first),
    trickSuits: [0, 0, 0],
    trickRanks: [0, 0, 0],
    cards: hands.join(" "),
  };
  const status: unknown = solve(position, MOST_TRICKS, 1, 1, future, 0);
  return status === 1 ? String(future[41]) : `error ${String(status)}`;
};

createInterface({ input: process.stdin })
  .on("line", (line) => writeSync(1, `${answer(line)}\n`))
  .on("close", quit);
