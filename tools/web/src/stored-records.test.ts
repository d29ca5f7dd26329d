import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { button, inAddress, inChromium, open, reads } from "./browser.js";

const sample = (name) => readFileSync(new URL(`../../cli/samples/version-1/${name}.json`, import.meta.url), "utf8");

const returning = async (key, text, view) => {
  const page = await open("/");
  await page.evaluate((item) => localStorage.setItem(...item), [key, text]);
  await page.goto(new URL(`/?again#view=${view}`, page.url()).href);
  return page;
};

inChromium("what version 1 left in the browser", () => {
  test("progress keeps every count and missed board, and a retried one gains its cards", async () => {
    const page = await returning("bidbox-progress", sample("progress"), "practise");
    await reads(page, "Progress").toMatch(/2 of 5 right[^]*missed \(3\)[^]*0 of 2 right[^]*missed \(2\)/);
    await button(page, "Retry missed (2)").click();
    await page.getByText("saved by its number alone").waitFor();
    await button(page, "7NT").click();
    const stored = async () => JSON.parse(await page.evaluate("localStorage.getItem('bidbox-progress')"));
    const { topics, missed } = JSON.parse(sample("progress"));
    await expect.poll(stored, { timeout: 15_000 }).toMatchObject({
      version: 2,
      topics,
      missed: [...missed.slice(1), { ...missed[0], due: 10, cards: inAddress(page, "cards") }],
    });
  });

  test("the remembered system keeps its name, conventions and options", async () => {
    const page = await returning("bidbox.system", sample("remembered-system"), "system");
    const isPlayed = (name) => page.getByRole("checkbox", { name, exact: true }).isChecked();
    expect([await isPlayed("Drury"), await isPlayed("Gerber")]).toEqual([true, false]);
    expect(await page.getByLabel("Opening bids: Notrump range, from").inputValue()).toBe("14");
    expect(await page.getByPlaceholder("card").inputValue()).toBe("Tuesday pairs");
  });
});
