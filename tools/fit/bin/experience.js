#!/usr/bin/env node
import { runFromSource } from "./from-source.js";

await runFromSource("experience", ["main.ts"]);
