import { isThorough } from "@bidbox/testing";
import { expect, test } from "vitest";
import { axeFindings, button, inAddress, inChromium, open, PHONE, reads, scrollsSideways } from "./browser.js";
import { NO_PROGRESS } from "./progress-record.ts";

const KEY = "bidbox-progress";
/** Pass 1NT Pass 2♣ Pass 2♦ Pass 3NT, and East leads. */
const CARDS = "W All IMP N:K84.A93.KQ72.A65 QT52.J72.A95.T83 A7.KQ85.J643.Q72 J963.T64.T8.KJ94";
const STAYMAN = `/#${new URLSearchParams({ topic: "stayman", deal: "3", cards: CARDS })}`;

const call = (page, name) => button(page.getByRole("toolbar"), name);
const hasCalled = (page, calls) => expect.poll(() => inAddress(page, "mine")).toBe(calls);
const bid = async (page, ...calls) => {
  for (const name of calls) await call(page, name).press("Enter");
};
const visit = (page, address) => page.goto(new URL(address, page.url()).href);
const focused = (page) => page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent");
const hasFocus = (page, name) => expect.poll(() => focused(page), { timeout: 15_000 }).toBe(name);
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const cardsOnShow = (page) => page.getByRole("img").count();
const isOver = async (page) => (await page.getByRole("toolbar").count()) === 0;
const passToTheEnd = async (page) => {
  while (!(await isOver(page))) await bid(page, "Pass");
};
const blunder = async (page) => {
  await bid(page, "7NT");
  await passToTheEnd(page);
};
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, bottom - 4);
    return top >= -1 && bottom <= innerHeight + 1 && element.contains(onTop);
  });

/** The calls and holdings whose text runs over a line's end. */
const brokenInTwo = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const letters = [];
    while (walker.nextNode())
      for (const at of Array(walker.currentNode.length).keys()) letters.push([walker.currentNode, at]);
    const text = letters.map(([node, at]) => node.data[at]).join("");
    const boxOf = ([node, at]) => {
      const range = new Range();
      range.setStart(node, at);
      range.setEnd(node, at + 1);
      return range.getBoundingClientRect();
    };
    const partOf = ([node]) => node.parentElement.closest(".card, button, dd, p, h2, th, td, summary, label");
    const suits = [...document.querySelectorAll(".cards")].flatMap((hand) =>
      ["♠", "♥", "♦", "♣"].map((suit) =>
        [...hand.querySelectorAll(".card")].filter((card) => card.innerText.includes(suit)),
      ),
    );
    const splitSuits = suits.filter((cards) => new Set(cards.map((card) => card.offsetTop)).size > 1);
    return [...text.matchAll(/[1-7](?:NT|[♣♦♥♠])|[♣♦♥♠][AKQJ\d]+/g)]
      .filter(({ 0: word, index }) => {
        const [first, last] = [letters[index], letters[index + word.length - 1]];
        const isOneWord = partOf(first) === partOf(last) && !partOf(first)?.matches(".card");
        return isOneWord && boxOf(last).top >= boxOf(first).bottom - 8 && boxOf(first).height > 0;
      })
      .map(([word]) => word)
      .concat(splitSuits.map((cards) => cards.map((card) => card.textContent).join("")));
  });

