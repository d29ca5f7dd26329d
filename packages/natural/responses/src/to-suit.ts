import {
  and,
  balanced,
  bid,
  Clubs,
  Diamonds,
  goodSuit,
  hcp,
  honours,
  isMajor,
  jump,
  length,
  longest,
  MAJORS,
  Notrump,
  not,
  or,
  Pass,
  Priority,
  provided,
  type Rule,
  rule,
  type Situation,
  type Suit,
  semiBalanced,
  sibling,
  strainName,
  suitsExcept,
  unbalanced,
} from "@bidbox/core";
import { newSuits } from "./new-suits.ts";
import { type Options, raisePoints } from "./options.ts";

const majorRaises = (trumps: Suit, options: Options): readonly Rule[] => {
  const worth = raisePoints(options);
  const fit = length(trumps, 3);
  const terms = { kind: "raise", agrees: trumps } as const;
  const limitFrom =
    options.raiseCount === "dummy-points" ? or(worth(trumps, 11), and(worth(trumps, 10), hcp(10))) : worth(trumps, 10);
  return [
    options.gameRaise === "strong"
      ? rule("game-raise", bid(4, trumps), and(fit, worth(trumps, 13)), "Support and the values for game", terms)
      : rule(
          "preemptive-raise",
          bid(4, trumps),
          and(length(trumps, 5), hcp(2, 9), or(unbalanced, hcp(5, 8))),
          "Preemptive: five trumps",
          { ...terms, signsOff: true },
        ),
    rule("limit-raise", bid(3, trumps), and(fit, limitFrom, worth(trumps, 0, 12)), "A limit raise, inviting game", {
      ...terms,
      invites: true,
    }),
    rule("raise", bid(2, trumps), and(fit, worth(trumps, 6, 10)), "A simple raise", terms),
  ];
};

/** Five cards to raise clubs and four to raise diamonds, and never with a major to show. */
const minorRaises = (trumps: Suit): readonly Rule[] => {
  const noMajor = and(...MAJORS.map((major) => length(major, 0, 3)));
  const terms = { kind: "raise", agrees: trumps } as const;
  return [
    rule(
      "limit-raise",
      bid(3, trumps),
      and(noMajor, length(trumps, 4), longest(trumps), or(hcp(11, 12), and(hcp(10, 10), unbalanced))),
      "A limit raise, inviting game",
      { ...terms, invites: true },
    ),
    rule(
      "raise",
      bid(2, trumps),
      and(
        noMajor,
        or(length(trumps, 5), and(length(trumps, trumps === Clubs ? 5 : 4), unbalanced)),
        or(hcp(6, 10), and(hcp(4, 5), length(trumps, 5), not(semiBalanced))),
      ),
      "A simple raise",
      terms,
    ),
  ];
};

const strongJumps = (situation: Situation, opened: Suit): readonly Rule[] =>
  suitsExcept(opened).map((suit) =>
    rule(
      "jump-shift",
      jump(situation, suit),
      and(length(suit, 5), goodSuit(suit), or(hcp(17), and(hcp(15), length(opened, 4), honours(suit, 3, 3)))),
      `A strong jump shift in ${strainName(suit)}, inviting slam`,
      {
        kind: "response",
        forces: "game",
        // With a second suit of our own to show we need the room.
        when: and(...suitsExcept(opened, suit).map((other) => length(other, 0, 3))),
      },
    ),
  );

const balancedResponses = (situation: Situation, opened: Suit): readonly Rule[] => {
  const shape = isMajor(opened)
    ? and(balanced, length(opened, 2, 2), length(sibling(opened), 0, 3))
    : and(balanced, ...MAJORS.map((major) => length(major, 0, 3)));
  if (situation.me.passedHand)
    return [rule("invite", bid(2, Notrump), and(shape, hcp(11, 12)), "Balanced, inviting game", { invites: true })];
  return [
    rule("3nt", bid(3, Notrump), and(shape, isMajor(opened) ? hcp(15, 17) : hcp(16, 18)), "A strong balanced hand"),
    rule("2nt", bid(2, Notrump), and(shape, hcp(13, 15)), "Balanced, forcing to game", { forces: "game" }),
  ];
};

/** Responses to one of a suit when the next player passed. */
export const toSuit = (situation: Situation, opened: Suit, options: Options): readonly Rule[] => {
  const waiting = opened === Clubs ? Diamonds : Clubs;
  const { passedHand } = situation.me;
  return [
    ...(options.gameRaise === "strong" && isMajor(opened) ? majorRaises(opened, options) : []),
    ...(passedHand || options.majorsFirst ? [] : strongJumps(situation, opened)),
    ...(options.gameRaise === "strong" && isMajor(opened)
      ? []
      : isMajor(opened)
        ? majorRaises(opened, options)
        : minorRaises(opened)),
    ...provided(
      passedHand && isMajor(opened),
      rule(
        "limit-raise",
        bid(3, opened),
        and(length(opened, 3), raisePoints(options)(opened, 13)),
        "A limit raise, inviting game",
        { kind: "raise", agrees: opened, invites: true },
      ),
    ),
    ...balancedResponses(situation, opened),
    ...newSuits(situation, opened, options),
    rule("1nt", bid(1, Notrump), hcp(6, passedHand ? 12 : 10), "Enough to respond, with no raise and no suit to show", {
      kind: "response",
    }),
    rule("pass", Pass, hcp(0, 5), "Too weak to respond"),
    rule(
      "waiting-minor",
      opened === Clubs ? bid(1, waiting) : bid(2, waiting),
      and(length(waiting, 3), hcp(11)),
      `Natural: ${strainName(waiting)}${passedHand ? "" : ", forcing"}`,
      { kind: "response", forces: passedHand ? undefined : "round", priority: Priority.fallback },
    ),
  ];
};
