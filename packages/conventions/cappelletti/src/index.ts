import { defineConvention } from "@bidbox/core";
import { type Options, rules, settings } from "./rules.ts";

export const convention = defineConvention<Options>({
  id: "cappelletti",
  name: "Cappelletti",
  settles: ["the defence to 1NT", "the 2♦ overcall of 1NT"],
  settings,
  table: rules,
  notes: {
    background:
      "Against 1NT, shape matters more than points. Michael Cappelletti's scheme shows one- and two-suited hands and keeps the penalty double.",
    whenUsed: "They have opened 1NT, and nobody else has bid.",
    howItWorks:
      "2♣ is any long suit, 2♦ both majors, 2♥ or 2♠ that major with a minor, and 2NT both minors. Double is for penalties.",
    openerActions: "As overcaller, name your suit when partner asks.",
    responderActions:
      "Over 2♣, bid 2♦ for partner to pass or correct. Over two suits, choose one. Over a major, bid 2NT to ask for the minor.",
    level: "Advanced",
    category: "Conventions",
    source: "Standard American practice",
    link: "https://www.acbl.org/cappelletti-over-1nt-part-1/",
  },
});

export const { propose, constraints, configure } = convention;
