import { defineConvention } from "@bidbox/core";
import { TABLE } from "./table.ts";

export const convention = defineConvention({
  id: "jacoby-2nt",
  name: "Jacoby 2NT",
  table: TABLE,
  notes: {
    background:
      "With limit raises in use, a strong hand with support needs another way to force. Oswald Jacoby's 2NT does so while leaving room to look for slam.",
    whenUsed:
      "Partner opened one of a major, the next player passed, and you have four trumps and 13 or more dummy points.",
    howItWorks: "2NT agrees the major, forces to game and asks opener for a short suit.",
    responderActions: "Sign off in game, show a control, or ask for aces.",
    level: "Intermediate",
    category: "Conventions",
    source: "ACBL SAYC System Booklet (2006), responses to 1♥ and 1♠",
    link: "https://www.bridgehands.com/Conventions/SAYC.htm",
  },
  notesFor: (_, plays) => ({
    openerActions: `Bid a singleton or void at the three level, or a good five-card suit at the four level. With neither, bid four of the major on a minimum, ${plays("limited-openings") ? "3NT with 13–14 and three of the major with a maximum" : "3NT on 15–17 and three of the major on more"}.`,
  }),
});

export const { propose, constraints, configure } = convention;
