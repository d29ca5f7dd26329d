import { type CallExplanation, explainAuction, explainChoices } from "@bidbox/coach";
import { marksOf } from "@bidbox/coach/internal";
import { SEATS, seatName } from "@bidbox/core";
import { decodeAuction } from "@bidbox/formats";
import { asUnderstood } from "@bidbox/formats/internal";
import { type Command, Option } from "commander";
import { flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import { alertOption } from "../flags/alert.ts";
import { dealerOption, vulnerableOption } from "../flags/conditions.ts";
import { opponentsOption, type SidesFlags, sidesFrom, tableFor } from "../flags/opponents.ts";
import { type ScoringFlags, scoringOption } from "../flags/scoring.ts";
import { withSystemFlags } from "../flags/system.ts";
import { print, report, warn } from "../io/terminal.ts";

interface Flags extends SidesFlags, ScoringFlags {
  readonly format: "text" | "json" | "jsonl";
  readonly dealer?: string;
  readonly vulnerable?: string;
  readonly alert?: readonly unknown[];
  readonly next?: true;
}

const explanationLines = (explanation: CallExplanation): readonly string[] => {
  const { seat, call, shows, denies, known } = explanation;
  const marks = marksOf(explanation);
  return [
    `${seat} ${call.padEnd(5)}${shows}${marks.length > 0 ? ` (${marks.join(", ")})` : ""}`,
    `       Shown so far: ${known}`,
    ...(denies.length > 0 ? [`       Denies a hand for: ${denies.join("; ")}`] : []),
  ];
};

const explain = async (words: readonly string[], flags: Flags): Promise<void> => {
  const sides = await sidesFrom(flags);
  if (isLeft(sides)) return report(sides.left);
  const auction = decodeAuction({
    auction: words.join(" "),
    dealer: flags.dealer,
    vulnerable: flags.vulnerable,
    scoring: flags.scoring,
    alerts: flags.alert,
  });
  const explained = flatMap(auction, (given) => explainAuction(tableFor(sides.right), given));
  if (isLeft(explained)) return report(explained.left);
  const next = flags.next ? flatMap(auction, (given) => explainChoices(tableFor(sides.right), given)) : right([]);
  if (isLeft(next)) return report(next.left);
  const { calls, known } = explained.right;
  const understood = asUnderstood(words.join(" "));
  if (understood && flags.format !== "text") warn(`read the auction as ${understood}`);
  if (flags.format !== "text") return print(`${JSON.stringify({ calls, known, next: flags.next && next.right })}\n`);
  const lines = [
    `Auction: ${understood ?? calls.map(({ call }) => call).join(" ")}`,
    "",
    ...calls.flatMap(explanationLines),
    "",
    ...SEATS.map((seat) => `${seatName(seat).padEnd(7)}${known[seat]}`),
  ];
  print(
    `${[...lines, ...(flags.next ? ["", "The next call would mean:", ...next.right.flatMap(explanationLines)] : [])].join("\n")}\n`,
  );
};

const formats = (...others: readonly Flags["format"][]): Option =>
  new Option("--format <format>", "text, or one line of JSON with `calls` and `known`")
    .choices(["text", ...others])
    .default("text");

export const addCoachCommands = (program: Command): void => {
  withSystemFlags(program.command("explain"))
    .description("say what each call of an auction shows and denies")
    .argument("<auction...>", 'the calls, such as "1NT-2C-2H"')
    .option("--next", "also say what every legal next call would mean")
    .addOption(opponentsOption("North-South"))
    .addOption(alertOption())
    .addOption(dealerOption())
    .addOption(vulnerableOption())
    .addOption(scoringOption())
    .addOption(formats("json", "jsonl"))
    .action(explain);
};
