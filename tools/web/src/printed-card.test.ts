import { formatCardHtml } from "@bidbox/coach";
import { CHROMIUM, canRunChromium, presets } from "@bidbox/testing";
import { chromium } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";

describe.runIf(canRunChromium)("printed by Chromium", () => {
  let browser;
  let page;
  beforeAll(async () => {
    browser = await chromium.launch(CHROMIUM);
    page = await browser.newPage();
  }, 60_000);
  afterAll(() => browser?.close());

  test.each(presets())("the card of $name takes two pages, with room to spare", { timeout: 30_000 }, async (system) => {
    await page.setContent(formatCardHtml(system));
    // Letter is shorter than A4, and A4 narrower. This sheet is smaller than both, since browsers set type differently.
    expect(
      (await page.pdf({ width: "210mm", height: "270mm" })).toString("latin1").match(/\/Type \/Page\b/g).length,
    ).toBeLessThanOrEqual(2);
  });
});
