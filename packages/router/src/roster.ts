import type { Plugin, Reader } from "@bidbox/core";
import { Claim } from "./offer.ts";
import { priorityOf, type System, tierOf } from "./system.ts";

/** A plugin that has rules, with its defaults filled in. */
export interface Member {
  readonly plugin: Plugin;
  readonly read: Reader;
  readonly priority: number;
  readonly claim: number;
}

/** A system's plugins, sorted once by when they are consulted. */
export interface Roster {
  readonly book: readonly Member[];
  readonly judges: readonly Member[];
  /** Those with no rules, which must be asked about every hand. */
  readonly unread: readonly Plugin[];
}

export const rosterOf = ({ plugins }: System): Roster => {
  const members = plugins.flatMap((plugin) =>
    plugin.read ? [{ plugin, read: plugin.read, priority: priorityOf(plugin), claim: Claim[tierOf(plugin)] }] : [],
  );
  return {
    book: members.filter(({ claim }) => claim !== Claim.judgement),
    judges: members.filter(({ claim }) => claim === Claim.judgement),
    unread: plugins.filter(({ read }) => !read),
  };
};
