/** Options by plugin id, and then by name. */
export type OptionTable = Readonly<Record<string, Readonly<Record<string, unknown>>>>;

/** A system as data: its plugins, and the options that differ from their defaults. */
export interface Recipe {
  readonly plugins: readonly string[];
  readonly options: OptionTable;
  /** Plugins that a release had in this preset, and that a stored system may therefore name. */
  readonly dropped?: readonly string[];
}

const NATURAL_MODULES = [
  "openings",
  "responses",
  "opener-rebids",
  "responder-rebids",
  "overcalls",
  "advances",
  "judgement",
];

const SHARED = [
  ...NATURAL_MODULES,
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
const SAYC: Recipe = {
  plugins: [
    ...SHARED,
    "experience",
    "jacoby-2nt",
    "gerber",
    "minor-bust",
    "jordan-2nt",
    "grand-slam-force",
    "cappelletti",
  ],
  options: {},
};

const CLASSIC: Recipe = {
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
      lightResponses: false,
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

const NATURAL: Recipe = {
  plugins: [...NATURAL_MODULES, "preempts", "strong-two-clubs", "takeout-double"],
  options: {
    responses: { cuebid: false },
    advances: { cuebid: "unused" },
    judgement: { artificialCalls: false },
    preempts: { featureAsk: false },
    "takeout-double": { cuebid: false },
  },
};

const WEAK_NOTRUMP: Recipe = {
  plugins: SAYC.plugins,
  options: {
    openings: { notrumpRange: [12, 14] },
    "opener-rebids": { notrumpRebid: [15, 17] },
    "negative-double": { balancedUpTo: 17 },
  },
};

/** What a tournament pair assumes. */
const MODERN: Recipe = {
  plugins: [
    ...SAYC.plugins.filter((id) => id !== "minor-bust"),
    "minor-transfers",
    "lebensohl-weak-twos",
    "cuebid-raise",
    "texas",
    "puppet-stayman",
    "lebensohl",
    "roman-key-card",
    "new-minor-forcing",
    "drury",
    "smolen",
  ],
  dropped: ["minor-bust"],
  options: { "negative-double": { through: "3S" } },
};

const AMERICAN = ["jacoby-2nt", "minor-bust", "cappelletti"];

/** After the EBU's Standard English. */
const ACOL: Recipe = {
  plugins: [
    ...SAYC.plugins.filter((id) => !AMERICAN.includes(id)),
    "lebensohl",
    "roman-key-card",
    "notrump-escape",
    "standard-english",
    "landy",
    "gambling-3nt",
  ],
  dropped: AMERICAN,
  options: {
    "gambling-3nt": { range: [9, 12], twoWay: false },
    openings: { majors: "four-card", withBothMinors: "clubs", notrumpRange: [12, 14], twoNotrumpRange: [20, 22] },
    responses: { twoLevel: "light", twoNotrump: "invitational" },
    "opener-rebids": { notrumpRebid: [15, 17], afterTwoOverOne: "passable" },
    "strong-two-clubs": { balancedFrom: 23, forcing: "game-unless-2nt" },
    "negative-double": { balancedUpTo: 17 },
  },
};

/** Drury is left out: with openings limited, a passed hand can raise without getting too high. */
const PRECISION: Recipe = {
  plugins: [
    ...MODERN.plugins.filter((id) => !["openings", "strong-two-clubs", "drury"].includes(id)),
    "limited-openings",
    "strong-club",
    "natural-two-clubs",
    "three-suited-two-diamonds",
    "asking-bids",
    "inverted-minors",
  ],
  dropped: ["minor-bust"],
  options: {
    ...MODERN.options,
    "opener-rebids": { notrumpRebid: [11, 12] },
    splinter: { range: [13, 16] },
    preempts: { weakTwoRange: [5, 10] },
  },
};

const TWO_OVER_ONE: Recipe = {
  plugins: [...MODERN.plugins, "game-forcing-two-over-one", "forcing-notrump", "inverted-minors", "support-double"],
  dropped: ["minor-bust"],
  options: { ...MODERN.options, "fourth-suit-forcing": { forcing: "game" } },
};

export const RECIPES: ReadonlyMap<string, Recipe> = new Map([
  ["sayc", SAYC],
  ["classic", CLASSIC],
  ["natural", NATURAL],
  ["weak-notrump", WEAK_NOTRUMP],
  ["modern", MODERN],
  ["acol", ACOL],
  ["precision", PRECISION],
  ["two-over-one", TWO_OVER_ONE],
]);

/** The names of the preset systems. */
export const presetNames: readonly string[] = Object.freeze([...RECIPES.keys()]);
