import { gainsInWords } from "@bidbox/coach/internal";
import { type Call } from "@bidbox/core";
import type { LikelyContract, Prices } from "@bidbox/prices";
import type { JSX } from "preact";
import { Suited } from "../table.tsx";
import { differenceInWords } from "./price-words.ts";
import { contractInWords, signed } from "./words.ts";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const endInWords = ({ contract, declarer, share, makes }: LikelyContract): string =>
  declarer
    ? `${contractInWords(`${contract} by ${declarer}`)} on ${percent(share)} of deals, making ${percent(makes)}`
    : `Passed out on ${percent(share)} of deals`;

interface Props {
  readonly call: Call;
  readonly prices: Prices;
  readonly isWrong: boolean;
}

/** What a call is worth beside the system's, and where it leads. */
export const CallPrice = ({ call, prices, isWrong }: Props): JSX.Element | null => {
  const price = prices.candidates.find((each) => each.call === call);
  if (!price) return null;
  const isSystems = call === prices.rulesCall;
  const difference = isSystems ? "" : `${differenceInWords(price, prices, isWrong)} `;
  return (
    <>
      <p class="price">
        <Suited text={`${difference}Average score ${signed(price.score, 0)}.`} />
      </p>
      <p class="aside">
        {isSystems
          ? "By estimated tricks."
          : `By estimated tricks, it ${gainsInWords(price.plainGain, price.doubledGain, prices.scoring)}.`}
      </p>
      <ul class="aside">
        {price.contracts.map((end) => (
          <li>
            <Suited text={endInWords(end)} />
          </li>
        ))}
      </ul>
    </>
  );
};
