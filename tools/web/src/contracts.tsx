import { type Auction, contractOf, type Deal } from "@bidbox/core";
import { isLeft } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import type { JSX } from "preact";
import type { Spec } from "./address.ts";
import { signedScore } from "./contract-words.ts";
import { useEngine } from "./engine.ts";
import type { ContractValue } from "./jobs/solving.ts";

const outcomeOf = ({ tricks, score }: ContractValue): string =>
  `${tricks} ${tricks === 1 ? "trick" : "tricks"}, ${signedScore(score)}`;

interface Props {
  readonly spec: Spec;
  readonly deal: Deal;
  readonly auction: Auction;
}

/** What the auction's contract takes on the deal, against best defence. */
export const SolvedContract = ({ spec, deal, auction }: Props): JSX.Element | null => {
  const contract = toUndefined(contractOf(auction));
  const answer = useEngine(
    "values",
    { spec },
    contract && { deal, vulnerable: auction.vulnerable, contracts: [contract] },
  );
  if (!contract) return null;
  if (answer && isLeft(answer)) return <p>{answer.left.message}</p>;
  const value = answer?.right[0];
  return <p>Double dummy: {value ? `${outcomeOf(value)} for North–South.` : "…"}</p>;
};
