import { defineConvention, table } from "@bidbox/core";
import { afterNotrumpDouble } from "./after-notrump-double.ts";
import { directAndLow, firstChance } from "./auction.ts";
import { laterDoubles, overArtificialBid } from "./doubles.ts";
import { notrumpOvercalls } from "./notrump.ts";
import { type Options, settings } from "./options.ts";
import { pursuit } from "./pursuit.ts";
import { suitOvercalls } from "./suits.ts";
import { twoSuiters } from "./two-suiters.ts";

export const convention = defineConvention<Options>({
  id: "overcalls",
  name: "Overcalls",
  tier: "natural",
  settings,
  table: (options) => table`
    ${twoSuiters}
    ${notrumpOvercalls(options)}

    ${firstChance(["(1C)", "(1H)", "(1S)", "(1D)-P-(P)"])}-
      ${overArtificialBid}
      ${suitOvercalls(options)}
      P = [pass] No suitable way into the auction: ${directAndLow}, 0-16 HCP, any shape

    ${afterNotrumpDouble}
  `,
  rules: (situation) => [...pursuit(situation), ...laterDoubles(situation)],
  notes: {
    background:
      "An overcall competes for the contract, takes room from the opponents and suggests a lead. The suit matters as much as the points.",
    whenUsed: "They have opened and your side has not yet acted.",
    howItWorks:
      "A suit shows five cards and about 8–16, more at the two level. A jump is weak, even to game, but sound over a preempt and in the balancing seat, where the other calls may be lighter. 1NT is a strong balanced hand with a stopper. Over a strong artificial 1♣, double shows the majors and 1NT the minors. A suit that they have named but not promised can be bid naturally. A double of any other artificial bid is lead-directing, but shows 15+ after a weak notrump. A very strong hand or a very long suit overcalls at any level, if it has no better call.",
    openerActions: "Bid again only with extra strength or shape.",
    responderActions: "As the overcaller's partner, raise with three cards.",
    level: "Essential",
    category: "Overcalls",
    source: "ACBL SAYC System Booklet (2006), Defensive Bidding",
    link: "https://www.bridgehands.com/Conventions/SAYC.htm",
  },
});

export const { propose, constraints, configure } = convention;
