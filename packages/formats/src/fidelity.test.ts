import { formatCall } from "@bidbox/core";
import { must, refusal } from "@bidbox/testing";
import { describe, expect, test } from "vitest";
import { formatJsonl, formatLin, formatPbn, readBoards } from "./index.ts";
import { playOn } from "./play.ts";

const DEAL = "N:AQ63.K74.K74.AT3 T98.QJT9.QJT.987 KJ52.A32.A32.KQ2 74.865.9865.J654";
const pbn = (rest, number = 1) => `[Board "${number}"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "${DEAL}"]\n${rest}\n`;
const MD = "md|3SKJ52HA32DA32CKQ2,S74H865D9865CJ654,SAQ63HK74DK74CAT3,|sv|o|";
const PBN_GAME = '[Auction "N"]\n1NT Pass 3NT AP\n';
const LIN_GAME = `${MD}mb|1N|mb|p|mb|3N|mb|ppp|`;

const results = (text, options) => [...readBoards(text.split("\n"), options)];
const read = (text) => results(text, { forRewriting: true }).map(must);
const as = (write, text) =>
  read(text)
    .map(({ board }) => write(board))
    .join("");
const tagsOf = ({ board }) => Object.fromEntries(board.tags);
const callsOf = ({ board }) =>
  board.auction
    ?.map(({ call, alert, note }) => formatCall(call) + (alert ? "!" : "") + (note && `(${note})`))
    .join(" ");

describe("commentary and marks", () => {
  test.each([
    "{Count your winners.\n\n  Then your losers.}",
    "; to the line's end",
    "%BoardsPerPage 1",
    '[Auction "N"]\n1NT {15-17} Pass 3NT Pass\nPass Pass',
    '[Auction "N"]\n1NT $1 Pass 3NT $2 $14 Pass\nPass Pass',
    '[Auction "N"]\n1NT! Pass 3NT!! Pass?\nPass?! Pass',
    '[Auction "N"]\n1NT =1= Pass Pass Pass\n[Note "1:15-17"]\n[Note "Played in silence"]\n[Note "7:Unused"]',
    '[Auction "N"]\n1NT Pass Pass Pass\n[Play "E"]\nHQ! {safe} H2 $7 H5 =1= HK\n*\n[Note "1:Discouraging"]',
  ])("come back as written, through JSON lines too: %j", (text) => {
    expect(as(formatPbn, pbn(text))).toContain(`\n${text}\n`);
    expect(as(formatPbn, as(formatJsonl, pbn(text)))).toBe(as(formatPbn, pbn(text)));
  });

  test("a comment keeps its place between PBN and LIN", () => {
    const asLin = as(
      formatLin,
      pbn('{first}\n[Auction "N"]\n1NT {second} AP\n[Play "E"]\nHQ {third} H2 H5 HK\n{last}'),
    );
    expect(asLin.match(/(?<=(nt|mb|pc)\|)\w+/g).join(" ")).toBe("first 1N second p p p HQ third H2 H5 HK last");
    expect(as(formatPbn, asLin)).toMatch(/{first}.*\n1NT {second} Pass.*\nHQ {third} H2 H5 HK\n\*\n{last}/s);
  });

  test("LIN's words before the first board and after the last are kept", () => {
    expect(as(formatPbn, `nt|Welcome|pg||\nqx|o1|${MD}pg||\nqx|o2|nt|Goodbye|pg||`)).toMatch(/{Welcome}.*{Goodbye}/s);
  });
});

describe("alerts and explanations", () => {
  test.each([formatPbn, formatLin, formatJsonl])("stay apart through %o", (write) => {
    const lin = `${MD}mb|1N|an|15-17|mb|p!|mb|2C!|an|Stayman|`;
    expect(read(as(write, lin)).map(callsOf)).toEqual(["1NT(15-17) Pass! 2C!(Stayman)"]);
  });

  test("a plain PBN note is an alert", () => {
    expect(read(pbn('[Auction "N"]\n1C =1= *\n[Note "1:Strong"]')).map(callsOf)).toEqual(["1C!(Strong)"]);
  });
});

