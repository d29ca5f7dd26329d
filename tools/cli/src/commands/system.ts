import type { Result } from "@bidbox/core";
import { failure } from "@bidbox/core/internal";
import type { Command } from "commander";
import { isLeft, right } from "fp-ts/lib/Either.js";
import { systemFrom, withSystemFlags } from "../flags/system.ts";
import type { SystemFlags } from "../flags/system-changes.ts";
import { holdsCode, systemFileFor } from "../flags/system-file.ts";
import { spelledOut } from "../flags/written-system.ts";
import { LONGEST_JSON } from "../io/json-file.ts";
import { print, report } from "../io/terminal.ts";

const fileFor = async (flags: SystemFlags): Promise<Result<string>> => {
  const system = holdsCode(flags) ?? (await systemFrom(flags));
  const file = isLeft(system) ? system : await systemFileFor(flags, system.right);
  if (isLeft(file)) return file;
  const text = `${JSON.stringify(file.right, undefined, 2)}\n`;
  return text.length > LONGEST_JSON
    ? failure("bad-system", `a system file may have at most ${LONGEST_JSON} characters, and these notes need more`)
    : right(text);
};

export const addSystemCommand = (program: Command): void => {
  withSystemFlags(program.command("system"))
    .description("write the system as a system file, with any notes inside it")
    .action(async (flags: SystemFlags) => {
      const spelled = spelledOut(flags);
      const text = isLeft(spelled) ? spelled : await fileFor(spelled.right);
      return isLeft(text) ? report(text.left) : print(text.right);
    });
};
