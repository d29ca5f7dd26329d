import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isThorough } from "@bidbox/testing";
import { expect, onTestFinished, test } from "vitest";
import { axeFindings, button, inAddress, inChromium, open, PHONE, reads, scrollsSideways } from "./browser.js";

const notes = {
  file: "ours.bml",
  text: "#INCLUDE openings.bml\n",
  files: { "openings.bml": "2D = 15-17 HCP, 5+ spades\n2H = the usual wombat\n" },
};
const load = (page, file) =>
  page
    .locator("[type=file]")
    .first()
    .setInputFiles({ name: "ours.json", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(file)) });
const shows = (page) => expect.poll(() => page.locator("main").innerText(), { timeout: 15_000 });
const visit = (page, fields) => page.goto(new URL(`/?again#${new URLSearchParams(fields)}`, page.url()).href);

/** A drop as the browser itself makes it, of files or folders on disk. */
const drop = async (page, files) => {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"])
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 100,
      y: 200,
      data: { items: [], files, dragOperationsMask: 1 },
    });
};
const recordsKept = (page) =>
  page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    return done((await done(indexedDB.open("bidbox"))).transaction("notes").objectStore("notes").count());
  });

inChromium("a system with notes", () => {
  test.runIf(isThorough)(
    "is loaded, changed, remembered, played, saved whole and removed, and is missed elsewhere",
    async () => {
      const file = { version: 1, extends: "sayc", notes };
      const page = await open("/#view=system");
      await load(page, { ...file, notes: "#INCLUDE lost.bml" });
      await reads(page, "Your system").toMatch(/was not loaded.*no such file/);
      await load(page, file);
      await reads(page, "Your notes").toContain("1 row is not played");
      await page.getByLabel("Start from").selectOption("modern");
      await page.getByRole("checkbox", { name: "Drury", exact: true }).uncheck();
      expect(page.url()).not.toContain("spades");
      const key = inAddress(page, "notes");

      await visit(page, { view: "analyse", text: "AKJ85.K4.A962.75", why: "1S", dealer: "S" });
      await shows(page).toMatch(/The system chooses[^]{0,10}2♦/);
      // The worker names the call that its own system makes.
      await reads(page, "Prices").toMatch(/beside 2♦/);

      await button(page, "System").click();
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").click()]);
      const saved = JSON.parse(readFileSync(await download.path(), "utf8"));
      expect(saved).toMatchObject({ extends: "modern", without: ["drury"], notes });
      await button(page, "Remove the notes").click();
      expect(inAddress(page, "notes")).toBeNull();

      const partner = await open(`/#view=practise&system=sayc&notes=${key}`);
      await shows(partner).toContain("not in this browser");
      expect(await button(partner, "7NT").count()).toBe(0);
      await button(partner, "System").click();
      await load(partner, file);
      await reads(partner, "Your notes").toContain("1 row is not played");
      expect(inAddress(partner, "notes")).toBe(key);
      await button(partner, "Practise").click();
      await button(partner, "7NT").waitFor();
    },
  );

  test("on a phone, notes are typed, kept through errors and reloads, dropped in, printed and practised", async () => {
    const page = await open("/#view=system", PHONE);
    const text = page.getByLabel("Text of the notes");
    await page.locator("summary", { hasText: "Your notes" }).press("Enter");
    await text.fill("#INCLUDE common/raises.bml\n\n");
    await text.pressSequentially("2S = 6 spdes");
    await page.reload();
    await reads(page, "Report on the notes").toMatch(/Line 1[^]*no such file/);
    expect([await text.inputValue(), await recordsKept(page)]).toEqual([
      "#INCLUDE common/raises.bml\n\n2S = 6 spdes",
      1,
    ]);
    await button(page, "Practise them").click();
    await reads(page, "Your notes").toContain("The notes are not played");

    const folder = mkdtempSync(join(tmpdir(), "bidbox-notes-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    mkdirSync(join(folder, "common"));
    writeFileSync(
      join(folder, "common/raises.bml"),
      "* Ren\u00e9's raises\r\n\r\n1M-\r\n3C = !7-9 HCP, 4+M\r\n",
      "latin1",
    );
    await drop(page, [join(folder, "common")]);
    await reads(page, "Report on the notes").toMatch(/1 of 2 played[^]*Did you mean “6 spades”/);
    await page.evaluate("document.documentElement.style.fontSize = '200%'");
    expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);
    await button(page, "Line 3").press("Enter");
    await expect.poll(() => text.evaluate((area) => area.selectionEnd - area.selectionStart)).toBe(12);
    await page.keyboard.insertText("2S = 6-10 HCP, 6!s");
    await reads(page, "Report on the notes").toContain("All 2 rows are played");

    await button(page, "Practise").click();
    await button(page, "Open the notes").click();
    await reads(page, "Report on the notes").toContain("All 2 rows are played");
    await button(page, "Print them with the card").click();
    expect(await page.locator(".printed").getAttribute("srcdoc")).toContain("René");
    await button(page, "Remove the notes").click();
    await button(page, "Undo").click();
    await reads(page, "Report on the notes").toContain("All 2 rows are played");
    await button(page, "Practise them").click();
    await button(page, "7NT").waitFor();
    expect(await page.getByLabel("Topic").inputValue()).toBe("notes");
  });
});
