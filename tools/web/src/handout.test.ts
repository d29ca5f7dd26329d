import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { axeFindings, button, inChromium, open, PHONE, scrollsSideways } from "./browser.js";

const dealFour = async (page) => {
  await page.getByText("Handouts for a class").press("Enter");
  const panel = page.getByRole("group", { name: "Handout", exact: true });
  await panel.getByLabel("Boards").selectOption("4");
  await button(panel, "Deal a handout").press("Enter");
  await button(panel, "Print 4 boards").waitFor({ timeout: 60_000 });
  return panel;
};

const saved = async (page) => {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Save the handout").press("Enter")]);
  return { name: file.suggestedFilename(), html: readFileSync(await file.path(), "utf8") };
};

inChromium("handouts", () => {
  test("one is dealt, printed and saved on a phone, and is withdrawn when a choice changes", async () => {
    const page = await open("/#view=practise&topic=jacoby", PHONE);
    const panel = await dealFour(page);
    const frame = await (await page.getByTitle("The handout to print").elementHandle()).contentFrame();
    await frame.locator(".key").waitFor({ state: "attached" });
    await frame.evaluate(
      "window.print = () => { window.printed = getComputedStyle(document.querySelector('.key')).breakBefore }; 0",
    );
    await button(panel, "Print 4 boards").press("Enter");
    expect(await frame.evaluate("window.printed")).toBe("page");
    const { name, html } = await saved(page);
    expect(name).toBe("jacoby-sayc.html");
    expect(html).toMatch(/Jacoby transfers[^]*System: [^]*You are South[^]*Board 4\.[^]*Answer key/);
    expect(await axeFindings(page)).toEqual([]);
    await page.evaluate("document.documentElement.style.fontSize = '200%'");
    expect(await scrollsSideways(page)).toBe(false);

    await panel.getByLabel("Hands on show").selectOption("All four");
    await button(panel, "Print 4 boards").waitFor({ state: "detached" });
    await button(panel, "Deal a handout").click();
    expect((await saved(page)).html).toContain("How should each board be bid?");
  });

  test("one is dealt and saved by a page opened from disk", async () => {
    const page = await open(new URL("../dist/index.html#view=practise&topic=gerber", import.meta.url).href);
    await dealFour(page);
    expect((await saved(page)).html).toMatch(/Gerber[^]*Answer key/);
  });
});
