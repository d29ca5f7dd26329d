import type { Constraint } from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import { isConstraint } from "@bidbox/core/internal";
import * as t from "io-ts";
import type {
  BoardOptions,
  ConventionOptions,
  Dealer,
  DealFilters,
  DealRequest,
  LessonOptions,
  TopicOptions,
} from "./request.ts";

const Seats = is.options(
  "constraints by seat, such as { N: hcp(15, 17) }",
  is.eachSeat(is.satisfying("a constraint, such as hcp(15, 17)", (value) => isConstraint(value as Constraint))),
);
const Predeal = is.options(
  "cards by seat, such as { N: hand.holdings }",
  is.eachSeat(is.satisfying("four holdings as numbers, clubs first, such as hand.holdings", is.areHoldings)),
);

const board: is.Fields<BoardOptions> = { dealer: is.SeatShape, vulnerable: is.VulnerabilityShape, cycle: is.Flag };
const plain: is.Fields<DealRequest> = { ...board, seats: Seats, predeal: Predeal, condition: is.PromptCallback };
const auction: is.Fields<LessonOptions> = {
  ...plain,
  seat: is.SeatShape,
  quietOpponents: is.Flag,
  scoring: is.ScoringShape,
};
const convention: is.Fields<ConventionOptions> = { ...auction, even: is.Flag };
const topic: is.Fields<TopicOptions> = { ...convention, uniform: is.Flag, lesson: is.oneOf("first", "contested") };
const { seat: _seat, seats: _seats, ...scenario } = convention;

const OPTIONS = { board, plain, auction, convention, topic, scenario };

/** Those of some options that one kind of dealer takes. It would refuse the others. */
export const optionsFor = (kind: keyof typeof OPTIONS, options: TopicOptions): TopicOptions =>
  Object.fromEntries(Object.entries(options).filter(([name]) => name in OPTIONS[kind]));

export const badRequest = is.argument("request", is.options("an object of options", plain));
export const badBoardOptions = is.optionsArgument(board);
export const badLessonOptions = is.optionsArgument(auction);
export const badConventionOptions = is.optionsArgument(convention);
export const badTopicOptions = is.optionsArgument(topic);
export const badScenarioOptions = is.optionsArgument(scenario);

export const badCalls = is.argument("calls", is.CallsShape, "bad-call");
export const badId = is.argument("id", is.Text);
export const badTopic = is.argument("topic", is.Text);
export const badDealer = is.argument("dealer", is.PromptCallback);

const ScenarioShape = is.record("a scenario; decodeScenarios() returns a Result that holds a list of them", {
  seats: Seats,
  conventions: t.array(is.record("{ seat, name }", { seat: is.SeatShape, name: is.Text }), "a list"),
});

export const badScenario = is.argument("scenario", ScenarioShape);

const Parts = t.array(is.record("a part of a script", { kind: is.Text }), "a list");

const ScriptShape = is.outline("a script; parseScript() returns an Either that holds one", {
  predeal: Predeal,
  conditions: Parts,
  actions: Parts,
  dealer: is.optional(is.SeatShape),
  vulnerable: is.optional(is.VulnerabilityShape),
});

export const badScript = is.argument("script", ScriptShape);

const filters: is.Fields<DealFilters> = {
  ...topic,
  auction: is.satisfying(
    'text such as "1M P 2M", or a list of calls',
    (value) => is.Text.is(value) || is.CallsShape.is(value),
  ),
  convention: is.Text,
  rule: is.Text,
  script: ScriptShape,
  scenario: is.satisfying("a scenario from decodeScenarios(), or a list of one or more", (value) =>
    Array.isArray(value) ? value.length > 0 && value.every(ScenarioShape.is) : ScenarioShape.is(value),
  ),
  hand: is.HandShape,
};

export const badFilters = is.argument("filters", is.options("an object of filters and options", filters));

const badSeed = is.argument("seed", is.Whole);
const badIndex = is.argument("index", is.Count);
const badBudget = is.argument(
  "budget",
  is.satisfying("a number of attempts", (value) => value === undefined || (typeof value === "number" && value >= 0)),
);

/** The same dealer, refusing wrong arguments. */
export const checkedDealer =
  (dealer: Dealer): Dealer =>
  (seed, index, budget) =>
    badSeed(seed) ?? badIndex(index) ?? badBudget(budget) ?? dealer(seed, index, budget);
