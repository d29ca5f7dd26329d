// Clubs announce and alert calls that mean just what the system says. Such an alert must not switch off what follows.
import {
  type Alert,
  and,
  anyHand,
  balanced,
  type Constraint,
  hcp,
  length,
  type Range,
  type Reading,
  rule,
  SUITS,
  type Suit,
} from "@bidbox/core";
import { type RankedRule, ROUTER, rank } from "../meanings/ranked-rule.ts";
import { LETTERS } from "./alerted.ts";
import type { HandSource, Hands } from "./hands.ts";
import { handsMaking } from "./inference.ts";
import type { Intent } from "./intent.ts";
import type { Usual } from "./usual.ts";

/** A call as its side's system reads it. */
export interface SystemReading {
  readonly reading: Reading;
  readonly likely: Hands;
  readonly intent: Intent;
  readonly sentence: string;
  readonly isSystemic: boolean;
}

/** The share of the system's hands that an alert must admit to repeat it, and to be the same call on another range. */
const ADMITS = { repeated: 0.85, varied: 1 / 3 };
/** Players count distribution, and round. */
const SLACK = { points: 2, cards: 1 };

const toldLength = ({ lengths }: Alert, suit: Suit): Range | undefined => lengths?.[LETTERS[suit]];

const shapeTold = (alert: Alert): Constraint =>
  and(...SUITS.map((suit) => length(suit, ...(toldLength(alert, suit) ?? [0, 13]))));

const strengthTold = (alert: Alert): Constraint => (alert.hcp ? hcp(...alert.hcp) : anyHand);

const shareFitting = (source: HandSource, { reading, likely }: SystemReading, told: Constraint): number => {
  const fitting = handsMaking(
    source,
    [rank(ROUTER, rule("told", reading.call, told, ""))],
    reading.call,
    likely,
    "sound",
  );
  return (fitting?.expectation.hands ?? 0) / likely.expectation.hands;
};

const isSameKind = ({ reading, intent, isSystemic }: SystemReading, { artificial, forcing }: Alert): boolean =>
  isSystemic &&
  (artificial === undefined || artificial === (reading.terms.artificial ?? false)) &&
  (forcing === undefined || forcing === intent.startsWith("forcing"));

/** Whether the alert admits weaker or shorter hands than the system does. A high ceiling is only a way to write "or more". */
const isWider = ({ reading, likely: { central, summary } }: SystemReading, alert: Alert): boolean => {
  const base = reading.terms.notrumpBase?.range;
  if (alert.hcp && base && (alert.hcp[0] < base[0] || alert.hcp[1] > base[1])) return true;
  return (
    (alert.hcp !== undefined && alert.hcp[0] < Math.min(summary.hcp[0], central.hcp[0] - SLACK.points)) ||
    SUITS.some((suit) => (toldLength(alert, suit)?.[0] ?? 13) < summary.lengths[suit][0] - SLACK.cards)
  );
};

/** An opening's length decides how partner raises and how they defend, so a card more is another agreement. */
const promisesMore = ({ reading: { terms } }: SystemReading, alert: Alert): boolean =>
  terms.promises?.suit !== undefined && (toldLength(alert, terms.promises.suit)?.[0] ?? 0) > terms.promises.length;

/** Whether an alert is the system's own, word for word and range for range, as when one bidbox explains a call to another. */
export const quotesSystem = (system: { alert: boolean; meaning: string; usual: Usual }, alert: Alert): boolean =>
  system.alert &&
  alert.says === system.meaning &&
  String(alert.hcp) === String(system.usual.hcp) &&
  LETTERS.every((suit) => String(alert.lengths?.[suit]) === String(system.usual.lengths[suit]));

/** Whether an alert only says again what the system does. */
export const repeatsSystem = (source: HandSource, system: SystemReading, alert: Alert): boolean =>
  isSameKind(system, alert) &&
  !isWider(system, alert) &&
  !promisesMore(system, alert) &&
  shareFitting(source, system, and(shapeTold(alert), strengthTold(alert))) >= ADMITS.repeated;

/** Even the lightest notrump has some values, and a narrow range. */
const isNotrumpRange = ({ hcp: [least, most] = [15, 17] }: Alert): boolean => least >= 8 && most - least <= 6;

/** The system's call on the alert's ranges, such as a 12–14 notrump, if that is all that differs. */
export const variedRule = (source: HandSource, system: SystemReading, alert: Alert): RankedRule | undefined => {
  const { reading, likely, sentence } = system;
  const { artificial, notrumpBase, promises } = reading.terms;
  // With no word of shape or of artificiality, another range for a convention's call makes it a natural bid.
  if (!isSameKind(system, alert) || (artificial && !alert.artificial && !alert.lengths)) return undefined;
  const told = and(shapeTold(alert), notrumpBase && isNotrumpRange(alert) ? anyHand : strengthTold(alert));
  if (shareFitting(source, system, told) < ADMITS.varied) return undefined;
  const { central, summary } = likely;
  const range: Range = alert.hcp ? [...alert.hcp] : summary.hcp;
  const lengthIn = (suit: Suit): Range => toldLength(alert, suit) ?? summary.lengths[suit];
  const shows = and(
    hcp(...range),
    central.balanced && !alert.lengths ? balanced : anyHand,
    ...SUITS.map((suit) => length(suit, ...lengthIn(suit))),
  );
  // It keeps the system's rule id, by which a convention knows its own calls.
  return rank(
    { ...ROUTER, id: reading.convention },
    rule(reading.rule.slice(reading.convention.length + 1), reading.call, shows, alert.says ?? sentence, {
      ...reading.terms,
      alert: true,
      notrumpBase: notrumpBase && { ...notrumpBase, range: alert.hcp ? range : notrumpBase.range },
      promises: promises && {
        suit: promises.suit,
        length: (promises.suit !== undefined && toldLength(alert, promises.suit)?.[0]) || promises.length,
        range: alert.hcp ? range : promises.range,
      },
    }),
  );
};
