import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";

const run = (args, input = "") =>
  spawnSync(process.execPath, [join(import.meta.dirname, "../../bin/bidbox.js"), ...args], { input, encoding: "utf8" });

test.each([
  [
    ["explain", "1NT-2C-2H", "--next"],
    "",
    /^Auction: 1NT Pass 2C Pass 2H Pass\n[^]*S 2C .*forcing, alert[^]*The next call would mean/,
  ],
  [
    ["review", "-", "--seat", "N"],
    "md|3S765H432DAKQJCT98,S432HAKQJDT98C765,SAKQJHT98D765C432,|sv|o|mb|1N|",
    /N 1NT {2}wrong \(\w+, about [\d.]+ IMPs\): .*needs 15–17 HCP.*\n +Meaning: .*\[15–17 HCP, balanced; not forcing\]\n +By estimated tricks, it loses .* doubled\n[^]*Contract: unfinished[^]*Costs rest on estimated tricks\.\nTo study: /,
  ],
  [
    ["card", "--without", "stayman", "--format", "markdown"],
    "",
    /^# Convention card(?![^]*## Stayman)[^]*## Blackwood/,
  ],
  [
    ["deal", "--convention", "stayman", "--count", "2", "--seed", "1", "--format", "html"],
    "",
    /Board 2[^]*Answer key[^]*2♣[^]*HCP; forcing\]/,
  ],
])("bidbox %j", (args, input, output) => {
  expect(run(args, input).stdout).toMatch(output);
});

test.each([
  [["explain"], "stdout"],
  [["explain", "--format", "json"], "stderr"],
  [["bid", "--candidates", "--samples", "2", "AQ63.87.K742.AT3"], "stderr"],
])("bidbox %j says on %s that a typed auction is doubtful", (args, stream) => {
  expect(run([...args, "1H-1S-2H-P"])[stream]).toContain("1H 1S 2H Pass (ambiguous");
});
