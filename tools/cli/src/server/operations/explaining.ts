import { cardOf, explainAuction, explainChoices, formatCardHtml } from "@bidbox/coach";
import { decodeAuction } from "@bidbox/formats";
import { bind, flatMap, right } from "fp-ts/lib/Either.js";
import { pipe } from "fp-ts/lib/function.js";
import { tableFor } from "../../flags/opponents.ts";
import { ALERTS, AUCTION, flag, opponents } from "../fields.ts";
import { ALLOWANCES } from "../limits.ts";
import { operation } from "../operation.ts";

export const explain = operation(
  "What each call shows and denies, and what is known of each hand",
  undefined,
  { ...AUCTION, alerts: ALERTS, opponents: opponents("North-South"), next: flag("explain every legal next call") },
  (sides, { next, ...request }) =>
    flatMap(decodeAuction(request), (auction) =>
      pipe(
        explainAuction(tableFor(sides), auction),
        bind("next", () => (next ? explainChoices(tableFor(sides), auction) : right(undefined))),
      ),
    ),
);

export const card = operation(
  "A system's convention card and notes",
  ALLOWANCES.card,
  { html: flag("add the two-page card, as `html`") },
  ({ ours }, { html }) => right({ ...cardOf(ours), html: html ? formatCardHtml(ours) : undefined }),
);
