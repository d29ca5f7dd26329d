// Prints a file of solved deals in the form of packages/arena/library.json.
import { pack } from "@bidbox/arena/internal";
import { firstOf, script, solvedDeals } from "./solved-file.ts";

await script(() => {
  const path = process.argv[2];
  if (path === undefined) throw new Error("give the path of a file of solved deals");
  console.log(JSON.stringify({ version: 1, deals: firstOf(solvedDeals(path)).map(pack).join("") }, undefined, 2));
});
