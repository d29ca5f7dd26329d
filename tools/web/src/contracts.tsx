import { type Auction, type Contract, contractOf, type Deal, imps } from "@bidbox/core";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import type { JSX } from "preact";
import type { Spec } from "./address.ts";
import { contractName } from "./contract-words.ts";
import { useEngine } from "./engine.ts";
import type { ContractValue } from "./jobs/solving.ts";
import { Makeable } from "./makeable.tsx";
import { Suited } from "./table.tsx";

const nameOf = (contract: Contract | undefined): string => (contract ? contractName(contract) : "Passed out");

const outcomeOf = (contract: Contract | undefined, { tricks, score }: ContractValue): string =>
  contract ? `${tricks} ${tricks === 1 ? "trick" : "tricks"}, ${score < 0 ? "−" : "+"}${Math.abs(score)}` : "No score";

/** What the student's score is worth beside the system's. */
export const worthInWords = (difference: number, scoring: Auction["scoring"]): string => {
  const swing = Math.abs(imps(difference));
  if (scoring === "MP" ? difference === 0 : swing === 0) return "you tie with the system";
  return scoring === "MP"
    ? `you ${difference > 0 ? "win" : "lose"} the matchpoint, by ${Math.abs(difference)} points`
    : `you ${difference > 0 ? "gain" : "lose"} ${swing} ${swing === 1 ? "IMP" : "IMPs"}`;
};

interface SolvedProps {
  readonly spec: Spec;
  readonly deal: Deal;
  readonly auction: Auction;
}

/** What the auction's contract takes on the deal, against best defence. */
export const SolvedContract = ({ spec, deal, auction }: SolvedProps): JSX.Element | null => {
  const contract = toUndefined(contractOf(auction));
  const answer = useEngine(
    "values",
    { spec },
    contract && { deal, vulnerable: auction.vulnerable, contracts: [contract] },
  );
  if (!contract) return null;
  if (answer && isLeft(answer)) return <p>{answer.left.message}</p>;
  const value = answer?.right[0];
  return <p>Double dummy: {value ? `${outcomeOf(contract, value)} for North–South.` : "…"}</p>;
};

interface Props {
  readonly spec: Spec;
  readonly deal: Deal;
  readonly mine: Auction;
  readonly model: Auction;
}

/** The contract reached beside the system's, and what the difference is worth on this deal. */
export const Contracts = ({ spec, deal, mine, model }: Props): JSX.Element => {
  const contracts = [mine, model].map((auction) => toUndefined(contractOf(auction)));
  const isSame = nameOf(contracts[0]) === nameOf(contracts[1]);
  const answer = useEngine(
    "values",
    { spec },
    { deal, vulnerable: mine.vulnerable, contracts: isSame ? contracts.slice(0, 1) : contracts },
  );
  const values = answer && isRight(answer) ? answer.right : [];
  const [ours, theirs = ours] = values;
  const worth = (): string => {
    if (answer && isLeft(answer)) return answer.left.message;
    if (isSame) return "You reached the system's contract. Tricks are double dummy.";
    return ours && theirs
      ? `Double dummy on this deal, ${worthInWords(ours.score - theirs.score, mine.scoring)}.`
      : "Working out what the difference is worth…";
  };
  return (
    <>
      <dl class="contracts">
        {["Your contract", "The system's"].map((title, place) => (
          <div>
            <dt>{title}</dt>
            <dd>
              <b>
                <Suited text={nameOf(contracts[place])} />
              </b>
            </dd>
            <dd>{ours && theirs ? outcomeOf(contracts[place], place === 0 ? ours : theirs) : "…"}</dd>
          </div>
        ))}
      </dl>
      <p role="status">{worth()}</p>
      {answer && <Makeable spec={spec} deal={deal} auction={mine} />}
    </>
  );
};
