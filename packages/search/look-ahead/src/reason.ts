import * as b from "@bidbox/core";
import { outcomesOf } from "./outcomes.ts";
import type { Tally, Trial } from "./trial.ts";

const percent = (share: number): string => `${Math.round(100 * share)}%`;

/** "gains 3.1 IMPs over 4♠ (3.4 as bid, 2.8 if failing contracts are doubled)". */
const verdictOn = ({ cursor, usual }: Trial, { gain, plain, doubled }: Tally): string => {
  const isPairs = cursor.situation.scoring === "MP";
  const figure = (value: number): string => (isPairs ? percent((1 + value) / 2) : value.toFixed(1));
  const worth = isPairs ? `scores ${figure(gain)} against` : `gains ${figure(gain)} IMPs over`;
  const bothWays =
    figure(plain) === figure(doubled)
      ? "whether or not failing contracts are doubled"
      : `${figure(plain)} as bid, ${figure(doubled)} if failing contracts are doubled`;
  return `${worth} ${b.displayCall(usual)} (${bothWays})`;
};

const findingFor = (trial: Trial, tally: Tally): string => {
  const { call } = tally;
  const deals = `${trial.layouts.length} deals that fit the auction`;
  const verdict = verdictOn(trial, tally);
  const { destinations } = outcomesOf(trial, call);
  const name = b.displayCall(call);
  const [first] = destinations;
  if (!first?.contract) return `${name} ${verdict}, on ${deals}`;
  const { level, strain, risk } = first.contract;
  // Either partner may end up declaring it.
  const alike = destinations.filter(
    ({ contract, declarer }) =>
      contract?.level === level &&
      contract.strain === strain &&
      contract.risk === risk &&
      declarer % 2 === first.declarer % 2,
  );
  const share = alike.reduce((sum, each) => sum + each.share, 0);
  const makes = percent(alike.reduce((sum, each) => sum + each.share * each.makes, 0) / share);
  const contract = b.displayCall(b.bid(level, strain)) + risk;
  if (contract === name && first.declarer % 2 === 0)
    return share > 0.995
      ? `${name} makes on ${makes} of ${deals}, and ${verdict}`
      : `${name} is the final contract on ${percent(share)} of ${deals}, making ${makes} of the time, and ${verdict}`;
  const whose = first.declarer % 2 === 0 ? "" : "their ";
  return `${name} leads to ${whose}${contract} on ${percent(share)} of ${deals}, making ${makes} of the time, and ${verdict}`;
};

/** The evidence for a call: "By estimated tricks, 6♠ makes on 71% of 128 deals that fit the auction, and gains…". */
export const evidenceFor = (trial: Trial, tally: Tally): string => `By estimated tricks, ${findingFor(trial, tally)}`;