inChromium("Practise", () => {
  test("a missed board counts once through undo, reload, Back, another view and another tab, until a clean retry", async () => {
    const page = await open(STAYMAN);
    await bid(page, "2♣");
    await reads(page, "Grade").toContain("Well bid");
    await blunder(page);
    await reads(page, "Result").toMatch(
      /^1 mistake[^]*Your contract\s+7NT[^]*The system's\s+3NT[^]*you lose \d+ IMPs\. That follows your mistake, 7NT/,
    );
    await reads(page, "Your calls").toMatch(
      /^2♣ ✓ Best\s+7NT ✗ Wrong[^]*costs about [\d.]+ IMPs\. It loses .* doubled/,
    );
    expect(await cardsOnShow(page)).toBe(52);
    await page.getByText("History (1)").click();
    expect(await axeFindings(page)).toEqual([]);

    const staysMissed = async (tab) => {
      await reads(tab, "Result").toMatch(/^Well bid[^]*counts as missed/);
      await reads(tab, "Progress").toMatch(/Stayman: 0 of 1 right[^]*Retry missed \(1\)/);
    };
    await button(page, "Replay from the mistake").press("Enter");
    await hasFocus(page, "Pass");
    await page.reload();
    await bid(page, "3NT");
    await staysMissed(page);
    await page.goBack();
    await button(page, "System").click();
    await button(page, "Practise").click();
    await bid(page, "3NT");
    await staysMissed(page);
    const tab = await page.context().newPage();
    await tab.goto(new URL(STAYMAN, page.url()).href);
    await bid(tab, "2♣", "3NT");
    await staysMissed(tab);
    await tab.close();

    await button(page, "Retry missed (1)").click();
    await page.getByText("You missed this board before").waitFor();
    await bid(page, "7NT");
    await page.goBack();
    await bid(page, "2♣", "3NT");
    await staysMissed(page);
    await button(page, "Retry missed (1)").click();
    await bid(page, "2♣", "3NT");
    await reads(page, "Result").toContain("off your missed list");
    await reads(page, "Progress").toMatch(/0 of 1 right\s+✗\s+History/);

    await button(page, "Next board").click();
    await page.getByText("History (1)").click();
    await button(page, "♠A7 ♥KQ85 ♦J643 ♣Q72 Stayman, as South: right on a retry").click();
    await reads(page, "Result").toMatch(/^Well bid[^]*3NT by North/);
  });

  test("no double click or held key on Hint gives the call away, and being shown it is a miss", async () => {
    const page = await open(STAYMAN);
    const hint = page.locator(".hint p").first();
    await call(page, "2♣").dblclick({ delay: 30 });
    await hasCalled(page, "2C");
    await button(page, "Hint").dblclick({ delay: 30 });
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("Enter");
    await page.keyboard.up("Enter");
    expect(await hint.innerText()).toMatch(/^Partner.*\?$/);
    expect(JSON.parse(await stored(page)).topics).toEqual([]);
    await button(page, "Undo").click();
    await bid(page, "2♣");
    expect(await hint.count()).toBe(0);
    await button(page, "Hint").click();
    await button(page, "Show the call").click();
    expect(await hint.innerText()).toMatch(/^Try 3NT/);
    await call(page, "3NT").dblclick({ delay: 30 });
    await reads(page, "Result").toMatch(/^Well bid[^]*You reached the system's contract[^]*counts as missed/);
    await reads(page, "Progress").toContain("Stayman: 0 of 1 right");
  });

  test("the keyboard keeps to columns, keeps its place after a call, and reaches Hint in one tab", async () => {
    const page = await open(STAYMAN);
    await call(page, "Pass").focus();
    const visited = [];
    for (const key of ["Down", "Right", "Down", "Down", "Up", "Up", "Up", "Down"]) {
      await page.keyboard.press(`Arrow${key}`);
      visited.push(await focused(page));
    }
    expect(visited).toEqual(["2♣", "2♦", "3♦", "4♦", "3♦", "2♦", "Pass", "2♣"]);
    await page.keyboard.press("Enter");
    await hasCalled(page, "2C");
    await hasFocus(page, "Pass");
    await page.keyboard.press("ArrowDown");
    expect(await focused(page)).toBe("3♣");
    await page.keyboard.press("Tab");
    expect(await focused(page)).toBe("Hint");

    await page.getByLabel("Topic").press("ArrowDown");
    await button(page, "Start topic").waitFor();
    expect([inAddress(page, "topic"), inAddress(page, "mine")]).toEqual(["stayman", "2C"]);
    await blunder(page);
    await hasFocus(page, "Result");
    expect(await page.evaluate("getComputedStyle(document.activeElement).outlineStyle")).toBe("solid");
    await button(page, "Start topic").click();
    await hasCalled(page, null);
    expect(inAddress(page, "topic")).not.toBe("stayman");
    await button(page, "New board").press("Enter");
    await page.getByRole("toolbar").waitFor();
    expect(await focused(page)).toBe("New board");
  });

  test("a defender leads before seeing the other hands, from any seat, with alerts marked and exceptions told", async () => {
    const page = await open(`${STAYMAN}&as=E`);
    await bid(page, "Pass", "Pass", "Pass");
    await page.getByText("What do you lead against 3NT by North?").waitFor();
    expect(
      await page
        .getByLabel("Auction", { exact: true })
        .getByLabel(/, alerted$/)
        .allInnerTexts(),
    ).toContain("2♣");
    expect(await cardsOnShow(page)).toBe(13);
    expect(await page.getByLabel("Result").innerText()).not.toMatch(/tricks|Makeable/);
    expect(await axeFindings(page)).toEqual([]);
    await page.getByRole("radio", { name: "2 of spades" }).press("Space");
    await page.keyboard.press("Enter");
    await reads(page, "Result").toMatch(/You lead ♠2[^]*tricks, −6\d0 for you/);
    expect(await cardsOnShow(page)).toBe(52);

    await visit(page, `${STAYMAN}&as=W&mine=P+P+P+P`);
    await page.getByText("What should partner lead?").waitFor();
    expect(await cardsOnShow(page)).toBe(52);

    await visit(page, `${STAYMAN}&mine=2H`);
    await page.getByLabel("Auction", { exact: true }).getByRole("button", { name: "2♥" }).click();
    await reads(page, "Meaning").toMatch(/usually:[^]*exception, with .*spades/);

    await page.getByLabel("Your seat").selectOption("North");
    await page.getByRole("combobox", { name: "Lesson" }).selectOption("contested");
    await reads(page, "North's hand").toContain("HCP");
    const hand = await page.getByLabel("North's hand").innerText();
    await page.reload();
    await reads(page, "North's hand").toBe(hand);
    expect(await page.getByRole("combobox", { name: "Lesson" }).inputValue()).toBe("contested");
  });

  test("on a phone a first tap only explains, above the fold, and large text breaks no call or holding", async () => {
    const page = await open(STAYMAN, { ...PHONE, colorScheme: "dark" });
    const inView = (...parts) => Promise.all(parts.map((part) => isInView(page.locator(part))));
    await call(page, "2♣").tap();
    await reads(page, "Meaning").toContain("2♣ by South");
    expect(await inView(".cards", ".box", ".meaning")).toEqual([true, true, true]);
    await call(page, "2♣").tap();
    await hasCalled(page, "2C");
    await button(page, "Hint").tap();
    expect(await inView(".cards", ".box", ".hint")).toEqual([true, true, true]);
    await call(page, "3NT").tap();
    await page.getByText("Tap 3NT again").waitFor();
    await button(page, "Undo").tap();
    await call(page, "3NT").tap();
    await page.getByText("Tap 3NT again").waitFor();
    expect(inAddress(page, "mine")).toBeNull();
    const small = await page
      .locator("button:visible, select")
      .evaluateAll((all) => all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).length);
    expect(small).toBe(0);
    expect(await axeFindings(page)).toEqual([]);

    await visit(page, `${STAYMAN}&as=E&mine=P+P`);
    await bid(page, "Pass");
    await page.getByText("What do you lead").waitFor();
    await reads(page, "Your calls").toContain("Best");
    expect(await inView(".auction", ".result legend")).toEqual([true, true]);

    await visit(page, STAYMAN);
    await page.evaluate("document.documentElement.style.fontSize = '200%'");
    await reads(page, "South's hand").toContain("12 HCP");
    expect([await scrollsSideways(page), await brokenInTwo(page)]).toEqual([false, []]);
    await blunder(page);
    await page.getByText("History (1)").click();
    await reads(page, "Result").toContain("you lose");
    expect([await scrollsSideways(page), await brokenInTwo(page)]).toEqual([false, []]);
  });

  test("an address names a board by its cards, number or seed, and what does not fit is reported", async () => {
    const page = await open("/");
    await page.getByRole("toolbar").waitFor();
    const hand = await page.getByLabel("South's hand").innerText();
    const deal = inAddress(page, "deal");
    await visit(page, "#view=practise");
    await reads(page, "South's hand").not.toBe(hand);
    await visit(page, `#topic=stayman&deal=${deal}`);
    await reads(page, "South's hand").toBe(hand);

    await visit(page, "#topic=stayman&seed=3");
    await reads(page, "Auction").toContain("Vulnerable: None");
    await blunder(page);
    await reads(page, "Result").toContain("does not count");
    expect([inAddress(page, "seed"), inAddress(page, "deal")]).toEqual(["3", null]);

    await visit(page, "#topic=random-matchpoints&deal=0");
    for (const conditions of ["North · Vulnerable: None", "East · Vulnerable: NS", "South · Vulnerable: EW"]) {
      await reads(page, "Auction").toContain(`Dealer ${conditions} · Matchpoints`);
      await button(page, "New board").click();
    }
    for (const [address, words] of [
      [`${STAYMAN}&mine=2C&auction=Pass+1C`, "The robots now bid this board differently"],
      [`${STAYMAN}&mine=2C+1C`, "left out"],
      ["#topic=random-imps&deal=2&cards=N+None+IMP+N:AK", "The cards in this address cannot be read"],
      [`${STAYMAN}&mine=9Z`, "left out"],
      ["#topic=stayman&deal=0&mine=1C+1C", "saved by its number alone"],
      ["#topic=nonsense", "no lesson on “nonsense”"],
    ]) {
      await visit(page, address);
      await page.getByText(words).waitFor();
      expect(await call(page, "Pass").isEnabled()).toBe(true);
    }
  });

  test.runIf(isThorough)("a partnership's notes are a topic, and a handout can be dealt for it", async () => {
    const page = await open("/#view=system");
    const file = { version: 1, extends: "sayc", notes: "2D = 15-17 HCP, 5+ spades\n" };
    await page
      .locator("[type=file]")
      .first()
      .setInputFiles({ name: "ours.json", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(file)) });
    await expect.poll(() => inAddress(page, "notes"), { timeout: 15_000 }).not.toBeNull();
    await button(page, "Practise").click();
    await page.getByLabel("Topic").selectOption("All your notes");
    await expect.poll(() => inAddress(page, "topic")).toBe("notes");
    await visit(page, "#" + new URLSearchParams({ notes: inAddress(page, "notes"), topic: "notes", deal: "0" }));
    await bid(page, "2♦");
    await reads(page, "Grade").toContain("Well bid");
    await page.getByText("Handouts for a class").click();
    await page.getByLabel("Boards").selectOption("4");
    await button(page, "Deal a handout").click();
    await button(page, "Print 4 boards").waitFor();
    expect(await axeFindings(page)).toEqual([]);
  });

  test.runIf(isThorough)(
    "a missed board is remembered and comes back, and a record that cannot be read is left alone",
    async () => {
      const page = await open("/#topic=random-imps&deal=0");
      for (let played = 1; played <= 4; played++) {
        await blunder(page);
        await reads(page, "Progress").toContain(`0 of ${played} right`);
        await button(page, "Next board").click();
      }
      await page.getByText("You missed this board before").waitFor();
      expect(inAddress(page, "deal")).toBe("0");

      for (const [text, words] of [
        ['{"version":3}', "newer version"],
        ["{", "damaged"],
      ]) {
        await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, text]);
        await blunder(page);
        await reads(page, "Progress").toContain(words);
        expect(await stored(page)).toBe(text);
        await button(page, "Next board").click();
      }
      page.once("dialog", (dialog) => void dialog.accept());
      await button(page, "Erase progress").click();
      expect(JSON.parse(await stored(page))).toEqual(NO_PROGRESS);
    },
  );
});
