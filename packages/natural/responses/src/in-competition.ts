import {
  and,
  bid,
  cheapest,
  Double,
  enemyStopped,
  enemySuits,
  goodSuit,
  Hearts,
  hcp,
  isMajor,
  isNotrump,
  jump,
  length,
  levelOf,
  longest,
  Notrump,
  or,
  Pass,
  provided,
  Redouble,
  type Rule,
  rule,
  type Situation,
  type Suit,
  semiBalanced,
  strainName,
  suitsExcept,
  unbalanced,
} from "@bidbox/core";
import { newSuits } from "./new-suits.ts";
import { type Options, raisePoints } from "./options.ts";

const trumpsToRaise = (opened: Suit): number => (isMajor(opened) ? 3 : 4);

const raisesOverBid = (situation: Situation, trumps: Suit, options: Options): readonly Rule[] => {
  const worth = raisePoints(options);
  const fit = length(trumps, trumpsToRaise(trumps));
  const level = levelOf(cheapest(situation, trumps));
  const terms = { kind: "raise", agrees: trumps } as const;
  return [
    ...provided(
      isMajor(trumps),
      rule("preemptive-raise", bid(4, trumps), and(length(trumps, 5), hcp(3, 9)), "Preemptive: five trumps", {
        ...terms,
        signsOff: true,
        when: or(unbalanced, hcp(6)),
      }),
    ),
    ...enemySuits(situation)
      .filter((suit) => options.cuebid && cheapest(situation, suit) < bid(3, Notrump))
      .map((suit) =>
        rule(
          "cuebid",
          cheapest(situation, suit),
          and(fit, isMajor(trumps) ? worth(trumps, 13) : hcp(13), hcp(10)),
          "A cuebid: support, forcing to game",
          {
            artificial: true,
            forces: "game",
            agrees: trumps,
            when: isMajor(trumps) ? undefined : longest(trumps),
          },
        ),
      ),
    ...provided(
      level === 2,
      rule("limit-raise", bid(3, trumps), and(fit, worth(trumps, 11, 13), hcp(8, 12)), "A limit raise, inviting game", {
        ...terms,
        invites: true,
      }),
      rule("raise", bid(2, trumps), and(fit, worth(trumps, 6, 10)), "A simple raise", terms),
    ),
    ...provided(
      level === 3,
      rule(
        "raise",
        bid(3, trumps),
        and(length(trumps, isMajor(trumps) ? 3 : 5), worth(trumps, 8, 12)),
        "A competitive raise",
        terms,
      ),
    ),
  ];
};

const notrumps = (situation: Situation): readonly Rule[] => {
  const guarded = enemyStopped(situation);
  if (situation.highBid >= bid(2, Hearts) && situation.highBid < bid(2, Notrump) && !situation.me.passedHand)
    return [
      rule("3nt", bid(3, Notrump), and(hcp(15, 17), guarded, semiBalanced), "Game values and a stopper"),
      rule("2nt", bid(2, Notrump), and(hcp(12, 14), guarded), "Natural, with a stopper: forcing to game", {
        forces: "game",
      }),
    ];
  return [
    rule("3nt", bid(3, Notrump), and(hcp(13, 17), guarded, semiBalanced), "Game values and a stopper"),
    rule("invite", bid(2, Notrump), and(hcp(11, 12), guarded), "A stopper, inviting game", { invites: true }),
    rule("1nt", bid(1, Notrump), and(hcp(7, 10), guarded), "A stopper and modest values", { kind: "response" }),
  ];
};

/** Responses to one of a suit when the next player bid. */
export const overBid = (situation: Situation, opened: Suit, options: Options): readonly Rule[] => {
  const overcall = situation.rho.last;
  const raises = raisesOverBid(situation, opened, options);
  if (isNotrump(overcall?.call) && !overcall?.terms.artificial)
    return [
      rule("penalty-double", Double, hcp(10), "Penalty: we hold the balance of power", { kind: "penalty" }),
      ...raises.filter(({ name }) => name === "raise" || name === "preemptive-raise"),
    ];
  const others = [...newSuits(situation, opened, options), ...notrumps(situation)];
  return [
    ...(isMajor(opened)
      ? [...raises, ...others]
      : [
          ...newSuits(situation, opened, options),
          ...raises.filter(({ name }) => name === "raise"),
          ...notrumps(situation),
          ...raises.filter(({ name }) => name !== "raise"),
        ]),
    ...provided(
      overcall?.terms.artificial === true,
      rule("values-double", Double, hcp(10), "Ten points or more, with no clear bid"),
    ),
    rule("pass", Pass, hcp(0, 5), "Too weak to act", { when: length(opened, 0, isMajor(opened) ? 3 : 5) }),
  ];
};

/** Responses to one of a suit when the next player doubled. */
export const overDouble = (situation: Situation, opened: Suit, options: Options): readonly Rule[] => {
  const terms = { kind: "raise", agrees: opened } as const;
  const extra = isMajor(opened) ? 0 : 1;
  const others = suitsExcept(opened);
  const raises = [
    ...provided(
      isMajor(opened),
      rule(
        "preemptive-raise",
        bid(4, opened),
        and(length(opened, 5), hcp(0, 9), unbalanced),
        "Preemptive: five trumps and shape",
        { ...terms, signsOff: true },
      ),
    ),
    rule("preemptive-jump", bid(3, opened), and(length(opened, 4 + extra), hcp(3, 8)), "Preemptive: good support", {
      ...terms,
      signsOff: true,
    }),
    rule(
      "raise",
      bid(2, opened),
      and(length(opened, 3 + extra), raisePoints(options)(opened, 6), hcp(0, 9)),
      "A simple raise",
      terms,
    ),
  ];
  return [
    ...(isMajor(opened) ? raises : []),
    ...others.map((suit) =>
      rule(
        "weak-jump-shift",
        jump(situation, suit),
        and(length(suit, 6), or(length(suit, 7), goodSuit(suit)), hcp(3, 8)),
        `Preemptive: long ${strainName(suit)}`,
        { kind: "preempt", signsOff: true },
      ),
    ),
    ...newSuits(situation, opened, options).filter(({ call }) => levelOf(call) === 1),
    rule("redouble", Redouble, hcp(10), "Ten points or more"),
    ...(isMajor(opened) ? [] : raises),
    ...others
      .filter((suit) => suit < opened)
      .map((suit) =>
        rule("long-suit", bid(2, suit), and(length(suit, 6), hcp(6, 9)), `Long ${strainName(suit)}, not forcing`),
      ),
    rule("1nt", bid(1, Notrump), and(hcp(8, 9), semiBalanced), "Modest values and no fit", { kind: "response" }),
    rule("pass", Pass, hcp(0, 9), "Nothing worth showing"),
  ];
};
