// What a record's own alerts say beyond the system by which it is read.
import { type Alert, type Auction, type Hand, isNotrump, seatAfter } from "@bidbox/core";
import type { Board, RecordedCall } from "@bidbox/formats";
import { cursorAt, type ReadCall, readAuction, type Table } from "@bidbox/router";
import { rulesAfter, type StandingRule, systemAt } from "@bidbox/router/internal";
import { exists, isLeft } from "fp-ts/lib/Either.js";
import { readAlert } from "./words.ts";

/** A call that the pair plays otherwise than the system does. Without `alert`, we could not read how. */
export interface OwnAgreement {
  readonly turn: number;
  readonly alert?: Alert | undefined;
}

const fitsSystem = (table: Table, before: Auction, { call }: ReadCall, hand: Hand): boolean =>
  exists((rules: readonly StandingRule[]) => rules.some((rule) => rule.call === call && rule.shows.test(hand)))(
    rulesAfter(table, before),
  );

/** Whether an explanation is of the same kind of call as the system's. A notrump's exact range is an agreement in itself. */
const isLike = (ours: ReadCall, { artificial = false, hcp, lengths = {} }: Omit<Alert, "turn">): boolean =>
  artificial === ours.artificial &&
  !(hcp && isNotrump(ours.call) && !artificial) &&
  (["S", "H", "D", "C"] as const).every(
    (suit) => (lengths[suit]?.[0] ?? 0) <= Math.max(2, (ours.usual.lengths[suit]?.[0] ?? 0) + 1),
  );

const agreementAt = (
  table: Table,
  before: Auction,
  { call, alert: isAlerted, note, usual }: RecordedCall,
  hand: Hand | undefined,
): OwnAgreement | undefined => {
  const cursor = isAlerted || note !== "" ? cursorAt(table, before) : undefined;
  if (!cursor || isLeft(cursor)) return undefined;
  const read = cursor.right.meaningOf(call);
  if (isLeft(read) || read.right.meaning === note || read.right.says === note) return undefined;
  const [ours, turn] = [read.right, before.calls.length];
  const { plugins } = systemAt(table, ours.seat);
  const { named, meaning } = readAlert(plugins, cursor.right.situation, call, note);
  const isNamed = named !== undefined && ours.rule.startsWith(`${named}/`);
  const fits = hand ? fitsSystem(table, before, ours, hand) : undefined;
  if (isNamed ? fits !== false || !meaning : fits && meaning && isLike(ours, meaning)) return undefined;
  if (meaning && !usual) {
    const alert = { ...meaning, turn };
    const told = readAuction(table, {
      ...before,
      calls: [...before.calls, call],
      alerts: [...(before.alerts ?? []), alert],
    });
    if (!isLeft(told)) {
      const { rule, description } = told.right[turn] ?? ours;
      return rule === ours.rule && description === ours.description ? undefined : { turn, alert };
    }
  }
  // Words that we cannot read are taken for the system's meaning if nothing that we can see says otherwise.
  const isOurs = hand ? (ours.alert || !isAlerted) && fits : ours.alert === isAlerted && (note === "" || !isAlerted);
  return isOurs && named === undefined ? undefined : { turn };
};

/** The alerts among some agreements that were read. */
export const alertsIn = (agreements: readonly OwnAgreement[]): readonly Alert[] =>
  agreements.flatMap(({ alert }) => alert ?? []);

/** The calls of a record that were alerted or explained as something other than the system's. */
export const ownAgreements = (
  table: Table,
  { dealer, vulnerable, deal, auction = [] }: Board,
): readonly OwnAgreement[] =>
  auction.reduce<readonly OwnAgreement[]>((found, recorded, turn) => {
    const calls = auction.slice(0, turn).map(({ call }) => call);
    const before = { dealer, vulnerable, calls, alerts: alertsIn(found) };
    const agreement = agreementAt(table, before, recorded, deal[seatAfter(dealer, turn)]);
    return agreement ? [...found, agreement] : found;
  }, []);

/** Those of a record's alerts that we can read and that differ from the system, for an auction's `alerts`. */
export const alertsOf = (table: Table, board: Board): readonly Alert[] => alertsIn(ownAgreements(table, board));
