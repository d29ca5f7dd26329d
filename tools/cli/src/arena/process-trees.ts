import { isLeft, tryCatch } from "fp-ts/lib/Either.js";
import killSync from "kill-sync";
import { onExit } from "signal-exit";

/** What a worker tells the main thread about a program of its own. */
export interface ProgramNews {
  readonly pid: number;
  readonly isRunning: boolean;
}

/** With all that it started, since a shell may stand between us and the program. Listing those may fail. */
export const killTree = (pid: number): void => {
  if (isLeft(tryCatch(() => killSync(pid, "SIGKILL", true), String)))
    tryCatch(() => process.kill(pid, "SIGKILL"), String);
};

const watched = new Map<number, () => void>();

/** Only the main thread hears signals, so it is the one that ends the workers' programs on Ctrl-C. */
export const watchProgram = ({ pid, isRunning }: ProgramNews): void => {
  watched.get(pid)?.();
  watched.delete(pid);
  if (isRunning)
    watched.set(
      pid,
      onExit(() => killTree(pid)),
    );
};

/** Ends the workers' programs, before the workers themselves. */
export const stopWatchedPrograms = (): void => {
  for (const pid of watched.keys()) {
    killTree(pid);
    watchProgram({ pid, isRunning: false });
  }
};
