// What the network is told. It names no convention and no suit, so that one network serves every system.
import * as b from "@bidbox/core";

/** A list of inputs that is being filled. Each is scaled to lie mostly between −1 and 1. */
class Inputs {
  private count = 0;

  constructor(readonly values: Float32Array) {}

  add(value: number): void {
    this.values[this.count++] = value;
  }

  flag(isSo: boolean | undefined): void {
    this.values[this.count++] = isSo ? 1 : 0;
  }

  skip(places: number): void {
    this.count += places;
  }
}

const STRAIN_INPUTS = 18;
const TERMS_INPUTS = 8;
const RESTING_INPUTS = 5;
export const TURN_INPUTS = 64 + 2 * TERMS_INPUTS + 2 * STRAIN_INPUTS;
export const CALL_INPUTS = 16 + TERMS_INPUTS + STRAIN_INPUTS + RESTING_INPUTS;

/** The usual error of an estimate, in tricks. */
const DOUBT = 1.1;

const addStrain = (inputs: Inputs, situation: b.Situation, hand: b.Hand, strain: b.Strain): void => {
  const { me, partner, lho, rho, us, them } = situation;
  const outlook = situation.outlook();
  inputs.add((outlook.ourTricks(hand, strain) - 8) / 2);
  inputs.add((outlook.theirTricks(hand, strain) - 7) / 2);
  inputs.flag(strain === b.Notrump);
  if (strain === b.Notrump) return inputs.skip(STRAIN_INPUTS - 3);
  const [cards, holding] = [hand.lengths[strain], hand.holdings[strain]];
  const fit = outlook.fit(strain, cards);
  inputs.flag(b.isMajor(strain));
  inputs.add((cards - 3.5) / 2);
  inputs.add(cards - me.shown.expected().lengths[strain]);
  inputs.add(b.topCards(holding, 2) - 0.5);
  inputs.add((b.topCards(holding, 5) - 1.3) / 1.5);
  inputs.add((fit.cards - 7) / 2);
  inputs.add(fit.eight);
  inputs.add(fit.partnerShort);
  inputs.add((lho.shown.expected().lengths[strain] - 3.25) / 1.5);
  inputs.add((rho.shown.expected().lengths[strain] - 3.25) / 1.5);
  inputs.flag(me.suits.includes(strain));
  inputs.flag(partner.suits.includes(strain));
  inputs.flag(them.suits.includes(strain));
  inputs.flag(us.agreedSuit === strain);
  inputs.flag(them.agreedSuit === strain);
};

const addTerms = (inputs: Inputs, terms: b.Terms | undefined): void => {
  if (!terms) return inputs.skip(TERMS_INPUTS);
  inputs.flag(terms.forces !== undefined);
  inputs.flag(terms.invites);
  inputs.flag(terms.signsOff);
  inputs.flag(terms.artificial);
  inputs.flag(terms.asks !== undefined);
  inputs.flag(terms.kind === "penalty");
  inputs.flag(terms.kind === "takeout" || terms.kind === "negative");
  inputs.flag(terms.kind === "preempt");
};

const addPlayer = (inputs: Inputs, { shown, actions, last }: b.Player): void => {
  const { hcp, hcpVariance } = shown.expected();
  inputs.add((hcp - 10) / 5);
  inputs.add(Math.sqrt(hcpVariance) / 1.5 - 1.5);
  inputs.flag(actions.length > 0);
  inputs.flag(actions.length > 1);
  inputs.flag(last?.call === b.Pass);
  inputs.flag(actions.some(({ terms }) => terms.kind === "preempt"));
};

const addHand = (inputs: Inputs, situation: b.Situation, hand: b.Hand): void => {
  const lengths = hand.lengths.toSorted((x, y) => y - x) as readonly number[] as b.Shape;
  inputs.add((hand.hcp - 10) / 5);
  inputs.add((hand.hcp - situation.me.shown.expected().hcp) / 3);
  inputs.add((situation.outlook().combinedHcp(hand.hcp) - 20) / 5);
  inputs.add(b.countRank(hand, b.Ace) - 1);
  inputs.add(b.countRank(hand, b.King) - 1);
  inputs.add((b.losers(hand) - 7.5) / 2);
  inputs.add(lengths[0] - 5);
  inputs.add(lengths[1] - 3.7);
  inputs.add(lengths[3] - 1.6);
  const exposed = b.SUITS.filter((suit) => !situation.partner.suits.includes(suit));
  const theirs = b.enemySuits(situation);
  inputs.add(exposed.filter((suit) => !b.isStopper(hand.holdings[suit])).length - 1);
  inputs.add(exposed.filter((suit) => hand.lengths[suit] > 1 && b.topCards(hand.holdings[suit], 2) === 0).length - 1);
  inputs.flag(theirs.some((suit) => !b.isStopper(hand.holdings[suit])));
  inputs.add(theirs.reduce<number>((sum, suit) => sum + b.topCards(hand.holdings[suit] & ~b.Ace, 4), 0));
  inputs.add(theirs.reduce<number>((least, suit) => Math.min(least, hand.lengths[suit]), 3) - 3);
};

const addSide = (inputs: Inputs, { vulnerable, force, invited, signedOff }: b.Side): void => {
  inputs.add(vulnerable ? 0.5 : -0.5);
  inputs.flag(force === "game");
  inputs.flag(invited);
  inputs.flag(signedOff);
};

