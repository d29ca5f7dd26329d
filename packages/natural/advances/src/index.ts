import { defending, defineConvention, table } from "@bidbox/core";
import { afterCuebid } from "./after-cuebid.ts";
import { lateRaise } from "./late-raise.ts";
import { ofNotrump } from "./of-notrump.ts";
import { ofSuit } from "./of-suit.ts";
import { ofTwoSuiter } from "./of-two-suiter.ts";
import { type Options, settings } from "./options.ts";

export const convention = defineConvention<Options>({
  id: "advances",
  name: "Advances",
  tier: "natural",
  settings,
  table: (options) =>
    defending(table`
      ${ofSuit(options)}
      ${options.cuebid === "round" && afterCuebid}
      ${ofNotrump}
      ${ofTwoSuiter}
      ${lateRaise}
    `),
  notes: {
    whenUsed: "Partner has overcalled and it is your first turn since.",
    responderActions:
      "Support a major before anything else. Facing a notrump overcall, count as you would facing an opening.",
    level: "Intermediate",
    category: "Overcalls",
    source: "ACBL SAYC System Booklet (2006), Defensive Bidding",
    link: "https://www.bridgehands.com/Conventions/SAYC.htm",
  },
  notesFor: ({ cuebid }) => ({
    background: `An overcall may be light but its suit is real, so advancer raises freely${cuebid === "unused" ? "" : " and keeps the opponents' suit for strong hands"}.`,
    howItWorks: `Raises show three trumps. A new suit shows five cards and does not force. Notrump shows a stopper.${cuebid === "unused" ? "" : " The cuebid of their suit is the only force."}`,
    openerActions: {
      round:
        "As overcaller, answer the cuebid by repeating your suit with a minimum, and with anything else when sound.",
      game: "As overcaller, keep bidding after the cuebid until game is reached.",
      unused: "As overcaller, go on only if game is possible facing partner's range.",
    }[cuebid],
  }),
});

export const { propose, constraints, configure } = convention;
