#!/usr/bin/env node
import { runFromSource } from "./from-source.js";

await runFromSource("tune", ["main.ts", "worker.ts"]);
