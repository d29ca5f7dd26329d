import { type Fault, faultsIn, mergedOpenings, rulesAlone } from "@bidbox/arena/internal";
import {
  type Auction,
  boardConditions,
  type Deal,
  formatCall,
  formatDeal,
  Pass,
  type Plugin,
  type Result,
  seatAfter,
} from "@bidbox/core";
import * as is from "@bidbox/core/internal";
import { failure, hasConstraints } from "@bidbox/core/internal";
import { conventionDealer, randomDeal } from "@bidbox/dealer";
import { type BidAuction, bidDeal, type System } from "@bidbox/router";
import { onlyPicks, PluginShape, pluginFailure, SystemShape, takingPart } from "@bidbox/router/internal";
import { buildSystem } from "@bidbox/systems";
import { flatMap, isLeft, isRight, left, map, right, sequenceArray } from "fp-ts/lib/Either.js";
import { caseOf, type Finding, type PluginReport, type Property } from "./finding.ts";
import { leftoverOpenings } from "./leftovers.ts";
import { impurities, type Turn } from "./purity.ts";
import { unanswered } from "./questions.ts";
import { strandings } from "./stranding.ts";
import { missedTriggers } from "./triggers.ts";

/** How a plugin is tried. */
export interface CheckOptions {
  /** The system that it joins, or a preset's name. The default is `sayc`. Any look-ahead of its own is left out, since that would overrule the plugin. */
  readonly system?: System | string | undefined;
  /** How many boards are dealt for it: 200 by default, or 4,000 random ones if it generates no hands, or 100 if it looks ahead. */
  readonly boards?: number | undefined;
  readonly seed?: number | undefined;
  /** Told how far each stage has come, as in `(20, "boards dealt", 200)`. */
  readonly onProgress?: ((done: number, what: string, total: number) => void) | undefined;
}

/** Maps a list, and reports its progress. */
type Stage = <A, B>(what: string, items: readonly A[], step: (item: A) => B) => readonly B[];

const reportingTo =
  (onProgress: CheckOptions["onProgress"]): Stage =>
  (what, items, step) =>
    items.map((item, done) => {
      onProgress?.(done, what, items.length);
      return step(item);
    });

interface Board extends Omit<Auction, "calls"> {
  readonly deal: Deal;
}

interface Played {
  readonly deal: Deal;
  readonly auction: BidAuction;
}

const BOARDS = { dealt: 200, random: 4000, forPurity: 60 };
/** A plugin that looks ahead is slow, and has its say on nearly every board. */
const BOARDS_LOOKING_AHEAD = { ...BOARDS, random: 100, forPurity: 8 };
const FINDINGS_A_PROPERTY = 3;

const countsFor = ({ looksAhead }: Plugin): typeof BOARDS => (looksAhead ? BOARDS_LOOKING_AHEAD : BOARDS);

const boardsFor = (
  system: System,
  plugin: Plugin,
  seed: number,
  stage: Stage,
  count?: number,
): Result<readonly Board[]> => {
  if (!hasConstraints(plugin))
    return right(
      Array.from({ length: count ?? countsFor(plugin).random }, (_, index) => ({
        ...boardConditions(index + 1),
        deal: randomDeal(seed, index),
      })),
    );
  return map((dealer: (seed: number, index: number) => Result<Board>) =>
    stage("boards dealt", [...Array(count ?? BOARDS.dealt).keys()], (index) => dealer(seed, index))
      .filter(isRight)
      .map((board) => board.right),
  )(conventionDealer(system, plugin.id, { even: true }));
};

const turnsOf = ({ deal, auction: { dealer, vulnerable, calls } }: Played): readonly Turn[] =>
  calls.map((_, turn) => ({
    hand: deal[seatAfter(dealer, turn)],
    auction: { dealer, vulnerable, calls: calls.slice(0, turn) },
  }));

const ownAuctions = (id: string, { auction }: Played): readonly Auction[] =>
  auction.decisions.flatMap(({ convention }, turn) =>
    convention === id
      ? [{ dealer: auction.dealer, vulnerable: auction.vulnerable, calls: auction.calls.slice(0, turn + 1) }]
      : [],
  );

const propertyBroken = ({ invariant, detail }: Fault): Property =>
  invariant === "untrueCalls" || invariant === "joinedMeanings" || /what the call (shows|means)/.test(detail)
    ? "true"
    : "legal";

const names = (detail: string, id: string): boolean => ` ${detail}`.includes(` ${id}/`);

