import * as b from "@bidbox/core";

import { secondDoubles } from "./second-double.ts";

export const settings = {
  through: b.setting(b.option.oneOf("2S", "3S", "4S"), "2S", "The highest overcall over which a double is negative"),
  oneLevel: b.setting(b.option.count, 6, "Least HCP over a one-level overcall"),
  twoLevel: b.setting(b.option.count, 8, "Least HCP over a two-level overcall"),
  threeLevel: b.setting(b.option.count, 8, "Least HCP over a three-level overcall"),
  fourLevel: b.setting(b.option.count, 12, "Least HCP over a four-level overcall"),
  balancedUpTo: b.setting(b.option.count, 14, "Most HCP for opener's cheapest answer in notrump"),
  jumpNotrumpRebid: b.setting(b.option.range, [18, 19], "HCP for opener's jump to 2NT"),
};
export type Options = b.OptionsOf<typeof settings>;

/** A long, strong major is bid on fewer points than a five-card one. */
const worthBidding = (situation: b.Situation, major: b.Suit): b.Constraint => {
  const least = b.levelOf(b.cheapest(situation, major)) <= 2 ? 7 : 9;
  return b.or(
    b.and(b.length(major, 7), b.honours(major, 1, 3), b.hcp(least)),
    b.and(b.length(major, 6), b.goodSuit(major), b.hcp(least + 1)),
  );
};

const doubles = (situation: b.Situation, opened: b.Suit, fit: number, options: Options): readonly b.Rule[] => {
  const unbid = b.unbidSuits(situation);
  const majors = unbid.filter(b.isMajor);
  const level = b.levelOf(situation.highBid);
  // A five-card major is bid when there is room and strength for it.
  const held = (major: b.Suit): b.Constraint => {
    const at = b.levelOf(b.cheapest(situation, major));
    return b.or(
      b.length(major, 4, 4),
      at === 1
        ? b.noHand
        : b.and(b.length(major, 5), b.or(b.hcp(0, at === 2 ? 9 : 11), level > 3 ? b.length(major, 5, 5) : b.noHand)),
    );
  };
  const promisesAll = majors.length < 2 || level === 1;
  const shape =
    majors.length === 0
      ? b.and(
          ...unbid.map((minor) => b.length(minor, 4)),
          b.or(b.hcp(0, 10), b.and(...unbid.map((minor) => b.length(minor, 4, 4)))),
        )
      : promisesAll
        ? b.and(
            ...majors.map((major) => (majors.length === 2 ? b.length(major, 4) : held(major))),
            majors.length === 2 ? b.or(b.hcp(0, 9), b.and(...majors.map(held))) : b.anyHand,
          )
        : b.and(b.or(...majors.map(held)), b.or(b.hcp(0, 9), b.and(...majors.map((major) => b.length(major, 0, 4)))));
  const least = [options.oneLevel, options.twoLevel, options.threeLevel][level - 1] ?? options.fourLevel;
  const promised = majors.length === 0 ? unbid : promisesAll ? majors : [];
  const noRaise = b.isMajor(opened) ? b.length(opened, 0, fit - 1) : b.anyHand;
  const suits = promised.length === 0 ? "at least one major" : promised.map(b.strainName).join(" and in ");
  const isCrowded = situation.highBid >= b.bid(2, b.Hearts);
  const says = `Negative: ${isCrowded ? "usually " : ""}four or more cards in ${suits}`;
  const terms: b.Terms = { kind: "negative", forces: "round", asks: { topic: "negative" }, suits: promised };
  const usual = b.rule("double", b.Double, b.and(shape, b.hcp(least), noRaise), says, {
    ...terms,
    when: b.not(b.or(...majors.map((major) => worthBidding(situation, major)))),
  });
  if (!isCrowded) return [usual];
  // With no room to invite, a good hand that has no other call doubles a card short.
  const nearly = b.and(
    b.hcp(Math.max(least, 8 + level)),
    noRaise,
    ...(majors.length > 0 ? majors : unbid).map((suit) => b.length(suit, 3)),
  );
  const when = b.and(...b.enemySuits(situation).map((suit) => b.length(suit, 0, 3)), b.length(opened, 0, 4));
  return [
    usual,
    b.rule("off-shape-double", b.Double, b.exceptionally(nearly), says, {
      ...terms,
      when,
      priority: b.Priority.fallback - 1,
    }),
  ];
};

export const rules = (situation: b.Situation, options: Options): readonly b.Rule[] => {
  const { opening, partner, rho, highBid } = situation;
  const promise = b.openingPromise(situation);
  if (opening?.terms.kind !== "opening" || promise?.suit === undefined) return [];
  const opened = promise.suit;
  const isOvercalled =
    partner.last === opening && b.suitOf(rho.last?.call) !== undefined && !rho.last?.terms.artificial;
  return isOvercalled && highBid <= b.bid(Number(options.through.charAt(0)), b.Spades)
    ? doubles(situation, opened, 8 - promise.length, options)
    : secondDoubles(situation);
};
