import {
  and,
  bid,
  gameIn,
  hcp,
  isMajor,
  isNotrump,
  length,
  levelOf,
  Notrump,
  Pass,
  points,
  provided,
  type Rule,
  rule,
  type Situation,
  suitOf,
} from "@bidbox/core";

const ACCEPT = "Accepts the invitation";
const DECLINE = "Declines the invitation";
const EXTRAS = 15;

/** Opener's third call by fixed counts, when partner invites after a limited rebid. */
export const invitationTable = ({ me, partner, interference }: Situation): readonly Rule[] => {
  const [opening, rebid] = me.actions;
  const invitation = partner.last;
  if (me.actions.length !== 2 || !opening || !rebid || !invitation?.terms.invites || interference !== undefined)
    return [];
  if (levelOf(invitation.call) > 3) return [];
  const suit = suitOf(invitation.call);
  const base = rebid.terms.notrumpBase;
  if (base) {
    const maximum = base.level === 1 ? base.range[0] + 1 : base.range[1];
    // Over 1NT a two-level suit may be only four cards long, so game is in notrump.
    const isMajorGame = isMajor(suit) && levelOf(invitation.call) === 3;
    return [
      ...provided(
        isMajorGame,
        rule("accept", gameIn(suit ?? Notrump), and(hcp(maximum), length(suit ?? 0, 2)), ACCEPT, { signsOff: true }),
      ),
      rule("accept", bid(3, Notrump), hcp(maximum), ACCEPT, { signsOff: true }),
      rule("decline", Pass, hcp(0, maximum - 1), DECLINE),
    ];
  }
  if (suit === undefined || isNotrump(rebid.call) || rebid.call !== bid(2, suit) || suitOf(opening.call) !== suit)
    return [];
  return [
    rule("accept", gameIn(isMajor(suit) ? suit : Notrump), points(EXTRAS), ACCEPT, { signsOff: true }),
    rule("decline", Pass, points(0, EXTRAS - 1), DECLINE),
  ];
};
