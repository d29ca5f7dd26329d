import { formatCardHtml } from "@bidbox/coach";
import { isThorough, presets } from "@bidbox/testing";
import { PDFDocument } from "pdf-lib";
import { expect, test } from "vitest";
import { button, inAddress, inFirefox, open, reads } from "./browser.js";

const DEAL = "N:K84.A93.KQ72.A65 QT52.J72.A95.T83 A7.KQ85.J643.Q72 J963.T64.T8.KJ94";
const game = (board, auction) =>
  `[Board "${board}"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "${DEAL}"]\n[Auction "N"]\n${auction}\n\n`;

/** Letter holds less than A4. Playwright gives Firefox a number of inches, which it takes for centimetres. */
const LETTER = { width: "21.59in", height: "27.94in" };

const LONGEST_CARDS = ["precision", "two-over-one"];

const call = (page, name) => button(page.getByRole("toolbar"), name);

// One file, since starting Firefox costs more than most of these journeys.
inFirefox("the main journeys", () => {
  test("a board is dealt, bid to its result and counted once, reload or not", async () => {
    const page = await open("/#topic=stayman&deal=0");
    await call(page, "2♣").hover();
    await reads(page, "Meaning").toMatch(/2♣ by South[^]*Stayman/);
    await call(page, "2♣").click();
    await expect.poll(() => inAddress(page, "mine")).toBe("2C");
    await call(page, "7NT").press("Enter");
    // A defender with an ace doubles.
    await call(page, "Pass").press("Enter");
    const isFinished = async () => {
      await reads(page, "Result").toMatch(/^1 mistake[^]*Your contract\s+7NTX by \w+\s+\d+ tricks[^]*you lose/);
      await reads(page, "Progress").toContain("Stayman: 0 of 1 right");
    };
    await isFinished();
    await page.reload();
    await isFinished();
  });

  test("a file is picked, graded and solved, and is still open after a reload", async () => {
    const page = await open("/#view=analyse");
    const buffer = Buffer.from(game(1, "1NT Pass 3NT AP") + game(2, "1NT Pass 7NT AP"));
    await page.getByLabel("Open a file").setInputFiles({ name: "club.pbn", mimeType: "text/plain", buffer });
    await reads(page, "Boards").toMatch(/club.pbn[^]*12 calls graded/);
    await button(page, "Next board").click();
    await reads(page, "Summary").toMatch(/7NT by North[^]*Double dummy: \d+ tricks[^]*costs about [\d.]+ IMPs/);
    await page.reload();
    await reads(page, "Boards").toMatch(/club.pbn[^]*12 calls graded/);
    await reads(page, "Board").toContain("Board 2");
  });

  test.runIf(isThorough)(
    "a system is changed and given notes, which are kept through a reload and played",
    async () => {
      const page = await open("/#view=system");
      const gerber = page.getByRole("checkbox", { name: "Gerber", exact: true });
      await gerber.uncheck();
      await page.getByText("Write, paste or load").click();
      await page.getByLabel("Text of the notes").fill("2D = 15-17 HCP, 5+ spades\n2H = the usual wombat\n");
      await reads(page, "Report on the notes").toContain("1 of 2 played");
      await button(page, "Play these notes").click();
      await expect.poll(() => inAddress(page, "notes")).not.toBeNull();
      await page.reload();
      await reads(page, "Your notes").toContain("1 row is not played");
      expect(await gerber.isChecked()).toBe(false);
      await button(page, "Analyse").click();
      await page.getByLabel("Paste a hand").fill("AKJ85.K4.A962.75");
      await button(page, "Analyse it").click();
      await reads(page, "The system chooses").toContain("2♦ by North");
    },
  );

  test("a card prints on at most two pages", async () => {
    const page = await open("about:blank");
    for (const system of presets().filter(({ name }) => isThorough || LONGEST_CARDS.includes(name))) {
      await page.setContent(formatCardHtml(system));
      const printed = await PDFDocument.load(await page.pdf(LETTER));
      expect(printed.getPage(0).getSize()).toEqual({ width: 612, height: 792 });
      expect.soft(printed.getPageCount(), system.name).toBeLessThanOrEqual(2);
    }
  });
});
