import * as b from "@bidbox/core";
import { TAKEOUT } from "./advances.ts";
import { doublesOfGame } from "./high-level.ts";
import { escapes } from "./rebids.ts";

export const settings = {
  style: b.setting(
    b.option.oneOf("practical", "strict"),
    "practical",
    "Let shape and position make up for points; or insist on 12 HCP (11 when balancing) and shortness",
    {
      practical: "Shape and position may make up for points",
      strict: "A double needs shortness and 12 HCP, or 11 when balancing",
    },
  ),
  cuebid: b.setting(b.option.flag, true, "Advancer bids their suit to force to game", {
    true: "Advancer bids their suit to force to game",
    false: "Advancer never bids their suit",
  }),
  strongFrom: b.setting(
    b.option.count,
    17,
    "HCP from which a hand doubles first whatever its shape; two fewer when balancing, and more from the three level",
  ),
};
export type Options = b.OptionsOf<typeof settings>;

const TERMS: b.Terms = { kind: "takeout", forces: "round", asks: { topic: TAKEOUT } };

const firstDouble = (situation: b.Situation, doubled: b.Suit, options: Options): readonly b.Rule[] => {
  const { balancing, highBid, us, them, lho, rho } = situation;
  const unbid = b.unbidSuits(situation);
  const level = b.levelOf(highBid);
  const supportive = b.and(...unbid.map((suit) => b.length(suit, unbid.length > 2 ? 3 : 4)));
  const short = unbid.length > 2 ? b.length(doubled, 0, 2) : b.anyHand;
  const noGoodMajor =
    unbid.length === 2 && unbid.every(b.isMajor)
      ? b.or(
          b.and(b.length(b.Hearts, 4, 4), b.length(b.Spades, 4, 4)),
          b.and(b.length(b.Hearts, 5), b.length(b.Spades, 5)),
        )
      : b.and(
          ...unbid
            .filter(b.isMajor)
            .map((major) =>
              level === 1 && !balancing && options.style === "practical" && unbid.length > 2
                ? b.or(b.length(major, 0, 4), b.and(b.length(doubled, 0, 0), b.not(b.fairSuit(major))))
                : b.not(b.and(b.length(major, 5), b.or(b.fairSuit(major), b.length(major, 6)))),
            ),
        );
  // When they have found a fit and stopped low, partner is marked with values.
  const bothBid = lho.actions.length > 0 && rho.actions.length > 0;
  const withoutFit = bothBid && (us.vulnerable || b.isNotrump(highBid)) ? 0 : 2;
  // If they stopped just short of game, partner is marked with next to nothing.
  const haveInvited = [...lho.actions, ...rho.actions].some(({ terms }) => terms.invites);
  const borrowed = !balancing ? 0 : haveInvited ? -3 : them.agreedSuit === undefined ? withoutFit : 3;
  // Once both have bid, a hand with length in their suit has nothing to protect.
  const offShape = balancing && bothBid ? Math.min(-1, borrowed) : level > 1 ? Math.min(1, borrowed) : borrowed;
  const least =
    options.style === "strict" ? (balancing ? 11 : 12) + Math.max(0, level - 2) : ([0, 12, 12, 14, 15][level] ?? 15);
  const shapely =
    options.style === "strict"
      ? b.or(b.and(supportive, short, b.hcp(least)), b.and(supportive, b.unbalanced, b.hcp(16)))
      : b.or(
          b.and(supportive, short, b.hcp(least - borrowed)),
          b.and(supportive, b.length(doubled, 0, 1), b.hcp(least - 2 - Math.min(2, borrowed))),
          b.and(
            b.length(doubled, 0, 3),
            b.hcp(Math.min(least + 1 + (level > 1 ? 2 : 0), level > 3 ? 18 : 16) - offShape),
            ...unbid.map((suit) => b.length(suit, b.isMajor(suit) || unbid.length < 3 ? 3 : 2)),
            b.or(supportive, b.hcp((level === 3 ? least + 2 : least + 3) - offShape)),
          ),
        );
  // A player who has passed already cannot hold the hand that is too strong to overcall.
  const mayBeStrong = situation.me.calls.length === 0;
  const strong = mayBeStrong ? b.hcp(options.strongFrom + (level > 2 ? 1 : 0) - (balancing ? 2 : 0)) : b.noHand;
  // With their suit, a strong hand waits. With no ruffing value, a bare minimum is worth less than its count.
  const worthDoubling = b.and(
    b.or(b.length(doubled, 0, level > 1 ? 3 : 4), b.hcp(20)),
    level === 1 && !balancing ? b.or(b.not(b.flat), b.hcp(least + 2)) : b.anyHand,
  );
  return [
    b.rule(
      "double",
      b.Double,
      b.or(b.and(shapely, noGoodMajor, ...unbid.map((suit) => b.length(suit, 0, 5))), strong),
      `Takeout: support for the unbid suits${mayBeStrong ? ", or a very strong hand" : ""}`,
      { ...TERMS, when: options.style === "strict" && level === 1 ? undefined : worthDoubling },
    ),
  ];
};

