import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";

const DEALER = process.env.DEALER ?? "/usr/games/dealer";
const BIDBOX = join(import.meta.dirname, "../../cli/bin/bidbox.js");
const SCRIPTS = join(import.meta.dirname, "../scripts");
/** Runs are lengthened until they take this many CPU seconds, start-up included. */
const LONG_ENOUGH = 4;

/** The shell's `times` reports the CPU that its children used, on all their threads. */
const cpuSeconds = (command: readonly string[]): number => {
  const { status, stdout, stderr } = spawnSync("sh", ["-c", '"$@" >/dev/null && times', "sh", ...command], {
    encoding: "utf8",
  });
  if (status !== 0) {
    console.error(
      `${command.join(" ")} failed: ${stderr.trim()}\nInstall Debian's dealer package, or name the program in DEALER.`,
    );
    process.exit(1);
  }
  return [...stdout.matchAll(/(\d+)m([\d.]+)s/g)].reduce(
    (sum, [, minutes, seconds]) => sum + 60 * Number(minutes) + Number(seconds),
    0,
  );
};

const dealsPerSecond = (command: (count: string) => readonly string[]): number => {
  for (let count = 4; ; ) {
    const seconds = cpuSeconds(command(String(count)));
    if (seconds >= LONG_ENOUGH) return count / seconds;
    count = Math.ceil(count * Math.min(30, (1.5 * LONG_ENOUGH) / seconds));
  }
};

const scripts =
  process.argv.length > 2 ? process.argv.slice(2) : readdirSync(SCRIPTS).map((name) => join(SCRIPTS, name));
console.log("| Script | dealer | bidbox | Ratio |\n| --- | --- | --- | --- |");
for (const script of scripts) {
  const theirs = dealsPerSecond((count) => [DEALER, "-s", "1", "-g", "2000000000", "-p", count, script]);
  const ours = dealsPerSecond((count) => [process.execPath, BIDBOX, "deal", script, "--seed", "1", "--count", count]);
  console.log(
    `| ${[basename(script), ...[theirs, ours, ours / theirs].map((figure) => Number(figure.toPrecision(3)))].join(" | ")}× |`,
  );
}
