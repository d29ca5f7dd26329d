/** Clubs, diamonds, hearts or spades, in rank order. */
export type Suit = 0 | 1 | 2 | 3;
/** A suit or notrump. */
export type Strain = Suit | 4;
/** One value for each suit, clubs first. */
export type BySuit<A> = readonly [A, A, A, A];

/** The lowest suit. Strains are numbered in bidding order. */
export const Clubs = 0;
/** The higher minor. */
export const Diamonds = 1;
/** The lower major. */
export const Hearts = 2;
/** The highest suit. */
export const Spades = 3;
/** The strain that outranks every suit. */
export const Notrump = 4;

/** The suits, lowest first. */
export const SUITS: readonly Suit[] = Object.freeze([Clubs, Diamonds, Hearts, Spades]);
/** The suits, highest first, as hands are written. */
export const SUITS_DOWN: readonly Suit[] = Object.freeze([Spades, Hearts, Diamonds, Clubs]);
/** Hearts, then spades. */
export const MAJORS: readonly Suit[] = Object.freeze([Hearts, Spades]);
/** Clubs, then diamonds. */
export const MINORS: readonly Suit[] = Object.freeze([Clubs, Diamonds]);
/** The suits, then notrump. */
export const STRAINS: readonly Strain[] = Object.freeze([...SUITS, Notrump]);

/** Whether a strain is hearts or spades. */
export const isMajor = (strain: Strain | undefined): strain is 2 | 3 => strain === Hearts || strain === Spades;
/** Whether a strain is clubs or diamonds. */
export const isMinor = (strain: Strain | undefined): strain is 0 | 1 => strain === Clubs || strain === Diamonds;
/** The other major, or the other minor. */
export const sibling = (suit: Suit): Suit => (suit ^ 1) as Suit;
/** Some strains as bits. */
export const maskOf = (strains: readonly (Strain | undefined)[]): number => {
  let mask = 0;
  for (let index = 0; index < strains.length; index++) mask |= 1 << (strains[index] ?? Notrump);
  return mask;
};
const SUBSETS = Array.from({ length: 16 }, (_, mask) => Object.freeze(SUITS.filter((suit) => mask & (1 << suit))));
/** The suits whose bits are set, lowest first. */
export const suitsIn = (mask: number): readonly Suit[] => SUBSETS[mask & 15] as readonly Suit[];
/** The suits not listed, lowest first. */
export const suitsExcept = (...excluded: readonly (Strain | undefined)[]): readonly Suit[] =>
  suitsIn(~maskOf(excluded));
/** Builds one value for each suit. */
export const bySuit = <A>(make: (suit: Suit) => A): BySuit<A> => [make(0), make(1), make(2), make(3)];

const NAMES = ["clubs", "diamonds", "hearts", "spades", "notrump"] as const;
const SYMBOLS = ["♣", "♦", "♥", "♠", "NT"] as const;

/** "clubs" to "notrump". */
export const strainName = (strain: Strain): string => NAMES[strain];
/** "♣" to "NT". */
export const strainSymbol = (strain: Strain): string => SYMBOLS[strain];
