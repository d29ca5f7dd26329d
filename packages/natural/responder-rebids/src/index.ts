import { defineConvention, levelOf, levelsJumped, type Rule, rhoBid, type Situation, suitOf } from "@bidbox/core";
import { afterOneNotrump, afterTwoNotrump } from "./after-notrump.ts";
import { afterReverse, afterSecondSuit, afterTwoOverOne, delayedGameRaise } from "./after-suit.ts";
import { type Options, settings } from "./options.ts";

const rules = (situation: Situation, options: Options): readonly Rule[] => {
  const { role, me, partner, opening, us } = situation;
  const [response, rebid] = [me.last, partner.last];
  const opened = suitOf(opening?.call);
  if (role !== "responder" || response?.terms.kind !== "response" || rebid?.terms.kind !== "rebid") return [];
  if (opened === undefined || rhoBid(situation) || us.force === "game") return [];
  const mine = suitOf(response.call);
  const second = suitOf(rebid.call);
  const isSecondSuit = second !== undefined && second !== opened && levelsJumped(rebid) === 0;
  if (levelOf(response.call) > 1)
    return isSecondSuit
      ? afterTwoOverOne(situation, opened)
      : second === opened
        ? delayedGameRaise(situation, opened)
        : [];
  const level = rebid.terms.notrumpBase?.level;
  if (level === 1 && mine !== undefined) return afterOneNotrump(situation, opened, mine, options);
  if (level === 2) return afterTwoNotrump(situation, opened, mine, options);
  return isSecondSuit ? (situation.forced ? afterReverse : afterSecondSuit)(situation, opened, second, mine) : [];
};

export const convention = defineConvention<Options>({
  id: "responder-rebids",
  name: "Responder's rebids",
  tier: "natural",
  settings,
  rules,
  leadUps: ["1H P 1S P 1NT P", "1D P 1H P 2NT P", "1H P 1S P 2C P", "1S P 2C P 2H P"],
  notes: {
    background: "After two bids by opener, responder knows most about the two hands and usually sets the level.",
    whenUsed: "You answered one of a suit with a new suit or 1NT, and partner has bid again.",
    howItWorks:
      "A pass, 1NT or two of a suit already bid is weak. 2NT or three of such a suit invites. A reverse or jump shift forces to game.",
    openerActions: "Pass a sign-off without extras, and accept an invitation with a maximum.",
    responderActions: "With 6–10 find the safest partscore, with 11–12 invite, and with more bid game or force.",
    level: "Essential",
    category: "Rebids",
    source: "ACBL SAYC System Booklet (2006), Subsequent Bidding by Responder",
  },
});

export const { propose, constraints, configure } = convention;
