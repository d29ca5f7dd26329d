import {
  type Auction,
  type Call,
  displayCall,
  type Features,
  formatCall,
  type Hand,
  type Result,
  standingOf,
} from "@bidbox/core";
import { badCall, objectionTo } from "@bidbox/core/internal";
import { type Cursor, chooseCall, cursorAt, type Table, type Usual } from "@bidbox/router";
import { rulesAfter } from "@bidbox/router/internal";
import { exists, flatMap, isLeft, map, right } from "fp-ts/lib/Either.js";
import { correction, praise, preference } from "./advice.ts";
import { badPrice } from "./arguments.ts";
import { type Cost, type Loss, lossOf, type Pricer } from "./cost.ts";
import { findingAt } from "./finding.ts";
import type { Turn } from "./turn.ts";
import { lowerFirst, midSentence, nameOf } from "./words.ts";

/** A verdict on a player's call. It speaks of the hand, so it is for that player alone. */
export interface Grade {
  readonly call: string;
  /** "best" is the system's choice. An "acceptable" call is a matter of judgement, and does not mislead partner. */
  readonly grade: "best" | "acceptable" | "wrong";
  readonly best: string;
  /** Why the system makes this call, or why it does not. */
  readonly reason: string;
  /** What the graded call tells the table. An illegal one tells nothing. */
  readonly meaning?: string | undefined;
  readonly usual?: Usual | undefined;
  /** Of a wrong call: the id of the plugin to study. */
  readonly topic?: string | undefined;
  /** Of a priced call that is not the system's. */
  readonly cost?: Cost | undefined;
}

type Verdict = Pick<Grade, "grade" | "reason" | "topic" | "cost">;

const verdictOn = (turn: Turn, loss: Loss | undefined): Verdict => {
  const name = nameOf(turn.made.call);
  // Neither the hand nor a price can be held against words that were not read.
  const unread = turn.rules.find(({ call, terms }) => call === turn.made.call && terms.explainsOnly);
  if (unread?.shows.test(turn.hand))
    return {
      grade: "acceptable",
      reason: `${name} means “${unread.says}” in your notes, and the robot cannot tell which hands that takes. ${preference(turn)}`,
    };
  const { kind, words, topic = turn.best.convention } = findingAt(turn);
  const priced = loss && { cost: loss.cost };
  const wrong = (why: string): Verdict => ({ grade: "wrong", reason: `${why}. ${correction(turn)}`, topic, ...priced });
  const fair = (why: string): Verdict => ({ grade: "acceptable", reason: `${why}. ${preference(turn)}`, ...priced });
  if (kind === "misleading")
    return wrong(
      loss?.isNegligible
        ? `${words}. It costs next to nothing here, but partner must be able to trust your calls`
        : words,
    );
  // Common sense is a rougher measure of the same thing as a price, so the price overrules it either way.
  if (kind === "unsound")
    return loss?.cost.severity === "slip"
      ? fair(`${name} looks risky, but costs little on the deals that fit the auction`)
      : wrong(words);
  if (loss?.isCostly)
    return wrong(
      `By estimated tricks, ${midSentence(turn.made.call)} works out badly on the deals that fit the auction`,
    );
  const remark = kind === "shaded" ? `Only a little off: ${lowerFirst(words)}` : words;
  return fair(loss && loss.cost.severity !== "slip" ? `${remark}, though it may well cost` : remark);
};

const byTheBook = (turn: Turn, loss: Loss | undefined): Verdict => ({
  grade: "acceptable",
  reason: `${nameOf(turn.made.call)} is the book's call. ${preference(turn)}`,
  ...(loss && { cost: loss.cost }),
});

/** A plugin may choose another call than the rules do, but theirs is never a mistake. */
const isRulesCall = (cursor: Cursor, hand: Hand, call: Call): boolean =>
  exists(({ cursor: rules }: Features) => rules().callFor(hand) === call)(cursor.featuresOf(hand));

/**
 * Grades a call, and so answers "why not this?". Given `priceCalls` from `bidbox/prices`, it also says what the call
 * costs, and the price settles matters of judgement. A call that breaks an agreement is wrong at any price.
 */
export const gradeCall = (table: Table, hand: Hand, auction: Auction, call: Call, price?: Pricer): Result<Grade> =>
  badCall(call) ??
  badPrice(price) ??
  flatMap(chooseCall(table, hand, auction), (best) =>
    flatMap(cursorAt(table, auction), (cursor) =>
      flatMap(rulesAfter(table, auction), (rules): Result<Grade> => {
        const graded = ({ grade, ...verdict }: Verdict): Grade => ({
          call: formatCall(call),
          grade,
          best: formatCall(best.call),
          ...verdict,
        });
        const read = cursor.meaningOf(call);
        if (isLeft(read)) {
          const objection = objectionTo(standingOf(auction.calls), call) ?? read.left.message;
          return right(graded({ grade: "wrong", reason: `${displayCall(call)} is illegal: ${objection}.` }));
        }
        const { meaning, usual } = read.right;
        const bestRule = rules.find((rule) => rule.id === best.rule && rule.call === best.call);
        const turn: Turn = { hand, situation: cursor.situation, rules, made: read.right, best, bestRule };
        if (call === best.call) return right({ ...graded({ grade: "best", reason: praise(turn) }), meaning, usual });
        return map((loss: Loss | undefined) => ({
          ...graded(isRulesCall(cursor, hand, call) ? byTheBook(turn, loss) : verdictOn(turn, loss)),
          meaning,
          usual,
        }))(price ? lossOf(price, table, auction, turn) : right(undefined));
      }),
    ),
  );
