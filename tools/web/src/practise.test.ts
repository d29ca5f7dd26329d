import { formatCall } from "@bidbox/core";
import { bidDeal } from "@bidbox/router";
import { preset } from "@bidbox/systems";
import { left, right } from "fp-ts/lib/Either.js";
import { describe, expect, test } from "vitest";
import { button, inAddress, inChromium, open, PHONE, reads, scrollsSideways, seriousFindings } from "./chromium.js";
import { worthInWords } from "./contracts.tsx";
import { practiceBoard } from "./lesson.ts";
import { decodeProgress, dueAfter, NO_PROGRESS, withAttempt } from "./progress.ts";

describe("the progress record", () => {
  const board = (seed, system = "sayc") => ({ system, topic: "stayman", seed });
  const after = (...results) =>
    results.reduce((progress, isRight, seed) => withAttempt(progress, board(seed), isRight), NO_PROGRESS);

  test("a missed board is due after three others, in its own system, until it is bid right", () => {
    const progress = after(false, true, true, true);
    expect(dueAfter(after(false, true, true), board(2))).toBeUndefined();
    expect(dueAfter(progress, board(3))).toMatchObject(board(0));
    expect(dueAfter(progress, board(3, "acol"))).toBeUndefined();
    expect(withAttempt(progress, board(0), true).missed).toEqual([]);
  });

  test("a record is read back, and anything else is refused", () => {
    const text =
      '{"version":2,"topics":[{"topic":"stayman","boards":2,"right":1,"recent":[false,true]}],"missed":[{"system":"sayc","topic":"stayman","seed":0,"due":4}]}';
    expect(decodeProgress(text)).toEqual(right(after(false, true)));
    expect(decodeProgress('{"version":3}')).toEqual(left("newer"));
    for (const damaged of ["", "null", text.slice(0, -1), text.replace('"boards":2', '"boards":-2')])
      expect(decodeProgress(damaged)).toEqual(left("damaged"));
  });
});

test.each([
  [-450, "IMP", "you lose 10 IMPs"],
  [10, "IMP", "you tie with the system"],
  [10, "MP", "you win the matchpoint, by 10 points"],
])("a difference of %i at %s: %s", (difference, scoring, words) => {
  expect(worthInWords(difference, scoring)).toBe(words);
});

const KEY = "bidbox-progress";
const sayc = preset("sayc").right;
const isPlainStayman = (seed) =>
  /^Pass 1NT Pass 2C Pass 2D Pass \dNT Pass/.test(
    bidDeal(sayc, practiceBoard(sayc, "stayman", seed).right)
      .right.calls.map(formatCall)
      .join(" "),
  );
/** West deals at game all, North opens 1NT, and the opponents keep quiet. */
const SEED = Array.from({ length: 40 }, (_, cycle) => 3 + 16 * cycle).find(isPlainStayman);
const STAYMAN = `/#topic=stayman&deal=${SEED}`;

const call = (page, name) => button(page.getByRole("toolbar"), name);
const hasCalled = (page, calls) => expect.poll(() => inAddress(page, "mine")).toBe(calls);
const focused = (page) => page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent");
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);
const isOver = async (page) => (await page.getByRole("toolbar").count()) === 0;
const passToTheEnd = async (page) => {
  while (!(await isOver(page))) await call(page, "Pass").press("Enter");
};
const blunder = async (page) => {
  await call(page, "7NT").click();
  await passToTheEnd(page);
};
const isInView = (locator) =>
  locator.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const onTop = document.elementFromPoint((left + right) / 2, bottom - 4);
    return top >= -1 && bottom <= innerHeight + 1 && element.contains(onTop);
  });

