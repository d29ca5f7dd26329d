/** The cards held in one suit, as a 13-bit mask: bit 0 is the two and bit 12 the ace. */
export type Holding = number;

/** The ranks, lowest first; a rank's place here is its bit in a holding. */
export const RANKS = "23456789TJQKA";
/** The ace's bit in a holding. */
export const Ace = 1 << 12;
/** The king's bit in a holding. */
export const King = 1 << 11;
/** The queen's bit in a holding. */
export const Queen = 1 << 10;
/** The jack's bit in a holding. */
export const Jack = 1 << 9;
/** The ten's bit in a holding. */
export const Ten = 1 << 8;

/** How many cards a holding has. */
export const countCards = (holding: Holding): number => {
  const pairs = holding - ((holding >> 1) & 0x5555);
  const nibbles = (pairs & 0x3333) + ((pairs >> 2) & 0x3333);
  const bytes = (nibbles + (nibbles >> 4)) & 0x0f0f;
  return (bytes + (bytes >> 8)) & 0x1f;
};

/** High-card points, counting 4-3-2-1. */
export const holdingHcp = (holding: Holding): number =>
  ((holding >> 10) & 4) + 3 * ((holding >> 11) & 1) + ((holding >> 9) & 3);

/** How many of the highest `ranks` cards of the suit are held. */
export const topCards = (holding: Holding, ranks: number): number => countCards(holding >> (13 - ranks));

/** Whether the suit is guarded in notrump: A, Kx, Qxx, JTxx or better. */
export const isStopper = (holding: Holding): boolean => {
  const cards = countCards(holding);
  if (holding & Ace) return true;
  if (holding & King) return cards >= 2;
  if (holding & Queen) return cards >= 3;
  return (holding & Jack) !== 0 && cards >= (holding & Ten ? 4 : 5);
};

/** Losing-trick count: how many of the top three rounds the suit would lose. */
export const holdingLosers = (holding: Holding): number => {
  const rounds = Math.min(3, countCards(holding));
  return rounds - topCards(holding, rounds);
};

const spell = (holding: Holding): string =>
  Array.from(RANKS)
    .filter((_, rank) => holding & (1 << rank))
    .reverse()
    .join("");

/** Dealing prints holdings by the million, so the spellings of the high and the low ranks are tabled. */
const HIGH_RANKS = Array.from({ length: 1 << 6 }, (_, ranks) => spell(ranks << 7));
const LOW_RANKS = Array.from({ length: 1 << 7 }, (_, ranks) => spell(ranks));

/** The ranks, highest first: "AQ63". */
export const formatHolding = (holding: Holding): string => `${HIGH_RANKS[holding >> 7]}${LOW_RANKS[holding & 0x7f]}`;
