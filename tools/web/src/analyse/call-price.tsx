import { gainsInWords } from "@bidbox/coach/internal";
import { type Call, displayCall } from "@bidbox/core";
import type { LikelyContract, Price, Prices } from "@bidbox/prices";
import type { JSX } from "preact";
import { Suited } from "../table.tsx";
import { amountInWords, contractInWords, signed } from "./words.ts";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

const endInWords = ({ contract, declarer, share, makes }: LikelyContract): string =>
  declarer
    ? `${contractInWords(`${contract} by ${declarer}`)} on ${percent(share)} of deals, making ${percent(makes)}`
    : `Passed out on ${percent(share)} of deals`;

/** The figure is given even where it is in doubt, since the list and the chart give it. */
const differenceInWords = (
  { gain, standardError }: Price,
  { scoring, rulesCall }: Prices,
  isWrong: boolean,
): string => {
  const [amount, best] = [amountInWords(Math.abs(gain), scoring), displayCall(rulesCall)];
  const isEven = Number.parseFloat(amount) === 0;
  const doubt = !isEven && Math.abs(gain) <= 2 * standardError ? ", within the margin of error" : "";
  if (gain < 0 && !isEven) return `Loses ${amount} beside ${best}${doubt}.`;
  const result = isEven ? `does as well as ${best}` : `gains ${amount} beside ${best}${doubt}`;
  return isWrong
    ? `On these deals it ${result}. It is still wrong, since partner relies on you to bid as agreed.`
    : `On these deals it ${result}.`;
};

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
