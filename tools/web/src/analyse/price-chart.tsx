import { type Call, displayCall } from "@bidbox/core";
import type { Prices } from "@bidbox/prices";
import type { JSX } from "preact";
import { Suited } from "../table.tsx";
import { signed } from "./words.ts";

/** The least that the chart spans, so that noise does not look like a difference. */
const LEAST_SPAN = { IMP: 3, MP: 20 };

/** A bar for each call's gain over the system's, with a whisker of two standard errors each way, and the gain's two parts. */
export const PriceChart = ({ prices, onPick }: { prices: Prices; onPick: (call: Call) => void }): JSX.Element => {
  const { candidates, scoring, samples, rulesCall } = prices;
  const ends = candidates.flatMap(({ gain, standardError }) => [gain - 2 * standardError, gain + 2 * standardError]);
  const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  const span = Math.max(LEAST_SPAN[scoring], 1.1 * (most - least));
  const at = (value: number): number => 50 + (100 * (value - (least + most) / 2)) / span;
  const between = (from: number, to: number) => ({ left: `${at(from)}%`, width: `${at(to) - at(from)}%` });
  const figure = (value: number): string => signed(value, scoring === "MP" ? 0 : 1);
  return (
    <figure class="price-chart" aria-label="Prices">
      <div class="heads aside">
        <span>Gain</span>
        <span>As bid</span>
        <span>Doubled</span>
      </div>
      {candidates.map(({ call, gain, standardError, plainGain, doubledGain, fits }) => (
        <button type="button" key={call} onClick={() => onPick(call)}>
          <b>
            <Suited text={displayCall(call)} />
            {fits ? "" : "*"}
          </b>
          <span class="track">
            <span class="zero" style={{ left: `${at(0)}%` }} />
            <span class={gain < 0 ? "bar loss" : "bar gain"} style={between(Math.min(0, gain), Math.max(0, gain))} />
            <span class="whisker" style={between(gain - 2 * standardError, gain + 2 * standardError)} />
          </span>
          <span>{figure(gain)}</span>
          <span class="aside">{figure(plainGain)}</span>
          <span class="aside">{figure(doubledGain)}</span>
        </button>
      ))}
      <figcaption class="aside">
        {scoring === "MP" ? "Percentage points" : "IMPs"} gained or lost beside <Suited text={displayCall(rulesCall)} />
        , by estimated tricks on {samples} deals that fit{" "}
        {prices.closeness === "partner only" ? "partner's calls" : "the auction"}. Gain averages two figures: with
        contracts as bid, and with failing ones doubled. A thin line shows the margin of error.
        {candidates.some(({ fits }) => !fits) && " * The hand does not fit this call, however well it prices."}
      </figcaption>
    </figure>
  );
};
