import { bid, type Call, displayCall, formatCall, isBid, Spades } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { agreementsAfter, callsIn, type LeadUp } from "./card-agreements.ts";

/**
 * Which calls a place on the card lists: every agreement, those of rules that are not yet on the card, the conventions
 * among those, all that are not natural, artificial calls, doubles, or the calls named. Only `slam` and named calls start on 4NT or higher.
 */
export type Selection =
  "all" | "new" | "conventions" | "agreed" | "slam" | "artificial" | "doubles" | { readonly calls: string };

/** A standard auction, and which of the next calls to list. An alert gives the opponents a method of their own. */
export type Spot = readonly [
  auction: string,
  selection: Selection,
  note?: string | undefined,
  alerts?: LeadUp["alerts"],
];

type Layout = readonly (readonly [title: string, spots: readonly Spot[]])[];

const only = (calls: string): Selection => ({ calls });

/** Their 1♦ is the common one, even if ours may be short. */
const NATURAL_DIAMOND: LeadUp["alerts"] = [{ turn: 0, hcp: [11, 21], lengths: { D: [3, 13] }, artificial: false }];

/** The boxes of a card. They name auctions and never meanings, so they serve any system. */
export const BOXES: Layout = [
  ["General approach", [["", only("1C 1D 1H 1S")]]],
  [
    "Notrump openings",
    [
      ["", only("1NT 2NT 3NT")],
      ["1NT P", "all"],
      ["1NT P 2C P 2D P", "conventions"],
      ["1NT P 2D P 2H P", only("2S 2NT 3H 3NT 4H")],
      ["2NT P", only("3C 3D 3H 3S 4C 4D 4H")],
      ["2NT P 3C P 3D P", "artificial"],
      ["1NT 2H", only("X 2S 2NT 3C 3H 3NT")],
      ["1NT 2H 2NT P 3C P", only("3D 3H 3NT")],
      ["1NT X", only("XX 2C 2D 2H")],
    ],
  ],
  [
    "Major openings",
    [
      ["1H P", "all"],
      ["P P 1S P", "conventions", "passed hand"],
      ["1S P 1NT P", "conventions"],
      ["1S P 2S P", only("2NT 3C 3D 3H 3S"), "game tries"],
      ["1S P 2C P", only("2D 2S 2NT 3C")],
      ["1H 1S", only("1NT 2C 2H 2S 3H")],
      ["1H X", only("XX 2H 2NT 3H")],
    ],
  ],
  [
    "Minor openings",
    [
      ["1C P", "all"],
      ["1D P", only("1H 1NT 2C 2D 3D")],
      ["1C P 1D P", "conventions"],
      ["1C P 1NT P", "conventions"],
      ["1D P 2D P", "conventions"],
      ["1C 1S", "conventions"],
    ],
  ],
  [
    "Rebids",
    [
      ["1D P 1S P", only("1NT 2C 2D 2H 2S 2NT 3C 3D 3S")],
      ["1D P 1S P 1NT P", only("2C 2H 2NT 3S")],
      ["1D P 1H P 1S P", "conventions"],
    ],
  ],
  [
    "Two-level openings and preempts",
    [
      ["", "new"],
      ["2C P", "all"],
      ["2C P 2D P", "new"],
      ["2H P", only("2S 2NT 3H 4H")],
      ["2D P", "new"],
    ],
  ],
  [
    "Slam bidding",
    [
      ["1NT P", only("4NT")],
      ["1S P 3S P", "slam"],
      ["1S P 3S P 4NT P 5D P", "artificial"],
    ],
  ],
  [
    "Overcalls",
    [
      ["1H", only("1S 1NT 2C 2D 2H 2S 2NT 3C 3D")],
      ["1H 2H P", "artificial"],
      ["1D", only("2D"), undefined, NATURAL_DIAMOND],
      ["1H P P", only("1S 1NT 2S"), "balancing"],
      ["1D 1S P", only("1NT 2C 2D 2S 3S"), undefined, NATURAL_DIAMOND],
      ["1D 1S P 2D P", only("2S"), undefined, NATURAL_DIAMOND],
      ["1H 1NT P", only("2C 2D 2H")],
    ],
  ],
  [
    "Doubles",
    [
      ["1H", "doubles"],
      ["1H P P", "doubles", "balancing"],
      ["1H X P", only("1S 1NT 2H 2S")],
      ["1D 1S", "doubles"],
      ["1H 2S", "doubles"],
      ["1H 3D", "doubles"],
      ["1H X 2H", "doubles"],
      ["1D P 1H 1S", "doubles"],
      ["1NT P 2C", "doubles", "an asking bid", [{ turn: 2, artificial: true, forcing: true }]],
    ],
  ],
  [
    "Defences",
    [
      ["1NT", only("X 2C 2D 2H 2S 2NT")],
      ["1NT 2C P", "artificial"],
      ["1NT 2H P", "artificial"],
      ["2H", only("X 2S 2NT 3H")],
      ["4S", only("X 4NT")],
      ["1C", only("X 1H 1NT"), "a strong club", [{ turn: 0, hcp: [16, 37], artificial: true, forcing: true }]],
    ],
  ],
];

/** What follows an opening that names no suit: its responses, the rebids over the cheapest of each kind, and interference. */
const spotsAfter = (opening: Call): readonly Spot[] => {
  const [open, relay, suit] = [0, 1, 2].map((steps) => formatCall(opening + steps));
  const agreed = (calls: string): Spot => [`${open} ${calls}`, "agreed"];
  return [
    [`${open} P`, "all"],
    ...[`P ${relay} P`, `P ${relay} P ${suit} P`, `P ${suit} P`, "P 1NT P"].map(agreed),
    [`${open} X`, only(`P XX ${relay} ${suit}`)],
    ...["1S", "1S P P", "1S X P"].map(agreed),
  ];
};

/** A system's boxes. An artificial and forcing opening below 1♠ has its own, in place of the natural auctions. */
export const layoutOf = (system: System): Layout => {
  const openings = agreementsAfter(
    system,
    { calls: [] },
    ({ call, terms }) =>
      isBid(call) && call < bid(1, Spades) && terms.artificial === true && terms.forces !== undefined,
  ).map(({ read }) => read.call);
  const isReplaced = ([auction]: Spot): boolean => {
    const calls = callsIn(auction);
    return calls.length % 2 === 0 && openings.some((opening) => opening === calls[0]);
  };
  const standard: Layout = BOXES.map(([title, spots]) => [title, spots.filter((spot) => !isReplaced(spot))] as const);
  return standard.toSpliced(
    1,
    0,
    ...openings.map((call) => [`The artificial ${displayCall(call)}`, spotsAfter(call)] as const),
  );
};
