// Judgement may reach one call by several lines of thought. What the call means follows from the auction alone, and is
// settled here, so that every line gives it the same words and terms.
import * as b from "@bidbox/core";
import { assumedMeaning } from "./assumed.ts";
import { defence, prospects, stopping } from "./reasons.ts";
import { invitationIn, isLow, isRetreat, newSuitForces, type Stance } from "./stance.ts";

type Meaning = readonly [says: string, terms: b.Terms];

/** Words that name a strain, put together once for each. */
const phrase = (words: (name: string, strain: b.Strain) => string): ((strain: b.Strain) => string) => {
  const texts = b.STRAINS.map((strain) => words(b.strainName(strain), strain));
  return (strain) => texts[strain] ?? "";
};

const SAYS = {
  grandSlam: phrase((name) => `Enough for all thirteen tricks in ${name}`),
  slam: phrase((name) => `Enough for slam in ${name}`),
  chosenSlam: phrase((name) => `Chooses the slam in ${name}`),
  game: phrase((name) => `Game in ${name}`),
  choiceOfGames: phrase((name) => `Prefers game in ${name} to 3NT`),
  accept: phrase((name) => `Accepts the invitation, in ${name}`),
  decline: phrase((name) => `Declines the invitation, and returns to ${name}`),
  bidOn: phrase((name) => `Bids on in ${name}, to make or as a sacrifice`),
  invite: phrase((name, strain) => `Invites game${b.isMinor(strain) ? `, with ${name}` : ` in ${name}`}`),
  newSuit: phrase((name) => `A new suit, ${name}, looking for the best game`),
  support: phrase((name) => `Support for ${name}`),
  preference: phrase((name) => `Returns to ${name}, with nothing more to show`),
  repeat: phrase((name) => `Repeats ${name}, with nothing else to show`),
  length: phrase((name) => `More length in ${name}`),
  natural: phrase((name, strain) =>
    strain === b.Notrump ? "Suggests notrump, with no suit to show" : `Shows ${name}`,
  ),
  run: phrase((name) => `Runs from the double to ${name}`),
  correct: phrase((name) => `Prefers to play in ${name}`),
  compete: phrase((name) => `Competes in ${name}`),
};

const gameOrSlam = ({ situation, inGame, gameForced }: Stance, call: b.Call): string => {
  const { us, ourContract, highBid, risk, contested } = situation;
  const strain = b.strainOf(call);
  if (
    !ourContract &&
    (b.levelOf(call) < 6 ? !gameForced && (b.levelOf(highBid) >= 4 || !contested) : b.levelOf(highBid) >= 5)
  )
    return SAYS.bidOn(strain);
  if (b.levelOf(call) >= 6 && isRetreat(situation, call)) return SAYS.preference(strain);
  if (b.levelOf(call) === 7) return SAYS.grandSlam(strain);
  if (b.levelOf(call) === 6) return (highBid === b.bid(5, b.Notrump) ? SAYS.chosenSlam : SAYS.slam)(strain);
  if (inGame) return (risk === "" ? SAYS.choiceOfGames : SAYS.run)(strain);
  if (call > b.gameIn(strain)) return SAYS.preference(strain);
  return (us.invited ? SAYS.accept : SAYS.game)(strain);
};

/** A bid below game by a player who may not pass. */
const underForce = ({ situation, gameForced }: Stance, strain: b.Strain): Meaning => {
  const { us, me, partner } = situation;
  if (strain === b.Notrump || !us.suits.includes(strain)) return [SAYS.natural(strain), {}];
  if (us.invited && us.agreedSuit === strain) return [SAYS.decline(strain), { signsOff: true }];
  if (partner.suits.includes(strain) && us.agreedSuit !== strain && gameForced)
    return [SAYS.support(strain), { agrees: strain }];
  if (partner.suits.includes(strain) || !me.suits.includes(strain)) return [SAYS.preference(strain), {}];
  return [(gameForced ? SAYS.length : SAYS.repeat)(strain), {}];
};

/** Undefined if partner would take the bid for something else than a natural one chosen on its merits. */
const meaningOf = (stance: Stance, call: b.Call): Meaning | undefined => {
  const { situation, gameForced } = stance;
  const { us, partner, ourContract, risk, forced } = situation;
  const strain = b.strainOf(call);
  const suit = b.suitOf(call);
  const assumed = assumedMeaning(stance, call);
  if (assumed?.terms.artificial || assumed?.terms.asks) return undefined;
  if (b.isGame(call)) return [gameOrSlam(stance, call), { signsOff: true, agrees: suit }];
  const isNew = suit !== undefined && b.unbidSuits(situation).includes(suit);
  if (isNew && isLow(stance, suit) && !b.isMajor(us.agreedSuit) && newSuitForces(stance, suit))
    return [SAYS.newSuit(strain), { forces: b.levelOf(call) < 3 ? "round" : "game" }];
  const agrees = suit !== undefined && partner.suits.includes(suit) ? suit : undefined;
  if (call === invitationIn(stance, strain)) return [SAYS.invite(strain), { invites: true, agrees }];
  if (assumed && !gameForced) return forced ? [assumed.says, assumed.terms] : undefined;
  if (forced || gameForced) return underForce(stance, strain);
  if (!ourContract) return [SAYS.compete(strain), { agrees }];
  return [(risk === "" ? SAYS.correct : SAYS.run)(strain), { signsOff: true }];
};

/** One way of choosing a natural bid. */
export const natural = (
  stance: Stance,
  name: string,
  call: b.Call,
  shows: b.Constraint,
  when?: b.Constraint,
  priority?: number,
): b.Rule => {
  const meaning = meaningOf(stance, call);
  if (!meaning) return b.rule(name, call, b.noHand, "");
  const { signsOff, invites, forces, agrees } = meaning[1];
  const because = signsOff ? stopping(stance.situation, call) : prospects(stance.situation, b.strainOf(call));
  return b.rule(name, call, shows, meaning[0], { signsOff, invites, forces, agrees, when, because, priority });
};

/** What a pass means when no plugin has more to say about it. */
const meaningOfPass = ({ us, me, rho, partner, ourContract, balancing, risk }: b.Situation): string => {
  if (!ourContract) {
    if (balancing || (risk !== "" && partner.last?.terms.kind === "penalty")) return "Content to defend";
    return me.actions.length === 0 ? "Nothing worth a bid here" : "Nothing more to say";
  }
  if (rho.last?.call === b.Double && rho.last.terms.kind !== "penalty")
    return me.actions.length === 0 ? "Nothing to show over the double" : "Nothing to add over the double";
  if (us.force !== undefined) return "Leaves the next call to partner";
  return us.invited ? "Declines the invitation" : "Content to play here";
};

/** The pass, for every hand that is left. */
export const passes = ({ situation }: Stance): readonly b.Rule[] => {
  const { highBid, ourContract } = situation;
  const because = ourContract ? stopping(situation, highBid) : defence(situation, b.strainOf(highBid));
  return [b.rule("pass", b.Pass, b.anyHand, meaningOfPass(situation), { because })];
};
