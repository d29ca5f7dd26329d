import { type Auction, type Deal, formatContract, hasEnded, parseAuction, standingOf } from "@bidbox/core";
import { wholeDeal } from "@bidbox/core/internal";
import type { Board } from "@bidbox/formats";
import { contractOn } from "@bidbox/formats/internal";
import { isRight } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import type { Spec } from "../address.ts";
import { SolvedContract } from "../contracts.tsx";
import { Suited } from "../table.tsx";
import type { Study } from "./study.ts";
import { contractReached, contractRecorded, tricksTaken } from "./words.ts";

/** The shortest auction that ends in a board's recorded contract, which is all that solving it needs. */
const auctionTo = (board: Board): Auction | undefined => {
  const contract = contractOn(board);
  if (typeof contract !== "object") return undefined;
  const doubles = { "": "", X: "X", XX: "X XX" }[contract.risk];
  const typed = parseAuction(`${formatContract({ ...contract, risk: "" })} ${doubles} AP`);
  return isRight(typed)
    ? { dealer: contract.declarer, vulnerable: board.vulnerable, calls: typed.right.calls }
    : undefined;
};

interface LineProps {
  readonly words: string;
  readonly spec: Spec;
  readonly deal: Partial<Deal>;
  readonly auction: Auction | undefined;
}

const Line = ({ words, spec, deal, auction }: LineProps): JSX.Element => {
  const whole = wholeDeal(deal);
  return (
    <>
      <h3>
        <Suited text={words} />
      </h3>
      {auction && isRight(whole) && <SolvedContract spec={spec} deal={whole.right} auction={auction} />}
    </>
  );
};

/** The contract that the auction reaches, and the record's where that is not its own auction's. Each is solved. */
export const Outcome = ({ spec, study }: { spec: Spec; study: Study }): JSX.Element => {
  const { deal, auction, record, isPlayed } = study;
  const isOver = hasEnded(standingOf(auction.calls));
  const isRecords = isOver && record?.auction !== undefined;
  const recorded = record && !isRecords ? contractRecorded(record) : undefined;
  const reached = `${isPlayed ? "Contract" : "The system would reach"}: ${contractReached(auction)}`;
  return (
    <>
      {record && recorded && (
        <Line
          words={`Recorded contract: ${recorded}${tricksTaken(record)}`}
          {...{ spec, deal }}
          auction={auctionTo(record)}
        />
      )}
      {isOver && <Line words={isRecords ? reached + tricksTaken(record) : reached} {...{ spec, deal, auction }} />}
    </>
  );
};
