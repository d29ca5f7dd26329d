import { type Call, type Reading, type Rule, type Shown, type Situation } from "@bidbox/core";
import { describeSummary, isAnyHand, lazy } from "@bidbox/core/internal";
import { liveRules, shownAfter } from "./inference.ts";
import { type Menu, ROUTER } from "./menu.ts";
import { naturalReading } from "./natural-reading.ts";
import { type Offer, offerOf, ruleId } from "./offer.ts";
import { type System, tierOf } from "./system.ts";

/** All that the table takes from one call. */
export interface Interpretation {
  readonly reading: Reading;
  readonly shown: Shown;
  readonly alert: boolean;
  /** Whether some hand that fits the earlier calls would make this one. */
  readonly isSystemic: () => boolean;
  readonly meaning: () => string;
}

const judgedAs = (system: System, situation: Situation, call: Call): Offer | undefined => {
  for (const plugin of system.plugins) {
    const rules = tierOf(plugin) === "judgement" ? plugin.read?.(situation) : undefined;
    const found = rules?.find((rule) => rule.call === call && !isAnyHand(rule.shows));
    if (found) return offerOf(plugin, found);
  }
  return undefined;
};

const sayings = (situation: Situation, rules: readonly Rule[], main: Rule): string => {
  if (rules.every((rule) => rule.call !== main.call || rule.says === main.says)) return main.says;
  const live = liveRules(rules, main.call, situation.me.shown.hands());
  const [first = main.says, ...others] = new Set(live.map((rule) => rule.says));
  return [first, ...others.map((text) => text.charAt(0).toLowerCase() + text.slice(1))].join("; or ");
};

/** Reads a call by the system of the side that made it. */
export const interpret = (system: System, situation: Situation, menu: Menu, call: Call): Interpretation => {
  const matches = menu.offers.filter((offer) => offer.rule.call === call);
  // The strongest claim sets the terms, since partner cannot know which rule was used.
  const owner = matches.reduce<Offer | undefined>(
    (best, offer) => (best && best.claim >= offer.claim ? best : offer),
    undefined,
  );
  const main =
    owner ??
    menu.shadowed.find((offer) => offer.rule.call === call) ??
    judgedAs(system, situation, call) ??
    offerOf(ROUTER, naturalReading(situation, call));
  const rules = (owner ? menu.offers : [main]).map((offer) => offer.rule);
  const shown = shownAfter(situation.me.shown, rules, call);
  const { terms } = main.rule;
  return {
    reading: {
      call,
      turn: situation.turn,
      over: situation.highBid,
      convention: main.plugin.id,
      rule: ruleId(main),
      terms,
    },
    shown,
    alert: terms.alert ?? terms.artificial ?? false,
    isSystemic: () => owner !== undefined && liveRules(rules, call, situation.me.shown.hands()).length > 0,
    meaning: lazy(() => {
      const bounds = describeSummary(shown.promised());
      return `${sayings(situation, rules, main.rule)}${bounds === "" ? "" : ` [${bounds}]`}`;
    }),
  };
};
