import * as b from "@bidbox/core";
import { type Controls, controlsIn, isControlBid } from "./controls.ts";
import { MARGINS } from "./margins.ts";
import { raiseToFive } from "./raise-to-five.ts";

const controlBids = (situation: b.Situation, trumps: b.Suit, controls: Controls): readonly b.Rule[] => {
  const { us, partner, highBid } = situation;
  const { bids, unshown, open, denied } = controls;
  const game = b.gameIn(trumps);
  const { control } = MARGINS;
  const isReply = isControlBid(partner.last);
  // Lower down, a new suit would be a try for game, or for 3NT.
  const floor = b.isMinor(trumps) ? b.bid(3, b.Notrump) : us.force === "game" ? b.bid(2, b.Notrump) : b.bid(3, trumps);
  const callIn = (suit: b.Suit): b.Call => b.nextBid(Math.max(highBid, floor), suit);
  const needed = (call: b.Call): number => {
    if (call < game || highBid > game) return isReply ? control.reply : highBid < floor ? control.jump : control.start;
    return bids.length > 0 ? control.pastGameAgain : control.pastGame;
  };
  const exposed = b.not(b.controlled(...open));
  const hasVoid = b.or(...b.suitsExcept(trumps).map((suit) => b.length(suit, 0, 0)));
  const show = (suit: b.Suit, priority: number, when: b.Constraint): b.Rule =>
    b.rule(
      "control",
      callIn(suit),
      b.and(b.controlled(suit), b.slamValues(situation, trumps, needed(callIn(suit)) + control.leeway)),
      `A control in ${b.strainName(suit)}, ${isReply ? "in reply" : "with slam interest"}`,
      {
        kind: "control",
        artificial: true,
        yields: true,
        forces: callIn(suit) < game ? "game" : "round",
        priority,
        when: b.and(
          b.slamValues(situation, trumps, needed(callIn(suit))),
          when,
          // Partner may have passed over a king, so an ace is still shown below game.
          b.or(b.controlled(...denied), callIn(suit) < game ? b.honours(suit, 1, 1) : b.noHand),
        ),
      },
    );
  const suits = b
    .suitsExcept(trumps)
    .filter((suit) => callIn(suit) < b.bid(5, trumps) && !b.offersAnotherGame(situation, callIn(suit)))
    .toSorted((one, other) => callIn(one) - callIn(other));
  const fresh = suits.filter((suit) => unshown.includes(suit));
  const low = fresh.filter((suit) => callIn(suit) < game || highBid > game);
  const worthFive = highBid <= game && partner.shown.expected().hcp < MARGINS.strongPartner;
  // A hand with a suit wide open shows its controls ahead of asking for aces.
  return [
    ...low.map((suit) => show(suit, b.Priority.waitingBid, exposed)),
    ...suits
      .filter((suit) => callIn(suit) > game && highBid <= game)
      .map((suit) =>
        show(
          suit,
          b.Priority.waitingBid,
          worthFive ? b.and(exposed, b.aces(2, 3, 4), b.or(b.honours(suit, 1, 1), b.length(suit, 0, 0))) : b.noHand,
        ),
      ),
    ...low.map((suit) => show(suit, b.Priority.slamTry, highBid > game ? b.not(hasVoid) : b.anyHand)),
  ];
};

/** Once controls have been shown, a suit that is still open stops the side, and otherwise a try past game is accepted. */
const decisions = (
  situation: b.Situation,
  trumps: b.Suit,
  { bids, open }: Controls,
): readonly [slams: readonly b.Rule[], stops: readonly b.Rule[]] => {
  const { highBid } = situation;
  const last = bids.at(-1);
  if (last === undefined) return [[], []];
  const stop = Math.max(b.gameIn(trumps), b.strainOf(highBid) === trumps ? highBid : b.cheapest(situation, trumps));
  const wentPastGame = last.call > b.gameIn(trumps) && b.levelOf(stop) < 6;
  return [
    b.provided(
      wentPastGame,
      b.rule(
        "slam",
        b.bid(6, trumps),
        b.slamValues(situation, trumps, MARGINS.slam.promised),
        "Enough for slam, after the control bids",
        {
          signsOff: true,
          priority: b.Priority.waitingBid,
          when: b.and(b.controlled(...open), b.slamValues(situation, trumps, MARGINS.slam.needed)),
        },
      ),
    ),
    [
      b.rule("sign-off", b.settleIn(situation, stop), b.anyHand, "Nothing more to show for slam", {
        signsOff: true,
        priority: b.Priority.waitingBid,
        when: b.not(b.controlled(...open)),
        yields: true,
      }),
    ],
  ];
};

export const rules = (situation: b.Situation): readonly b.Rule[] => {
  const { us, me, partner, ourContract, highBid } = situation;
  const trumps = us.agreedSuit;
  if (trumps === undefined) return [];
  const hasAsked = [me, partner].some(({ actions }) =>
    actions.some(({ call, terms }) => terms.asks !== undefined && call >= b.bid(4, b.Notrump)),
  );
  if (hasAsked || highBid > b.bid(5, trumps) || me.actions.some(({ terms }) => terms.kind === "preempt")) return [];
  const toFive = b.isMajor(trumps) && !me.actions.some(isControlBid) ? raiseToFive(situation, trumps) : [];
  if (!ourContract) return toFive;
  if (b.isMinor(trumps) && (highBid <= b.bid(3, b.Notrump) || us.force !== "game")) return [];
  const controls = controlsIn(situation, trumps);
  const mayTry = isControlBid(partner.last) || (!me.actions.at(-1)?.terms.signsOff && highBid <= b.gameIn(trumps));
  const [slams, stops] = decisions(situation, trumps, controls);
  return [...slams, ...(mayTry ? [...controlBids(situation, trumps, controls), ...toFive] : []), ...stops];
};
