import { readFileSync } from "node:fs";
import { decodeSystem } from "@bidbox/systems";
import { isThorough } from "@bidbox/testing";
import { expect, test } from "vitest";
import { axeFindings, button, inAddress, inChromium, open, PHONE, reads, scrollsSideways } from "./browser.js";

const box = (page, name) => page.getByRole("checkbox", { name, exact: true });
const load = (page, text, name = "ours.json") =>
  page.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const saved = async (page, label) => {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  return readFileSync(await download.path(), "utf8");
};
const record = (page) => page.evaluate("localStorage.getItem('bidbox.system')");
const shelf = async (page) =>
  Object.fromEntries(JSON.parse(await record(page)).systems.map(({ address }) => [address.name, address]));
const FIRST = readFileSync(new URL("../../cli/samples/version-1/remembered-system.json", import.meta.url), "utf8");
const returning = (value, address = "/#view=system") =>
  open(address).then(async (page) => {
    await page.evaluate((text) => localStorage.setItem("bidbox.system", text), value);
    await page.reload();
    return page;
  });

inChromium("the System view", () => {
  test.runIf(isThorough)("on a phone, unticking Stayman keeps the switches and offers to drop Smolen", async () => {
    const page = await open("/#view=system&system=modern&off=drury", { ...PHONE, colorScheme: "dark" });
    await reads(page, "Conventions").toContain("Takes over from Blackwood, as with 4NT");
    await box(page, "Stayman").tap();
    expect(await page.getByRole("alert").innerText()).toContain("Smolen needs Stayman");
    expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);
    await button(page, "Drop Smolen").tap();
    await page.getByRole("alert").waitFor({ state: "detached" });
    for (const name of ["Stayman", "Smolen", "Drury"]) expect(await box(page, name).isChecked()).toBe(false);
    await box(page, "Smolen").press("Space");
    await button(page, "Play Stayman").waitFor();
    for (const key of ["Tab", "Enter"]) await page.keyboard.press(key);
    await page.getByRole("alert").waitFor({ state: "detached" });
    expect(await page.evaluate("[document.activeElement.name, document.activeElement.checked]")).toEqual([
      "smolen",
      false,
    ]);
    await box(page, "Jacoby transfers").press("Space");
    await reads(page, "Conventions").toContain("Stands aside without Jacoby transfers");

    await page.evaluate("document.documentElement.style.fontSize = '200%'");
    await page.getByLabel("Find a convention").fill("landy");
    expect(await box(page, "Drury").count()).toBe(0);
    const defences = page.getByRole("group", { name: "The defence to 1NT" });
    await defences.getByRole("radio", { name: "Cappelletti" }).press("ArrowDown");
    await reads(page, "Changes").toContain("Added DONT, in place of Cappelletti");
    await defences.getByRole("radio", { name: "None" }).tap();
    await page.getByRole("radio", { name: "Multi-Landy" }).tap();
    expect(await defences.getByRole("radio", { name: "Landy", exact: true }).isChecked()).toBe(true);
    await box(page, "Use experience on close calls").tap();
    expect(inAddress(page, "off")).toContain("experience");
    expect([await axeFindings(page), await scrollsSideways(page)]).toEqual([[], false]);
  });

  test.runIf(isThorough)(
    "a notrump range is saved, printed and remembered, but an address's own system wins",
    async () => {
      const page = await open("/#view=system");
      const from = page.getByLabel("Opening bids: Notrump range, from");
      await from.selectOption("20");
      await reads(page, "Options").toContain("overlaps the 2NT opening (20–21");
      await from.selectOption("14");
      await page.getByLabel("Opening bids: Notrump range, to").selectOption("17");
      expect(await axeFindings(page)).toEqual([]);
      expect(decodeSystem(JSON.parse(await saved(page, "Save to a file"))).right.changes).toEqual(
        expect.arrayContaining(["openings.notrumpRange = 14–17", "opener-rebids.notrumpRebid = 12–13"]),
      );
      await button(page, "Print the card").click();
      expect(await page.locator(".printed").getAttribute("srcdoc")).toContain("14–17");
      const printed = page.frameLocator(".printed").locator("style");
      expect(await printed.evaluate(({ sheet }) => sheet.cssRules.length)).toBeGreaterThan(0);
      await page.goto(new URL("/?again#view=system", page.url()).href);
      expect(await from.inputValue()).toBe("14");
      await page.goto(new URL("/#view=system&system=sayc", page.url()).href);
      expect(await from.inputValue()).toBe("15");
    },
  );

  test("a system survives another preset, a clash, a bookmark, a second tab and its own deletion", async () => {
    const page = await returning(FIRST);
    const tuesday = { ...JSON.parse(FIRST).address, notes: "" };
    for (const preset of ["modern", "sayc"]) await page.getByLabel("Start from").selectOption(preset);
    expect(await shelf(page)).toEqual({ "Tuesday pairs": tuesday });

    await box(page, "Soloway jump shifts").check();
    await page.getByRole("radio", { name: "Minorwood" }).check();
    await page.reload();
    const clash = await saved(page, "Save to a file");
    expect(JSON.parse(clash)).toMatchObject({ with: ["drury", "soloway-jump-shifts", "minorwood", "roman-key-card"] });
    expect(await button(page, "Print the card").isDisabled()).toBe(true);
    await button(page, "Undo the last change").click();
    await button(page, "Undo").press("Enter");
    expect(await shelf(page)).toEqual({ "Tuesday pairs": tuesday });
    await load(page, clash);
    await button(page, "Drop Minorwood").click();
    expect((await shelf(page))["Tuesday pairs 2"].on).toBe("drury soloway-jump-shifts roman-key-card");

    const other = await page.context().newPage();
    await other.goto(new URL("/#view=system&system=acol", page.url()).href);
    await reads(other, "Your system").toContain("differs from those you saved");
    expect(await axeFindings(other)).toEqual([]);
    await box(other, "Ogust").check();
    await button(page, "Copy").click();
    await page.getByLabel("Name", { exact: true }).fill("Teams");
    await page.keyboard.press("Enter");
    await page.getByRole("combobox", { name: /^Open\b(?!ing)/ }).selectOption({ label: "Tuesday pairs" });
    await button(page, "Delete").click();
    expect(Object.keys(await shelf(page)).toSorted()).toEqual(["", "Teams", "Tuesday pairs 2"]);
    await page.reload();
    await button(page, "Undo").click();
    await box(page, "Gerber").check();
    await page.goBack();
    await box(page, "Ogust").check();
    expect(await shelf(page)).toMatchObject({
      "": { system: "acol", on: "ogust" },
      "Tuesday pairs": { ...tuesday, off: "" },
      "Tuesday pairs 3": { on: "drury ogust", off: "gerber" },
    });
  });

  test("storage that is newer, damaged or full is reported, and is never written over", async () => {
    const newer = '{"version":3,"systems":"of tomorrow"}';
    const page = await returning(newer);
    await box(page, "Drury").check();
    await reads(page, "Changes").toContain("saved by a newer bidbox");
    expect(await record(page)).toBe(newer);

    const damaged = FIRST.slice(0, -9);
    await page.evaluate((text) => localStorage.setItem("bidbox.system", text), damaged);
    await page.reload();
    await reads(page, "Changes").toContain("is damaged");
    await page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2)
        try {
          localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
        } catch {}
    });
    await box(page, "Ogust").check();
    await reads(page, "Changes").toContain("Not saved");
    expect([await record(page), await axeFindings(page)]).toEqual([damaged, []]);
    await page.evaluate("localStorage.removeItem('filler')");
    await box(page, "Gerber").uncheck();
    expect(await shelf(page)).toMatchObject({ "": { on: "drury ogust", off: "gerber" } });
    expect(await page.evaluate("localStorage.getItem('bidbox.system.damaged')")).toContain(damaged);
  });

  test("system files and BBA cards are loaded beside the others, and a bad one changes nothing", async () => {
    const page = await open("/#view=system&system=zzz");
    expect(await page.getByRole("alert").innerText()).not.toContain("classic");
    await load(page, '\uFEFF// Ours\n{"version":1,"name":"<b>Us","extends":"acol","with":["drury","look-ahead",],}');
    await reads(page, "Your system").toContain("Loaded ours.json, without its look-ahead");
    await load(page, '{"version":1,"extends":"sayc","with":["zzz"]}');
    await reads(page, "Your system").toContain('was not loaded. There is no convention "zzz".');
    await load(page, '{"version":1\n"extends":"sayc"}');
    await reads(page, "Your system").toContain("Line 2 is not JSON: comma expected.");
    expect(await page.getByPlaceholder("card").inputValue()).toBe("<b>Us");

    await load(page, Buffer.from("\uFEFFSystem type = 1\r\nTexas = 1\r\nWombat = 1\r\n", "utf16le"), "club.bbsa");
    await reads(page, "Your system").toMatch(/Loaded club.bbsa[^]*not known as switches of BBA: Wombat/);
    expect(await shelf(page)).toMatchObject({ "<b>Us": { on: "drury" }, club: { system: "sayc", on: "texas" } });
    await page.getByLabel("Opening bids: Notrump range, from").selectOption("16");
    expect(await saved(page, "Save as a BBA card")).toContain("Texas = 1");
    await reads(page, "Your system").toMatch(/cannot hold: .*Opening bids: Notrump range \(16–17\)/);
  });
});
