import { hasEnded, parseSeat, parseVulnerability, type Result, standingOf } from "@bidbox/core";
import { parsePartialDeal } from "@bidbox/core/internal";
import { isRight, map } from "fp-ts/lib/Either.js";
import type { BoardResult, BoardTag, ReadOptions, RecordedCall } from "./board.ts";
import { isDiagram } from "./diagram.ts";
import { type DraftBoard, type Found, finishBoard, valueOf } from "./draft-board.ts";
import { NOT_ALERTED, noteNumber, parseAuctionSection, referencesIn } from "./pbn-auction.ts";
import { commentsIn } from "./pbn-comments.ts";
import { type Game, gamesIn, hasSection, type Tag } from "./pbn-games.ts";
import { trickTableOf } from "./pbn-tricks.ts";
import { cellsIn } from "./play.ts";

const BOARD_TAGS = ["Board", "Dealer", "Vulnerable", "Deal"];

const known = (tag: Tag | undefined): Tag | undefined =>
  tag && tag.value.trim() !== "" && tag.value !== "?" ? tag : undefined;
const found = <A>(tag: Tag | undefined, parse: (tag: Tag) => Result<A>): Found<A> =>
  tag && { result: parse(tag), line: tag.line };

/** The Note tags that the auction refers to, by number. Those after the Play tag are about the play, if it has any. */
const auctionNotes = (tags: readonly Tag[]): ReadonlyMap<string, Tag> => {
  const [auction = -1, play = -1] = ["Auction", "Play"].map((wanted) => tags.findIndex(({ name }) => name === wanted));
  const hasPlayNotes = play > auction && referencesIn(tags[play]?.section ?? []).size > 0;
  const wanted = referencesIn(tags[auction]?.section ?? []);
  const notes = tags.slice(0, hasPlayNotes ? play : undefined).filter(({ name }) => name === "Note");
  return new Map(
    notes.toReversed().flatMap((tag) => {
      const number = noteNumber(tag.value);
      return number !== undefined && wanted.has(number) ? [[number, tag] as const] : [];
    }),
  );
};

const piecesOf = ({ body }: Tag): readonly string[] => body.map((piece) => (typeof piece === "string" ? piece : ""));

const cellsBefore = (play: Tag): readonly number[] => {
  let cells = 0;
  return piecesOf(play).map((piece) => {
    const before = cells;
    cells += cellsIn([piece]).length;
    return before;
  });
};

const boardTag = ({ name, value, section }: Tag): BoardTag =>
  hasSection(name) && section.length > 0
    ? [name, value, name === "Play" ? section.map((row) => row.replaceAll(/\b([SHDC])10/gi, "$1T")) : section]
    : [name, value];

/** A Deal with no card in it, such as "N:... ... ... ...". */
const EMPTY_HANDS = /^\s*[NESW]:[\s.-]*$/i;

/** Short of an empty Deal or a diagram, a title page has no cards and no calls, and commentary or no board's details. */
const isPageOf = (game: Game, named: ReadonlyMap<string, Tag>): boolean => {
  const deal = named.get("Deal");
  if (deal && (!known(deal) || isDiagram(deal.value))) return true;
  const lacks = (...names: readonly string[]): boolean => names.every((name) => !known(named.get(name)));
  const hasCommentary =
    game.leading.some(({ style }) => style === undefined) ||
    game.tags.some(({ body }) => body.some((piece) => typeof piece !== "string"));
  return (
    (!deal || EMPTY_HANDS.test(deal.value)) &&
    lacks("Auction", "Contract", "Play") &&
    (hasCommentary || lacks("Board", "Dealer", "Vulnerable"))
  );
};

const pageOf = (game: Game, tags: readonly Tag[]): Partial<DraftBoard> => ({
  isPage: true,
  tags: tags.map(boardTag),
  comments: commentsIn(game, tags, (tag) => (tag.name === "Play" ? cellsBefore(tag) : undefined)),
});

