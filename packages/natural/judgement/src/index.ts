import {
  anyHand,
  bid,
  defineConvention,
  levelOf,
  Notrump,
  type OptionsOf,
  option,
  Pass,
  type Rule,
  rule,
  type Situation,
  setting,
  strainOf,
  wasAsked,
} from "@bidbox/core";
import { contests } from "./competition.ts";
import { cuebids, explorations } from "./exploration.ts";
import { invitations, majorGames, otherGames, usualGames } from "./game.ts";
import { obligations } from "./obligation.ts";
import { defence, prospects } from "./reasons.ts";
import { RESCUE, redoubles, rescues } from "./redouble.ts";
import { quantitativeAnswers, slamApproaches, slams } from "./slam.ts";
import { type Stance, stanceIn } from "./stance.ts";

const settings = {
  artificialCalls: setting(option.flag, true, "Cuebid their suit to force, and redouble to ask for a rescue"),
};
type Options = OptionsOf<typeof settings>;

const isNatural = ({ terms }: Rule): boolean => !(terms.artificial ?? terms.alert);

const passing = (situation: Situation): Rule => {
  const { highBid, ourContract } = situation;
  const because = highBid === Pass ? undefined : (ourContract ? prospects : defence)(situation, strainOf(highBid));
  return rule("pass", Pass, anyHand, ourContract ? "Content to play here" : "Nothing more to say", { because });
};

const towardsGame = (stance: Stance): readonly Rule[] =>
  stance.inGame
    ? majorGames(stance)
    : [
        ...slamApproaches(stance),
        ...majorGames(stance),
        ...explorations(stance),
        ...usualGames(stance),
        ...cuebids(stance),
        ...otherGames(stance),
        ...invitations(stance),
      ];

const choices = (stance: Stance): readonly Rule[] => {
  const { situation, limited, preempted, inGame } = stance;
  const { us, ourContract, risk, highBid, forced } = situation;
  if (forced) return [...slams(stance), ...towardsGame(stance), ...obligations(stance)];
  const isSettled = ourContract && risk === "";
  if (ourContract && levelOf(highBid) >= 6) return [];
  // A hand that has told its story leaves the decision to partner, except to choose between games.
  if (isSettled && !us.invited && (preempted || (limited && us.signedOff)))
    return highBid === bid(3, Notrump) && !preempted ? majorGames(stance) : [];
  if (inGame) return [...slams(stance), ...(risk === "" ? towardsGame(stance) : contests(stance))];
  if (preempted && !us.invited) return contests(stance);
  const isPenalised = !ourContract && risk !== "" && situation.partner.last?.terms.kind === "penalty";
  return isPenalised ? contests(stance) : [...slams(stance), ...towardsGame(stance), ...contests(stance)];
};

const rules = (situation: Situation, { artificialCalls }: Options): readonly Rule[] => {
  if (!situation.opening) return [];
  const stance = stanceIn(situation);
  if (wasAsked(situation, "quantitative") && situation.ourContract) return quantitativeAnswers(stance);
  const first = wasAsked(situation, RESCUE) && situation.forced ? rescues(situation) : redoubles(situation);
  const all = [...first, ...choices(stance), passing(situation)];
  return artificialCalls ? all : all.filter(isNatural);
};

export const convention = defineConvention<Options>({
  id: "judgement",
  name: "Judgement",
  tier: "judgement",
  settings,
  rules,
  leadUps: ["1S P 2S P", "1H P 3H P", "1S 2H 2S 3H", "1D P 1H P 2H P"],
  notes: {
    background:
      "No table covers every auction. Once the agreed sequences run out, good players add their own cards to what partner has shown and count tricks.",
    whenUsed: "In any auction, for the calls that no other plugin owns.",
    howItWorks:
      "High cards, shape, fit and honour quality give an estimate of each side's tricks. That decides the strain, and whether to stop, invite, bid game or slam, compete, sacrifice or double.",
    openerActions:
      "Once your hand is limited, respect partner's sign-off and accept invitations from the top of your range.",
    responderActions:
      "Bid game when the two hands hold about 25 points, and slam at about 32. With a fit, compete to the level of your trumps.",
    level: "Intermediate",
    category: "Rebids",
    source: "Trick estimates fitted to double-dummy results",
  },
});

export const { propose, constraints, configure } = convention;
