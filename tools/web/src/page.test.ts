import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { inChromium, open, reads } from "./chromium.js";

inChromium("the page", () => {
  test("all that the first load fetches, engine included, is under 180 kB gzipped", async () => {
    const page = await open("/");
    await page.getByRole("toolbar").waitFor();
    const urls = await page.evaluate("[location.href, ...performance.getEntriesByType('resource').map((e) => e.name)]");
    expect(urls.join()).toContain("/app.js");
    const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(180_000);
  });

  test("opened from disk, it still shows the views that load later", async () => {
    const page = await open(new URL("../dist/index.html#view=system", import.meta.url).href);
    await reads(page, "Convention card").toContain("Stayman");
  });
});
