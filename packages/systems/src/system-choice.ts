import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { System } from "@bidbox/router";
import { SystemShape } from "@bidbox/router/internal";
import { flatMap, right } from "fp-ts/lib/Either.js";
import * as t from "io-ts";
import { preset } from "./build.ts";
import { buildSystem } from "./build-whole.ts";
import { decodeSystem } from "./file.ts";
import type { SystemSpec } from "./spec.ts";
import { optionsOf, parseSystemText, type SystemText } from "./system-text.ts";

/** A preset with any changes, as in "sayc,-stayman,+landy"; what `buildSystem` takes; a parsed system file; or a system. */
export type SystemChoice = string | SystemSpec | System;

const written = ({ system, set, ...plugins }: SystemText): Result<System> =>
  set.length + plugins.with.length + plugins.without.length === 0
    ? preset(system)
    : buildSystem({ extends: system, ...plugins, options: optionsOf(set) });

export const systemChosen = (choice: SystemChoice): Result<System> => {
  if (typeof choice === "string") return flatMap(parseSystemText(choice), written);
  if (!t.UnknownRecord.is(choice as unknown))
    return failure(
      "bad-system",
      'the argument "system" must be a name such as "sayc", or an object such as { extends: "sayc" }',
    );
  if ("plugins" in choice && SystemShape.is(choice)) return right(choice);
  return "version" in choice ? decodeSystem(choice) : buildSystem(choice as SystemSpec);
};