const addStanding = (inputs: Inputs, situation: b.Situation): void => {
  const { highBid, risk, role } = situation;
  inputs.add((b.levelOf(highBid) - 2.5) / 1.5);
  inputs.flag(b.isGame(highBid));
  inputs.flag(situation.ourContract);
  inputs.flag(risk !== "");
  inputs.flag(situation.balancing);
  inputs.flag(situation.forced);
  inputs.flag(situation.contested);
  inputs.flag(role === "opener" || role === "responder");
  inputs.flag(role === "opener" || role === "overcaller");
  inputs.flag(situation.partner.passedHand);
  inputs.flag(situation.history[situation.highBidTurn]?.terms.artificial);
  inputs.flag(b.hasBidNotrump(situation.partner));
};

const gameSurplus = (tricks: number, strain: b.Strain): number => tricks - 6 - b.levelOf(b.gameIn(strain));

/** The strain in which a side is nearest to game. */
const bestStrain = (tricksIn: (strain: b.Strain) => number): b.Strain =>
  b.STRAINS.reduce((best, strain) =>
    gameSurplus(tricksIn(strain), strain) > gameSurplus(tricksIn(best), best) ? strain : best,
  );

/** The hand and the auction, which are the same for every call. */
export const turnInputs = (situation: b.Situation, hand: b.Hand): Float32Array => {
  const inputs = new Inputs(new Float32Array(TURN_INPUTS));
  const outlook = situation.outlook();
  const ours = bestStrain((strain) => outlook.ourTricks(hand, strain));
  const theirs = bestStrain((strain) => outlook.theirTricks(hand, strain));
  inputs.add(1);
  addHand(inputs, situation, hand);
  for (const player of [situation.me, situation.lho, situation.partner, situation.rho]) addPlayer(inputs, player);
  addSide(inputs, situation.us);
  addSide(inputs, situation.them);
  addStanding(inputs, situation);
  inputs.add(gameSurplus(outlook.ourTricks(hand, ours), ours) / 2);
  inputs.add(gameSurplus(outlook.theirTricks(hand, theirs), theirs) / 2);
  inputs.add((outlook.ourTricks(hand, b.Notrump) - 7) / 2);
  inputs.add(Math.max(...b.SUITS.map((suit) => outlook.ourTricks(hand, suit))) / 2 - 4);
  inputs.add(Math.max(...b.SUITS.map((suit) => outlook.theirTricks(hand, suit))) / 2 - 4);
  addTerms(inputs, situation.partner.last?.terms);
  addTerms(inputs, situation.rho.last?.terms);
  addStrain(inputs, situation, hand, b.strainOf(situation.highBid));
  addStrain(inputs, situation, hand, ours);
  return inputs.values;
};

/** Scores are compressed, roughly as IMPs compress them. */
const compressed = (score: number): number => (Math.sign(score) * Math.sqrt(Math.abs(score))) / 15;

/** How the side would fare if the auction ended with a call. */
const addResting = (inputs: Inputs, situation: b.Situation, hand: b.Hand, call: b.Call): void => {
  const final = b.isBid(call) ? call : situation.highBid;
  const isOurs = b.isBid(call) || situation.ourContract;
  const [level, strain] = [b.levelOf(final), b.strainOf(final)];
  const risk = call === b.Pass ? situation.risk : call === b.Double ? "X" : call === b.Redouble ? "XX" : "";
  const mean = isOurs ? situation.outlook().ourTricks(hand, strain) : situation.outlook().theirTricks(hand, strain);
  const { vulnerable } = isOurs ? situation.us : situation.them;
  let [total, makes, plain, doubled] = [0, 0, 0, 0];
  for (let tricks = Math.max(0, Math.round(mean) - 2); tricks <= Math.min(13, Math.round(mean) + 2); tricks++) {
    const chance = Math.exp(-(((tricks - mean) / DOUBT) ** 2) / 2);
    const score = b.duplicateScore({ level, strain, risk }, tricks, vulnerable);
    const punished = score > 0 ? score : b.duplicateScore({ level, strain, risk: "X" }, tricks, vulnerable);
    total += chance;
    makes += score > 0 ? chance : 0;
    plain += chance * score;
    doubled += chance * punished;
  }
  const sign = isOurs ? 1 : -1;
  const share = 1 / Math.max(total, Number.EPSILON);
  inputs.add(sign / 2);
  inputs.add((sign * Math.max(-4, Math.min(4, mean - level - 6))) / 2);
  inputs.add(sign * (2 * makes * share - 1));
  inputs.add(compressed(sign * plain * share));
  inputs.add(compressed(sign * doubled * share));
};

/** One call, and whether it is the one that the rules would make. */
export const callInputs = (
  situation: b.Situation,
  hand: b.Hand,
  { call, terms, tier, isShaded }: b.Candidate,
  isUsual: boolean,
): Float32Array => {
  const inputs = new Inputs(new Float32Array(CALL_INPUTS));
  const isBid = b.isBid(call);
  const level = isBid ? b.levelOf(call) : 0;
  inputs.flag(isUsual);
  inputs.flag(isShaded);
  inputs.flag(tier === "judgement");
  inputs.flag(call === b.Pass);
  inputs.flag(call === b.Double);
  inputs.flag(call === b.Redouble);
  for (let each = 1; each <= 7; each++) inputs.flag(level === each);
  inputs.flag(isBid && b.isGame(call));
  inputs.add(isBid ? Math.min(2, level - b.levelOf(b.cheapest(situation, b.strainOf(call)))) : 0);
  inputs.flag(isBid && b.strainOf(call) === b.strainOf(situation.highBid));
  addTerms(inputs, terms);
  if (isBid) addStrain(inputs, situation, hand, b.strainOf(call));
  else inputs.skip(STRAIN_INPUTS);
  addResting(inputs, situation, hand, call);
  return inputs.values;
};
