// Tests the look-ahead's predictions. The rules bid a match; wherever a search would have left them, that one change is
// made on the real deal against the real opponent, and what it gained is set beside what was predicted.
import { formatCall, seatAfter, sideOf } from "@bidbox/core";
import { purposeOf } from "@bidbox/experience/internal";
import { search } from "@bidbox/look-ahead/internal";
import type { System } from "@bidbox/router";
import { rulesCursorFor } from "@bidbox/sampler/internal";
import { orThrow } from "../solved-file.ts";
import type { Opponent } from "./opponent.ts";
import { formatScores, gainOver, type Scores } from "./scores.ts";
import { type Bidding, bidTables, swingOn, type Table } from "./tables.ts";

/** How to search. A low margin shows how the doubtful changes do. */
export interface Searching {
  readonly samples: number;
  readonly margin: number;
}

/** One change of call. */
export interface Departure {
  readonly board: number | string;
  readonly side: string;
  readonly hand: string;
  readonly auction: string;
  readonly rule: string | null;
  readonly usual: string;
  readonly call: string;
  readonly purpose: string;
  readonly predicted: Scores;
  readonly realised: Scores;
}

const changesAt = ({ table, calls, rules }: Bidding, system: System, { samples, margin }: Searching) =>
  calls.flatMap((usual, turn) => {
    const { board, scoring } = table;
    const seat = seatAfter(board.dealer, turn);
    if (sideOf(seat) !== table.ourSide) return [];
    const before = calls.slice(0, turn);
    const cursor = orThrow(rulesCursorFor(system, board.deal[seat], { ...board, scoring, calls: before }));
    const finding = search(cursor, board.deal[seat], samples, margin);
    if (finding.kind !== "better") return [];
    const { call, plain, doubled } = finding.best;
    const facts = {
      board: board.board,
      side: table.ourSide,
      hand: table.hands[seat],
      auction: before.map(formatCall).join(" "),
      rule: rules[turn] ?? null,
      usual: formatCall(usual),
      call: formatCall(call),
      purpose: purposeOf(cursor.situation, call),
      predicted: { plain, doubled },
    };
    return [{ facts, table: { ...table, start: [...before, call] } }];
  });

/** Every change that a search would make on some boards, each tried alone. */
export const departuresOn = async (
  pairs: readonly (readonly [Table, Table])[],
  system: System,
  opponent: Opponent,
  searching: Searching,
): Promise<readonly Departure[]> => {
  const played = await bidTables(pairs.flat(), opponent, () => system);
  const changes = played.flatMap((bidding, place) =>
    changesAt(bidding, system, searching).map((change) => ({ ...change, place })),
  );
  const tried = await bidTables(
    changes.map(({ table }) => table),
    opponent,
    () => system,
  );
  return changes.map(({ facts, place }, index) => {
    const [first, second] = [played[place & ~1], played[place | 1]] as [Bidding, Bidding];
    const changed = tried[index] as Bidding;
    const swing = place % 2 === 0 ? swingOn(changed, second) : swingOn(first, changed);
    return { ...facts, realised: gainOver(swing, swingOn(first, second)) };
  });
};

const BANDS = [0, 0.1, 0.2, 0.3, 0.5, 0.75, 1, 1.5, 2, 3, Infinity];

/** What the changes of each kind gained, by how much was predicted. */
export const formatDepartures = (departures: readonly Departure[]): string =>
  [...new Set(departures.map(({ purpose }) => purpose))]
    .sort()
    .flatMap((purpose) =>
      BANDS.slice(0, -1).flatMap((low, band) => {
        const some = departures.filter(
          ({ predicted: { plain, doubled }, ...each }) =>
            each.purpose === purpose &&
            (plain + doubled) / 2 >= low &&
            (plain + doubled) / 2 < (BANDS[band + 1] as number),
        );
        const label = `${purpose.padEnd(10)} predicted ${String(low).padEnd(4)}+ ${String(some.length).padStart(5)} changes`;
        return some.length === 0 ? [] : [`${label}: ${formatScores(some.map(({ realised }) => realised))}`];
      }),
    )
    .join("\n");
