import {
  type Auction,
  checkAuction,
  contains,
  contractOf,
  type Deal,
  Double,
  formatCall,
  formatDeal,
  hasEnded,
  isBid,
  Notrump,
  Pass,
  seatAfter,
  standingOf,
  strainOf,
} from "@bidbox/core";
import { bidDeal, locator, readAuction, type System } from "@bidbox/router";
import { isLeft } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import { must } from "./table.ts";

/** A pass with fewer cards than this is no choice of trumps. */
const LEAST_TO_CHOOSE = 3;

const isStranded = (system: System, auction: Auction, deal: Deal): boolean => {
  const contract = toUndefined(contractOf(auction));
  if (!contract || contract.strain === Notrump) return false;
  const { strain } = contract;
  const { highBidTurn } = standingOf(auction.calls);
  const history = toUndefined(locator(system, auction)(auction.calls))?.history ?? [];
  const ours = history.filter(({ turn }) => (turn - highBidTurn) % 2 === 0);
  const wasShown = ours.some(
    ({ call, terms }) =>
      terms.suits?.includes(strain) ||
      terms.agrees === strain ||
      (isBid(call) && strainOf(call) === strain && !terms.artificial),
  );
  const wasChosen = ours.some(
    ({ call, terms, turn }) =>
      turn > highBidTurn &&
      call === Pass &&
      terms.signsOff &&
      deal[seatAfter(auction.dealer, turn)].lengths[strain] >= LEAST_TO_CHOOSE,
  );
  return !wasShown && !wasChosen;
};

/** Bids a board, and lists the promises that the auction breaks. */
export const brokenInvariants = (
  system: System,
  board: Omit<Auction, "calls"> & { readonly deal: Deal },
): readonly string[] => {
  const auction = must(bidDeal(system, board));
  const read = must(readAuction(system, auction));
  const faults = [
    ...(isLeft(checkAuction(auction)) ? ["an illegal call"] : []),
    ...(hasEnded(standingOf(auction.calls)) ? [] : ["the auction did not end"]),
    ...(isStranded(system, auction, board.deal) ? ["left in a suit that nobody showed or chose"] : []),
    ...read.flatMap(({ call, forcing, seat, shown, rule }, turn) => [
      // Passing a takeout double for penalties is an answer to it.
      ...(forcing && call !== Double && auction.calls[turn + 1] === Pass && auction.calls[turn + 2] === Pass
        ? [`${rule} was passed`]
        : []),
      ...(contains(shown.hands(), board.deal[seat]) ? [] : [`${seat} lies outside ${rule}`]),
    ]),
  ];
  return faults.map(
    (fault) =>
      `${fault}: ${formatDeal(board.deal)} dealer ${board.dealer}, ${board.vulnerable}: ${auction.calls.map(formatCall).join(" ")}`,
  );
};
