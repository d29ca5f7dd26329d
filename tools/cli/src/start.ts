// Scripts run `bidbox bid` once for each hand, and compiling would be a third of that time. So the build bids one hand
// with a bundle of that command alone, and saves V8's bytecode. Another version of Node ignores it, and compiles.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";

const load = createRequire(import.meta.url);
const filename = fileURLToPath(new URL("bid-alone.cjs", import.meta.url));
const saved = `${filename}.bytecode`;

const bidAlone = (): void => {
  const cachedData = existsSync(saved) ? readFileSync(saved) : undefined;
  const script = new Script(`(function (require, exports) {${readFileSync(filename, "utf8")}\n})`, {
    filename,
    cachedData,
  });
  if (process.env.BIDBOX_SAVE_BYTECODE) process.on("exit", () => writeFileSync(saved, script.createCachedData()));
  const run: (require: NodeJS.Require, exports: object) => void = script.runInThisContext();
  run(load, {});
};

const [command, ...words] = process.argv.slice(2);
// Such a script cannot import a plugin, and the line protocol runs too long to gain.
if (command === "bid" && !words.some((word) => /^--(with(=|$)|jsonl)/.test(word))) bidAlone();
else load("./main.cjs");
