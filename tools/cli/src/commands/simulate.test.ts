import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

const simulate = (...words) =>
  spawnSync(
    process.execPath,
    [join(import.meta.dirname, "../../bin/bidbox.js"), "simulate", "--samples", "2", ...words],
    {
      encoding: "utf8",
    },
  );
const HANDS = ["--hand", "AKQJT98.A2.A2.32", "--partner", "765.KQ3.KQ3.AK54"];

test("two hands with thirteen top tricks make a grand slam, played by the first to bid the suit", () => {
  const { stdout } = simulate("4S", "7NT:S", ...HANDS, "--auction", "2C P 2D P 2S P 3S P");
  expect(stdout).toContain("4S by N: makes 100% (34–100%), scores 510 ± 0");
  expect(stdout).toMatch(/7NT by S: makes 100% .* gains 14\.00 ± 0\.00 IMPs over 4S by N\n {2}13 tricks {2}100% {2}#+/);
});

test.each([
  [["8S", ...HANDS], '"8S" is not a contract'],
  [["4S"], "give a hand, an auction or a script"],
  [["4S", "--hand", "AKQJT98.A2.A2.32", "--partner", "A65.KQ3.KQ3.AK54"], "both given ♠A"],
])("%j is refused", (words, cause) => {
  const { status, stderr } = simulate(...words);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
});
