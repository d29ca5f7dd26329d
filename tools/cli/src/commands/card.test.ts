import { cardOf, formatCard, formatCardHtml } from "@bidbox/coach";
import { bid, Diamonds, defineConvention, hcp, option, rule, Spades, setting } from "@bidbox/core";
import { buildSystem, preset } from "@bidbox/systems";
import { acol, modern, must, precision, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";

const notes = (system) => formatCard(cardOf(system), "text");
const printed = (system) => formatCardHtml(system).replaceAll(/<style>[^]*<\/style>|<[^>]*>/g, "");
const changed = (spec) => must(buildSystem({ extends: "sayc", ...spec }));

test("natural tells partner to use no convention that it lacks", () => {
  const natural = must(preset("natural"));
  expect(notes(natural) + printed(natural)).not.toMatch(/Stayman|transfer|Blackwood|cuebid (their|of)|for a feature/);
});

test.each([must(preset("weak-notrump")), acol])("$name has a weak notrump", (system) => {
  expect(notes(system)).toContain("opens 1NT with 12–14 HCP");
  expect(notes(system)).not.toContain("strong notrump");
  expect(printed(system)).toMatch(/1NT A balanced hand[^\n]*12–14 HCP/);
});

test("4NT has one set of answers, which follows the option", () => {
  expect(notes(modern)).not.toMatch(/steps from 5♣|\(blackwood\//);
  expect(printed(modern)).toContain("5♣* One or four key cards");
  expect(printed(modern)).not.toContain("5♣* No ace");
  expect(printed(sayc)).toContain("5♣* No ace");
  const other = changed({ extends: modern, options: { "roman-key-card": { steps: "none-or-three" } } });
  expect(cardOf(other).conventions["Roman Key Card Blackwood"].how_it_works).toContain("5♣ shows none or three");
});

test("precision's card has its own openings, and the defence to a natural 1♦", () => {
  expect(printed(precision)).toMatch(/1♣\* Artificial[^\n]*16\+ HCP[^]*After \(1♦\)2♦\* Michaels/);
  expect(notes(precision)).not.toMatch(/16–18, and a jump shift|other than clubs/);
});

test("a row states the agreement, and follows its option", () => {
  const strong = "22+ HCP, or a hand within a trick of game (19+ HCP)";
  for (const written of [notes, printed]) {
    expect(written(sayc)).toContain(strong);
    expect(written(sayc)).toContain("12–21 HCP, or the rule of 20 (10+ HCP)");
  }
  const byPoints = printed(changed({ options: { "strong-two-clubs": { strength: "total-points" } } }));
  expect(byPoints).toMatch(/2♣\* Artificial[^\n]*22\+ points/);
  expect(byPoints).not.toContain(strong);
  expect(printed(changed({ with: ["benjamin"] }))).toMatch(/2♦\* [^\n]*\. 2\d\+ HCP, or [^\n]*losers/);
});

test("acol's card says what to open with 4-4-4-1", () => {
  for (const written of [notes, printed]) expect(written(acol)).toMatch(/1♦:? 4-4-4-1 short in ♠ or ♥/);
});

test("precision's card has the responses to 1♣, opener's rebids, and what to do over interference", () => {
  const [box] = /The artificial 1♣[^]*?Notrump openings/.exec(printed(precision));
  expect(box).toMatch(/After 1♣1♦\* Negative[^\n]*0–7 HCP/);
  expect(box).toMatch(/After 1♣ – 1♦[^]*1NT Balanced[^\n]*16–19 HCP[^]*After 1♣ – 1♦ – 1♥[^]*After 1♣ – 1♥/);
  expect(box).toMatch(/After 1♣ – \(X\)[^]*After 1♣ – \(1♠\)[^]*X\* Some values[^\n]*5–7 HCP[^]*– PassX For takeout/);
  expect(printed(sayc)).not.toContain("The artificial");
});

test("rule lines give ranges and links, and include game tries and lead-directing doubles", () => {
  const card = cardOf(sayc);
  const rules = Object.values(card.rules).flat();
  const range = (wanted) => rules.find(({ id }) => id === wanted).range;
  expect(range("openings/1nt")).toBe("15–17 HCP, balanced; not forcing");
  expect(range("opener-rebids/game-try")).toMatch(/HCP/);
  expect(range("overcalls/lead-directing-double")).toMatch(/5\+ clubs/);
  expect(rules.filter(({ link }) => !/^https?:\/\//.test(link))).toEqual([]);
  expect(formatCard(card, "text")).toContain("splitRange = false: The cuebid is made with any strength");
  expect(printed(sayc)).toMatch(/A game try[^]*asks for the lead/);
});

test("a changed preset is titled with its changes, and a named one is not", () => {
  const spec = { without: ["gerber"], with: ["texas"], options: { openings: { notrumpRange: [14, 16] } } };
  expect(cardOf(changed(spec))).toMatchObject({
    system: "sayc",
    title: expect.stringMatching(/^sayc, changed \(.*openings.notrumpRange = 14–16, with texas, without gerber\)$/),
  });
  expect(formatCardHtml(changed({}))).toContain("<h1>Convention card: sayc</h1>");
  expect(formatCardHtml(changed({ ...spec, name: "club" }))).toContain("<h1>Convention card: club</h1>");
});

test("a user's plugin is on the card, and its words stay text", () => {
  const words = "<img src=x> & *Bob* | [x](http://y)\n\n# H";
  const convention = defineConvention({
    id: "mine",
    name: words,
    leadUps: ["3S P"],
    settings: { relay: setting(option.flag, false, "Relay first") },
    notes: { background: words, link: "javascript:alert(1)" },
    rules: ({ opening, turn }) =>
      opening?.call === bid(3, Spades) && turn === 2
        ? [rule("ask", bid(4, Diamonds), hcp(17, 19), words, { artificial: true, overrides: ["preempts"] })]
        : [],
  });
  const system = changed({ name: words, with: [convention] });
  const [markdown, html] = [formatCard(cardOf(system), "markdown"), formatCardHtml(system)];
  expect(markdown).toContain("# Convention card: \\<img src=x\\> \\& \\*Bob\\* \\| \\[x\\](http\\://y) \\# H\n");
  expect(markdown).not.toMatch(/(?<!\\)<img|^# H|\]\(<?javascript/m);
  expect(markdown).toContain("relay = false:** Not played: Relay first");
  expect(html).not.toContain("<img");
  expect(html).toMatch(/Other conventions[^]*&lt;img[^]*17–19 HCP/);
});

test("a convention that stands aside is on neither card", () => {
  const { name } = sayc.plugins.find(({ id }) => id === "minor-bust");
  const without = changed({ without: ["jacoby"] });
  for (const written of [notes, printed]) {
    expect(written(sayc)).toContain(name);
    expect(written(without)).not.toContain(name);
  }
});
