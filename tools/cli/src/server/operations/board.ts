import { boardConditions, parseDeal, type Result } from "@bidbox/core";
import { decodeAuction } from "@bidbox/formats";
import { bind, bindTo, map } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import type { WholeBoard } from "../../io/board-files.ts";
import { required, SEAT, text, VULNERABLE, whole } from "../fields.ts";

/** A board as `/api/deal` gives it, so that it can be sent on as it is. */
export const BOARD = {
  deal: required(text('four hands as in PBN, such as "N:KJ83.74.A962.J53 …"')),
  board: whole(1, 2 ** 32, "the board's number, which sets the dealer and vulnerability unless they are given"),
  dealer: SEAT,
  vulnerable: VULNERABLE,
};

interface BoardText {
  readonly deal?: string;
  readonly board?: number;
  readonly dealer?: string;
  readonly vulnerable?: string;
}

export const boardFrom = ({ deal: hands = "", board = 1, ...given }: BoardText): Result<WholeBoard> => {
  const printed = boardConditions(board);
  return pipe(
    parseDeal(hands),
    bindTo("deal"),
    bind("start", () =>
      decodeAuction({ dealer: given.dealer ?? printed.dealer, vulnerable: given.vulnerable ?? printed.vulnerable }),
    ),
    map(({ deal, start: { dealer, vulnerable } }) => ({ board, dealer, vulnerable, deal, tags: [] })),
  );
};
