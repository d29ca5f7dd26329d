import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** What a whole process cost, with all its threads and children. */
export interface Cost {
  readonly cpuSeconds: number;
  readonly peakMegabytes: number;
}

/** Runs a line-protocol bidder under GNU time. It gets the requests in a file, or a round at a time as from a referee. */
export const costOf = async (
  command: string,
  rounds: readonly (readonly string[])[],
  feed: "file" | "rounds",
): Promise<Cost> => {
  const folder = mkdtempSync(join(tmpdir(), "bidbox-bench-"));
  const [input, report] = [join(folder, "requests"), join(folder, "time")];
  try {
    if (feed === "file") writeFileSync(input, `${rounds.flat().join("\n")}\n`);
    const line = feed === "file" ? `${command} < "${input}"` : command;
    const child = spawn("/usr/bin/time", ["-o", report, "-f", "%U %S %M", "sh", "-c", line], {
      stdio: ["pipe", "pipe", "inherit"],
    });
    const closed = once(child, "close");
    // A bidder that has gone is reported below, by the replies that are missing.
    child.stdin.on("error", () => undefined);
    const replies = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
    for (const round of rounds) {
      if (feed === "rounds") child.stdin.write(`${round.join("\n")}\n`);
      for (const request of round) {
        const reply = await replies.next();
        if (!reply.done && reply.value.includes('"call"')) continue;
        child.stdin.end();
        await closed;
        throw new Error(`${command} gave no call for ${request}`);
      }
    }
    child.stdin.end();
    await closed;
    const [user = 0, system = 0, kilobytes = 0] = readFileSync(report, "utf8").trim().split(" ").map(Number);
    return { cpuSeconds: user + system, peakMegabytes: kilobytes / 1024 };
  } finally {
    rmSync(folder, { recursive: true });
  }
};
