import { type Contract, imps, type Scoring, seatName, strainSymbol } from "@bidbox/core";

/** "4♠X by North". */
export const contractName = ({ level, strain, risk, declarer }: Contract): string =>
  `${level}${strainSymbol(strain)}${risk} by ${seatName(declarer)}`;

/** "+420" or "−50". */
export const signedScore = (score: number): string => `${score < 0 ? "−" : "+"}${Math.abs(score)}`;

/** What the student's score is worth beside the system's. */
export const worthInWords = (difference: number, scoring: Scoring | undefined): string => {
  const swing = Math.abs(imps(difference));
  if (scoring === "MP" ? difference === 0 : swing === 0) return "you tie with the system";
  return scoring === "MP"
    ? `you ${difference > 0 ? "win" : "lose"} the matchpoint, by ${Math.abs(difference)} points`
    : `you ${difference > 0 ? "gain" : "lose"} ${swing} ${swing === 1 ? "IMP" : "IMPs"}`;
};
