import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import { parseScript, type Script } from "@bidbox/formats";
import { isLeft } from "fp-ts/lib/Either.js";
import { text } from "../fields.ts";

export const SCRIPT = text("the text of a script in the language of dealer");

export const scriptFrom = (source: string): Result<Script> => {
  const script = parseScript(source);
  return isLeft(script)
    ? failure(script.left.code, `script, line ${script.left.line}: ${script.left.message}`)
    : script;
};
