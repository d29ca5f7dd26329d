/** Options by plugin id, and then by name. */
export type OptionTable = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** A system as data: its plugins, and the options that differ from their defaults. */
export interface Recipe {
  readonly plugins: readonly string[];
  readonly options: OptionTable;
}

const SHARED = [
  "openings",
  "responses",
  "opener-rebids",
  "responder-rebids",
  "overcalls",
  "advances",
  "judgement",
  "stayman",
  "jacoby",
  "blackwood",
  "preempts",
  "strong-two-clubs",
  "takeout-double",
  "negative-double",
  "responsive-double",
  "michaels",
  "unusual-notrump",
  "splinter",
  "control-bids",
  "fourth-suit-forcing",
];

/** Every plugin's defaults are those of `sayc`. */
export const SAYC: Recipe = {
  plugins: [...SHARED, "jacoby-2nt", "gerber", "minor-bust", "jordan-2nt", "grand-slam-force", "cappelletti"],
  options: {},
};

export const CLASSIC: Recipe = {
  plugins: [...SHARED, "gambling-3nt", "support-double"],
  options: {
    openings: {
      strength: "total-points",
      withBothMajors: "hearts",
      withBothMinors: "clubs",
      twoNotrumpRange: [22, 24],
    },
    responses: {
      raiseCount: "support-points",
      gameRaise: "strong",
      majorsFirst: true,
      downgradeFlat: false,
      twoOverNotrump: "invitational",
      threeMinorOverNotrump: "forcing",
      threeMajorOverNotrump: "forcing",
    },
    "opener-rebids": { count: "hcp", invitations: "table" },
    "responder-rebids": { afterOneNotrump: "invitational", afterTwoNotrump: "invitational" },
    overcalls: { style: "strict", balancingNotrumpRange: [12, 15] },
    advances: { cuebid: "game", raises: "constructive" },
    stayman: { style: "strict" },
    jacoby: { valuation: "hcp" },
    blackwood: { strength: "18-and-30" },
    preempts: { style: "by-table", weakTwoRange: [6, 10] },
    "strong-two-clubs": { strength: "total-points", forcing: "game" },
    "takeout-double": { style: "strict", strongFrom: 17 },
    "negative-double": { through: "4S", twoLevel: 6 },
    michaels: { overMinor: [8, 16], overMajor: [8, 16] },
    "unusual-notrump": { over: "majors", weakRange: [6, 11] },
    "fourth-suit-forcing": { forcing: "game" },
  },
};

export const RECIPES: ReadonlyMap<string, Recipe> = new Map([
  ["sayc", SAYC],
  ["classic", CLASSIC],
]);
