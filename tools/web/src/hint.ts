import * as b from "@bidbox/core";
import { cursorAt, readAuction, type Table } from "@bidbox/router";
import { bind, Do, map } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { aboutHand, aboutPartner } from "./hint-facts.ts";
import { questionAt } from "./hint-questions.ts";

/** Two steps of help. The nudge never names the call. */
export interface Hint {
  readonly nudge: string;
  readonly answer: string;
}

/** A hint for whoever is to call. */
export const hintFor = (table: Table, hand: b.Hand, auction: b.Auction): b.Result<Hint> =>
  pipe(
    Do,
    bind("cursor", () => cursorAt(table, auction)),
    bind("read", () => readAuction(table, auction)),
    bind("best", ({ cursor }) => cursor.callFor(hand)),
    map(({ cursor: { seat, situation }, read, best }) => {
      const heard = { situation, partners: read.filter((each) => each.seat === b.seatAfter(seat, 2)) };
      return {
        nudge: [aboutPartner(heard), aboutHand(hand), questionAt(situation)].filter((text) => text !== "").join(" "),
        answer: `Try ${b.displayCall(best.call)}. ${best.reason}.`,
      };
    }),
  );
