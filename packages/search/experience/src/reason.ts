import * as b from "@bidbox/core";
import type { Weighed } from "./weighing.ts";

const about = (count: number): string => {
  const halves = Math.max(0, Math.min(26, Math.round(2 * count)));
  return halves % 2 === 0 ? `about ${halves / 2}` : `${(halves - 1) / 2} or ${(halves + 1) / 2}`;
};

/** What the side would be playing or defending. */
const prospects = (situation: b.Situation, hand: b.Hand, { call, terms }: b.Candidate): string => {
  const outlook = situation.outlook();
  const points = `We probably hold about ${Math.round(outlook.combinedHcp(hand.hcp))} HCP`;
  if (terms.artificial || (call === b.Double && terms.kind !== "penalty")) return points;
  const strain = b.strainOf(b.isBid(call) ? call : situation.highBid);
  const name = b.strainName(strain);
  if (!b.isBid(call) && !situation.ourContract)
    return `${points}, and they should take ${about(outlook.theirTricks(hand, strain))} tricks in ${name}`;
  const tricks = `worth ${about(outlook.ourTricks(hand, strain))} tricks`;
  if (strain === b.Notrump) return `${points}, ${tricks} in ${name}`;
  return `${points} and ${Math.round(outlook.fit(strain, hand.lengths[strain]).cards)} ${name}, ${tricks}`;
};

/** "We probably hold about 24 HCP and 9 hearts, worth 9 or 10 tricks. Pass is the book's call, but …" */
export const reasonFor = (
  situation: b.Situation,
  hand: b.Hand,
  usual: b.Call,
  { candidate, gain }: Weighed,
): string => {
  const worth = situation.scoring === "MP" ? `${Math.round(50 * gain)}% of a top` : `${gain.toFixed(1)} IMPs`;
  const [book, chosen] = [usual, candidate.call].map((call) => b.displayCall(call));
  return `${prospects(situation, hand, candidate)}. The rules say ${book}, but the hand fits ${chosen} too, and on deals like this that has done better, by an estimated ${worth}`;
};
