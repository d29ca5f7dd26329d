// Solves the first embedded deals on one thread, by the solver that is named, and prints what each cost.
import { writeSync } from "node:fs";
import { libraryBoards } from "@bidbox/arena";
import { type Deal, formatDeal, type Result } from "@bidbox/core";
import { solveTable } from "@bidbox/solver";
import { isLeft } from "fp-ts/lib/Either.js";
import koffi from "koffi";

const DDS_MEMORY_MB = 200;

const orThrow = <A>(result: Result<A>): A => {
  if (isLeft(result)) throw new Error(result.left.message);
  return result.right;
};

const byDds = (): ((deal: Deal) => readonly number[]) => {
  const library = koffi.load(process.env.BIDBOX_DDS ?? "libdds.so.0");
  library.func("void SetResources(int, int)")(DDS_MEMORY_MB, 1);
  koffi.struct("Cards", { cards: "char[80]" });
  const solve = library.func("int CalcDDtablePBN(Cards, _Out_ int*)");
  return (deal) => {
    const byStrain = new Int32Array(20);
    solve({ cards: formatDeal(deal) }, byStrain);
    // Its strains run from spades down to clubs, and then notrump.
    return [0, 1, 2, 3].flatMap((declarer) => [3, 2, 1, 0, 4].map((strain) => byStrain[4 * strain + declarer] ?? 0));
  };
};

const [solver, count] = [process.argv[2], Number(process.argv[3])];
const tableOf = solver === "dds" ? byDds() : (deal: Deal): readonly number[] => orThrow(solveTable(deal));
const boardAt = orThrow(libraryBoards({ boards: count }));
const seconds = Array.from({ length: count }, (_, place) => {
  const { deal, tricks } = boardAt(place);
  const before = process.cpuUsage();
  if (tableOf(deal).join() !== tricks?.join()) throw new Error(`${solver} is wrong about ${formatDeal(deal)}`);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
});
writeSync(1, `${[process.resourceUsage().maxRSS / 1024, ...seconds].join(" ")}\n`);
// Once DDS is loaded, a normal exit crashes.
if (solver === "dds") process.kill(process.pid, "SIGKILL");
