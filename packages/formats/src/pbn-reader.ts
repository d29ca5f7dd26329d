import { parseSeat, parseVulnerability, type Result, SEATS } from "@bidbox/core";
import { failure, parsePartialDeal } from "@bidbox/core/internal";
import { flatMap, isRight } from "fp-ts/lib/Either.js";
import type { BoardResult, BoardTag, ReadOptions, RecordedCall } from "./board.ts";
import { type DraftBoard, type Found, finishBoard } from "./draft-board.ts";
import { parseAuctionSection } from "./pbn-auction.ts";
import { gamesIn } from "./pbn-games.ts";
import type { Tag } from "./pbn-lexer.ts";
import { trickTableOf } from "./pbn-tricks.ts";

const BOARD_TAGS = ["Board", "Dealer", "Vulnerable", "Deal"];

const known = (tag: Tag | undefined): Tag | undefined =>
  tag && tag.value.trim() !== "" && tag.value !== "?" ? tag : undefined;
const found = <A>(tag: Tag | undefined, parse: (tag: Tag) => Result<A>): Found<A> =>
  tag && { result: parse(tag), line: tag.line };
const hasSection = (name: string): boolean => name === "Play" || name.endsWith("Table");

/** Notes after the Play tag are about the play. */
const auctionNotes = (tags: readonly Tag[]): readonly Tag[] => {
  const [auction, play] = [
    tags.findIndex(({ name }) => name === "Auction"),
    tags.findIndex(({ name }) => name === "Play"),
  ];
  const hasPlayNotes = play > auction && /=\d+=/.test(tags[play]?.section.join(" ") ?? "");
  return auction < 0 ? [] : tags.slice(0, hasPlayNotes ? play : undefined).filter(({ name }) => name === "Note");
};

const draftOf = (tags: readonly Tag[], named: ReadonlyMap<string, Tag>, ordinal: number): DraftBoard => {
  const auction = named.get("Auction");
  const notes = auctionNotes(tags);
  // Dashes fill the first row up to the dealer.
  const dashes = /^(\s*-)*/.exec(auction?.section[0] ?? "")?.[0].match(/-/g)?.length ?? 0;
  const starter = found(dashes === 0 ? known(auction) : undefined, ({ value }) => parseSeat(value));
  const dealer =
    found(known(named.get("Dealer")), ({ value }) => parseSeat(value)) ??
    (starter && isRight(starter.result) ? starter : undefined);
  const parseCalls = ({ section }: Tag): Result<readonly RecordedCall[]> => {
    const calls = parseAuctionSection(
      section,
      notes.map(({ value }) => value.trim()),
    );
    const seats = SEATS.filter((seat) =>
      [starter, dealer].some((each) => each && isRight(each.result) && each.result.right === seat),
    );
    return flatMap(calls, (list) =>
      seats.length > 1 && list.length > 0
        ? failure("bad-file", `the Dealer and Auction tags name different seats, ${seats.join(" and ")}`)
        : calls,
    );
  };
  const isOwn = (tag: Tag): boolean => BOARD_TAGS.includes(tag.name) || tag.name === "Auction" || notes.includes(tag);
  return {
    line: tags[0]?.line ?? 1,
    ordinal,
    label: known(named.get("Board"))?.value,
    deal: found(known(named.get("Deal")), ({ value }) => parsePartialDeal(value)),
    dealer,
    vulnerable: found(known(named.get("Vulnerable")), ({ value }) => parseVulnerability(value)),
    auction: found(auction, parseCalls),
    tricks: trickTableOf(named),
    tags: tags
      .filter((tag) => !isOwn(tag))
      .map(
        ({ name, value, section }): BoardTag =>
          hasSection(name) && section.length > 0 ? [name, value, section] : [name, value],
      ),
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
      if (tag.value.startsWith("##")) standing.set(name, { ...tag, name, value: copied });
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
    else if (isGame) yield finishBoard(draftOf(tags, named, ordinal), options);
  }
}
