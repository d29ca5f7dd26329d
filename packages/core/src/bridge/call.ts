import { isMajor, Notrump, type Strain, type Suit, strainSymbol } from "./suit.ts";

/** Pass, double, redouble or a bid. A higher bid is a larger number, so bids compare with `<`. */
export type Call = number;

/** The call that is always legal while the auction lasts. */
export const Pass: Call = 0;
/** A double of the opponents' bid. */
export const Double: Call = 1;
/** A redouble of the opponents' double. */
export const Redouble: Call = 2;
const ONE_CLUB = 3;

/** The bid of a level in a strain. */
export const bid = (level: number, strain: Strain): Call => ONE_CLUB + (level - 1) * 5 + strain;
/** All 38 calls, in order. */
export const CALLS: readonly Call[] = Object.freeze(Array.from({ length: 38 }, (_, call) => call));

/** Whether a call names a contract. */
export const isBid = (call: Call): boolean => call >= ONE_CLUB;
/** A bid's level; 0 for any other call. */
export const levelOf = (call: Call): number => (isBid(call) ? (((call - ONE_CLUB) / 5) | 0) + 1 : 0);
/** The strain of a call that is known to be a bid. */
export const strainOf = (call: Call): Strain => ((call + 5 - ONE_CLUB) % 5) as Strain;
/** The suit that a call names, if it names one. */
export const suitOf = (call: Call | undefined): Suit | undefined => {
  if (call === undefined || !isBid(call)) return undefined;
  const strain = strainOf(call);
  return strain === Notrump ? undefined : strain;
};
/** Whether a call is a notrump bid. */
export const isNotrump = (call: Call | undefined): boolean =>
  call !== undefined && isBid(call) && strainOf(call) === Notrump;

/** The lowest bid in a strain that outranks a call. */
export const nextBid = (over: Call, strain: Strain): Call => {
  const level = Math.max(1, levelOf(over));
  return bid(level, strain) > over ? bid(level, strain) : bid(level + 1, strain);
};
/** The lowest game contract in a strain. */
export const gameIn = (strain: Strain): Call => bid(strain === Notrump ? 3 : isMajor(strain) ? 4 : 5, strain);
/** Whether a bid is for game or slam. */
export const isGame = (call: Call): boolean => isBid(call) && call >= gameIn(strainOf(call));

const LETTERS = ["C", "D", "H", "S", "NT"] as const;
const TEXTS = CALLS.map((call) => ["Pass", "X", "XX"][call] ?? `${levelOf(call)}${LETTERS[strainOf(call)]}`);

/** "1C" to "7NT", "Pass", "X" or "XX". */
export const formatCall = (call: Call): string => TEXTS[call] ?? String(call);
/** Like `formatCall`, with suit symbols. */
export const displayCall = (call: Call): string =>
  isBid(call) ? `${levelOf(call)}${strainSymbol(strainOf(call))}` : formatCall(call);