/** Over a bid that hides their suit. The double is of a suit that they have shown, and until then it just shows strength. */
const overHiddenSuit = (situation: b.Situation, options: Options): readonly b.Rule[] => {
  const { me, them, highBid } = situation;
  const shown = them.suits.at(-1);
  const hasChoice = b.unbidSuits(situation).length >= 2;
  if (shown !== undefined && hasChoice)
    return me.actions.length === 0 ? firstDouble(situation, shown, options) : secondDouble(situation, shown);
  if (me.actions.length > 0) return [];
  const extra = Math.max(0, b.levelOf(highBid) - 2);
  const even = b.and(b.semiBalanced, ...b.SUITS.map((suit) => b.length(suit, 0, b.isMajor(suit) ? 4 : 5)));
  const shows = b.or(b.and(even, b.hcp((hasChoice ? 13 : 15) + 2 * extra)), b.hcp(options.strongFrom + extra));
  return [
    hasChoice
      ? b.rule("double", b.Double, shows, "Takeout: a good hand with no long suit, or a very strong hand", TERMS)
      : b.rule("strong-double", b.Double, shows, "Penalty: a strong hand, over their three-suiter", {
          kind: "penalty",
        }),
  ];
};

/** A hand with eleven cards in two suits could not stand a penalty pass. */
const NO_FREAK = b.shaped("at most ten cards in two suits", (shape) =>
  b.SUITS.every((suit) => b.suitsExcept(suit).every((other) => shape[suit] + shape[other] <= 10)),
);

/** By a player who has acted before, facing a silent partner. */
const secondDouble = (situation: b.Situation, doubled: b.Suit): readonly b.Rule[] => {
  const { balancing, role, highBid, me, lho } = situation;
  if (me.actions.some(({ terms }) => terms.kind === "preempt" || terms.kind === "penalty")) return [];
  // Partner may be waiting to pass for penalties, so opener reopens on a minimum.
  const isProtecting = balancing && role === "opener" && lho.actions.length === 1 && situation.rho.actions.length === 0;
  const least = (isProtecting ? 12 : balancing ? 14 : 15) + Math.max(0, b.levelOf(highBid) - 2) * 2;
  const unbid = b.unbidSuits(situation);
  const supportive = b.and(b.length(doubled, 0, 2), ...unbid.map((suit) => b.length(suit, 3)));
  return [
    b.rule(
      balancing ? "reopening" : "second-double",
      b.Double,
      b.or(
        b.and(supportive, b.or(b.hcp(least), b.and(b.length(doubled, 0, 1), b.hcp(least - 1)))),
        b.and(
          b.hcp(least + 3),
          b.length(doubled, 0, 2),
          ...unbid.map((suit) => b.length(suit, b.isMajor(suit) ? 3 : 2)),
        ),
        b.and(b.hcp(least + 5), b.length(doubled, 0, b.isNotrump(highBid) ? 5 : 3)),
      ),
      "Takeout: asks partner to choose a suit, and is usually short in theirs",
      {
        ...TERMS,
        yields: true,
        when: b.and(
          ...me.suits.map((suit) => b.length(suit, 0, 6)),
          NO_FREAK,
          ...b
            .unbidSuits(situation)
            .filter((suit) => b.isMajor(suit) && me.suits.length === 0)
            .map((major) => b.length(major, 0, 4)),
        ),
      },
    ),
  ];
};

const STRONG_OPENING = 15;

const overNatural = (situation: b.Situation, options: Options): readonly b.Rule[] => {
  const { me, highBid, opening, them } = situation;
  if (highBid > b.bid(4, b.Diamonds)) return doublesOfGame(situation, TERMS);
  // Against a strong hand whose partner is still to speak, a double waits until they have stopped.
  const facesStrength =
    situation.role !== "opener" &&
    (opening?.terms.notrumpBase !== undefined || (opening?.terms.promises?.range[0] ?? 0) >= STRONG_OPENING);
  const doubled = b.suitOf(highBid) ?? (highBid === b.bid(1, b.Notrump) ? them.suits[0] : undefined);
  if (
    doubled === undefined ||
    b.unbidSuits(situation).length < (me.actions.length === 0 ? 2 : 1) ||
    (facesStrength && !situation.balancing)
  )
    return [];
  return me.actions.length === 0 ? firstDouble(situation, doubled, options) : secondDouble(situation, doubled);
};

/** After an artificial opening, a bid in what has turned out to be their suit is doubled like a natural one. */
const overArtificial = (situation: b.Situation, options: Options): readonly b.Rule[] => {
  const { opening, them, highBid } = situation;
  if (b.disguiseOf(situation) === "hidden-suit") return overHiddenSuit(situation, options);
  const isTheirSuit = opening?.terms.artificial && them.suits.some((suit) => suit === b.suitOf(highBid));
  return isTheirSuit && !them.ownsHand ? overNatural(situation, options) : [];
};

/** A partnership's own defence to an artificial call comes first. */
const yielding = (each: b.Rule): b.Rule => ({ ...each, terms: { ...each.terms, yields: true } });

export const rules = (situation: b.Situation, options: Options): readonly b.Rule[] => {
  const { me, partner, ourContract, risk, history, highBidTurn, opening, us, them } = situation;
  if (risk === "XX" && situation.forced && me.last?.terms.kind === "takeout") return escapes(situation);
  if (!opening || ourContract || risk !== "" || partner.actions.length > 0 || us.ownsHand) return [];
  if (them.force === "game") return [];
  if (history[highBidTurn]?.terms.artificial) return overArtificial(situation, options).map(yielding);
  return overNatural(situation, options);
};
