import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { scratchProject } from "../src/scratch.ts";
import { members, ROOT } from "../src/workspace.ts";

const INSTALL = "npm install --no-audit --no-fund --prefer-offline";

const program = (from) => `
  import { formatCall, parseCalls, parseHand } from "${from("core")}";
  import { chooseCall, createSystem } from "${from("router")}";
  import { convention as openings } from "${from("openings")}";
  import { convention as stayman } from "${from("stayman")}";
  import { convention as texas } from "${from("texas")}";

  const [system, hand, calls] = [createSystem([openings, stayman, texas]), parseHand("KJ83.74.A962.J53"), parseCalls("1NT P")];
  if (system._tag === "Right" && hand._tag === "Right" && calls._tag === "Right") {
    const made = chooseCall(system.right, hand.right, { dealer: "N", vulnerable: "None", calls: calls.right });
    console.log(made._tag === "Right" ? formatCall(made.right.call) : made.left.message);
  }`;

const plugin = (from) => `
  import { anyHand, bid, defineConvention, Notrump, rule } from "${from("core")}";
  const rules = ({ turn }) => (turn === 0 ? [rule("always", bid(5, Notrump), anyHand, "Whatever the hand", { priority: 99 })] : []);
  export const convention = defineConvention({ id: "wild", leadUps: [""], rules });`;

const WAYS = [
  ["from git", () => `${INSTALL} git+file://${ROOT}`, (id) => `bidbox/${id}`],
  [
    "from the root's tarball",
    () => `npm pack ${ROOT} && ${INSTALL} ./*.tgz`,
    (id) => (/core|router/.test(id) ? "bidbox" : `bidbox/${id}`),
  ],
  [
    "from the separate tarballs",
    (folder) =>
      `pnpm --dir ${ROOT} --recursive --filter !bidbox pack --pack-destination ${folder} && ${INSTALL} ./*.tgz`,
    (id) => `@bidbox/${id}`,
  ],
];

describe.each(WAYS)("installed %s", (_, install, from) => {
  const { folder, write, sh } = scratchProject();
  beforeAll(() => {
    sh(install(folder));
    write("main.ts", program(from));
  });

  test("typed imports bid a hand", () =>
    expect(sh("tsc --strict --module nodenext main.ts && node main.js")).toBe("2C\n"));

  test.runIf(from("stayman") === "bidbox/stayman")("the library's reference comes with it", () =>
    expect(readFileSync(join(folder, "node_modules/bidbox/docs/reference/library.md"), "utf8")).toContain(
      "const chooseCall",
    ),
  );

  test("the types catch a mistake", () => {
    write("wrong.ts", `import { formatCall } from "${from("core")}";\nformatCall("2C");`);
    expect(() => sh("tsc --strict --module nodenext --noEmit wrong.ts")).toThrow("not assignable");
  });

  test("a bundle of three plugins holds no others", () => {
    sh("rolldown main.ts --platform browser --file bundle.js");
    const bundle = readFileSync(join(folder, "bundle.js"), "utf8");
    const held = members().filter(({ id }) => bundle.includes(`id: "${id}"`) && id !== "router");
    expect(held.map(({ id }) => id)).toEqual(["openings", "stayman", "texas"]);
    expect(sh("node bundle.js")).toBe("2C\n");
  });

  test("the command bids, and plays a match on threads with a plugin from outside", () => {
    write("wild.js", plugin(from));
    expect(sh("bidbox bid KJ83.74.A962.J53 1NT P")).toContain("stayman/ask");
    expect(sh("bidbox match sayc,+./wild.js sayc --boards 60 --workers 2")).toContain("Whatever the hand");
  });

  test("the command reaches the solver", () =>
    expect(sh("bidbox match sayc natural --fresh --seed 1 --boards 8")).toContain("8 boards"));

  test("the command serves the page and the API", async () => {
    const server = spawn(join(folder, "node_modules/.bin/bidbox"), ["serve", "--port", "0"]);
    try {
      const [address] = /http:\S+?:\d+/.exec(String(await once(server.stderr, "data")));
      const served = async (name) => (await fetch(`${address}/${name}`)).text();
      const parts = (await served("app.js")).match(/part-[\w.-]+\.js/g);
      expect((await Promise.all(parts.map(served))).join()).toContain("Stayman");
      const reply = await fetch(`${address}/api/bid`, {
        method: "POST",
        body: JSON.stringify({ hand: "KJ83.74.A962.J53", auction: "1NT P" }),
      });
      expect(await reply.json()).toMatchObject({ call: "2C" });
    } finally {
      server.kill();
    }
  });
});
