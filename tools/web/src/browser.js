// For tests: the built page, served by `bidbox serve`, in a real browser.
import { CHROMIUM, canRunChromium, canRunFirefox, FIREFOX, startServer } from "@bidbox/testing";
import axe from "axe-core";
import { chromium, firefox } from "playwright-core";
import { afterAll, afterEach, beforeAll, describe, expect } from "vitest";

export const PHONE = { hasTouch: true, viewport: { width: 360, height: 640 } };

let server;
let browser;
let timeout;

const inBrowser = (browserName, canRun, patience, launch) => (name, tests) =>
  describe.runIf(canRun)(`${name}, in ${browserName}`, () => {
    beforeAll(async () => {
      timeout = patience;
      server = await startServer();
      browser = await launch();
    }, 120_000);
    afterEach(() => Promise.all(browser.contexts().map((context) => context.close())), 60_000);
    afterAll(async () => {
      server?.stop();
      await browser?.close();
    }, 60_000);
    tests();
  });

/** Each is a `describe` whose tests share one browser and one server, and may call `open`. */
export const inChromium = inBrowser("Chromium", canRunChromium, 15_000, () => chromium.launch(CHROMIUM));
export const inFirefox = inBrowser("Firefox", canRunFirefox, 45_000, () => firefox.launch(FIREFOX));

/** Opens an address as a new visitor. The options are those of Playwright's `newContext`. */
export const open = async (address, options = {}) => {
  const page = await (await browser.newContext(options)).newPage();
  page.setDefaultTimeout(timeout);
  await page.goto(new URL(address, server.url).href);
  return page;
};

export const inAddress = (page, key) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get(key);

export const button = (within, name) => within.getByRole("button", { name, exact: true });

/** Expects something, sooner or later, of the text of the part with this label. */
export const reads = (page, label) =>
  expect.poll(() => page.getByLabel(label, { exact: true }).innerText(), { timeout });

export const scrollsSideways = (page) =>
  page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth");

/** Everything that axe-core finds wrong, however minor. */
export const axeFindings = async (page) => {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
};
