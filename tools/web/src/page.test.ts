import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { button, inChromium, open, reads } from "./browser.js";

const fetchedBy = (pageOrWorker) =>
  pageOrWorker.evaluate("performance.getEntriesByType('resource').map((e) => e.name)");

/** What a host that compresses sends to a browser with a cache: each file once. */
const kilobytesOf = async (urls) => {
  const files = await Promise.all([...new Set(urls)].map(async (url) => (await fetch(url)).arrayBuffer()));
  return files.reduce((sum, file) => sum + gzipSync(file).length, 0) / 1000;
};

inChromium("the page", () => {
  test("a visitor can bid after 190 kB gzipped, and a worker grades the call after 270 kB in all", async () => {
    const page = await open("/");
    await page.getByRole("toolbar").waitFor();
    const fetched = async () => [
      page.url(),
      ...page.workers().map((worker) => worker.url()),
      ...(await Promise.all([page, ...page.workers()].map(fetchedBy))).flat(),
    ];
    const first = await fetched();
    expect(first.join()).toContain("/app.js");
    expect(await kilobytesOf(first)).toBeLessThan(190);

    await button(page.getByRole("toolbar"), "4♣").click();
    await reads(page, "Grade").toContain("4♣");
    await expect.poll(async () => (await fetched()).join()).toContain("/part-engine-jobs.js");
    expect(await kilobytesOf(await fetched())).toBeLessThan(270);
  });

  test("opened from disk, it deals and solves in its workers, and shows the views that load later", async () => {
    const page = await open(new URL("../dist/index.html#topic=stayman&deal=0&mine=7NT+P", import.meta.url).href);
    await reads(page, "Result").toMatch(/Your contract\s+7NTX? by \w+\s+\d+ tricks/);
    await button(page, "System").click();
    await reads(page, "Convention card").toContain("Stayman");
  });
});
