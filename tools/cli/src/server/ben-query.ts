// The query string of BEN's GET /bid and GET /lead, as its gameapi.py reads it. What that would misread is refused.
import * as b from "@bidbox/core";
import { failure, quote } from "@bidbox/core/internal";
import { bind, bindTo, flatMap, map, right, traverseArray } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";

export interface BenQuery {
  readonly hand: b.Hand;
  readonly seat: b.Seat;
  readonly auction: b.Auction;
  readonly details: boolean;
}

/** What /openapi.json says of each parameter. Clients send others too, such as `user`, which are ignored. */
export const BEN_PARAMETERS = {
  hand: "Spades first, with dots or underscores between the suits",
  seat: "N, E, S or W: who holds the hand",
  dealer: "N, E, S or W",
  vul: "None or empty, NS, EW, and All or Both",
  ctx: "Every call so far, as P-1N-X or as --1NDb",
  tournament: "mp for matchpoints, and imps or empty for IMPs",
  details: "Any text adds `candidates`",
};
export const BEN_REQUIRED = ["hand", "seat", "dealer"] as const;

const BEN_SPELLINGS: Readonly<Record<string, string>> = { "--": "P", PA: "P", DB: "X", RD: "XX" };
const CALL = /--|[1-7](?:NT|[CDHSN])|PASS|PA?|DB|RD|XX?|\S/g;

/** Two dashes are a pass. Where there are none, one dash stands between calls, and never for the opponents' passes. */
const parseContext = (ctx: string): b.Result<readonly b.Call[]> => {
  const words: readonly string[] = ctx.toUpperCase().match(CALL) ?? [];
  const hasPassDashes = /-\s*-/.test(ctx);
  return hasPassDashes && words.includes("-")
    ? failure("bad-call", `ctx ${quote(ctx)} has a stray dash; write P-1N-X, or --1NDb`)
    : traverseArray((word: string) => b.parseCall(BEN_SPELLINGS[word] ?? word))(words.filter((word) => word !== "-"));
};

/**
 * Older clients write @v and @V, or @n and @N for not vulnerable. Some mean North-South and East-West by them, and
 * some we and they, so they are read only where the two agree.
 */
const parseVul = (vul: string, seat: b.Seat): b.Result<b.Vulnerability> => {
  if (!/^(@[vn])*$/i.test(vul)) return b.parseVulnerability(vul);
  const [first, second] = [vul.includes("@v"), vul.includes("@V")];
  if (first === second) return right(first ? "All" : "None");
  return b.sideOf(seat) === "NS"
    ? right(first ? "NS" : "EW")
    : failure("bad-vulnerability", `vul ${quote(vul)} could mean either side for ${b.seatName(seat)}; use NS or EW`);
};

const parseTournament = (tournament: string): b.Result<b.Scoring> => {
  if (/^(imps?)?$/i.test(tournament)) return right("IMP");
  return /^mps?$/i.test(tournament)
    ? right("MP")
    : failure("bad-request", `tournament ${quote(tournament)} is not a form of scoring; use mp or imps`);
};

export const parseBenQuery = (query: Readonly<Record<string, string>>): b.Result<BenQuery> => {
  const { hand: cards = "", seat: holder = "", dealer: first = "", vul = "", ctx = "", tournament = "" } = query;
  const missing = BEN_REQUIRED.find((name) => !query[name]);
  if (missing) return failure("bad-request", `the request has no "${missing}"`);
  return pipe(
    b.parseSeat(holder),
    bindTo("seat"),
    bind("hand", () => b.parseHand(cards.replaceAll("_", "."))),
    bind("dealer", () => b.parseSeat(first)),
    bind("vulnerable", ({ seat }) => parseVul(vul.trim(), seat)),
    bind("scoring", () => parseTournament(tournament.trim())),
    bind("calls", () => parseContext(ctx)),
    flatMap(({ hand, seat, ...soFar }) =>
      map((auction: b.Auction) => ({ hand, seat, auction, details: Boolean(query.details) }))(b.checkAuction(soFar)),
    ),
  );
};
