import { formatCall, parseVulnerability, type Vulnerability } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { assemble } from "@bidbox/router/internal";
import { expect, test } from "vitest";
import { decisionWith, must } from "./table.ts";

interface Fact {
  readonly title: string;
  readonly auction: string;
  readonly hand: string;
  readonly calls: string;
  readonly rule: string | undefined;
  readonly vulnerable: Vulnerability;
}

/** Reads one line of a table of facts. */
export const parseFact = (line: string): Fact => {
  const [title = "", auction = "", hand = "", calls = "", ...rest] = line.split("|").map((cell) => cell.trim());
  const rule = rest[0]?.includes("/") ? rest[0] : undefined;
  const [vulnerable = "None", ...extra] = rest.slice(rule === undefined ? 0 : 1);
  if (calls === "" || extra.length > 0) throw new Error(`not a fact: ${line.trim()}`);
  return { title, auction, hand, calls, rule, vulnerable: must(parseVulnerability(vulnerable)) };
};

const factsIn = (table: string): readonly Fact[] => table.trim().split("\n").map(parseFact);

const books = new WeakMap<System, System>();

/** A fact that names its rule is about the rules, whatever a plugin would then choose among their calls. */
const bookOf = (system: System): System => {
  const book =
    books.get(system) ??
    assemble(
      system.name,
      system.plugins.filter(({ chooses }) => !chooses),
    );
  books.set(system, book);
  return book;
};

/** How a system departs from a fact, if it does. */
const breachOf = (system: System, { auction, hand, calls, rule, vulnerable }: Fact): string | undefined => {
  const decision = decisionWith(rule === undefined ? system : bookOf(system), auction, hand, vulnerable);
  const call = formatCall(decision.call);
  if (calls.replace("not ", "").split("/").includes(call) === calls.startsWith("not "))
    return `chose ${call}, wanted ${calls}`;
  return rule === undefined || rule === decision.rule ? undefined : `chose ${call} by ${decision.rule}, not by ${rule}`;
};

/** Why a fact fails as a test of one plugin, if it does. */
export const faultAsTestOf = (id: string, system: System): ((fact: Fact) => string | undefined) => {
  const without = assemble(
    system.name,
    system.plugins.filter((plugin) => plugin.id !== id),
  );
  return (fact) => {
    if (fact.rule === undefined) return "it names no rule";
    return breachOf(system, fact) ?? (breachOf(without, fact) ? undefined : `it holds without ${id}`);
  };
};

const testEach = (system: System, table: string, faultIn: (fact: Fact) => string | undefined): void =>
  test.each(factsIn(table).map((fact) => [fact.title, fact] as const))(`${system.name}: %s`, (_, fact) => {
    expect(faultIn(fact)).toBeUndefined();
  });

/**
 * Makes a test of each line: `the fact | auction | hand | call`, then optionally `| plugin/rule` and `| vulnerability`.
 * Calls joined by slashes are all right, and after "not" all wrong.
 */
export const bridgeFacts = (system: System, table: string): void =>
  testEach(system, table, (fact) => breachOf(system, fact));

/** Like `bridgeFacts`, but each fact must name its rule, and must stop holding when the plugin is removed. */
export const pluginFacts = (id: string, system: System, table: string): void =>
  testEach(system, table, faultAsTestOf(id, system));
