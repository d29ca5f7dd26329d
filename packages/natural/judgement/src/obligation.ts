import {
  and,
  anyHand,
  bid,
  type Call,
  type Constraint,
  cheapest,
  enemyStopped,
  fitIn,
  isGame,
  isMajor,
  length,
  levelOf,
  longest,
  Notrump,
  provided,
  type Rule,
  rule,
  type Strain,
  type Suit,
  semiBalanced,
  strainName,
  unbidSuits,
} from "@bidbox/core";
import { invitationIn } from "./game.ts";
import { newSuitForces, playable, type Stance } from "./stance.ts";

const THREE_NOTRUMP = bid(3, Notrump);

/** The least misleading bid, for a hand that may not pass and fits nothing else. */
export const obligations = (stance: Stance): readonly Rule[] => {
  const { situation, suits, gameForced } = stance;
  const { me, partner, us, outlook } = situation;
  const callFor = (strain: Strain): Call => cheapest(situation, strain);
  const byEconomy = (list: readonly Suit[]): readonly Suit[] =>
    list.filter((suit) => suits.includes(suit)).toSorted((a, b) => callFor(a) - callFor(b));
  const plain = (name: string, strain: Strain, shows: Constraint, says: string): Rule =>
    rule(name, callFor(strain), shows, says, {
      signsOff: isGame(callFor(strain)),
      invites: callFor(strain) === invitationIn(stance, strain),
    });
  const ours = byEconomy(us.suits);
  const isLow = (strain: Strain): boolean => callFor(strain) <= THREE_NOTRUMP;
  const supporting = (suit: Suit): Rule =>
    plain(
      "support",
      suit,
      fitIn(situation, suit),
      `${partner.suits.includes(suit) ? "Support for" : "Length in"} ${strainName(suit)}`,
    );
  const rebidding =
    (least: number) =>
    (suit: Suit): Rule =>
      plain("rebid", suit, length(suit, least), `Length in ${strainName(suit)}`);
  const byLikelyLength = ours.toSorted(
    (a, b) =>
      outlook().fit(b, Math.round(me.shown.expected().lengths[b])).cards -
      outlook().fit(a, Math.round(me.shown.expected().lengths[a])).cards,
  );
  return [
    ...provided(situation.highBid === bid(5, Notrump), plain("slam", Notrump, semiBalanced, "Chooses notrump")),
    ...(isMajor(us.agreedSuit) ? [plain("return", us.agreedSuit, anyHand, "Returns to the agreed suit")] : []),
    ...ours.filter((suit) => isMajor(suit) || isLow(suit)).map(supporting),
    ...byEconomy(me.suits).filter(isLow).map(rebidding(6)),
    // A rescue from an artificial bid heads for a suit.
    ...(us.force === undefined ? byEconomy(me.suits).map(rebidding(5)) : []),
    ...provided(
      isLow(Notrump),
      plain("notrump", Notrump, enemyStopped(situation), "Natural, with nothing else to show"),
    ),
    ...byEconomy(unbidSuits(situation))
      .filter((suit) => isLow(suit) && (gameForced || !newSuitForces(stance, suit)))
      .map((suit) =>
        plain(
          "new-suit",
          suit,
          and(length(suit, 4), longest(suit, unbidSuits(situation))),
          `Natural: ${strainName(suit)}`,
        ),
      ),
    ...ours.map(supporting),
    ...ours.map((suit) => plain("preference", suit, playable(situation, suit), `Preference for ${strainName(suit)}`)),
    ...byEconomy(me.suits).map(rebidding(5)),
    ...byEconomy(unbidSuits(situation))
      .filter(() => ours.length === 0)
      .map((suit) => plain("longest", suit, longest(suit, suits), `The longest suit: ${strainName(suit)}`)),
    ...[...byLikelyLength, Notrump as Strain]
      .filter((strain) => levelOf(callFor(strain)) <= 7)
      .map((strain) => plain("remainder", strain, anyHand, "Forced to bid, with no more telling call")),
  ];
};
