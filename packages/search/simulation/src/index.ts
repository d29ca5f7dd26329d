export { type Simulation, type SimulationOptions, simulate, type Trial } from "./contracts.ts";
export type { Lead } from "./lead-ranking.ts";
export { type LeadOptions, type Leads, leaderOf, leadsByLayout, rankLeads } from "./leads.ts";
export type { Estimate } from "./statistics.ts";
