import * as b from "@bidbox/core";
import { type At, oneOfAMajor, oneOfASuit, table, unpassedHand } from "@bidbox/core";
import { MARGINS } from "./margins.ts";

export const settings = { range: b.setting(b.option.range, [12, 15], "Support points for a splinter") };
export type Options = b.OptionsOf<typeof settings>;

const SPLINTER = "A splinter: four or more {M}, at most one card in {#}, and enough for game";

const response = b.callThat([], ({ terms }) => terms.kind === "response" && !terms.artificial);
const isSideSuit = ({ suit, x, M }: At) => suit !== x && suit !== M;
const isReverse = ({ suit, x, M }: At) => x < suit && suit < M;
const isJump = ({ situation, call, suit }: At) => call > b.cheapest(situation, suit);
const isTrumps = ({ situation, suit }: At) => suit === situation.us.agreedSuit;

/** Kings, queens and jacks facing the shortness take no tricks. */
const wasted = ({ x }: At) =>
  b.cardTest(`wasted honours in ${b.strainName(x)}`, (hand) => b.holdingHcp(hand.holdings[x] & ~b.Ace) >= 3);
const noSlam = ({ situation, suit }: At) => b.not(b.slamValues(situation, suit, MARGINS.slamDespiteWaste));

export const splinters = ({ range }: Options) => table`
  ${b.asking("splinter", "1S-4C", "1D-1H-4C")}-(any)-
  4HS = [sign-off] No interest in slam facing that short suit: ${isTrumps}, 0-16 HCP, any shape, S/O, yields;
      when ${wasted}, ${noSlam}

  #EACH ${isSideSuit}, 4+M, ART, FG, agrees M, asks 'splinter' in #, as first choice

  ${oneOfAMajor}-
  #EACH ${unpassedHand}, ${range} support points in M, ${Math.min(10, range[0] - 2)}+ HCP
  double-jump CDHS = [splinter] ${SPLINTER}: 0#
  double-jump CDHS = [splinter] ${SPLINTER}: 0-1#

  ${oneOfASuit}-${response}1M-
  #EACH 0-1#, 19+ support points in M, 15+ HCP
  double-jump CDHS = [openers-splinter] ${SPLINTER}: yields
  jump DH = [openers-splinter] ${SPLINTER}: ${isReverse}, yields

  ${oneOfASuit}-${response}1M-(any)-
  #EACH 0-1#, 19+ support points in M, 15+ HCP
  4CD = [openers-splinter] ${SPLINTER}: ${isJump}, yields

  ${oneOfASuit}1S-${response}2M-
  4CD = [openers-splinter] ${SPLINTER}: 0-1#, 16+ support points in M, 13+ HCP, yields
`;