const draftOf = (
  game: Game,
  tags: readonly Tag[],
  named: ReadonlyMap<string, Tag>,
  ordinal: number,
  { skipAuctions, forRewriting }: ReadOptions,
): DraftBoard => {
  const auction = named.get("Auction");
  const notes = auctionNotes(tags);
  // Dashes fill the first row up to the dealer.
  const dashes = /^(\s*-)*/.exec(auction?.section[0] ?? "")?.[0].match(/-/g)?.length ?? 0;
  const starter = found(dashes === 0 ? known(auction) : undefined, ({ value }) => parseSeat(value));
  const stated = found(known(named.get("Dealer")), ({ value }) => parseSeat(value));
  const texts = new Map([...notes].map(([number, { value }]) => [number, value.slice(value.indexOf(":") + 1).trim()]));
  const parsed = parseAuctionSection(auction ? piecesOf(auction) : [], texts);
  const notAlerted = new Set(named.get(NOT_ALERTED)?.value.match(/\d+/g)?.map(Number));
  const recorded = map(({ calls }: { readonly calls: readonly RecordedCall[] }) =>
    calls.map((call, turn) => (notAlerted.has(turn + 1) ? { ...call, alert: false } : call)),
  )(parsed);
  const [statedSeat, firstSeat] = [valueOf(stated), valueOf(starter)];
  // The calls belong to the hands that the Auction tag gives them to.
  const isDisputed = statedSeat && firstSeat && statedSeat !== firstSeat && !skipAuctions && auction?.section.length;
  const dealer = firstSeat && (isDisputed || !stated) ? starter : stated;
  // Text after an unfinished auction may well be the rest of it.
  const isCutShort =
    auction && !skipAuctions && isRight(parsed) && !hasEnded(standingOf(parsed.right.calls.map(({ call }) => call)));
  const warnings = [
    ...game.warnings,
    ...(!skipAuctions && isRight(parsed) && parsed.right.hasPlaceholder
      ? ["AC stands for any call, so it and the calls after it are left out"]
      : []),
    ...(isDisputed
      ? [`the Dealer is ${statedSeat}, but the Auction starts with ${firstSeat}, who is taken as dealer`]
      : []),
    ...((forRewriting || isCutShort) && game.prose
      ? [`the text on line ${game.prose} is not PBN, and is left out`]
      : []),
  ];
  const used = new Set(notes.values());
  const isOwn = (tag: Tag): boolean => [...BOARD_TAGS, "Auction", NOT_ALERTED].includes(tag.name) || used.has(tag);
  const countsOf = (tag: Tag): readonly number[] | undefined =>
    tag === auction && isRight(parsed) ? parsed.right.before : tag.name === "Play" ? cellsBefore(tag) : undefined;
  return {
    line: tags[0]?.line ?? 1,
    ordinal,
    label: known(named.get("Board"))?.value,
    deal: found(known(named.get("Deal")), ({ value }) => parsePartialDeal(value)),
    dealer,
    vulnerable: found(known(named.get("Vulnerable")), ({ value }) => parseVulnerability(value)),
    auction: found(auction, () => recorded),
    tricks: trickTableOf(named),
    tags: tags.filter((tag) => !isOwn(tag)).map(boardTag),
    comments: commentsIn(game, tags, countsOf),
    warnings,
  };
};

const ANY_CASE = new Map([...BOARD_TAGS, "Auction", "Note", "Play"].map((name) => [name.toLowerCase(), name]));

/** Reads the boards of a PBN file lazily, from its lines. */
export function* readPbn(lines: Iterable<string>, options: ReadOptions = {}): Generator<BoardResult> {
  const latest = new Map<string, Tag>();
  /** Tags written with "##" hold for every later game that does not give its own. */
  const standing = new Map<string, Tag>();
  let previous = new Map<string, Tag>();
  let ordinal = 0;
  for (const game of gamesIn(lines)) {
    const own = game.tags.map((tag): Tag => {
      const name = ANY_CASE.get(tag.name.toLowerCase()) ?? tag.name;
      const copied =
        tag.value === "#" || tag.value === "##" ? (latest.get(name)?.value ?? "") : tag.value.replace(/^##/, "");
      if (tag.value.startsWith("##")) standing.set(name, { ...tag, name, value: copied, body: tag.section });
      return { ...tag, name, value: copied };
    });
    const tags = [...own, ...[...standing.values()].filter((tag) => own.every(({ name }) => name !== tag.name))];
    // Of a repeated tag, the first stands.
    const named = new Map(tags.toReversed().map((tag) => [tag.name, tag]));
    for (const [name, tag] of named) latest.set(name, tag);
    const isGame = own.some(({ name }) => ["Deal", "Board", "Auction", "Contract"].includes(name));
    // A second table's record may leave out the board that it shares with the first.
    const isSameBoard =
      isGame &&
      !named.has("Deal") &&
      (named.get("Board") ?? previous.get("Board"))?.value === previous.get("Board")?.value;
    for (const name of isSameBoard ? BOARD_TAGS : []) {
      const inherited = previous.get(name);
      if (inherited && !named.has(name)) named.set(name, inherited);
    }
    if (isGame || game.fault) previous = named;
    if (isGame && (!isSameBoard || ordinal === 0)) ordinal++;
    if (game.fault) yield game.fault;
    else if (isGame || options.forRewriting) {
      const isPage = !isGame || isPageOf(game, named);
      const draft = draftOf(game, tags, named, ordinal, options);
      yield finishBoard(isPage ? { ...draft, ...pageOf(game, tags) } : draft, options);
    }
  }
}
