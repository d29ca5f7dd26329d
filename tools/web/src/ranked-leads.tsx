import type { RankedLeadsProps } from "./leads/ranking.tsx";
import { onDemand } from "./on-demand.tsx";

/** A hand's opening leads, best first, filling in as layouts are solved. */
export const RankedLeads = onDemand<RankedLeadsProps>(
  async () => (await import("./leads/ranking.tsx")).Ranking,
  "leads.css",
);
