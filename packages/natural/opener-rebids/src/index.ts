import { defineConvention, table } from "@bidbox/core";
import { AFTER_RAISE } from "./after-raise.ts";
import { inCompetition } from "./in-competition.ts";
import { BY_FIXED_COUNT } from "./invitations.ts";
import { afterOneLevel } from "./one-level.ts";
import { type Options, settings } from "./options.ts";
import { THIRD_CALLS } from "./third-call.ts";
import { afterTwoLevel } from "./two-level.ts";

export const convention = defineConvention<Options>({
  id: "opener-rebids",
  name: "Opener's rebids",
  tier: "natural",
  settings,
  table: (options) => table`
    ${afterOneLevel(options)}
    ${afterTwoLevel(options)}
    ${AFTER_RAISE}
    ${inCompetition(options.jumpNotrumpRebid)}
    ${options.invitations === "table" ? BY_FIXED_COUNT : THIRD_CALLS}
  `,
  leadUps: ["1D P 1S P", "1H P 1S P", "1C P 1H P", "1S P 2C P", "1H P 1NT P"],
  notes: {
    background:
      "One of a suit covers a range of strength and most shapes. The second bid narrows both, so that responder can usually place the contract.",
    openerActions:
      "Raise partner's major with four. Otherwise show a second suit, repeat a six-card suit, or bid notrump when balanced. Accept a later invitation with the top of your range.",
    level: "Essential",
    category: "Rebids",
    source: "ACBL SAYC System Booklet (2006), responses and later bidding after a suit opening",
    link: "https://www.bridgehands.com/Conventions/SAYC.htm",
  },
  notesFor: ({ notrumpRebid }, plays) => ({
    whenUsed: "You opened one of a suit, and partner raised it, answered in a new suit or bid 1NT.",
    howItWorks: `The cheapest raise or repeat is a minimum, and the cheapest notrump shows ${notrumpRebid.join("–")} HCP. ${plays("limited-openings") ? "A jump or a reverse shows 14–15." : "A single jump or a reverse shows about 16–18, and a jump shift or a leap to game 19 or more."} After a simple raise of a major, a new suit, 2NT or three of the major is a game try.`,
    responderActions: plays("limited-openings")
      ? "Opener is limited, so you can usually tell whether to sign off, invite or bid game."
      : "Do not pass a reverse or a jump shift. Otherwise sign off, invite or bid game.",
  }),
});

export const { propose, constraints, configure } = convention;
