import { pack } from "@bidbox/arena/internal";
import { solvedDeals } from "./solved-file.ts";

console.log(JSON.stringify({ version: 1, deals: solvedDeals().map(pack).join("") }, undefined, 2));
