import { formatCall, Pass, type Result, type Seat, type Vulnerability } from "@bidbox/core";
import { failure, lazy } from "@bidbox/core/internal";
import type { Table } from "@bidbox/router";
import { badTable, systemAt, tableInWords } from "@bidbox/router/internal";
import { flatMap, isLeft, map, right } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { badTopic, badTopicOptions, checkedDealer } from "./arguments.ts";
import { firstUses, guarded, orPartner, overConvention, perBoard, routesFor } from "./by-bidding.ts";
import { conventionNamed, userOf } from "./convention-name.ts";
import { conditionsAt, dealerOver } from "./dealer.ts";
import { impossible } from "./feasibility.ts";
import { plainAmong } from "./first-lesson.ts";
import { withFoils } from "./foils.ts";
import type { NaturalTopic } from "./natural-topics.ts";
import type { Dealer } from "./request.ts";
import { type TopicOptions } from "./request.ts";
import { branchesAlong, type Route } from "./route.ts";
import { examplesAfter, keepsACall, naturalTopic, topicTurn, unknownTopic } from "./topics.ts";
import { type Spread, varied } from "./variety.ts";

/** A topic's routes at one dealer and vulnerability, by kind of lead-up. Those of each auction are worked out when first needed. */
type Kinds = (
  dealer: Seat | undefined,
  vulnerable: Vulnerability,
  student: Seat | undefined,
) => readonly (readonly (() => readonly Route[])[])[];

const overRoutes = (table: Table, id: string, routes: readonly Route[], options: TopicOptions): Result<Dealer> => {
  const branches = branchesAlong(table, routes, options);
  return branches.length > 0
    ? right(dealerOver(branches))
    : impossible(`${id} cannot come up in ${tableInWords(table)} with these seats and hands`);
};

const whenNeeded = (build: () => Result<Dealer>): Dealer => {
  const built = lazy(build);
  return (seed, index, budget) => flatMap(built(), (dealer) => dealer(seed, index, budget));
};

const spreadOver = (
  table: Table,
  { id, endsWell }: Pick<NaturalTopic, "id" | "endsWell">,
  kinds: Kinds,
  uniform: Dealer,
  options: TopicOptions,
): Dealer => {
  const built = new Map<string, ReturnType<Spread["kindsAt"]>>();
  const kindsAt: Spread["kindsAt"] = (index) => {
    const { dealer, vulnerable } = conditionsAt(options, index);
    const key = `${dealer} ${vulnerable}`;
    const dealers =
      built.get(key) ??
      kinds(dealer, vulnerable, options.seat).map((kind) =>
        kind.map((routes) => whenNeeded(() => overRoutes(table, id, routes(), options))),
      );
    built.set(key, dealers);
    return dealers;
  };
  return varied(
    table,
    {
      kindsAt,
      uniform,
      endsWell,
      prefersUsual: options.lesson === "first",
      turnOf: (auction) => topicTurn(table, id, auction, options.seat),
    },
    options.scoring,
  );
};

const naturalLesson = (table: Table, topic: NaturalTopic, given: TopicOptions): Result<Dealer> => {
  // Of two systems, the lesson is for North-South's unless a student is named.
  const options: TopicOptions = "plugins" in table ? given : { ...given, seat: given.seat ?? "S" };
  const routesAfter = (
    leadUps: readonly string[],
    ...[dealer, vulnerable, student]: Parameters<Kinds>
  ): readonly Route[] =>
    leadUps.flatMap((leadUp) =>
      examplesAfter(table, topic, leadUp, { vulnerable, scoring: options.scoring }, dealer, student),
    );
  const everyLeadUp = [...new Set(topic.leadUps.flat())];
  const uniform = (): Result<Dealer> =>
    perBoard(options, (dealer, vulnerable) =>
      orPartner(options, (student) =>
        overRoutes(table, topic.id, routesAfter(everyLeadUp, dealer, vulnerable, student), options),
      ),
    );
  if (options.uniform) return uniform();
  const kinds: Kinds = (...place) =>
    topic.leadUps.map((leadUps) => leadUps.map((leadUp) => () => routesAfter([leadUp], ...place)));
  return right(spreadOver(table, topic, kinds, whenNeeded(uniform), options));
};

