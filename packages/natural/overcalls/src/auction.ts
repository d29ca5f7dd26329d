import * as b from "@bidbox/core";
import { type At, turnWhen } from "@bidbox/core";
import { overSlamTry } from "./doubles.ts";

/** Whether their opening took away our room: a preempt, or an artificial suit opening above the one level that is not strong. */
export const isPreempted = ({ opening, them }: b.Situation): boolean =>
  opening !== undefined &&
  (opening.terms.kind === "preempt" ||
    (opening.terms.artificial === true &&
      b.levelOf(opening.call) > 1 &&
      b.suitOf(opening.call) !== undefined &&
      !them.ownsHand));

/** Once we have passed over their opening, or they have bid game freely, coming in is a matter for judgement. */
const mayOvercall = (situation: b.Situation): boolean => {
  const { role, me, partner, opening, turn, highBid } = situation;
  if (role !== "overcaller" || !opening || turn - opening.turn > 3) return false;
  const isOpen = me.actions.length + partner.actions.length === 0 && (!b.isGame(highBid) || isPreempted(situation));
  return isOpen && overSlamTry(situation).length === 0;
};

/** A player's first turn over their opening, with partner silent, if it passes a further test. */
export const firstChance = (examples: readonly string[], test: (situation: b.Situation) => boolean = () => true) =>
  turnWhen(examples, (situation) => mayOvercall(situation) && test(situation));

export const directAndLow = ({ situation }: At) => b.levelOf(situation.highBid) < 3 && !situation.balancing;
