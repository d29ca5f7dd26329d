// An alert's words, read with the phrases of bidding notes.
import { type Alert, type Call, type Plugin, type Range, type Situation, SUITS } from "@bidbox/core";
import * as core from "@bidbox/core/internal";
import { descriptionOf, namePhrases } from "@bidbox/notes/internal";

/** What an alert's words come to: a convention's name, a meaning, both or neither. */
export interface Told {
  /** The plugin that it names, or "" for a convention that the system does not play. */
  readonly named?: string | undefined;
  readonly meaning?: Omit<Alert, "turn"> | undefined;
}

/** Longer words are a comment on the call, and no explanation of it. */
const LONGEST = 400;
/** An unread clause only narrows what the others say, unless it offers an alternative or a condition. */
const WIDENS = /\b(?:or|either|if|unless|else|otherwise|maybe|may|could|can|not?)\b|\/|\?/i;

/** Of a count that includes distribution, the points that may be for shape. */
const FOR_SHAPE = 2;
/** No alert limits a suit to more cards than this. */
const LONGEST_TOLD = 7;

/** Bridge Base's robots write "Name -- 5+ !H; 11- HCP; 12-22 total points". */
const inNotesStyle = (words: string): string =>
  words
    .replace(/^[^:]*? -- /, (name) => `${name.replaceAll(/\..*|\s*--\s*$/g, "")}: `)
    .replaceAll(/![CDHS]\b/g, (suit) => suit.toLowerCase())
    .replaceAll(/\b(\d+)- (?!\d)/g, "0-$1 ")
    .replaceAll(/(\d+)(\+|-\d+) total points/g, (_, least, rest) => `${Math.max(0, least - FOR_SHAPE)}${rest} HCP`)
    .replace(/; ?[\d+-]+ tot[a-z ]*$/, "");

const meaningOf = (sketch: core.Sketch, says: string): Told["meaning"] => {
  const hands = core.approximate(sketch.shows, "possible", core.realHands());
  if (core.isEmpty(hands) || core.isAnyHand(sketch.shows)) return undefined;
  const { hcp, lengths } = core.summarise(hands);
  // A ceiling that only follows from another suit's length was not told.
  const room = 13 - lengths.reduce((cards, [least]) => cards + least, 0);
  const isTold = ([least, most]: Range): boolean => least > 0 || (most < room && most <= LONGEST_TOLD);
  const told = SUITS.filter((suit) => isTold(lengths[suit])).map(
    (suit) => ["CDHS".charAt(suit), lengths[suit]] as const,
  );
  const isArtificial = sketch.terms.artificial ?? (told.length > 0 && core.namesStrangeSuit(sketch));
  return {
    says,
    ...(sketch.saysStrength && { hcp }),
    ...(told.length > 0 && { lengths: Object.fromEntries(told) }),
    ...(isArtificial && { artificial: true }),
    ...(sketch.marks.has("not forcing") ? { forcing: false } : sketch.terms.forces && { forcing: true }),
  };
};

const readers = new WeakMap<readonly Plugin[], core.ClauseReader>();

/** Reads an alert of a call. It never guesses: words that may hide another kind of hand give no meaning. */
export const readAlert = (plugins: readonly Plugin[], situation: Situation, call: Call, words: string): Told => {
  if (words.length > LONGEST) return {};
  const read = readers.get(plugins) ?? core.clauseReader(namePhrases(plugins.map(({ id }) => ({ id, name: id }))));
  readers.set(plugins, read);
  const { phrases, unread, isInDoubt } = descriptionOf(read, inNotesStyle(words));
  const named = core.allPhrases(phrases).find((phrase) => phrase.named !== undefined)?.named;
  if (isInDoubt && unread.some((clause) => WIDENS.test(clause))) return { named };
  const at = core.atOf(situation, { call, bindings: core.UNBOUND });
  const sketch = core.sketchOf(phrases, [], at, { holes: [], isAlerted: true, hasMedium: false, isOwnSuit: false });
  const marked = sketch && core.withMarks(sketch);
  // With words left over, a bare range may belong to any convention.
  const isSure = marked && (!isInDoubt || marked.saysShape);
  return { named, meaning: isSure ? meaningOf(marked, words) : undefined };
};
