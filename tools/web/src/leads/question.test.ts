import { expect, test } from "vitest";
import { axeFindings, button, inChromium, open, PHONE, reads, scrollsSideways } from "../browser.js";

/** North is in 3NT after Stayman, and East has five spades to cash. */
const CARDS = "W None IMP N:843.A93.KQ72.AK5 AKQJ2.72.983.T83 97.KQ85.AJ64.Q72 T65.JT64.T5.J964";

/** Keeps all that a screen reader would be told of the lead. */
const listen = (region) => {
  window.told = [];
  for (const status of region.querySelectorAll("[role=status], [aria-live]"))
    new MutationObserver(() => window.told.push(status.textContent)).observe(status, {
      subtree: true,
      childList: true,
      characterData: true,
    });
};

inChromium("the opening-lead question", () => {
  test("is answered by keyboard on a phone with large text, judged quietly, and its solving stops on leaving", async () => {
    const page = await open(`/#${new URLSearchParams({ cards: CARDS, as: "E", mine: "P P P" })}`, PHONE);
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    const question = page.getByLabel("Opening lead", { exact: true });
    await question.getByRole("radio", { name: "A of spades" }).press("Space");
    for (let step = 0; step < 5; step++) await page.keyboard.press("ArrowRight");
    await button(question, "Lead ♥7").waitFor();
    expect(await scrollsSideways(page)).toBe(false);
    await question.evaluate(listen);
    await page.keyboard.press("Enter");
    expect(await page.evaluate("document.activeElement.textContent")).toBe("You lead ♥7 against 3NT by North.");

    await question.getByText("Double dummy on 40 layouts").waitFor({ timeout: 90_000 });
    await reads(page, "Opening lead").toMatch(
      /♠A is a better lead[^]*That costs \d tricks and 1\d IMPs: after any spade it goes 1 down/,
    );
    await reads(page, "Result").toContain("Par: 4♥ by North or South; +420");
    expect(await question.getByRole("rowheader").first().innerText()).toMatch(/^♠A or K, Q, J/);
    expect((await page.evaluate("told")).length).toBeLessThanOrEqual(3);
    expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);

    await button(question, "Solve 40 more layouts").press("Enter");
    await question.getByText(/on \d+ of 80 layouts/).waitFor();
    expect(page.workers()).toHaveLength(2);
    await button(page, "System").click();
    await expect.poll(() => page.workers().length).toBe(1);
  });
});
