import { parseVulnerability } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { expect, test } from "vitest";
import { callWith, must } from "./table.ts";

/**
 * Makes a test of each line: `the fact | auction | hand | call`, and optionally `| vulnerability`. Calls joined by
 * slashes are all right, and after "not" all wrong.
 */
export const bridgeFacts = (system: System, table: string): void => {
  const rows = table
    .trim()
    .split("\n")
    .map((line) => line.split("|").map((cell) => cell.trim()));
  test.each(rows)(
    `${system.name}: %s`,
    (_, auction = "", hand = "", wanted = "", ...[vulnerable = "None"]: string[]) => {
      const call = callWith(system, auction, hand, must(parseVulnerability(vulnerable)));
      const isListed = wanted.replace("not ", "").split("/").includes(call);
      expect(isListed, `chose ${call}, wanted ${wanted}`).toBe(!wanted.startsWith("not "));
    },
  );
};
