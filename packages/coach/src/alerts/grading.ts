// A pair is never charged for playing its own conventions.
import { type Alert, type Call, type Hand, type Range, SUITS } from "@bidbox/core";
import { SHADE } from "@bidbox/core/internal";
import type { Grade } from "../grade.ts";
import { cardsIn, nameOf } from "../words.ts";
import type { OwnAgreement } from "./record.ts";

/** A grade that may have been withheld. */
export interface RecordedGrade extends Grade {
  /** Set if the call is, or follows from, an agreement of the players' that we cannot read. It is then "acceptable". */
  readonly unjudged?: true | undefined;
}

const beyond = (held: number, [least, most]: Range = [0, 40]): number => Math.max(0, least - held, held - most);

/** What a hand has that its own alert rules out, beyond a player's usual latitude. */
const misfit = ({ hcp, lengths = {} }: Alert, hand: Hand): string | undefined => {
  const suit = SUITS.find((each) => beyond(hand.lengths[each], lengths[(["C", "D", "H", "S"] as const)[each]]) > 1);
  if (suit !== undefined) return cardsIn(hand, suit);
  // An alert may count distribution.
  return beyond(hand.hcp, hcp) > SHADE.most + 1 ? `${hand.hcp} HCP` : undefined;
};

/** The grade of a call that the pair plays its own way. Only its own words can be held against it. */
export const byOwnAlert = ({ call, best }: Grade, made: Call, { alert }: OwnAgreement, hand: Hand): RecordedGrade => {
  const name = nameOf(made);
  if (!alert) {
    const reason = `${name} is the pair's own agreement, which the robot cannot read, so it is not graded.`;
    return { call, grade: "acceptable", best, reason, unjudged: true };
  }
  const held = misfit(alert, hand);
  const reason = `${name} was explained as “${alert.says}”, and ${held ? `you have ${held}` : "the hand fits that"}.`;
  return { call, grade: held ? "wrong" : "acceptable", best, reason, meaning: alert.says };
};

/** Whether a call may rest on something that we do not know: any unread agreement, or the replies to its side's own. */
export const isInDoubt = (agreements: readonly OwnAgreement[], turn: number): boolean =>
  agreements.some(({ turn: made, alert }) => made < turn && (!alert || (alert.artificial && (turn - made) % 2 === 0)));

/** The grade of a call that is in doubt. */
export const withheld = ({ call, best }: Grade, made: Call): RecordedGrade => ({
  call,
  grade: "acceptable",
  best,
  reason: `${nameOf(made)} follows an agreement that the robot does not know, so it is not graded.`,
  unjudged: true,
});
