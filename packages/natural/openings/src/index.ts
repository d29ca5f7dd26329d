import {
  and,
  anyHand,
  asLongAs,
  balanced,
  bid,
  Clubs,
  type Constraint,
  Diamonds,
  defineConvention,
  goodSuit,
  Hearts,
  hcp,
  length,
  longerThan,
  longest,
  MAJORS,
  Notrump,
  type OptionsOf,
  option,
  or,
  Pass,
  Priority,
  points,
  type Range,
  type Rule,
  rule,
  ruleOf,
  type Situation,
  Spades,
  type Suit,
  setting,
  strainName,
} from "@bidbox/core";

const settings = {
  notrumpRange: setting(option.range, [15, 17], "HCP for 1NT"),
  twoNotrumpRange: setting(option.range, [20, 21], "HCP for 2NT"),
  threeNotrumpRange: setting(option.range, [25, 27], "HCP for 3NT"),
  strength: setting(
    option.oneOf("rule-of-20", "total-points"),
    "rule-of-20",
    "Open on 12 HCP or the rule of 20, lighter in third seat; or on 13 total points",
  ),
  withBothMajors: setting(option.oneOf("spades", "hearts"), "spades", "The suit opened with equal long majors"),
  withBothMinors: setting(option.oneOf("diamonds", "clubs"), "diamonds", "The suit opened with four of each minor"),
};
type Options = OptionsOf<typeof settings>;

const SOUND = or(hcp(12), and(hcp(10), ruleOf(20)));
const THIRD_SEAT = or(SOUND, hcp(11), ...MAJORS.map((major) => and(hcp(10), length(major, 5), goodSuit(major))));
/** In fourth seat a borderline hand needs spades, or the partscore will be theirs. */
const FOURTH_SEAT = or(hcp(12), and(hcp(11), length(Spades, 4)), and(hcp(10), length(Spades, 5)));

const strengthFor = ({ position }: Situation, { strength }: Options): Constraint => {
  if (strength === "total-points") return points(13);
  return position === 3 ? THIRD_SEAT : position === 4 ? FOURTH_SEAT : SOUND;
};

const notrump = (level: number, range: Range): Rule =>
  rule(`${level}nt`, bid(level, Notrump), and(hcp(...range), balanced), "A balanced opening", {
    kind: "opening",
    // A hand that fits a notrump range needs no strong artificial opening.
    priority: Priority.convention + 10,
    notrumpBase: { level, range, conventions: true },
  });

const suitOpenings = (strength: Constraint, options: Options): readonly Rule[] => {
  const open = (suit: Suit, shape: Constraint): Rule =>
    rule(strainName(suit), bid(1, suit), and(strength, shape), `An opening hand with ${strainName(suit)}`, {
      kind: "opening",
    });
  const majors: readonly Suit[] = options.withBothMajors === "spades" ? [Spades, Hearts] : [Hearts, Spades];
  const tiedFrom = options.withBothMinors === "diamonds" ? 4 : 5;
  return [
    ...majors.map((major) => open(major, and(length(major, 5), longest(major)))),
    open(Diamonds, or(longerThan(Diamonds, Clubs), and(length(Diamonds, tiedFrom), asLongAs(Diamonds, Clubs)))),
    open(Clubs, length(Clubs, 3)),
  ];
};

export const convention = defineConvention<Options>({
  id: "openings",
  name: "Opening bids",
  tier: "natural",
  settings,
  rules: (situation, options) =>
    situation.opening
      ? []
      : [
          notrump(1, options.notrumpRange),
          notrump(2, options.twoNotrumpRange),
          notrump(3, options.threeNotrumpRange),
          ...suitOpenings(strengthFor(situation, options), options),
          rule("pass", Pass, anyHand, "No opening bid"),
        ],
  leadUps: ["", "P P", "P P P"],
  notes: {
    background:
      "Standard American opens five-card majors and a strong notrump, so that the first bid already tells partner where a fit may lie.",
    whenUsed: "Nobody has bid, and you hold more than an average hand.",
    howItWorks:
      "A balanced hand in a notrump range opens notrump. Otherwise open the longest suit of five cards or more, or failing that the longer minor.",
    openerActions: "Choose the opening with your next bid in mind.",
    responderActions:
      "Answer one of a suit with six points. Facing notrump, add your points to partner's and steer for the right level.",
    level: "Essential",
    category: "Opening Bids",
    source: "ACBL SAYC System Booklet (2006), General Approach",
  },
});

export const { propose, constraints, configure } = convention;
