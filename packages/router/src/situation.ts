import {
  bid,
  type Call,
  Double,
  hasEnded,
  isBid,
  Notrump,
  type Outlook,
  Pass,
  type Player,
  type Reading,
  type Relation,
  type Risk,
  type Role,
  type Shown,
  type Side,
  type Situation,
  type Standing,
  suitOf,
} from "@bidbox/core";
import { OPENING_STANDING, outlookFrom, standingAfter } from "@bidbox/core/internal";
import { playerAfter, SILENT_PLAYER, sideAfter, silentSide } from "./agreements.ts";

const RELATIONS: readonly Relation[] = ["me", "lho", "partner", "rho"];

const firstAction = ({ actions }: Player): number => (actions.length === 0 ? Infinity : (actions[0] as Reading).turn);

const roleOf = (opener: Relation | undefined, me: Player, partner: Player): Role | undefined => {
  if (opener === undefined) return undefined;
  if (opener === "me" || opener === "partner") return opener === "me" ? "opener" : "responder";
  return firstAction(partner) < firstAction(me) ? "advancer" : "overcaller";
};

/** Whether the side's bid is artificial and names a strain that it has not offered to play in. */
const isStranded = (highBid: Reading | undefined, us: Side): boolean => {
  const suit = suitOf(highBid?.call);
  return highBid?.terms.artificial === true && (suit === undefined || !us.suits.includes(suit));
};

/** A situation that can let go of its outlook, which is large and easily worked out again. */
export class Scene implements Situation {
  readonly turn: number;
  readonly highBid: Call;
  readonly highBidTurn: number;
  readonly risk: Risk;
  readonly passes: number;
  readonly position: number;
  readonly opener: Relation | undefined;
  readonly role: Role | undefined;
  readonly ourContract: boolean;
  readonly contested: boolean;
  readonly interference: Call | undefined;
  readonly balancing: boolean;
  readonly forced: boolean;
  #outlook: Outlook | undefined;

  constructor(
    standing: Standing,
    readonly history: readonly Reading[],
    readonly opening: Reading | undefined,
    readonly me: Player,
    readonly lho: Player,
    readonly partner: Player,
    readonly rho: Player,
    readonly us: Side,
    readonly them: Side,
  ) {
    const { turn, highBid, highBidTurn, passes } = standing;
    this.turn = turn;
    this.highBid = highBid;
    this.highBidTurn = highBidTurn;
    this.risk = standing.risk;
    this.passes = passes;
    this.position = (turn % 4) + 1;
    this.opener = opening && RELATIONS[(opening.turn - turn) & 3];
    this.role = roleOf(this.opener, me, partner);
    this.ourContract = highBid !== Pass && (turn - highBidTurn) % 2 === 0;
    this.contested = me.actions.length + partner.actions.length > 0 && lho.actions.length + rho.actions.length > 0;
    this.interference = rho.last?.call === Pass ? undefined : rho.last?.call;
    this.balancing = highBid !== Pass && passes === 2;
    const mustGoOn = this.ourContract
      ? us.force !== undefined || isStranded(history[highBidTurn], us)
      : partner.last?.call === Double && partner.last.terms.forces !== undefined;
    this.forced = this.interference === undefined && mustGoOn && highBid < bid(7, Notrump) && !hasEnded(standing);
  }

  readonly outlook = (): Outlook => this.#outlook ?? this.#findOutlook();

  forgetOutlook(): void {
    this.#outlook = undefined;
  }

  /** The next player's situation, once a call has been made and read. */
  after(reading: Reading, shown: Shown): Scene {
    return new Scene(
      standingAfter(this, reading.call),
      this.history.concat([reading]),
      this.opening ?? (isBid(reading.call) ? reading : undefined),
      this.lho,
      this.partner,
      this.rho,
      playerAfter(this.me, reading, shown),
      this.them,
      sideAfter(this.us, reading),
    );
  }

  #findOutlook(): Outlook {
    return (this.#outlook = outlookFrom(
      this.partner.shown.expected(),
      this.lho.shown.expected(),
      this.rho.shown.expected(),
    ));
  }
}

/** The dealer's situation. */
export const firstSituation = (dealerVulnerable: boolean, othersVulnerable: boolean): Scene =>
  new Scene(
    OPENING_STANDING,
    [],
    undefined,
    SILENT_PLAYER,
    SILENT_PLAYER,
    SILENT_PLAYER,
    SILENT_PLAYER,
    silentSide(dealerVulnerable),
    silentSide(othersVulnerable),
  );
