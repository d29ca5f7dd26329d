import {
  cardOf,
  explainAuction,
  formatCard,
  formatCardBboalert,
  formatCardBml,
  formatCardHtml,
  gradeCall,
} from "@bidbox/coach";
import { parseCall, parseHand } from "@bidbox/core";
import { isNotes } from "@bidbox/notes/internal";
import { buildSystem } from "@bidbox/systems";
import { rowsNotPlayed } from "@bidbox/systems/internal";
import { auctionOf, decisionWith, isThorough, must, presets, sayc } from "@bidbox/testing";
import { describe, expect, test } from "vitest";

const withNotes = (notes) => must(buildSystem({ extends: sayc, notes }));
const rowsOf = (system) => system.plugins.find(isNotes).rows;

const NOTES = `#+TITLE: Ann & <b>Bob</b>

* Openings <script>

We like <i>Flannery</i>.

2D = !Flannery: 11--15 HCP, 5!h, 4!s
  2HS = T/P

1M-
2N = 11--12 HCP, BAL, INV

1N-
3H = when the moon is full
3S = %X% @T a,b #chat <br> \\
     Script,X,R=1; and then a great many more words than BBO has room for

#HIDE
1N-
3D = !Secret: 13+ HCP, 6+!d, FG

#SEAT 34
#VUL Y0

2S = 9--11 HCP, 5+!s
`;
const ours = withNotes(NOTES);

describe("BML", () => {
  test.each(isThorough ? ["acol", "precision"] : ["precision"])("%s reads back with every row played", (name) => {
    const system = presets().find((each) => each.name === name);
    const laid = must(buildSystem({ extends: system, notes: formatCardBml(system) }));
    expect(rowsOf(laid).length).toBeGreaterThan(300);
    expect(rowsOf(laid).flatMap(({ unread }) => unread)).toEqual([]);
    expect(rowsNotPlayed(laid).map(({ calls, words }) => `${calls} ${words}`)).toEqual([]);
    for (const hand of ["KJ83.AQ4.A96.Q53", "AQ853.K42.A963.5", "KJ83.AQ42.K96.53", "83.KQJ942.963.Q3"])
      expect(decisionWith(laid, "", hand).call).toBe(decisionWith(system, "", hand).call);
    const strong = "AQ83.AK4.KQ6.Q53";
    expect(decisionWith(laid, "1NT", strong).call).toBe(decisionWith(system, "1NT", strong).call);
  });

  test.runIf(isThorough)("a system's own notes come first, unchanged, and their calls are not written again", () => {
    const rows = rowsOf(withNotes(formatCardBml(ours)));
    const essence = ({ rule, words, table }) => [rule, words, table.isHidden];
    expect(rows.slice(0, rowsOf(ours).length).map(essence)).toEqual(rowsOf(ours).map(essence));
    expect(rows.filter(({ calls }) => /^2\w*D\w*$/.test(calls))).toHaveLength(1);
  });
});

test("an alert file has only plain records that fit BBO's box, by seat and vulnerability", () => {
  const [header, ...lines] = formatCardBboalert(ours).trimEnd().split("\n");
  expect(header).toMatch(/^BBOalert,[^,<]*$/);
  const record = /^(--|[1-7][CDHSN]|Db|Rd)*,(--|[1-7][CDHSN]|Db|Rd),[^,%@#\\<>&]{1,69}$/;
  expect(lines.filter((line) => !record.test(line) && !/^Option(,\w+@[nv]@[NV])?$/.test(line))).toEqual([]);
  expect(lines).toContain(",2D,Flannery: 11-15 HCP; 5!H; 4!S");
  expect(lines).toContain("1N--,3H,when the moon is full");
  expect(lines.find((line) => line.startsWith("1N--,2C,"))).toContain("Stayman");
  expect(lines.indexOf("----,2S,9-11 HCP; 5+!S")).toBeGreaterThan(lines.indexOf("Option,We_vulnerable_@v@N"));
});

describe("the card of a system with notes", () => {
  test("has their title, prose and rows as text, marks an unplayed row, and omits a hidden table", () => {
    const html = formatCardHtml(ours);
    expect(html).toContain("Ann &amp; &lt;b>Bob");
    expect(html).not.toMatch(/<script|<i>/);
    expect(html).toMatch(/Two-level openings(?:(?!<\/section>).)*Flannery: 11–15 HCP/s);
    for (const page of [html, formatCard(cardOf(ours), "text")]) {
      expect(page).toContain("We like");
      expect(page).toContain("when the moon is full (not played by the robot)");
      expect(page).not.toContain("Secret");
    }
  });

  test("drops a convention whose calls they have all taken, and gives the exceptions to another", () => {
    const ids = (system) => Object.values(cardOf(system).conventions).map(({ id }) => id);
    expect(ids(sayc).filter((id) => !ids(ours).includes(id))).toEqual(["jacoby-2nt"]);
    expect(JSON.stringify(cardOf(ours).conventions)).toContain("Not where our notes have the call: 2♦");
  });
});

test("a call that only an unplayed row explains is explained by it, and is not graded wrong", () => {
  const grade = must(gradeCall(ours, must(parseHand("KJ83.7.A962.J532")), auctionOf("1NT P"), must(parseCall("3H"))));
  expect(grade).toMatchObject({ grade: "acceptable", reason: expect.stringContaining("the moon is full") });
  expect(must(explainAuction(ours, auctionOf("1NT P 3H"))).calls[2]).toMatchObject({
    shows: "when the moon is full",
    systemic: true,
  });
});
