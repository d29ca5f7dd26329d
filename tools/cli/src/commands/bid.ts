import { displayCall, type Result, seatToCall } from "@bidbox/core";
import { decodeRequest } from "@bidbox/formats";
import { asUnderstood } from "@bidbox/formats/internal";
import { chooseCall, type Decision } from "@bidbox/router";
import { type Command, Option } from "commander";
import { flatMap, isLeft, map, right } from "fp-ts/lib/Either.js";
import { alertOption } from "../flags/alert.ts";
import { dealerOption, vulnerableOption } from "../flags/conditions.ts";
import { opponentsOption, type SidesFlags, sidesFrom, tableFor } from "../flags/opponents.ts";
import { type ScoringFlags, scoringOption } from "../flags/scoring.ts";
import { seedingSearches, seedOption } from "../flags/seed.ts";
import { withSystemFlags } from "../flags/system.ts";
import { wholeNumber } from "../flags/whole-number.ts";
import { print, report, warn } from "../io/terminal.ts";
import { skipOptimising } from "../io/v8-settings.ts";
import type { CandidateFlags } from "./bid-candidates.ts";

interface Flags extends SidesFlags, ScoringFlags, CandidateFlags {
  readonly dealer?: string;
  readonly vulnerable?: string;
  readonly candidates?: true;
  readonly jsonl?: true;
  readonly alert?: readonly unknown[];
  readonly trace?: true;
}

const asText = (decision: Decision, withTrace: boolean): string =>
  [
    `${displayCall(decision.call)}${decision.alert ? " (alert)" : ""}`,
    `Meaning: ${decision.meaning}`,
    `Reason:  ${decision.reason}`,
    `Rule:    ${decision.rule}`,
    ...(withTrace ? decision.trace() : []).map(
      ({ call, rule, outcome, why }) => `  ${displayCall(call).padEnd(5)}${rule} ${outcome}: ${why}`,
    ),
    "",
  ].join("\n");

/** In `bid HAND "1NT P" --candidates 2NT`, the last word would otherwise be taken for the auction's next call. */
const splitsAuction = ([first, ...later]: readonly string[]): boolean => {
  const following = process.argv[process.argv.indexOf("--candidates") + 1] ?? "";
  return process.argv.includes("--candidates") && following !== first && later.includes(following);
};

const run = async (
  hand: string | undefined,
  calls: readonly string[],
  flags: Flags,
  command: Command,
): Promise<void> => {
  if ((hand === undefined) === (flags.jsonl === undefined)) command.error("error: give either a hand or --jsonl");
  if (flags.samples !== undefined && !flags.candidates) command.error("error: --samples needs --candidates");
  if (splitsAuction(calls)) command.error("error: --candidates takes no value; name calls to price with --calls");
  const sides = await sidesFrom(seedingSearches(flags));
  if (isLeft(sides)) return report(sides.left);
  if (flags.jsonl) return (await import("../protocol/session.ts")).serveLines(sides.right, flags.scoring);
  if (!flags.candidates && !sides.right.ours.plugins.some(({ looksAhead }) => looksAhead)) skipOptimising();
  const request = decodeRequest({
    hand,
    auction: calls.join(" "),
    dealer: flags.dealer,
    vulnerable: flags.vulnerable,
    scoring: flags.scoring,
    alerts: flags.alert,
  });
  const understood = asUnderstood(calls.join(" "));
  const pricing = flags.candidates && (await import("./bid-candidates.ts"));
  const protocol = flags.format === "jsonl" && (await import("../protocol/reply.ts"));
  const result = flatMap(request, (asked): Result<string> => {
    const table = tableFor(sides.right, seatToCall(asked.auction));
    if (pricing) return pricing.candidatesFor(table, asked, flags);
    return map((decision: Decision) =>
      protocol
        ? protocol.replyLine(right(decision))
        : asText(decision, flags.trace === true) + (understood ? `Auction: ${understood}\n` : ""),
    )(chooseCall(table, asked.hand, asked.auction));
  });
  if (isLeft(result))
    return report({ message: result.left.message + (understood ? ` (the auction was read as ${understood})` : "") });
  if (understood && (pricing || protocol)) warn(`read the auction as ${understood}`);
  print(result.right);
};

export const addBidCommand = (program: Command): void => {
  withSystemFlags(program.command("bid"))
    .description("give the next call, with its meaning and reason")
    .argument("[hand]", "spades.hearts.diamonds.clubs, such as AQ63.874.K74.AT3")
    .argument("[auction...]", 'the calls so far, from the dealer\'s on, such as "1NT Pass"')
    .addOption(opponentsOption("the player to call"))
    .addOption(dealerOption())
    .addOption(vulnerableOption())
    .addOption(alertOption().conflicts("jsonl"))
    .addOption(scoringOption())
    .addOption(
      new Option("--format <format>", "text, or the JSON line that --jsonl or POST /api/prices would give")
        .choices(["text", "jsonl"])
        .default("text"),
    )
    .option("--trace", "list what else was proposed, and why it lost")
    .addOption(
      new Option("--candidates", "price each call that the hand fits, by looking ahead").conflicts(["trace", "jsonl"]),
    )
    .addOption(
      new Option("--calls <calls>", "price these calls too, such as 2NT,4S; implies --candidates")
        .argParser((text, earlier: readonly string[] | undefined) => [...(earlier ?? []), text])
        .implies({ candidates: true }),
    )
    .option(
      "--samples <number>",
      "the deals on which each candidate is priced, from 2 to 10000 (default: 128)",
      wholeNumber,
    )
    .addOption(seedOption("draws other deals for --candidates and the look-ahead (default: 0)"))
    .addOption(
      new Option(
        "--jsonl",
        "speak the line protocol: answer each JSON request on standard input with one line",
      ).conflicts(["dealer", "vulnerable", "trace"]),
    )
    .action(run);
};
