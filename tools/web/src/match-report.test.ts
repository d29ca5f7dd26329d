import { formatReportHtml, libraryBoards, playMatch, reportOn } from "@bidbox/arena";
import { classic, must, sayc } from "@bidbox/testing";
import { expect, test } from "vitest";
import { axeFindings, inChromium, open, PHONE, scrollsSideways } from "./browser.js";

inChromium("the match report", () => {
  test("fits a phone, and axe-core finds nothing in either scheme", async () => {
    const boards = Array.from({ length: 20 }, (_, index) => must(libraryBoards({ boards: 20 }))(index));
    const { results } = await playMatch({ a: sayc, b: classic }, boards);
    const page = await open("about:blank", PHONE);
    await page.setContent(formatReportHtml(reportOn(`exec:${"long/".repeat(20)}`, "classic", results)));
    expect(await scrollsSideways(page)).toBe(false);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect(await axeFindings(page)).toEqual([]);
    }
  });
});
