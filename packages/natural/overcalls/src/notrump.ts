import {
  and,
  balanced,
  bid,
  type Constraint,
  enemyStopped,
  hcp,
  isMajor,
  isNotrump,
  length,
  levelOf,
  MAJORS,
  MINORS,
  Notrump,
  or,
  Priority,
  type Range,
  type Rule,
  rule,
  type Situation,
  semiBalanced,
  unbidSuits,
} from "@bidbox/core";
import type { Options } from "./options.ts";

const rangesOver = (
  { highBid, balancing, opening }: Situation,
  options: Options,
): readonly (readonly [number, Range])[] => {
  if (levelOf(highBid) === 1)
    return balancing
      ? [
          [1, options.balancingNotrumpRange],
          [2, [19, 20]],
          [3, [21, 24]],
        ]
      : [
          [1, options.notrumpRange],
          [2, [19, 20]],
          [3, [21, 24]],
        ];
  if (opening?.terms.kind !== "preempt") return levelOf(highBid) === 2 ? [[2, [17, 19]]] : [];
  return levelOf(highBid) === 2
    ? [
        [2, [balancing ? 14 : 15, 18]],
        [3, [19, 24]],
      ]
    : [[3, [16, 22]]];
};

/** Notrump overcalls, which come before a double or a suit. */
export const notrumpOvercalls = (situation: Situation, options: Options): readonly Rule[] => {
  if (situation.them.suits.length === 0 || situation.history.some(({ call }) => isNotrump(call))) return [];
  const overPreempt = situation.opening?.terms.kind === "preempt";
  const shape = overPreempt
    ? and(or(semiBalanced, ...MINORS.map((minor) => length(minor, 6))), ...MAJORS.map((major) => length(major, 0, 5)))
    : balanced;
  const majorsUpTo = (most: number): Constraint =>
    and(
      ...unbidSuits(situation)
        .filter(isMajor)
        .map((major) => length(major, 0, most)),
    );
  const isLight = (range: Range): boolean => range[0] < 12;
  return rangesOver(situation, options).map(([level, range]) =>
    rule(
      `${level}nt`,
      bid(level, Notrump),
      and(hcp(...range), shape, enemyStopped(situation)),
      "Natural, with their suit stopped",
      {
        priority: Priority.convention + 5,
        notrumpBase: { level, range, conventions: level < 3 },
        // A light hand does better to bid its major, and a strong one to double in search of a fit.
        when: isLight(range) ? majorsUpTo(4) : overPreempt && level === 3 ? majorsUpTo(3) : undefined,
      },
    ),
  );
};
