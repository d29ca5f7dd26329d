// What responder needs, counted from what the opening promises.
import { type At, Clubs, exceptionally, hcp, isMajor, opened, or } from "@bidbox/core";
import type { Options } from "./options.ts";

/** The trumps that make a fit likely enough to go past the two level. */
export const fit = (at: At): number => {
  const { suit, length } = opened(at);
  return isMajor(suit) ? Math.max(3, 8 - length) : length < 3 ? 5 : 4;
};

/** The trumps for a simple raise of a major. */
export const simpleFit = (at: At): number => (opened(at).length >= 4 ? 3 : fit(at));

/** The trumps to raise a minor when there is room to do something else. A three-card 1♦ is rare, and 1♣ is not. */
export const minorFit = (at: At): number => (at.m === Clubs && opened(at).length < 4 ? 5 : fit(at));

/** The HCP that keep game in view facing a maximum. */
export const respond = (at: At): number => Math.max(6, 23 - opened(at).range[1]);

/** So many HCP, except for the rare hand whose shape makes up for them. */
export const seldomBelow = (least: number) => or(hcp(least), exceptionally(hcp(0, least - 1)));

/** The words for the points that a raise counts. */
export const raisePoints = ({ raiseCount }: Options): string => raiseCount.replace("-", " ");

/** Ten to twelve points. A bare ten that counts a doubleton is only a simple raise. */
export const limitValues = ({ raiseCount }: Options): string =>
  raiseCount === "dummy-points"
    ? "11-12 dummy points in M or 10 dummy points in M with 10+ HCP"
    : "10-12 support points in M";

export const LIMIT_RAISE = "A limit raise: support, and nearly enough for game";
export const PREEMPTIVE_RAISE = "A preemptive raise: usually five trumps and few high cards";