inChromium("Practise", () => {
  test("an address with a seed gives a board, and keeps its seed", async () => {
    const page = await open("/#topic=stayman&seed=3&mine=2C");
    await expect
      .poll(async () => (await page.locator("main").innerText()).replaceAll(/\s/g, ""))
      .toMatch(/((10|[AKQJ2-9])[♠♥♦♣]){13}/);
    expect(inAddress(page, "seed")).toBe("3");
    expect(inAddress(page, "deal")).toBeNull();
  });

  test("a result names the wrong call, prices it, and replays from it", async () => {
    const page = await open(STAYMAN);
    await call(page, "2♣").click();
    await reads(page, "Grade").toContain("Well bid");
    await blunder(page);
    await reads(page, "Result").toMatch(/^1 mistake[^]*Your contract\s+7NT[^]*The system's\s+\d[^]*you lose \d+ IMPs/);
    await reads(page, "Your calls").toMatch(
      /^2♣ ✓ Best\s+7NT ✗ Wrong[^]*By estimated tricks.*costs about [\d.]+ IMPs\. It loses .* doubled/,
    );
    expect(await page.getByText("Well bid").count()).toBe(0);
    expect(await page.getByRole("img").count()).toBe(52);
    expect(await seriousFindings(page)).toEqual([]);
    await button(page, "Replay from the mistake").press("Enter");
    await hasCalled(page, "2C");
    await expect.poll(() => focused(page)).toBe("Pass");
  });

  test("a hint nudges before it tells, and does not come back after Undo", async () => {
    const page = await open(STAYMAN);
    const hint = page.locator(".hint");
    await call(page, "2♣").click();
    await reads(page, "Grade").toContain("Well bid");
    await button(page, "Hint").click();
    expect(await hint.innerText()).toMatch(/^Partner has shown 15–17 HCP\D[^♣♦♥♠]*\?$/);
    expect(await stored(page)).toBeNull();
    await button(page, "Undo").click();
    await call(page, "2♣").click();
    await hasCalled(page, "2C");
    expect(await hint.count()).toBe(0);
    while (!(await isOver(page))) {
      await button(page, "Hint").click();
      await button(page, "Show the call").click();
      const [, hinted] = /^Try (\S+)\./.exec(await hint.innerText());
      await call(page, hinted).click();
    }
    await reads(page, "Result").toMatch(/^Well bid[^]*You reached the system's contract/);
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
    await expect.poll(() => focused(page)).toBe("Pass");
    await page.keyboard.press("ArrowDown");
    expect(await focused(page)).toBe("3♣");
    await page.keyboard.press("Tab");
    expect(await focused(page)).toBe("Hint");

    await page.getByLabel("Topic").press("ArrowDown");
    await button(page, "Start topic").waitFor();
    expect([inAddress(page, "topic"), inAddress(page, "mine")]).toEqual(["stayman", "2C"]);
    await call(page, "7NT").press("Enter");
    await passToTheEnd(page);
    await expect.poll(() => focused(page), { timeout: 15_000 }).toBe("Result");
    await button(page, "Start topic").click();
    await hasCalled(page, null);
    expect(inAddress(page, "topic")).not.toBe("stayman");
  });

  test("a double click makes one call, at the end of the auction too", async () => {
    const page = await open("/#topic=random-imps&deal=2");
    await page.getByRole("toolbar").waitFor();
    const calls = [];
    while (!(await isOver(page))) {
      await call(page, "Pass").dblclick({ delay: 30 });
      calls.push("Pass");
      await hasCalled(page, calls.join(" "));
    }
    expect(calls.length).toBeGreaterThan(1);
  });

  test("on a phone a first tap only explains, and does not survive Undo", async () => {
    const page = await open(STAYMAN, PHONE);
    await call(page, "2♣").tap();
    await reads(page, "Meaning").toContain("2♣ by South");
    await call(page, "2♣").tap();
    await hasCalled(page, "2C");
    await call(page, "3NT").tap();
    await page.getByText("Tap 3NT again").waitFor();
    await button(page, "Undo").tap();
    await call(page, "3NT").tap();
    await page.getByText("Tap 3NT again").waitFor();
    expect(inAddress(page, "mine")).toBeNull();
  });

  test("a small dark screen shows hand, box and hint whole, and large text does not scroll sideways", async () => {
    const page = await open(STAYMAN, { ...PHONE, colorScheme: "dark" });
    const fitTogether = () => Promise.all([".cards", ".box"].map((part) => isInView(page.locator(part))));
    expect(await fitTogether()).toEqual([true, true]);
    await call(page, "2♣").click();
    await button(page, "Hint").tap();
    expect([...(await fitTogether()), await isInView(page.locator(".hint"))]).toEqual([true, true, true]);
    const small = await page
      .locator("button:visible, select")
      .evaluateAll((all) => all.filter((each) => Math.min(each.offsetWidth, each.offsetHeight) < 44).length);
    expect(small).toBe(0);
    expect(await seriousFindings(page)).toEqual([]);
    await page.evaluate("document.documentElement.style.fontSize = '200%'");
    await call(page, "3NT").tap();
    await reads(page, "Meaning").toContain("3NT by South");
    expect(await page.locator(".meaning").evaluate((panel) => panel.scrollHeight - panel.clientHeight)).toBe(0);
    expect(await scrollsSideways(page)).toBe(false);
    await blunder(page);
    expect(await scrollsSideways(page)).toBe(false);
  });

  test("a visit gets a fresh board, which its address shares, and boards follow the duplicate cycle", async () => {
    const page = await open("/");
    const before = await page.getByLabel("Auction", { exact: true }).innerText();
    await call(page, "Pass").click();
    await reads(page, "Auction").not.toBe(before);
    const shared = await open(page.url());
    for (const label of ["South's hand", "Auction"])
      await reads(shared, label).toBe(await page.getByLabel(label, { exact: true }).innerText());
    await shared.goto(page.url().replace(/#.*/, "#view=practise"));
    await expect.poll(() => inAddress(shared, "deal")).toMatch(/^\d+$/);
    expect(inAddress(shared, "deal")).not.toBe(inAddress(page, "deal"));
    await page.goto(page.url().replace(/#.*/, "#topic=random-matchpoints&deal=0"));
    for (const conditions of ["North · Vulnerable: None", "East · Vulnerable: NS", "South · Vulnerable: EW"]) {
      await reads(page, "Auction").toContain(`Dealer ${conditions} · Matchpoints`);
      await button(page, "New board").click();
    }
  });

  test("an address's cards win over its number, and other calls by the robots are reported", async () => {
    const page = await open(STAYMAN);
    await call(page, "2♣").click();
    await hasCalled(page, "2C");
    const shared = await open(page.url().replace(`deal=${SEED}`, "deal=8"));
    for (const label of ["South's hand", "Auction"])
      await reads(shared, label).toBe(await page.getByLabel(label, { exact: true }).innerText());
    expect(await shared.getByText(/no longer fit/).count()).toBe(0);
    await shared.goto(page.url().replace("1NT", "1C"));
    await shared.getByText("The robots now bid this board differently").waitFor();
    await shared.goto(page.url().replace(/cards=[^&]*/, "cards=N+None+IMP+N:AK"));
    await shared.getByText("The cards in this address cannot be read").waitFor();
    await shared.goto(page.url().replace(/#.*/, `#topic=stayman&deal=${SEED}&mine=2C`));
    await shared.getByText("saved by its number alone").waitFor();
  });

  test("a missed board comes back with its cards, whatever its number deals by then", async () => {
    const page = await open(STAYMAN);
    const hand = await page.getByLabel("South's hand").innerText();
    await blunder(page);
    await reads(page, "Progress").toContain("0 of 1 right");
    const renumbered = (await stored(page)).replace(`"seed":${SEED}`, '"seed":8');
    await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, renumbered]);
    await page.goto(new URL("/?later#topic=random-imps", page.url()).href);
    await button(page, "Retry missed (1)").click();
    await reads(page, "South's hand").toBe(hand);
  });

  test("a bad topic or call in the address is reported above a board that can be played", async () => {
    const page = await open("/#topic=nonsense");
    for (const [address, words] of [
      ["#topic=nonsense", "no lesson on “nonsense”"],
      [`#topic=stayman&deal=${SEED}&mine=2C+1C`, "left out"],
      [`#topic=stayman&deal=${SEED}&mine=9Z`, "left out"],
    ]) {
      await page.goto(page.url().replace(/#.*/, address));
      await expect.poll(() => page.getByRole("alert").innerText()).toContain(words);
      expect(await call(page, "Pass").isEnabled()).toBe(true);
    }
  });

  test("a missed board is remembered and comes back, and a record that cannot be read is left alone", async () => {
    const page = await open("/#topic=random-imps&deal=0");
    for (let played = 1; played <= 4; played++) {
      await blunder(page);
      await reads(page, "Progress").toContain(`0 of ${played} right`);
      if (played === 2) await page.reload();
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
  });
});
