import type { LeadQuestionProps } from "./leads/question.tsx";
import { onDemand } from "./on-demand.tsx";

/** Asks `seat` for an opening lead, and then judges it. It shows nothing unless that seat is on lead. */
export const LeadQuestion = onDemand<LeadQuestionProps>(
  async () => (await import("./leads/question.tsx")).Question,
  "leads.css",
);
