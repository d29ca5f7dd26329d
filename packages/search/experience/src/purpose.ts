import * as b from "@bidbox/core";

/** The kinds of change that a choice or a search makes. Each is the name of its rule. */
export type Purpose = "pass" | "double" | "slam" | "game" | "compete" | "bid";

export const purposeOf = ({ ourContract }: b.Situation, call: b.Call): Purpose => {
  if (!b.isBid(call)) return call === b.Pass ? "pass" : "double";
  if (call >= b.bid(6, b.Clubs) || (ourContract && b.levelOf(call) >= 4 && b.isNotrump(call))) return "slam";
  return b.isGame(call) ? "game" : ourContract ? "bid" : "compete";
};

/** A matchpoint board, won in place of halved, is reckoned at this many IMPs when a margin is applied. */
export const IMPS_A_BOARD = 7;
