import { Double, suitOf } from "../bridge/call.ts";
import { type Bindings, bindAll, type Suits, UNBOUND } from "../phrases/bindings.ts";
import type { Reading, Situation } from "../plugin/situation.ts";
import { LENIENT, matchCall } from "./call-pattern.ts";
import { type Place, placesBy, reach, type Step, type Tree } from "./tree.ts";

/** A place in a table that an auction has reached. */
export interface Match<Row> {
  readonly place: Place<Row>;
  readonly bindings: Bindings;
  /** In notes, the suits that the pattern has named, as bits. */
  readonly used: number;
  /** Whether a double was taken for a pass on the way. */
  readonly isOverDouble: boolean;
}

/**
 * Whose table it is. A package's patterns mean natural calls, or its own. Notes mean the call whatever it showed, keep
 * their replies over a double of an artificial call, and follow BML in keeping a variable off the suits already named.
 */
export interface Author {
  readonly id: string;
  readonly isNotes: boolean;
}

const hooked = (bindings: Bindings, result: boolean | Suits): Bindings | undefined =>
  typeof result === "object" ? bindAll(bindings, result) : result ? bindings : undefined;

const hasMeaning = ({ rule, pattern, hook }: Step, reading: Reading, { id, isNotes }: Author): boolean => {
  if (rule !== undefined) return reading.convention === id ? reading.rule === `${id}/${rule}` : isNotes;
  return (
    isNotes || !reading.terms.artificial || reading.convention === id || hook !== undefined || !!pattern?.isAnyMeaning
  );
};

/** Adds where one call takes a match. `before` is the situation in which the call was made. */
const advance = <Row>(
  found: Match<Row>[],
  match: Match<Row>,
  reading: Reading,
  before: Situation,
  isTheirs: boolean,
  author: Author,
): void => {
  const { place, bindings, used, isOverDouble } = match;
  const named = author.isNotes ? suitOf(reading.call) : undefined;
  const nowUsed = named === undefined ? used : used | (1 << named);
  const places = placesBy(reach(place), reading.call, isTheirs);
  for (let index = 0; index < places.length; index++) {
    const next = places[index] as Place<Row>;
    const step = next.step as Step;
    let bound = step.pattern ? matchCall(step.pattern, reading.call, reading.over, bindings, used) : bindings;
    if (bound && step.hook?.ofCall) bound = hooked(bound, step.hook.ofCall(reading, before));
    if (bound && hasMeaning(step, reading, author))
      found.push({ place: next, bindings: bound, used: nowUsed, isOverDouble });
  }
  const isIgnored = author.isNotes && isTheirs && reading.call === Double && before.history.at(-1)?.terms.artificial;
  const silence = isIgnored && place.next.find(({ step }) => step?.key === "(P)");
  if (silence) found.push({ ...match, place: silence, isOverDouble: true });
};

const hasRows = <Row>({ place }: Match<Row>): boolean => reach(place).rows.length > 0;

const NONE: readonly never[] = [];
/** Two for each turn of all but the longest auctions. */
const SLOTS = 48;

/** Finds the places with rows that an auction has reached. */
export const matcher = <Row>(
  { start, anywhere }: Tree<Row>,
  author: Author,
): ((situation: Situation) => readonly Match<Row>[]) => {
  const from = (place: Place<Row>, bindings = UNBOUND): Match<Row> => ({
    place,
    bindings,
    used: author.isNotes ? LENIENT : 0,
    isOverDouble: false,
  });
  const [first, floating] = [from(start), from(anywhere)];
  const states = anywhere.next.filter(({ step }) => step?.hook?.ofState);
  const floats = anywhere.next.length > states.length;
  // The last auction followed, by turn and side. The next usually shares its start, so only its new calls are followed.
  const followed: (Situation | undefined)[] = Array.from({ length: SLOTS });
  const matchesAt: (readonly Match<Row>[])[] = Array.from({ length: SLOTS }, () => []);

  /** All the patterns under way in a situation, for the side that calls at even or odd turns. */
  const underWay = (situation: Situation, side: number): readonly Match<Row>[] => {
    const { previous, history, turn, opening } = situation;
    const slot = 2 * turn + side;
    if (followed[slot] === situation) return matchesAt[slot] as readonly Match<Row>[];
    const isOurs = (turn & 1) === side;
    const found: Match<Row>[] = opening ? [] : [first];
    if (previous) {
      const reading = history[turn - 1] as Reading;
      const earlier = underWay(previous, side);
      for (let place = 0; place < earlier.length; place++)
        advance(found, earlier[place] as Match<Row>, reading, previous, isOurs, author);
      if (floats) advance(found, floating, reading, previous, isOurs, author);
    }
    if (isOurs)
      for (const place of states) {
        const bindings = hooked(UNBOUND, place.step?.hook?.ofState?.(situation) ?? false);
        if (bindings) found.push(from(place, bindings));
      }
    followed[slot] = situation;
    return (matchesAt[slot] = found.length === 0 ? NONE : found);
  };

  return (situation) => {
    const matches = underWay(situation, situation.turn & 1);
    return matches.length === 0 ? matches : matches.filter(hasRows);
  };
};
