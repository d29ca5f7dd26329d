import {
  type Call,
  type Expectation,
  type HandSet,
  Pass,
  type Reading,
  type Shown,
  type Situation,
  type Summary,
  type Terms,
} from "@bidbox/core";
import { isAnyHand, lazy, realHands } from "@bidbox/core/internal";
import { HandGroup, type HandGroups } from "./hand-group.ts";
import { handsMaking } from "./inference.ts";
import { type Menu, ROUTER } from "./menu.ts";
import { naturalReading } from "./natural-reading.ts";
import { type Offer, offerOf, ruleId } from "./offer.ts";
import { type System, tierOf } from "./system.ts";

/** Where a call was made. Its menu may have to be worked out again, so it is asked for only when needed. */
export interface Origin {
  readonly system: System;
  readonly situation: Situation;
  readonly menu: Menu;
  readonly groups: HandGroups;
}

/** What a hand has shown, as the router keeps it. */
abstract class Knowledge implements Shown {
  abstract get sound(): HandGroup;
  abstract get likely(): HandGroup;

  hands(): HandSet {
    return this.sound.set;
  }

  promised(): Summary {
    return this.sound.summary;
  }

  expected(): Expectation {
    return this.likely.expectation;
  }
}

const everyHand = lazy(() => new HandGroup(realHands()));

class Silence extends Knowledge {
  get sound(): HandGroup {
    return everyHand();
  }

  get likely(): HandGroup {
    return everyHand();
  }
}

/** A hand that has not yet called. */
export const NOTHING_SHOWN: Shown = new Silence();

/** A pass that fewer hands than this would make is more likely a departure from the system than a freak hand. */
const CREDIBLE_PASS = 0.01;

/** The terms that the table may know, all present, so that reading them is quick and no private test is kept alive. */
const publicTerms = (terms: Terms): Terms => ({
  kind: terms.kind,
  artificial: terms.artificial,
  alert: terms.alert,
  suits: terms.suits,
  forces: terms.forces,
  agrees: terms.agrees,
  asks: terms.asks,
  invites: terms.invites,
  signsOff: terms.signsOff,
  notrumpBase: terms.notrumpBase,
  answers: terms.answers,
  counts: terms.counts,
});

/** The strongest claim sets the terms, since partner cannot know which rule was used. */
const ownerOf = ({ offers }: Menu, call: Call): Offer | undefined => {
  let owner: Offer | undefined;
  for (const offer of offers) if (offer.call === call && (!owner || offer.claim > owner.claim)) owner = offer;
  return owner;
};

/** The reading of a call that no hand would make. */
const strayOffer = ({ system, situation, menu }: Origin, call: Call): Offer => {
  const shadowed = menu.shadowed.find((offer) => offer.call === call);
  if (shadowed) return shadowed;
  for (const plugin of system.plugins) {
    const rules = tierOf(plugin) === "judgement" ? plugin.read?.(situation) : undefined;
    const found = rules?.find((rule) => rule.call === call && !isAnyHand(rule.shows));
    if (found) return offerOf(plugin, found);
  }
  return offerOf(ROUTER, naturalReading(situation, call));
};

const sayings = (live: readonly Offer[], otherwise: string): string => {
  const first = live[0]?.rule.says ?? otherwise;
  if (live.length < 2) return first;
  const [, ...others] = new Set(live.map(({ rule }) => rule.says));
  return [first, ...others.map((text) => text.charAt(0).toLowerCase() + text.slice(1))].join("; or ");
};

/**
 * All that the table takes from one call, by the system of the side that made it. The hand has shown the call's own
 * promise, less the hands that would have preferred another. A call that contradicts the earlier ones replaces them; a
 * pass that does is ignored.
 */
export class Interpretation extends Knowledge {
  readonly reading: Reading;
  readonly alert: boolean;
  readonly #origin: Origin;
  readonly #stray: readonly Offer[] | undefined;
  #says: string;
  #isSystemic = false;
  #sound: HandGroup | undefined;
  #likely: HandGroup | undefined;
  #meaning: string | undefined;

  constructor(origin: Origin, call: Call) {
    super();
    const owner = ownerOf(origin.menu, call);
    const main = owner ?? strayOffer(origin, call);
    const terms = publicTerms(main.rule.terms);
    const { turn, highBid } = origin.situation;
    this.reading = { call, turn, over: highBid, convention: main.plugin.id, rule: ruleId(main), terms };
    this.alert = terms.alert ?? terms.artificial ?? false;
    this.#origin = origin;
    this.#stray = owner ? undefined : [main];
    this.#says = main.rule.says;
  }

  get sound(): HandGroup {
    return (this.#sound ??= this.#findSound());
  }

  get likely(): HandGroup {
    return (this.#likely ??= this.#findLikely());
  }

  /** Whether some hand that fits the earlier calls would make this one. */
  get isSystemic(): boolean {
    this.#sound ??= this.#findSound();
    return this.#isSystemic;
  }

  get meaning(): string {
    if (this.#meaning !== undefined) return this.#meaning;
    const { bounds } = this.sound;
    return (this.#meaning = bounds === "" ? this.#says : `${this.#says} [${bounds}]`);
  }

  #findSound(): HandGroup {
    const { call } = this.reading;
    const { groups, situation } = this.#origin;
    const offers = this.#stray ?? this.#origin.menu.offers;
    const before = (situation.me.shown as Knowledge).sound;
    const live: Offer[] = [];
    const found = handsMaking(groups, offers, call, before, "sound", live);
    this.#says = sayings(live, this.#says);
    this.#isSystemic = found !== undefined && !this.#stray;
    if (found) return found;
    const own = offers.filter((offer) => offer.call === call);
    const from = (start: HandGroup, some: readonly Offer[]): HandGroup | undefined =>
      handsMaking(groups, some, call, start, "sound");
    return (
      from(before, own) ?? (call === Pass ? undefined : (from(everyHand(), offers) ?? from(everyHand(), own))) ?? before
    );
  }

  #findLikely(): HandGroup {
    const { call } = this.reading;
    const { groups, situation } = this.#origin;
    const before = (situation.me.shown as Knowledge).likely;
    const offers = this.#stray ?? this.#origin.menu.offers;
    const found = handsMaking(groups, offers, call, before, "likely");
    if (found && (call !== Pass || found.expectation.hands >= CREDIBLE_PASS * before.expectation.hands)) return found;
    const own = offers.filter((offer) => offer.call === call);
    return (
      handsMaking(groups, own, call, before, "likely") ??
      handsMaking(groups, own, call, this.sound, "likely") ??
      this.sound
    );
  }
}
