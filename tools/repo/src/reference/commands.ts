import { Command } from "commander";
import { code, fence, page, table } from "./markdown.ts";

const helpOf = (command: Command): string => {
  const parts: string[] = [];
  command.configureOutput({
    writeOut: (text) => parts.push(text),
    getOutHelpWidth: () => 110,
    getOutHasColors: () => false,
  });
  command.outputHelp();
  return parts.join("");
};

export const commandsPage = (additions: readonly ((program: Command) => void)[]): string => {
  const program = new Command("bidbox");
  for (const add of additions) add(program);
  return page(
    "Commands",
    "Each command's `--help`. [The command line](../command-line.md) has examples.",
    table(
      ["Command", "Use it to"],
      program.commands.map((command) => [`[${code(command.name())}](#${command.name()})`, command.description()]),
    ),
    ...program.commands.flatMap((command) => [`## ${command.name()}`, fence("text", helpOf(command))]),
  );
};
