import { defineConvention, table } from "@bidbox/core";
import { afterNotrump } from "./after-notrump.ts";
import { AFTER_RAISE } from "./after-raise.ts";
import { AFTER_SUIT } from "./after-suit.ts";
import { AFTER_CLAIM, AFTER_PASSING } from "./in-competition.ts";
import { type Options, settings } from "./options.ts";
import { MAJOR_RAISED } from "./own-major.ts";
import { AFTER_TWO_OVER_ONE } from "./two-over-one.ts";

export const convention = defineConvention<Options>({
  id: "responder-rebids",
  name: "Responder's rebids",
  tier: "natural",
  settings,
  table: (options) => table`
    ${afterNotrump(options)}
    ${AFTER_SUIT}
    ${MAJOR_RAISED}
    ${AFTER_TWO_OVER_ONE}
    ${AFTER_RAISE}
    ${AFTER_CLAIM}
    ${AFTER_PASSING}
  `,
  leadUps: ["1H P 1S P 1NT P", "1D P 1H P 2NT P", "1H P 1S P 2C P", "1S P 2C P 2H P"],
  notes: {
    background: "After two bids by opener, responder knows most about the two hands and usually sets the level.",
    whenUsed: "You answered one of a suit with a new suit or 1NT, and partner has bid again.",
    howItWorks:
      "A pass, 1NT or two of a suit already bid is weak. 2NT or three of such a suit invites. A reverse or jump shift forces to game.",
    openerActions: "Pass a sign-off without extras, and accept an invitation with a maximum.",
    level: "Essential",
    category: "Rebids",
    source: "ACBL SAYC System Booklet (2006), Subsequent Bidding by Responder",
    link: "https://www.bridgehands.com/Conventions/SAYC.htm",
  },
  notesFor: (_, plays) => ({
    responderActions: plays("limited-openings")
      ? "Count on 11–15 opposite: find the safest partscore, invite if a maximum makes game, or bid game or force."
      : "With 6–10 find the safest partscore, with 11–12 invite, and with more bid game or force. Facing a notrump rebid, count from its range.",
  }),
});

export const { propose, constraints, configure } = convention;
