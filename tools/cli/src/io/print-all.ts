import { clearProgress, print, showProgress } from "./terminal.ts";

const FLUSH_AT = 1 << 16;
const PAUSE_MS = 200;

/** Prints a long run of deals in constant memory, and counts them towards a total if that is known. */
export const printAll = <Ending>(texts: Generator<string, Ending>, total?: number): Ending => {
  let pending = "";
  let due = performance.now() + PAUSE_MS;
  for (let count = 1; ; count++) {
    const { done, value } = texts.next();
    if (done) {
      clearProgress();
      print(pending);
      return value;
    }
    pending += value;
    if (pending.length < FLUSH_AT && performance.now() < due) continue;
    print(pending);
    showProgress(count, "deals", total);
    pending = "";
    due = performance.now() + PAUSE_MS;
  }
};
