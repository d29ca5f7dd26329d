import { type Contract, seatName, strainSymbol } from "@bidbox/core";

/** "4♠X by North". */
export const contractName = ({ level, strain, risk, declarer }: Contract): string =>
  `${level}${strainSymbol(strain)}${risk} by ${seatName(declarer)}`;
