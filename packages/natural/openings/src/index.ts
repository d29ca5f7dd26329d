import * as b from "@bidbox/core";

const settings = {
  notrumpRange: b.setting(b.option.range, [15, 17], "HCP for 1NT"),
  twoNotrumpRange: b.setting(b.option.range, [20, 21], "HCP for 2NT"),
  threeNotrumpRange: b.setting(b.option.range, [25, 27], "HCP for 3NT"),
  notrumpWith5422: b.setting(b.option.flag, false, "1NT may be 5422 with a five-card minor"),
  notrumpWithSixMinor: b.setting(b.option.flag, false, "1NT may be 6322 with a six-card minor"),
  strength: b.setting(
    b.option.oneOf("rule-of-20", "total-points"),
    "rule-of-20",
    "Open on 12 HCP or the rule of 20, lighter in third seat; or on 13 total points",
    {
      "rule-of-20": "Open on 12 HCP or the rule of 20, and lighter in third seat",
      "total-points": "Open on 13 total points",
    },
  ),
  majors: b.setting(
    b.option.oneOf("five-card", "four-card"),
    "five-card",
    "The length that 1♥ and 1♠ promise; with four-card majors, a minor shows four too",
    { "five-card": "1♥ and 1♠ promise five cards", "four-card": "One of any suit promises four cards" },
  ),
  withBothMajors: b.setting(b.option.oneOf("spades", "hearts"), "spades", "The suit opened with equal long majors", {
    spades: "Equal long majors open 1♠",
    hearts: "Equal long majors open 1♥",
  }),
  withBothMinors: b.setting(
    b.option.oneOf("diamonds", "clubs"),
    "diamonds",
    "The suit opened with four of each minor",
    { diamonds: "Four of each minor opens 1♦", clubs: "Four of each minor opens 1♣" },
  ),
};
type Options = b.OptionsOf<typeof settings>;

const SOUND = "12+ HCP or 10+ HCP and the rule of 20";
const THIRD_SEAT = "11+ HCP or 10+ HCP and the rule of 20 or 10+ HCP and a good 5+ major";
/** In fourth seat a borderline hand needs spades, or the partscore will be theirs. */
const FOURTH_SEAT = b.or(
  b.hcp(12),
  b.and(b.hcp(11), b.length(b.Spades, 4)),
  b.and(b.hcp(10), b.length(b.Spades, 5)),
  b.exceptionally(
    b.or(b.and(b.hcp(8), b.length(b.Spades, 7)), b.and(b.hcp(10), b.or(...b.SUITS.map((suit) => b.length(suit, 7))))),
  ),
);
const bySeat = ({ situation }: b.At) => [SOUND, SOUND, THIRD_SEAT, FOURTH_SEAT][situation.position - 1];

const NOTRUMP = "A balanced hand within a narrow range";
const MINOR = "An opening hand with three or more {#}, and usually no five-card major";
const FOUR = "An opening hand with four or more {#}";
const FIVE = "An opening hand with five or more {#}";

const base = (level: number, range: b.Range): b.Terms => ({ notrumpBase: { level, range, conventions: true } });
const promising =
  (length: number) =>
  ({ suit }: b.At): b.Terms => ({ promises: { suit, length, range: [12, 21] } });

const openings = (options: Options) => {
  const { notrumpRange: one, twoNotrumpRange: two, threeNotrumpRange: three } = options;
  const strength = options.strength === "total-points" ? "13+ total points" : bySeat;
  const spades = options.withBothMajors === "spades" ? "longest" : "longest and !s longer than !h";
  const diamonds = b.or(
    b.longerThan(b.Diamonds, b.Clubs),
    b.and(b.length(b.Diamonds, options.withBothMinors === "diamonds" ? 4 : 5), b.asLongAs(b.Diamonds, b.Clubs)),
  );
  const fiveCardMajors = b.table`
    1S = [spades] ${FIVE}: 5+!s, ${spades}, ${promising(5)}
    1H = [hearts] ${FIVE}: 5+!h, longest, ${promising(5)}
    1D = [diamonds] ${MINOR}: 3+!d, ${diamonds}, ${promising(3)}
    1C = [clubs] ${MINOR}: 3+!c, ${promising(3)}
  `;
  // A three-suiter starts where it will have a rebid when partner answers in the singleton.
  const fourCardMajors = b.table`
    #EACH ${promising(4)}
    1S = [spades] ${FOUR}: 5+!s, ${spades}
    1H = [hearts] ${FOUR}: 5+!h, longest
    1D = [diamonds] ${FOUR}: 1444 or 4144
    1C = [clubs] ${FOUR}: 4414
    1H = [hearts] ${FOUR}: 4+!h, longest
    1S = [spades] ${FOUR}: 4+!s, longest
    1D = [diamonds] ${FOUR}: 4+!d, ${diamonds}
    1C = [clubs] ${FOUR}: 4+!c
  `;
  const shape = `BAL${options.notrumpWith5422 ? " or 2245 or 2254 or 2425 or 2452 or 4225 or 4252" : ""}${options.notrumpWithSixMinor ? " or 2236 or 2326 or 3226 or 2263 or 2362 or 3262" : ""}`;
  // A hand that fits a notrump range needs no strong artificial opening.
  return b.table`
    #EACH opening, ${shape}, as descriptive
    1N = [1nt] ${NOTRUMP}: ${one} HCP, ${base(1, one)}
    #EACH opening, BAL, as descriptive
    2N = [2nt] ${NOTRUMP}: ${two} HCP, ${base(2, two)}
    3N = [3nt] ${NOTRUMP}: ${three} HCP, ${base(3, three)}
    #EACH opening, ${strength}
    ${options.majors === "five-card" ? fiveCardMajors : fourCardMajors}
    #EACH any hand
    P = [pass] No hand for an opening bid:
  `;
};

export const convention = b.defineConvention<Options>({
  id: "openings",
  name: "Opening bids",
  tier: "natural",
  settings,
  table: openings,
  leadUps: ["P P", "P P P"],
  notes: {
    background:
      "The first bid already tells partner where a fit may lie, and a notrump opening gives the strength as well.",
    openerActions: "Choose the opening with your next bid in mind.",
    responderActions:
      "Answer one of a suit with six points. Facing notrump, add your points to partner's and steer for the right level.",
    level: "Essential",
    category: "Opening Bids",
    source: "ACBL SAYC System Booklet (2006), General Approach",
    link: "https://www.bridgehands.com/Conventions/SAYC.htm",
  },
  notesFor: (options) => ({
    whenUsed:
      options.strength === "rule-of-20"
        ? "Nobody has bid, and you hold 12 HCP, or 10 and the rule of 20. Third seat may be lighter."
        : "Nobody has bid, and you hold 13 total points.",
    howItWorks: `A balanced hand opens 1NT with ${options.notrumpRange.join("–")} HCP, and 2NT with ${options.twoNotrumpRange.join("–")}. ${options.notrumpWith5422 ? "1NT may be 5422 with a long minor. " : ""}${options.notrumpWithSixMinor ? "1NT may have a six-card minor. " : ""}Otherwise open the longest suit. ${options.majors === "five-card" ? "A major needs five cards; without one, open the longer minor, and 1♣ with three of each." : "Every suit needs four cards; of two four-card suits, open a major first, and hearts before spades."} Open ${options.withBothMinors} with four of each minor, and ${options.withBothMajors} with five of each major.`,
  }),
});

export const { propose, constraints, configure } = convention;
