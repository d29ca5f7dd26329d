import {
  type Alert,
  type Auction,
  type Call,
  checkAuction,
  isLegal,
  Pass,
  type Result,
  type Seat,
  seatAfter,
} from "@bidbox/core";
import { isLeft, left, right } from "fp-ts/lib/Either.js";
import { alertedRule } from "../reading/alerted.ts";
import { quotesSystem, repeatsSystem, variedRule } from "../reading/announced.ts";
import { isPassRoutine } from "../reading/routine-pass.ts";
import { MadeCall } from "./made-call.ts";
import type { Position } from "./position.ts";

/** What was told belongs to one auction alone, so it is not remembered. */
const alertedCall = (position: Position, call: Call, alert: Alert): MadeCall => {
  const [source, bySystem] = [position.hands, position.read(call)];
  if (repeatsSystem(source, bySystem, alert)) return new MadeCall(position, call, undefined, alert);
  const told = variedRule(source, bySystem, alert) ?? alertedRule(position.situation, call, alert);
  return new MadeCall(position, call, told, alert);
};

/** A position on one board. Positions are shared among boards, so this adds the seats and the alerts. Both public cursors are views of it. */
export class BoardCursor {
  constructor(
    readonly position: Position,
    /** Its alerts may run ahead of the position. */
    readonly board: Omit<Auction, "calls">,
  ) {}

  get seat(): Seat {
    return seatAfter(this.board.dealer, this.position.situation.turn);
  }

  get auction(): Auction {
    return { ...this.board, calls: this.position.situation.history.map(({ call }) => call) };
  }

  /** Another position on the same board. */
  at(position: Position): BoardCursor {
    return new BoardCursor(position, this.board);
  }

  /** This point, with the next call alerted. */
  told(alert: Omit<Alert, "turn">): BoardCursor {
    const { turn } = this.position.situation;
    const others = this.board.alerts?.filter((each) => each.turn !== turn) ?? [];
    return new BoardCursor(this.position, { ...this.board, alerts: [...others, { ...alert, turn }] });
  }

  /** How a call would be read, unless it is illegal or the system is at fault here. */
  read(call: Call): Result<MadeCall> {
    const refused = this.refusalOf(call);
    if (refused) return refused;
    const { position } = this;
    const alert = this.alertOn(call);
    return right(alert ? alertedCall(position, call, alert) : position.read(call));
  }

  after(call: Call): Result<BoardCursor> {
    const refused = this.refusalOf(call);
    if (refused) return refused;
    const { position } = this;
    const alert = this.alertOn(call);
    return right(this.at(alert ? position.following(alertedCall(position, call, alert)) : position.after(call)));
  }

  private alertOn(call: Call): Alert | undefined {
    const alert = this.board.alerts?.find(({ turn }) => turn === this.position.situation.turn);
    return alert?.says !== undefined && quotesSystem(this.position.read(call), alert) ? undefined : alert;
  }

  private refusalOf(call: Call): Result<never> | undefined {
    const { situation } = this.position;
    if (isLegal(situation, call)) {
      const problem = call === Pass && isPassRoutine(situation) ? undefined : this.position.problem;
      return problem && left(problem);
    }
    const checked = checkAuction({ ...this.board, calls: [...this.auction.calls, call] });
    return isLeft(checked) ? checked : undefined;
  }
}
