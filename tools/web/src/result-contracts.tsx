import type { Grade } from "@bidbox/coach";
import { type Auction, contractOf, imps, sideOf } from "@bidbox/core";
import { isLeft, isRight } from "fp-ts/lib/Either.js";
import { toUndefined } from "fp-ts/lib/Option.js";
import type { JSX } from "preact";
import type { Spec } from "./address.ts";
import { contractName, worthInWords } from "./contract-words.ts";
import { useEngine } from "./engine.ts";
import type { Lesson } from "./lesson.ts";
import { causeOfSwing } from "./result-words.ts";
import { Suited } from "./table.tsx";

interface Props {
  readonly spec: Spec;
  readonly lesson: Lesson;
  readonly model: Auction;
  readonly grades: readonly Grade[] | undefined;
}

/** The contract reached beside the system's, scored for the student's side, and what any swing came from. */
export const BothContracts = ({ spec, lesson: { board, seat, auction }, model, grades }: Props): JSX.Element => {
  const { deal, vulnerable, scoring = "IMP" } = board;
  const contracts = [auction, model].map((each) => toUndefined(contractOf(each)));
  const names = contracts.map((contract) => (contract ? contractName(contract) : "Passed out"));
  const isSame = names[0] === names[1];
  const answer = useEngine("values", { spec }, { deal, vulnerable, contracts: contracts.slice(0, isSame ? 1 : 2) });
  const values = (answer && isRight(answer) ? answer.right : []).map(({ tricks, score }) => ({
    tricks,
    score: sideOf(seat) === "NS" ? score : -score,
  }));
  const [ours, theirs = ours] = values;
  const outcome = (place: number): string => {
    const value = place === 0 ? ours : theirs;
    if (!value || !contracts[place]) return value ? "No score" : "…";
    const { tricks, score } = value;
    return `${tricks} ${tricks === 1 ? "trick" : "tricks"}, ${score < 0 ? "−" : "+"}${Math.abs(score)} for you`;
  };
  const worth = (): string => {
    if (answer && isLeft(answer)) return answer.left.message;
    if (isSame) return "You reached the system's contract. Tricks are double dummy.";
    if (!ours || !theirs) return "Working out what the difference is worth…";
    const gain = ours.score - theirs.score;
    const isSwing = (scoring === "MP" ? gain : imps(gain)) !== 0;
    return `Double dummy on this deal, ${worthInWords(gain, scoring)}. ${isSwing && grades ? causeOfSwing(grades, gain, scoring) : ""}`;
  };
  return (
    <>
      <dl class="contracts">
        {["Your contract", "The system's"].map((title, place) => (
          <div>
            <dt>{title}</dt>
            <dd>
              <b>
                <Suited text={names[place] ?? ""} />
              </b>
            </dd>
            <dd>{outcome(place)}</dd>
          </div>
        ))}
      </dl>
      <p role="status">
        <Suited text={worth()} />
      </p>
    </>
  );
};
