import { type Call, formatCall, parseCalls, parseSeat, type Result } from "@bidbox/core";
import type { System } from "@bidbox/router";
import { flatMap, getOrElseW, isLeft, isRight } from "fp-ts/lib/Either.js";
import { useMemo } from "preact/hooks";
import type { Address, ViewProps } from "./address.ts";
import { formatBoard, parseBoard } from "./board-text.ts";
import { useEngine } from "./engine.ts";
import { type Lesson, replay } from "./lesson.ts";
import type { BoardOrder, Course } from "./lesson-dealing.ts";

const callsIn = (text: string): readonly Call[] => getOrElseW(() => [])(parseCalls(text));
export const textOf = (calls: readonly Call[]): string => calls.map(formatCall).join(" ");

export const numberIn = (text: string): number => Math.abs(Math.trunc(Number(text))) % 2 ** 32 || 0;

export const courseIn = ({ as, lesson }: Address, topic: string): Course => ({
  topic,
  seat: getOrElseW(() => "S" as const)(parseSeat(as)),
  lesson: lesson === "contested" ? lesson : "first",
});

export const courseFields = ({ topic, seat, lesson }: Course): Partial<Address> => ({
  topic,
  as: seat === "S" ? "" : seat,
  lesson: lesson === "first" ? "" : lesson,
});

/** The fields that record these calls of the student's, with the cards and the robots' calls that they answered. */
export const playedFields = (system: System, { board, seat }: Lesson, calls: readonly Call[]): Partial<Address> => {
  const played = replay(system, board, seat, calls);
  return {
    cards: formatBoard(board),
    mine: textOf(calls),
    auction: calls.length > 0 && isRight(played) ? textOf(played.right.auction.calls) : "",
  };
};

const misfitOf = ({ mine, auction }: Address, lesson: Lesson): string | undefined => {
  if (mine === "") return undefined;
  if (lesson.mine.length < Math.max(callsIn(mine).length, 1))
    return "Some of the calls in this address no longer fit this board, and are left out.";
  return auction === "" || auction === textOf(lesson.auction.calls)
    ? undefined
    : `The robots now bid this board differently, so the calls in this address may no longer fit. Its auction was: ${auction}.`;
};

/**
 * The lesson that an address gives, undefined while it is being dealt, and what in the address does not fit it.
 * Unless the address `isAsked` for this topic, its calls were made on some other board.
 */
export const useLesson = (
  { system, spec, address }: ViewProps,
  order: BoardOrder,
  isAsked: boolean,
): { readonly lesson: Result<Lesson> | undefined; readonly misfit: string | undefined } => {
  const held = useMemo(() => (address.cards === "" ? undefined : parseBoard(address.cards)), [address.cards]);
  const atHand = held && isRight(held) ? held : undefined;
  const dealt = useEngine("deal", { spec }, atHand ? undefined : order);
  const isOwnBoard = held ? isRight(held) : isAsked;
  const mine = isOwnBoard ? address.mine : "";
  const lesson = useMemo(() => {
    const board = atHand ?? (dealt && flatMap(dealt, parseBoard));
    return board && flatMap(board, (each) => replay(system, each, order.seat, callsIn(mine)));
  }, [system, atHand, dealt, order.seat, mine]);
  if (held && isLeft(held))
    return {
      lesson,
      misfit: `The cards in this address cannot be read (${held.left.message}), so here is a new deal.`,
    };
  return { lesson, misfit: isOwnBoard && lesson && isRight(lesson) ? misfitOf(address, lesson.right) : undefined };
};