describe("a slip in a PBN file", () => {
  test.each([
    ["a later comment", `{4S 10}\n${PBN_GAME}`],
    ["no later brace", PBN_GAME],
  ])("an open brace ends before the next board, with %s", (_, rest) => {
    const boards = read(`${pbn("{3N 10 2N 7]")}\n${pbn(rest, 2)}`);
    expect(boards.map(callsOf)).toEqual([undefined, "1NT Pass 3NT Pass Pass Pass"]);
    expect(boards[0].warnings).toEqual([expect.stringContaining("line 5 is not closed")]);
  });

  test.each([
    [`{3N 10\n\n${pbn("a stray }", 2)}`, undefined, "may have lost its }"],
    ['[Auction "N"]\n1NT Pass\n\n2C Pass', "1NT Pass 2C Pass", "line 7 is blank"],
    ['\n[Auction "N"]\n1NT Pass', "1NT Pass", "line 5 is blank"],
    ['[Auction "N"]\n1NT Pass\n\n2C Pazz', "1NT Pass", "line 8 is not PBN"],
    ["[Auction “N”]\n1NT Pass", undefined, "line 5 is not a tag"],
  ])("%j gets a warning", (text, calls, warning) => {
    const [record] = results(pbn(text)).map(must);
    expect([callsOf(record), record.warnings]).toEqual([calls, [expect.stringContaining(warning)]]);
  });
});

test.each([
  [`${LIN_GAME}pc|hq|pc|h2|pc|h5|pc|hk|up|4|pc|dq|pc|da|`, "DQ DA", []],
  [`${LIN_GAME}pc|h|pc|h|pc|h|pc|hk|pc|s|`, "H9 H2 H5 HK S3", []],
  [`${LIN_GAME}pc|s10|`, "ST", []],
  [`${LIN_GAME}pc|hq|pc|s2|`, "HQ S2", ["South revokes at trick 1"]],
  [`${LIN_GAME}pc|hq|pc|hq|pc|h2|`, "HQ", ['South cannot play "HQ"', "card 2 of 3"]],
  [`${LIN_GAME}pc|h2|pc|h5|pc|hk|pc|hq|`, "HQ H2 H5 HK", ["trick 1 are out of place"]],
  [`${MD}mb|1N|pc|hq|`, "", ["there is no contract"]],
  [pbn(`${PBN_GAME}[Play "E"]\nHQ H2 H5 HK\nS10 S2 S4 SA\n*`), "HQ H2 H5 HK SA ST S2 S4", []],
  [pbn(`${PBN_GAME}[Play "E"]\nHQ H2 H5 HK\nSA ST S2 S4\n*`), "HQ H2 H5 HK SA ST S2 S4", ["trick 2 are out of place"]],
  [pbn(`${PBN_GAME}[Play "E"]\nHQ H2 H5 HA\n*`), "HQ H2 H5", ['North cannot play "HA"']],
])("the play is checked against the hands: %#", (text, cards, warnings) => {
  const [record] = read(text);
  expect(
    playOn(record.board)
      .cards.map(({ card }) => card)
      .join(" "),
  ).toBe(cards);
  expect(record.warnings).toEqual(warnings.map((warning) => expect.stringContaining(warning)));
});

test("a LIN key that is spoilt is not passed over in silence", () => {
  expect(results(`Scores | here\n${MD}mb|1N|xmb|p|mb|2C|`).map((record) => must(record).warnings)).toEqual([
    [expect.stringContaining('"xmb" on line 2 is not a LIN key')],
  ]);
});

test.each([
  ["a play", pbn(`[Play "E"]\n${"- ".repeat(5001)}`), "10000 characters"],
  ["a game", pbn("{}".repeat(20_000)), "20000 tags and lines"],
  ["a LIN board", MD + "nt|a|".repeat(5000), "5000 fields"],
])("%s past its limit is refused, and the next board is read", (_, text, limit) => {
  expect(results(`${text}\n${text.startsWith("[") ? pbn("", 2) : MD}`)).toMatchObject([
    { left: { message: expect.stringContaining(limit) } },
    { right: { board: { board: 2 } } },
  ]);
});

