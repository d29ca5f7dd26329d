import { defineConvention } from "@bidbox/core";
import { type Options, rules, settings } from "./rules.ts";

export const convention = defineConvention<Options>({
  id: "stayman",
  name: "Stayman",
  settings,
  rules,
  leadUps: ["1NT P", "2NT P", "1D 1NT P", "1NT P 2C P", "1NT P 2C P 2H P", "1NT P 2C P 2D P", "1NT 2S"],
  notes: {
    background:
      "A four-four major fit usually makes a trick more than notrump, and a notrump opening hides it. The method took Sam Stayman's name in the 1940s.",
    whenUsed: "Partner has bid a natural notrump, and you hold a four-card major with enough to invite game.",
    howItWorks:
      "The cheapest club bid asks. Partner shows a four-card major, hearts first, or bids diamonds with neither.",
    openerActions:
      "Bid a four-card major, or diamonds. If responder then bids notrump over your hearts, responder has spades.",
    responderActions:
      "Raise a fitting major, or return to notrump: the lower bid invites and the higher is game. If they overcall, cuebid their suit to ask.",
    level: "Essential",
    category: "Conventions",
    source: "ACBL SAYC System Booklet (2006), responses to a 1NT opening",
  },
});

export const { propose, constraints, configure } = convention;
