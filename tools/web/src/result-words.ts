import type { Cost, Grade } from "@bidbox/coach";
import { gainsInWords } from "@bidbox/coach/internal";
import { displayCall, parseCall, type Scoring } from "@bidbox/core";
import { isRight } from "fp-ts/lib/Either.js";
import type { Outcome } from "./progress-record.ts";

/** An average loss below this is within the noise of the sampled deals. */
const SLIGHT = { IMP: 1, MP: 5 };

export const callInWords = (call: string): string => {
  const parsed = parseCall(call);
  return isRight(parsed) ? displayCall(parsed.right) : call;
};

const about = (amount: number, scoring: Scoring): string =>
  `about ${scoring === "MP" ? `${Math.round(amount)}% of a top` : `${amount.toFixed(1)} IMPs`}`;

export const costInWords = (call: string, { amount, plain, doubled, scoring }: Cost): string =>
  `By estimated tricks on deals that fit the auction, ${callInWords(call)} costs ${
    amount < SLIGHT[scoring] ? "little" : `${about(amount, scoring)}. It ${gainsInWords(-plain, -doubled, scoring)}`
  }.`;

type Graded = Pick<Grade, "call" | "best" | "grade"> & { readonly cost?: Pick<Cost, "amount"> | undefined };

/** What a swing against the system's contract came from. `gain` is the student's, in points. */
export const causeOfSwing = (grades: readonly Graded[], gain: number, scoring: Scoring): string => {
  const mistake = grades.find(({ grade }) => grade === "wrong");
  const choices = grades.filter(({ grade }) => grade === "acceptable");
  if (mistake)
    return gain > 0
      ? `That is the luck of this layout: ${callInWords(mistake.call)} is still a mistake.`
      : `That follows your mistake, ${callInWords(mistake.call)}.`;
  const named = choices.map(({ call, best }) => `${callInWords(call)} where the system calls ${callInWords(best)}`);
  const judgement = `That came from a matter of judgement, not a mistake: you chose ${named.join(", and ")}.`;
  if (choices.some(({ cost }) => !cost)) return judgement;
  const usual = choices.reduce((sum, { cost }) => sum + (cost?.amount ?? 0), 0);
  if (usual >= SLIGHT[scoring])
    return `${judgement} Over many deals it costs ${about(usual, scoring)}${gain > 0 ? ", so this layout was lucky" : ""}.`;
  return gain > 0 ? judgement : `${judgement} Over many deals it costs little, so this layout was unlucky.`;
};

/** How a board stands in the progress record, which may go by calls that have since been undone. */
export const STANDINGS: Readonly<Record<Exclude<Outcome, "open">, string>> = {
  right: "This board counts as right, from your first attempt.",
  missed: "This board counts as missed, for a wrong call or one that you were shown. It will come back.",
  mended: "You missed this board at first, and have since bid it right. It is off your missed list.",
  uncounted: "This board does not count towards your progress.",
};