describe.each([
  ["read", read],
  ["rewritten as LIN", (text) => read(as(formatLin, text))],
  ["rewritten as PBN", (text) => read(as(formatPbn, text))],
])("once %s", (_, records) => {
  test("a team match has its event, teams and results", () => {
    const rooms = ["o5", "c5", "o6", "c6"].map((room) => `qx|${room}|${MD}pg||`);
    const tags = records(
      ["vg|Cup,Final,I,5,6,Reds,10,Blues,4|", "rs|3NN+1,4SSx-1,PASS,1CExx=|", ...rooms].join("\n"),
    ).map(tagsOf);
    for (const each of tags) expect(each).toMatchObject({ Event: "Cup Final", HomeTeam: "Reds", VisitTeam: "Blues" });
    expect(tags).toMatchObject([
      { Room: "Open", Contract: "3NT", Declarer: "N", Result: "10" },
      { Room: "Closed", Contract: "4SX", Declarer: "S", Result: "9" },
      { Room: "Open", Contract: "Pass" },
      { Room: "Closed", Contract: "1CXX", Declarer: "E", Result: "7" },
    ]);
  });

  test("each board has the event and names that come before its qx", () => {
    const lin = [1, 2].map((number) => `mn|Class ${number}|pn|s${number},,,|qx|o${number},BOARD ${number}|${LIN_GAME}`);
    expect(records(lin.join("\n")).map(tagsOf)).toMatchObject([
      { Event: "Class 1", South: "s1" },
      { Event: "Class 2", South: "s2" },
    ]);
  });

  test("a contract with no auction has its play and result, and still no auction", () => {
    const [record] = records(pbn('[Declarer "N"]\n[Contract "3NT"]\n[Result "11"]\n[Play "E"]\nHQ H2 H5 HK\n*'));
    expect(tagsOf(record)).toMatchObject({ Declarer: "N", Contract: "3NT", Result: "11" });
    expect([callsOf(record), playOn(record.board).cards.length]).toEqual([undefined, 4]);
  });
});

describe("a lesson's page", () => {
  const SUIT = '[Board "1"]\n[Deal "S:K84... QT62... 953... AJ7..."]\n{Finesse}\n';
  test.each([
    ['[Board "A"]\n[Deal ""]\n{<b>Part one</b>}\n'],
    ['[Event "Lesson"]\n[Board "A"]\n{Part one}\n'],
    [`${SUIT}[Play "W"]\nS2 S3\n`],
    ['[Board "1"]\n[Deal "N:AQ.2.. K3.3.. 42.A.. 65.4.."]\n'],
    ["qx|1|md|3SK84,SQT62,S953,SAJ7|nt|Finesse|pg||", SUIT],
  ])("is kept for rewriting, and is otherwise skipped: %j", (page, written = page) => {
    const text = `${page}\n${pbn("", 2)}`;
    expect(as(formatPbn, text)).toBe(`${written}\n${as(formatPbn, pbn("", 2))}`);
    expect(as(formatPbn, as(formatJsonl, text))).toBe(as(formatPbn, text));
    expect(results(text)).toMatchObject([{ left: { isPage: true } }, { right: { board: { board: 2 } } }]);
  });

  test.each([
    '[Event "Lesson"]\n[Board ""]',
    '[Event "Lesson"]\n[Board "?"]\n[Contract "?"]',
    '{Part one}\n[Event "Lesson"]\n[Board "0"]',
    '[Board "1"]\n[Deal "N:... ... ... ..."]\n{Part one}',
    '[Board "1"]\n[Deal "N:- - - -"]\n{Part one}',
    '[Board "1"]\n[Deal "N:"]\n{Part one}',
  ])("is known however its lack of cards is written: %j", (page) => {
    const text = `${page}\n\n${pbn("", 2)}`;
    expect(results(text)).toMatchObject([{ left: { isPage: true } }, { right: { board: { board: 2 } } }]);
    expect(results(as(formatPbn, text))).toMatchObject([{ left: { isPage: true } }, { right: {} }]);
  });

  test.each([pbn("").replace("AQ63", "AQ6"), MD.slice(0, 12), '% PBN 2.1\n[Board "1"]\n[Dealer "N"]'])(
    "is not confused with a damaged board: %j",
    (text) => {
      expect(refusal(results(text)[0]).isPage).toBeUndefined();
    },
  );
});
