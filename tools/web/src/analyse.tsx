import { gradeCall } from "@bidbox/coach";
import { type Auction, type Deal, displayCall, parseDeal, type Result, SEATS, seatToCall } from "@bidbox/core";
import { failure, wholeDeal } from "@bidbox/core/internal";
import { decodeRequest, readBoards } from "@bidbox/formats";
import { bidDeal, chooseCall, type System } from "@bidbox/router";
import { flatMap, isLeft, isRight, map, right } from "fp-ts/lib/Either.js";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Address, Go } from "./address.ts";
import { GradePanel } from "./practise.tsx";
import { AuctionGrid, Cards, type Focus, Meaning, Problem, Suited } from "./table.tsx";

interface Study {
  readonly deal: Partial<Deal>;
  readonly auction: Auction;
}

/** A board without an auction is bid by the system. */
const withAuction = (system: System, deal: Partial<Deal>, auction: Auction): Result<Study> =>
  auction.calls.length > 0
    ? right({ deal, auction })
    : flatMap(wholeDeal(deal), (whole) =>
        map((bid: Auction) => ({ deal, auction: bid }))(bidDeal(system, { ...auction, deal: whole })),
      );

const studyOf = (
  system: System,
  records: ReturnType<typeof recordsIn>,
  { text, calls, board }: Address,
): Result<Study> => {
  const record = records[Number(board) - 1] ?? records[0];
  if (record && isLeft(record)) return failure(record.left.code, `Line ${record.left.line}: ${record.left.message}`);
  if (record) {
    const { deal, dealer, vulnerable, auction = [] } = record.right.board;
    return withAuction(system, deal, { dealer, vulnerable, calls: auction.map(({ call }) => call) });
  }
  const deal = parseDeal(text);
  if (isRight(deal)) return withAuction(system, deal.right, { dealer: "N", vulnerable: "None", calls: [] });
  return flatMap(decodeRequest({ hand: text, auction: calls }), ({ hand, auction }) =>
    map(() => ({ deal: { [seatToCall(auction)]: hand }, auction }))(chooseCall(system, hand, auction)),
  );
};

const recordsIn = (text: string) => [...readBoards(text.split(/\r\n|\r|\n/))];

const Steps = ({
  system,
  study: { deal, auction },
  step,
  go,
}: {
  system: System;
  study: Study;
  step: number;
  go: Go;
}): JSX.Element => {
  const [pointed, setPointed] = useState<Focus>();
  const upTo = (turn: number): Auction => ({ ...auction, calls: auction.calls.slice(0, turn) });
  const [last, lastHand, nextHand] = [
    auction.calls[step - 1],
    deal[seatToCall(upTo(Math.max(0, step - 1)))],
    deal[seatToCall(upTo(step))],
  ];
  const grade = last !== undefined && lastHand ? gradeCall(system, lastHand, upTo(step - 1), last) : undefined;
  const next = nextHand && chooseCall(system, nextHand, upTo(step));
  const stepTo = (turn: number): void => {
    setPointed(undefined);
    go({ step: String(turn) });
  };
  return (
    <div class="columns">
      <div class="felt others">{SEATS.map((seat) => deal[seat] && <Cards seat={seat} hand={deal[seat]} />)}</div>
      <div>
        <div class="controls">
          <button type="button" disabled={step === 0} onClick={() => stepTo(step - 1)}>
            Back
          </button>
          <button type="button" disabled={step === auction.calls.length} onClick={() => stepTo(step + 1)}>
            Next call
          </button>
        </div>
        <div class="felt">
          <AuctionGrid auction={upTo(step)} onFocus={setPointed} />
        </div>
        <Meaning
          system={system}
          auction={upTo(step)}
          focus={pointed ?? (last === undefined ? undefined : { turn: step - 1, call: last })}
        />
        {grade && isRight(grade) && <GradePanel grade={grade.right} />}
        {next && isRight(next) && (
          <p class="panel hint">
            <Suited text={`The system's next call is ${displayCall(next.right.call)}. ${next.right.reason}.`} />
          </p>
        )}
      </div>
    </div>
  );
};

export const Analyse = ({ system, address, go }: { system: System; address: Address; go: Go }): JSX.Element => {
  const { text, calls, board } = address;
  const records = useMemo(() => recordsIn(text), [text]);
  const study = useMemo(
    () => (text.trim() === "" ? undefined : studyOf(system, records, address)),
    [system, records, calls, board],
  );
  const submit = (event: JSX.TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = (name: string): string =>
      event.currentTarget.querySelector<HTMLTextAreaElement>(`[name=${name}]`)?.value ?? "";
    go({ text: typed("text"), calls: typed("calls"), board: "1", step: "" });
  };
  const stepIn = ({ auction }: Study): number =>
    address.step === ""
      ? records.length > 0
        ? 0
        : auction.calls.length
      : Math.max(0, Math.min(auction.calls.length, Math.trunc(Number(address.step)) || 0));
  return (
    <>
      <form class="panel" onSubmit={submit} key={text + calls}>
        <label>
          Paste a hand, PBN, LIN or a handviewer link
          <textarea name="text" rows={3} defaultValue={text} />
        </label>
        <label>
          With a single hand, the auction so far
          <textarea name="calls" rows={1} defaultValue={calls} placeholder="1NT-2C-2H" />
        </label>
        <button type="submit">Analyse it</button>{" "}
        {records.length > 1 && (
          <select
            aria-label="Board"
            value={board}
            onChange={(event) => go({ board: event.currentTarget.value, step: "" })}
          >
            {records.map((record, place) => (
              <option value={String(place + 1)}>
                {isRight(record) ? `Board ${record.right.board.board}` : "Damaged board"}
              </option>
            ))}
          </select>
        )}
      </form>
      {study &&
        (isLeft(study) ? (
          <Problem message={study.left.message} />
        ) : (
          <Steps system={system} study={study.right} step={stepIn(study.right)} go={go} />
        ))}
    </>
  );
};
