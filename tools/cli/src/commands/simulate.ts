import { inColumns } from "@bidbox/arena/internal";
import { seatName } from "@bidbox/core";
import { asUnderstood } from "@bidbox/formats/internal";
import type { Estimate, Trial } from "@bidbox/simulation";
import { type Command, Option } from "commander";
import { flatMap, isLeft } from "fp-ts/lib/Either.js";
import { alertOption } from "../flags/alert.ts";
import { ifGiven } from "../flags/boards.ts";
import { dealerOption, vulnerableOption } from "../flags/conditions.ts";
import { opponentsOption, type SidesFlags, sidesFrom } from "../flags/opponents.ts";
import { scoringOption } from "../flags/scoring.ts";
import { withSystemFlags } from "../flags/system.ts";
import { wholeNumber } from "../flags/whole-number.ts";
import { clearProgress, print, report, showProgress, warn } from "../io/terminal.ts";
import { type Answer, answerTo, type Question, simulationReply } from "../protocol/simulating.ts";
import { readScript } from "./deal-script.ts";

interface Flags extends SidesFlags, Omit<Question, "script" | "contracts" | "alerts"> {
  readonly auction?: string;
  readonly script?: string;
  readonly alert?: readonly unknown[];
  readonly format: "text" | "jsonl";
}

const USUAL_SAMPLES = 200;
/** The standard errors either side of a mean that make a 95% interval. */
const INTERVAL = 1.96;
const LONGEST_BAR = 40;
const CONTRACTS_SHOWN = 4;

const within = ({ mean, error }: Estimate, scale: number, places: number, unit = ""): string =>
  `${(scale * mean).toFixed(places)}${unit} ± ${(scale * INTERVAL * error).toFixed(places)}`;
const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** Wilson's interval, which stays honest near 0% and 100%. */
const chance = (share: number, samples: number): string => {
  const weight = INTERVAL ** 2 / samples;
  const middle = (share + weight / 2) / (1 + weight);
  const reach = Math.sqrt(weight * share * (1 - share) + weight ** 2 / 4) / (1 + weight);
  return `${percent(share)} (${Math.abs(Math.round(100 * (middle - reach)))}–${percent(middle + reach)})`;
};

const histogram = (tricks: readonly number[], samples: number): readonly string[] =>
  inColumns(
    "rrl",
    tricks.flatMap((deals, count) => {
      const bar = "#".repeat(Math.ceil((LONGEST_BAR * deals) / samples));
      return deals === 0 ? [] : [[`${count} tricks`, percent(deals / samples), bar]];
    }),
  ).map((line) => `  ${line}`);

const trialText = ({ scoring, samples, trials }: Answer, trial: Trial): string => {
  const { name, makes, score, gain, tricks, reached } = trial;
  const worth = scoring === "MP" ? `${within(gain, 50, 1, "%")} of a top` : `${within(gain, 1, 2)} IMPs`;
  const compared = trial === trials[0] ? "" : `, and gains ${worth} over ${trials[0]?.name}`;
  const endings = reached.slice(0, CONTRACTS_SHOWN).map(({ contract, share }) => `${contract} ${percent(share)}`);
  return [
    `${name}: makes ${chance(makes.mean, samples)}, scores ${within(score, 1, 0)}${compared}`,
    ...(reached[0]?.contract === name ? [] : [`  Ends in ${endings.join(", ")}`]),
    ...histogram(tricks, samples),
  ].join("\n");
};

const asText = (answer: Answer): string => {
  const footing = `Double dummy on ${answer.samples} deals, with 95% intervals. Scores are for ${seatName(answer.seat)}'s side.`;
  return `${[...answer.trials.map((trial) => trialText(answer, trial)), `${footing} ${answer.note ?? ""}`.trimEnd()].join("\n\n")}\n`;
};

const run = async (contracts: readonly string[], flags: Flags): Promise<void> => {
  const sides = await sidesFrom(flags);
  if (isLeft(sides)) return report(sides.left);
  const understood = asUnderstood(flags.auction ?? "");
  if (understood) warn(`read the auction as ${understood}`);
  const answer = flatMap(ifGiven(flags.script, readScript), (script) =>
    answerTo(sides.right, { ...flags, contracts, script, alerts: flags.alert }, (done) =>
      showProgress(done, "deals", flags.samples),
    ),
  );
  clearProgress();
  if (isLeft(answer)) return report(answer.left);
  print(flags.format === "jsonl" ? `${JSON.stringify(simulationReply(answer.right))}\n` : asText(answer.right));
};

export const addSimulateCommand = (program: Command): void => {
  withSystemFlags(program.command("simulate"))
    .description("find how often contracts make and what they score, double dummy")
    .argument("[contracts...]", "such as 3NT, 4SX, or with its declarer 4S:N")
    .option("--calls <calls>", "calls to try, such as Pass,2NT,3NT; the system bids on after each")
    .option("--hand <hand>", "the hand of --seat")
    .option("--partner <hand>", "its partner's hand")
    .option("--auction <calls>", "the bidding so far, which the other hands must fit")
    .option("--script <file>", "deal by a script in the language of dealer, in place of hands")
    .option(
      "--seat <seat>",
      "whose hand and scores they are (default: the player to call, or with no hand the last to bid)",
    )
    .addOption(opponentsOption("the side of --seat"))
    .addOption(dealerOption())
    .addOption(vulnerableOption())
    .addOption(alertOption())
    .addOption(scoringOption())
    .option("--samples <number>", "how many deals to solve", wholeNumber, USUAL_SAMPLES)
    .option("--seed <number>", "draws other deals (default: 0)", wholeNumber)
    .addOption(new Option("--format <format>", "how to write the answer").choices(["text", "jsonl"]).default("text"))
    .action(run);
};