/** The faults that an audit would report and that name the plugin. */
const breaches = (system: System, id: string, { deal, auction }: Played): readonly Finding[] => {
  const faults = faultsIn(system, auction, deal);
  const place = `on ${formatDeal(deal)}, dealer ${auction.dealer}: ${auction.calls.map(formatCall).join(" ")}`;
  return (isLeft(faults) ? [] : faults.right)
    .filter(({ detail }) => names(detail, id))
    .map(({ invariant, detail }) => ({
      property: propertyBroken({ invariant, detail }),
      message: `${invariant === "artificialContracts" ? `${detail} was left as the contract` : detail}; ${place}`,
    }));
};

const noWayOut = (system: System, made: Auction, seed: number): readonly Finding[] =>
  strandings(system, made, seed).map(({ rule, fault, hand, auction }) => ({
    property: "legal",
    message: `${rule} is artificial, and ${fault}: ${caseOf(hand, auction)}`,
  }));

const reportOn = (
  system: System,
  plugin: Plugin,
  played: readonly Played[],
  seed: number,
  note: string,
  stage: Stage,
): PluginReport => {
  const uses = played.flatMap((board) => ownAuctions(plugin.id, board));
  const distinct = new Map(uses.map((auction) => [auction.calls.filter((call) => call !== Pass).join(), auction]));
  const involved = played.filter((board) => ownAuctions(plugin.id, board).length > 0);
  const all: readonly Finding[] = [
    ...impurities(system, plugin, [...involved, ...played].slice(0, countsFor(plugin).forPurity).flatMap(turnsOf)),
    ...mergedOpenings(system)
      .filter((message) => names(message, plugin.id))
      .map((message): Finding => ({ property: "legal", message })),
    ...stage("boards checked", played, (board) => breaches(system, plugin.id, board)).flat(),
    // One that picks among the calls of others, or that only the laws bind, only borrows calls, and their owners must see to the answers.
    ...stage("auctions checked", onlyPicks(plugin) || plugin.lawsOnly ? [] : [...distinct.values()], (auction) => [
      ...unanswered(system, auction, seed),
      ...noWayOut(system, auction, seed),
    ]).flat(),
    ...leftoverOpenings(system, plugin.id, seed),
    ...missedTriggers(system, plugin, seed),
    ...(uses.length === 0 ? [{ property: "triggered", message: `it never made a call: ${note}` } as const] : []),
  ];
  const findings = [...new Set(all.map(({ property }) => property))].flatMap((property) =>
    all.filter((finding) => finding.property === property).slice(0, FINDINGS_A_PROPERTY),
  );
  return { plugin: plugin.id, passed: findings.length === 0, boards: played.length, calls: uses.length, findings };
};

const tryPlugin = (
  plugin: Plugin,
  { system = "sayc", boards, seed = 1, onProgress }: CheckOptions,
): Result<PluginReport> =>
  flatMap(
    buildSystem({
      extends: typeof system === "string" ? system : rulesAlone(system),
      with: [plugin, ...(plugin.against ?? [])],
    }),
    (joined) => {
      if (!takingPart(joined.plugins).includes(plugin))
        return failure(
          "bad-system",
          `plugin "${plugin.id}" stands aside in this system: it needs ${plugin.needs?.join(" and ")}`,
        );
      const stage = reportingTo(onProgress);
      const dealt = boardsFor(joined, plugin, seed, stage, boards);
      if (isLeft(dealt) && dealt.left.code !== "impossible") return left(dealt.left);
      const note = isLeft(dealt)
        ? "no hand makes one after its lead-ups; check their priority against the rules that win there"
        : `${dealt.right.length} boards were bid; a rare call needs more, or rules to deal from`;
      const played = sequenceArray(
        stage("boards bid", isLeft(dealt) ? [] : dealt.right, (board) =>
          map((auction: BidAuction): Played => ({ deal: board.deal, auction }))(bidDeal(joined, board)),
        ),
      );
      if (isLeft(played)) return played;
      try {
        return right(reportOn(joined, plugin, played.right, seed, note, stage));
      } catch (cause) {
        return left(pluginFailure(plugin, cause));
      }
    },
  );

const OPTIONS: is.Fields<CheckOptions> = {
  system: is.satisfying("a system, or the name of a preset", (value) => is.Text.is(value) || SystemShape.is(value)),
  boards: is.Count,
  seed: is.Whole,
  onProgress: is.Callback,
};
const badOptions = is.optionsArgument(OPTIONS);
const badPlugin = is.argument("plugin", PluginShape, "bad-system");

/** Tries a plugin against the contract. It is an error if the plugin throws, returns nonsense or cannot join the system. */
export const checkPlugin = (plugin: Plugin, options: CheckOptions = {}): Result<PluginReport> =>
  badPlugin(plugin) ?? badOptions(options) ?? tryPlugin(plugin, options);
