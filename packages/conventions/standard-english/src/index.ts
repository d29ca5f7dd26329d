import { defineConvention } from "@bidbox/core";
import { type Options, settings, table } from "./table.ts";

export const convention = defineConvention<Options>({
  id: "standard-english",
  name: "Standard English",
  needs: ["stayman"],
  settings,
  table,
  notes: {
    background:
      "English players keep the jumps over 1NT for strong hands, so their weak hands start with Stayman. Responder's answer to 2♣ tells at once whether slam is likely.",
    whenUsed: "Partner has opened 1NT or 2♣, or you have a strong balanced hand and partner has responded in a suit.",
    howItWorks:
      "Over 1NT, three of a minor tries for slam. Stayman and then two of a major, or three of a minor, is to play. Over 2♣, 2♦ denies 8 HCP. Opener's jump rebid of 2NT forces to game.",
    openerActions:
      "Pass a weak bid after Stayman. Raise a slam try with support and more than a minimum; otherwise bid 3NT.",
    responderActions:
      "Use Stayman on a weak hand with five-four in the majors or a long minor. With 8 HCP facing 2♣, bid a five-card suit or 2NT.",
    level: "Intermediate",
    category: "Responses",
    source: "After the English Bridge Union's Standard English Modern Acol System File (2014)",
    link: "https://en.wikipedia.org/wiki/Acol",
  },
});

export const { propose, constraints, configure } = convention;
