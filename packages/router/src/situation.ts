import {
  bid,
  Double,
  hasEnded,
  isBid,
  Notrump,
  Pass,
  type Player,
  type Reading,
  type Relation,
  type Role,
  type Shown,
  type Side,
  type Situation,
  type Standing,
  suitOf,
} from "@bidbox/core";
import { lazy, OPENING_STANDING, outlookFrom, standingAfter } from "@bidbox/core/internal";
import { playerAfter, SILENT_PLAYER, sideAfter, silentSide } from "./agreements.ts";

type Players = readonly [me: Player, lho: Player, partner: Player, rho: Player];

const RELATIONS: readonly Relation[] = ["me", "lho", "partner", "rho"];

const roleOf = (opener: Relation | undefined, [me, , partner]: Players): Role | undefined => {
  if (opener === undefined) return undefined;
  if (opener === "me" || opener === "partner") return opener === "me" ? "opener" : "responder";
  return (partner.actions[0]?.turn ?? Infinity) < (me.actions[0]?.turn ?? Infinity) ? "advancer" : "overcaller";
};

/** Whether the side's bid is artificial and names a strain that it has not offered to play in. */
const isStranded = (highBid: Reading | undefined, us: Side): boolean => {
  const suit = suitOf(highBid?.call);
  return highBid?.terms.artificial === true && (suit === undefined || !us.suits.includes(suit));
};

const situationOf = (
  standing: Standing,
  history: readonly Reading[],
  players: Players,
  us: Side,
  them: Side,
): Situation => {
  const [me, lho, partner, rho] = players;
  const { turn, highBid, highBidTurn, risk, passes } = standing;
  const opening = history.find(({ call }) => isBid(call));
  const opener = opening && RELATIONS[(opening.turn - turn) & 3];
  const ourContract = highBid !== Pass && (turn - highBidTurn) % 2 === 0;
  const interference = rho.last?.call === Pass ? undefined : rho.last?.call;
  const mustGoOn = ourContract
    ? us.force !== undefined || isStranded(history[highBidTurn], us)
    : partner.last?.call === Double && partner.last.terms.forces !== undefined;
  return {
    turn,
    highBid,
    highBidTurn,
    risk,
    passes,
    history,
    me,
    lho,
    partner,
    rho,
    us,
    them,
    position: (turn % 4) + 1,
    opening,
    opener,
    role: roleOf(opener, players),
    ourContract,
    contested: me.actions.length + partner.actions.length > 0 && lho.actions.length + rho.actions.length > 0,
    interference,
    balancing: highBid !== Pass && passes === 2,
    forced: interference === undefined && mustGoOn && highBid < bid(7, Notrump) && !hasEnded(standing),
    outlook: lazy(() => outlookFrom(partner.shown.expected(), lho.shown.expected(), rho.shown.expected())),
  };
};

/** The dealer's situation. */
export const firstSituation = (dealerVulnerable: boolean, othersVulnerable: boolean): Situation =>
  situationOf(
    OPENING_STANDING,
    [],
    [SILENT_PLAYER, SILENT_PLAYER, SILENT_PLAYER, SILENT_PLAYER],
    silentSide(dealerVulnerable),
    silentSide(othersVulnerable),
  );

/** The next player's situation, once a call has been made and read. */
export const situationAfter = (before: Situation, reading: Reading, shown: Shown): Situation =>
  situationOf(
    standingAfter(before, reading.call),
    [...before.history, reading],
    [before.lho, before.partner, before.rho, playerAfter(before.me, reading, shown)],
    before.them,
    sideAfter(before.us, reading),
  );
