import type { Expectation, HandSet, Summary } from "@bidbox/core";
import { type Draft, describeSummary, expectationOf, keep, matches, settle, summarise } from "@bidbox/core/internal";

/** A hand set, with what has been worked out from it. */
export class HandGroup {
  private knownExpectation: Expectation | undefined = undefined;
  private knownSummary: Summary | undefined = undefined;
  private knownBounds: string | undefined = undefined;

  constructor(readonly set: HandSet) {}

  get expectation(): Expectation {
    return (this.knownExpectation ??= expectationOf(this.set));
  }

  get summary(): Summary {
    return (this.knownSummary ??= summarise(this.set));
  }

  /** The summary in words. */
  get bounds(): string {
    return (this.knownBounds ??= describeSummary(this.summary));
  }
}

/** Many auctions show the same hands, so recent sets are looked up by their members and shared. */
export class HandGroups {
  private readonly recent: (HandGroup | undefined)[];

  constructor(size: number) {
    this.recent = new Array<HandGroup | undefined>(size).fill(undefined);
  }

  /** The group with the members of a draft. */
  of(draft: Draft): HandGroup {
    const hash = settle(draft);
    if (this.recent.length === 0) return new HandGroup(keep(draft));
    const slot = (hash >>> 1) % this.recent.length;
    const known = this.recent[slot];
    return known && matches(draft, known.set) ? known : (this.recent[slot] = new HandGroup(keep(draft)));
  }
}