/** The calls other than passes that come before a route's last. */
const leadUpOf = ({ calls }: Route): string =>
  calls
    .slice(0, -1)
    .filter((call) => call !== Pass)
    .map(formatCall)
    .join();

/** A convention's plainest routes. They are judged with nobody a passed hand, so that they are the same on every board. */
const plainUses = (): typeof firstUses => {
  const tests = new Map<Vulnerability, (route: Route) => boolean>();
  return (table, convention, conditions, dealer, student) => {
    // Only a table of notes may hold at some vulnerabilities and not at others.
    const vulnerable = convention.tier === "notes" ? conditions.vulnerable : "None";
    const isPlain =
      tests.get(vulnerable) ??
      plainAmong(table, convention, firstUses(table, convention, { ...conditions, vulnerable }, undefined, student));
    tests.set(vulnerable, isPlain);
    return firstUses(table, convention, conditions, dealer, student).filter(isPlain);
  };
};

const conventionLesson = (table: Table, name: string, options: TopicOptions): Result<Dealer> => {
  const system = systemAt(table, userOf(table, name, options.seat));
  return flatMap(conventionNamed(system, name), (convention) => {
    if (!keepsACall(system, convention))
      return impossible(`${convention.id} cannot come up in ${system.name}, where another convention takes its calls`);
    if (options.even) return overConvention(table, convention, options, routesFor);
    const uses = options.lesson === "first" ? plainUses() : firstUses;
    const uniform = overConvention(table, convention, options, uses);
    if (isLeft(uniform) || options.uniform) return uniform;
    const kinds: Kinds = (dealer, vulnerable, student) => {
      const routes = uses(table, convention, { vulnerable, scoring: options.scoring }, dealer, student);
      if (routes.length === 0) return [[() => routes]];
      // The main line comes first, and is the one with the fewest bids before it.
      const leadUps = [...new Set(routes.map(leadUpOf))].sort((a, b) => a.split(",").length - b.split(",").length);
      return leadUps.map((leadUp) => [() => routes.filter((route) => leadUpOf(route) === leadUp)]);
    };
    return guarded(convention, () => right(spreadOver(table, convention, kinds, uniform.right, options)));
  });
};

const examplesOf = (table: Table, topic: string, options: TopicOptions): Result<Dealer> => {
  const natural = naturalTopic(table, topic, options.seat);
  return natural
    ? naturalLesson(table, natural, options)
    : (unknownTopic(table, topic, options.seat) ?? conventionLesson(table, topic, options));
};

export const lessonOn = (table: Table, topic: string, options: TopicOptions): Result<Dealer> => {
  if (options.lesson !== "first") return map(checkedDealer)(examplesOf(table, topic, options));
  if (options.even) return failure("bad-request", "a first lesson keeps to the main calls, so it cannot be even");
  return pipe(
    examplesOf(table, topic, { ...options, quietOpponents: true }),
    map(withFoils(table, topic, options)),
    map(checkedDealer),
  );
};

/**
 * Boards for one of `lessonTopics`, or a heading of the notes. Each twelve are spread over the topic's lead-ups, replies
 * and outcomes. For a student, pass `{ seat, lesson: "first" }`: the boards are uncontested, and the few on which the
 * topic's call is wrong have a `tempting` call. Without that option, every board has the topic.
 */
export const lessonDealer = (table: Table, topic: string, options: TopicOptions = {}): Result<Dealer> =>
  badTable(table) ?? badTopic(topic) ?? badTopicOptions(options) ?? lessonOn(table, topic, options);
