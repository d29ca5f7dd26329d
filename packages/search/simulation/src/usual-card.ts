import type { Holding } from "@bidbox/core";

const [TEN, QUEEN, KING, ACE] = [8, 10, 11, 12];

const ranksDown = (holding: Holding): readonly number[] =>
  Array.from({ length: 13 }, (_, place) => ACE - place).filter((rank) => holding & (1 << rank));

/** The rank that a player leads from a holding, by standard methods. */
export const usualRank = (holding: Holding, isNotrump: boolean): number | undefined => {
  const [top, second, third, fourth] = ranksDown(holding);
  if (top === undefined || second === undefined || third === undefined) return top;
  if (top === ACE && !isNotrump) return top;
  const hasSupport = !isNotrump || fourth === undefined || second - third <= 2;
  if (top >= TEN && second === top - 1 && hasSupport) return top;
  const isInterior = second >= TEN && second < KING && third === second - 1;
  if (isInterior && top >= QUEEN) return second;
  return fourth ?? (top < TEN && isNotrump ? top : third);
};

/** A holding's runs of touching cards, each led by the card that a player would choose from it. */
export const equalRanks = (holding: Holding, isNotrump: boolean): readonly (readonly [number, ...number[]])[] => {
  const ranks = ranksDown(holding);
  const usual = usualRank(holding, isNotrump);
  return ranks
    .filter((rank) => !ranks.includes(rank + 1))
    .map((top) => {
      const run = ranks.slice(ranks.indexOf(top)).filter((rank, place) => rank === top - place);
      const named = run.find((rank) => rank === usual) ?? (top >= TEN ? top : Math.min(...run));
      return [named, ...run.filter((rank) => rank !== named)];
    });
};
