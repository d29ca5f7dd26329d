import {
  bid,
  type Force,
  isBid,
  isGame,
  Notrump,
  Pass,
  type Player,
  type Reading,
  type Shown,
  type Side,
  type Suit,
  suitOf,
} from "@bidbox/core";
import { NOTHING_SHOWN } from "./interpretation.ts";

export const SILENT_PLAYER: Player = {
  calls: [],
  actions: [],
  last: undefined,
  suits: [],
  passedHand: false,
  shown: NOTHING_SHOWN,
};

export const silentSide = (vulnerable: boolean): Side => ({
  vulnerable,
  suits: [],
  notrumpBase: undefined,
  agreedSuit: undefined,
  pendingAsk: undefined,
  force: undefined,
  invited: false,
  signedOff: false,
});

const withSuitsOf = (known: readonly Suit[], { call, terms }: Reading): readonly Suit[] => {
  const named = terms.artificial ? terms.agrees : suitOf(call);
  if (terms.suits) return [...new Set([...known, ...terms.suits])];
  return named === undefined || known.includes(named) ? known : known.concat(named);
};

export const playerAfter = (player: Player, reading: Reading, shown: Shown): Player => ({
  calls: player.calls.concat([reading]),
  actions: reading.call === Pass ? player.actions : player.actions.concat([reading]),
  last: reading,
  suits: withSuitsOf(player.suits, reading),
  passedHand: player.passedHand || (reading.call === Pass && reading.over === Pass),
  shown,
});

const isMetBy = (force: Force, { call, terms }: Reading): boolean => {
  if (force === "round" || terms.kind === "penalty" || call >= bid(4, Notrump)) return true;
  if (terms.artificial || !isBid(call)) return false;
  return isGame(call) || (force !== "game" && call >= force.until);
};

const forceAfter = (force: Force | undefined, reading: Reading): Force | undefined => {
  const { forces } = reading.terms;
  const lasting = force === undefined || isMetBy(force, reading) ? undefined : force;
  if (forces === undefined || lasting === "game") return lasting;
  if (forces === "round") return lasting ?? forces;
  return isMetBy(forces, reading) ? lasting : forces;
};

export const sideAfter = (side: Side, reading: Reading): Side => {
  const { call, terms } = reading;
  return {
    vulnerable: side.vulnerable,
    suits: withSuitsOf(side.suits, reading),
    notrumpBase: terms.notrumpBase ?? side.notrumpBase,
    agreedSuit: terms.agrees ?? side.agreedSuit,
    pendingAsk: terms.asks,
    force: forceAfter(side.force, reading),
    invited: terms.invites ?? false,
    signedOff: call === Pass ? side.signedOff : (terms.signsOff ?? false),
  };
};
