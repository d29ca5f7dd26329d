// Hands are dealt and bid, and each is held to the phrases that the card prints for the call that it made.
import * as b from "@bidbox/core";
import { lazy } from "@bidbox/core/internal";
import { randomDeal } from "@bidbox/dealer";
import { cursorAt } from "@bidbox/router";
import { PLAIN_BOARD, rulesAfter } from "@bidbox/router/internal";
import { buildSystem } from "@bidbox/systems";
import { acol, cases, must, precision, presets, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { boxesOf } from "./card-boxes.ts";
import { choicesOf } from "./card-choices.ts";
import { formatStatement } from "./card-statement.ts";

const HANDS = Array.from({ length: cases(750, 10_000) }, (_, index) => Object.values(randomDeal(30, index))).flat();
/** How many hands are bid in each auction. */
const SAMPLE = cases(100, 3000);
/** How far a hand may lie from a range that is marked as a matter of judgement. */
const ABOUT = 3;
const SUIT_NAMES = ["club", "diamond", "heart", "spade"];

const rangeOf = (text) => {
  const [low, high = low] = text.match(/\d+/g).map(Number);
  return text.startsWith("up to") ? [0, low] : [low, text.endsWith("+") ? Infinity : high];
};
const isIn = (text, count, slack = 0) => count >= rangeOf(text)[0] - slack && count <= rangeOf(text)[1] + slack;
const sorted = ({ lengths }) => lengths.toSorted((one, other) => other - one);
const clausesIn = (clause) => [clause, ...clause.parts.flatMap(clausesIn)];

const pointsOf = (hand, unit, trumps) => {
  const scale = unit === "support " ? [3, 2] : hand.lengths[trumps] >= 4 ? [4, 3, 1] : [3, 2, 1];
  const forShape = (cards, suit) =>
    unit ? (suit === trumps ? 0 : (scale[cards] ?? 0)) : Math.min(3, Math.max(0, cards - 4));
  return hand.lengths.reduce((sum, cards, suit) => sum + forShape(cards, suit), hand.hcp);
};

/** Reads a phrase as a player would. One about honours is looked up in the call's rules, and must be there. */
const holds = (phrase, hand, { call, rules, trumps }) => {
  const [, range, rest = phrase] = /^(?:about )?((?:up to )?\d+(?:–\d+|\+)?) (.*)/.exec(phrase) ?? [];
  const named = SUIT_NAMES.findIndex((name) => rest.includes(name));
  const cards = hand.lengths[named < 0 ? b.suitOf(call) : named];
  const suit = String.raw`(?:(?:club|diamond|heart|spade)s?|[♣♦♥♠/]+)`;
  if (phrase.endsWith("less")) return phrase === "less";
  if (rest === "HCP") return isIn(range, hand.hcp, phrase.startsWith("about") ? ABOUT : 0);
  if (/^(dummy |support )?points$/.test(rest)) return isIn(range, pointsOf(hand, rest.slice(0, -6), trumps));
  if (range && new RegExp(`^${suit}$`).test(rest)) return isIn(range, cards);
  if (new RegExp(`^(no|singleton in) ${suit}$`).test(phrase)) return cards === Number(!phrase.startsWith("no"));
  if (/^a \d\+ card suit$/.test(phrase)) return sorted(hand)[0] >= rangeOf(phrase)[0];
  if (/^the rule of \d+$/.test(phrase)) return hand.hcp + sorted(hand)[0] + sorted(hand)[1] >= rangeOf(phrase)[0];
  if (phrase === "balanced") return ["4333", "4432", "5332"].includes(sorted(hand).join(""));
  if (phrase === "4-4-4-1") return sorted(hand).join("-") === phrase;
  if (phrase === "no 4-card major") return hand.lengths[b.Hearts] < 4 && hand.lengths[b.Spades] < 4;
  const words = phrase.replace(/[♣♦♥♠/]{3,}/, () => b.strainName(b.suitOf(call)));
  const declared = rules.flatMap(({ shows }) => clausesIn(shows)).find(({ measure }) => measure?.text === words);
  if (!declared) throw new Error(`nothing declares "${phrase}"`);
  return declared.test(hand);
};

const agrees = ({ strengths, shape }, hand, setting) =>
  shape.every((phrase) => holds(phrase, hand, setting)) &&
  (strengths.length === 0 || strengths.some((phrases) => phrases.every((phrase) => holds(phrase, hand, setting))));

/** Whether a hand meets a constraint without the help of a part that is declared an exception. */
const isOrdinary = (clause, hand) => {
  const [isAll, isAny] = [clause.form === b.and(b.hcp(1), b.flat).form, clause.form === b.or(b.hcp(1), b.flat).form];
  if (isAll || isAny) return clause.parts[isAll ? "every" : "some"]((part) => isOrdinary(part, hand));
  return clause !== b.exceptionally(b.anyHand) && clause.test(hand);
};

/** Finds hands with which the system makes the next player's earlier calls. Every hand is tried as an opening. */
const handsReaching = (system) => {
  const made = new Map();
  const making = ({ calls, alerts }, turn) => {
    if (turn < 0) return HANDS;
    const auction = { ...PLAIN_BOARD, calls: calls.slice(0, turn), alerts: alerts?.filter((told) => told.turn < turn) };
    const key = JSON.stringify(auction);
    if (!made.has(key)) {
      const cursor = must(cursorAt(system, auction));
      const hands = making({ calls, alerts }, turn - 4).slice(0, turn === 0 ? undefined : 6 * SAMPLE);
      made.set(
        key,
        hands.map((hand) => [hand, must(cursor.callFor(hand)).call]),
      );
    }
    return made.get(key).flatMap(([hand, call]) => (call === calls[turn] ? [hand] : []));
  };
  return (leadUp) => (leadUp.calls.length === 0 ? HANDS : making(leadUp, leadUp.calls.length - 4).slice(0, SAMPLE));
};

/** Each hand that was bid after a group's auction, with the row for its call, and the same for the answers to its rows. */
const trialsOf = (system, { leadUp, rows }, reaching = handsReaching(system)) => {
  const auction = { ...PLAIN_BOARD, ...leadUp };
  const [cursor, standing] = [must(cursorAt(system, auction)), must(rulesAfter(system, auction))];
  const trials = reaching(leadUp).flatMap((hand) => {
    const { call } = must(cursor.callFor(hand));
    const row = rows.find(({ calls }) => calls.includes(call));
    const rules = standing.filter((rule) => rule.call === call);
    const book = rules.filter(({ tier }) => tier !== "judgement");
    const trumps =
      book.find(({ terms }) => terms.agrees !== undefined)?.terms.agrees ?? cursor.situation.partner.suits[0];
    const isShaded = book.length > 0 && !book.some(({ shows }) => shows.test(hand));
    const isException = book.length > 0 && !isShaded && !book.some(({ shows }) => isOrdinary(shows, hand));
    return row ? [{ row, hand, leadUp, call, rules, trumps, isShaded, isException }] : [];
  });
  const answers = rows.flatMap(({ calls: [call], answers: replies }) =>
    replies.length === 0
      ? []
      : trialsOf(system, { leadUp: { ...leadUp, calls: [...leadUp.calls, call, b.Pass] }, rows: replies }, reaching),
  );
  return [...trials, ...answers];
};

const trialsOfCard = (system) => {
  const reaching = handsReaching(system);
  return boxesOf(system).boxes.flatMap(({ groups }) => groups.flatMap((group) => trialsOf(system, group, reaching)));
};

const isOutside = (trial) => !agrees(trial.row.hand, trial.hand, trial);

/** A hand that its rule promises must agree exactly. Only what the rule itself calls a departure may lie outside. */
const faultsIn = (trials) =>
  trials
    .filter((trial) => !trial.isShaded && !trial.isException && isOutside(trial))
    .map(
      ({ leadUp, call, hand, row }) =>
        `${[...leadUp.calls, call].map(b.formatCall).join(" ")} on ${b.formatHand(hand)}: ${formatStatement(row.hand)}`,
    );

const CHANGED = [
  {
    name: "a 14–16 notrump",
    extends: "sayc",
    options: {
      openings: { notrumpRange: [14, 16], notrumpWith5422: true },
    },
    with: ["bergen", "benjamin"],
  },
  { name: "notes", extends: "acol", notes: "2D = 18-19 HCP, BAL or 8-11 HCP, 6+!h\n\n1H-\n2N = 12+ HCP, 4+!h, FG\n" },
].map((spec) => must(buildSystem(spec)));

test.each([...presets(), ...CHANGED])("hands agree with their rows on the card of $name", (system) => {
  const trials = trialsOfCard(system);
  expect(new Set(trials.map(({ row }) => row)).size).toBeGreaterThan(80);
  expect(faultsIn(trials)).toEqual([]);
  expect(trials.filter(isOutside).length / trials.length).toBeLessThan(0.03);
});

const openings = lazy(() =>
  boxesOf(sayc)
    .boxes.flatMap(({ groups }) => groups.filter(({ leadUp }) => leadUp.calls.length === 0))
    .flatMap((group) => trialsOf(sayc, group)),
);

test.each([
  ["1NT", { strengths: [["15–16 HCP"]], shape: ["balanced"] }],
  ["1S", { strengths: [["12–21 HCP"]], shape: ["5+ spades"] }],
  ["1C", { strengths: [], shape: ["4+ clubs"] }],
  ["2C", { strengths: [["22+ HCP"]], shape: [] }],
])("a wrong row for %s is caught", (call, hand) => {
  const made = openings().filter((trial) => b.formatCall(trial.call) === call);
  expect(faultsIn(made)).toEqual([]);
  expect(faultsIn(made.map((trial) => ({ ...trial, row: { hand } })))).not.toEqual([]);
});

test.each([sayc, acol, precision])("$name opens a 4-4-4-1 hand as its card says", (system) => {
  const cursor = must(cursorAt(system, { ...PLAIN_BOARD, calls: [] }));
  const hands = HANDS.filter((hand) => sorted(hand).join("") === "4441" && isIn("12–15", hand.hcp));
  expect(new Set(hands.map(({ shapeIndex }) => shapeIndex)).size).toBe(4);
  const choices = choicesOf(system);
  for (const hand of hands) {
    const short = b.strainSymbol(hand.lengths.indexOf(1));
    const { calls } = choices.find(({ shapes }) => shapes.some((words) => words.includes(short)));
    expect(calls).toEqual([must(cursor.callFor(hand)).call]);
  }
});
