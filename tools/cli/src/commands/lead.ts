import { isatty } from "node:tty";
import { inColumns } from "@bidbox/arena/internal";
import { formatContract, seatName } from "@bidbox/core";
import { decodeRequest } from "@bidbox/formats";
import { asUnderstood } from "@bidbox/formats/internal";
import type { Estimate, Leads } from "@bidbox/simulation";
import { formatCard } from "@bidbox/solver";
import { type Command, Option } from "commander";
import { type Either, flatMap, isLeft, right } from "fp-ts/lib/Either.js";
import { runInOrder } from "../batch/in-order.ts";
import { type LeadFlags, leading } from "../batch/leading.ts";
import { alertOption } from "../flags/alert.ts";
import { dealerOption, vulnerableOption } from "../flags/conditions.ts";
import { opponentsOption, sidesFrom } from "../flags/opponents.ts";
import { scoringOption } from "../flags/scoring.ts";
import { withSystemFlags } from "../flags/system.ts";
import { wholeNumber } from "../flags/whole-number.ts";
import { threadsOf, workersOption } from "../flags/workers.ts";
import { clearProgress, patientPrinter, print, report, showProgress, warn } from "../io/terminal.ts";
import { leadsFor, leadsReply } from "../protocol/leads-reply.ts";
import { LOOSER_FIT } from "../protocol/prices-reply.ts";
import { arrivingLines, MOST_UNREAD } from "../protocol/session.ts";

interface Flags extends LeadFlags {
  readonly dealer?: string;
  readonly vulnerable?: string;
  readonly alert?: readonly unknown[];
  readonly format: "text" | "jsonl";
  readonly jsonl?: true;
}

const USUAL_SAMPLES = 40;
const figure = ({ mean, error }: Estimate): string => `${mean.toFixed(2)} ± ${error.toFixed(2)}`;
const percent = ({ mean, error }: Estimate): string => `${Math.round(100 * mean)}% ± ${Math.round(100 * error)}`;

const asText = ({ contract, scoring, samples, closeness, leads }: Leads): string =>
  [
    `Lead ${formatCard(leads[0].card)} against ${formatContract(contract)} by ${seatName(contract.declarer)}`,
    ...inColumns("lrrrl", [
      ["Card", "Tricks", "Beats it", scoring === "MP" ? "Matchpoints" : "IMPs", "Equal to"],
      ...leads.map(({ card, equals, tricks, beats, gain }) => [
        formatCard(card),
        figure(tricks),
        percent(beats),
        (scoring === "MP" ? percent : figure)(gain),
        equals.map(formatCard).join(" "),
      ]),
    ]),
    `Double dummy on ${samples} layouts, with standard errors. ${LOOSER_FIT[closeness] ?? ""}`.trimEnd(),
    "",
  ].join("\n");

async function* requests(): AsyncGenerator<Either<never, string>> {
  for await (const lines of arrivingLines()) yield* lines.map(right);
}

const serveLeads = async (flags: Flags, command: Command): Promise<void> => {
  const reply = patientPrinter(MOST_UNREAD);
  await runInOrder(leading, flags, requests(), threadsOf(command), async (line, done) => {
    await reply(line);
    // The count would stand where the next request is typed.
    if (!isatty(0)) showProgress(done, "requests");
  });
};

const run = async (
  hand: string | undefined,
  calls: readonly string[],
  flags: Flags,
  command: Command,
): Promise<void> => {
  if ((hand === undefined) === (flags.jsonl === undefined)) command.error("error: give either a hand or --jsonl");
  if (flags.jsonl) return serveLeads(flags, command);
  const sides = await sidesFrom(flags);
  if (isLeft(sides)) return report(sides.left);
  const { dealer, vulnerable, scoring, alert: alerts, samples, seed } = flags;
  const auction = calls.join(" ");
  const understood = asUnderstood(auction);
  if (understood) warn(`read the auction as ${understood}`);
  const leads = flatMap(decodeRequest({ hand, auction, dealer, vulnerable, scoring, alerts }), (asked) =>
    leadsFor(sides.right, asked, { samples, seed }, (done) => showProgress(done, "layouts", samples)),
  );
  clearProgress();
  if (isLeft(leads)) return report(leads.left);
  print(flags.format === "jsonl" ? `${JSON.stringify(leadsReply(leads.right))}\n` : asText(leads.right));
};

export const addLeadCommand = (program: Command): void => {
  withSystemFlags(program.command("lead"))
    .description("rank the opening leads, double dummy, on layouts that fit the auction")
    .argument("[hand]", "the leader's spades.hearts.diamonds.clubs")
    .argument("[auction...]", 'the whole auction, such as "1NT P 3NT P P P"')
    .addOption(opponentsOption("the leader"))
    .addOption(dealerOption())
    .addOption(vulnerableOption())
    .addOption(alertOption().conflicts("jsonl"))
    .addOption(scoringOption())
    .option("--samples <number>", "how many layouts to solve", wholeNumber, USUAL_SAMPLES)
    .option("--seed <number>", "draws other layouts (default: 0)", wholeNumber)
    .addOption(new Option("--format <format>", "how to write the answer").choices(["text", "jsonl"]).default("text"))
    .addOption(
      new Option("--jsonl", "answer one JSON request a line from standard input").conflicts(["dealer", "vulnerable"]),
    )
    .addOption(workersOption("how many threads answer --jsonl"))
    .action(run);
};
