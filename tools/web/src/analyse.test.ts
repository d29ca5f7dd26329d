import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isThorough } from "@bidbox/testing";
import { afterAll, expect, test } from "vitest";
import { axeFindings, button, inChromium, open, PHONE, reads, scrollsSideways } from "./browser.js";

const DEAL = "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765";
const CARDS = "md|3S765H432DAKQJCT98,S432HAKQJDT98C765,SAKQJHT98D765C432,|sv|o|";
const LIN = `${CARDS}mb|1N|mb|p|mb|3N|mb|p|mb|p|mb|p|`;

const FOLDER = mkdtempSync(join(tmpdir(), "bidbox-dropped-"));
afterAll(() => rmSync(FOLDER, { recursive: true }));

const PATIENT = { timeout: 15_000 };

const game = (board, tags, auction) =>
  `[Board "${board}"]\n[Dealer "N"]\n[Vulnerable "None"]\n[Deal "${DEAL}"]${tags}\n[Auction "N"]\n${auction}\n\n`;

const analyse = (address = {}, options) => open(`/#${new URLSearchParams({ view: "analyse", ...address })}`, options);
const choose = (page, label, value) => page.getByLabel(label, { exact: true }).selectOption(value);
const enter = async (page, text, calls = "") => {
  await page.getByLabel("Paste a hand").fill(text);
  await page.getByLabel("The auction so far").fill(calls);
  await button(page, "Analyse it").click();
};
const pick = (page, name, buffer) =>
  page.getByLabel("Open a file").setInputFiles({ name, mimeType: "text/plain", buffer });
const alerts = (page) => async () => (await page.getByRole("alert").allInnerTexts()).join();
const rows = (page) => page.getByLabel("Boards", { exact: true }).getByRole("listitem").getByRole("button");
const rowTexts = (page) => async () => (await rows(page).allInnerTexts()).map((row) => row.replaceAll(/\s+/g, " "));

/** The browser's own drop, of a file on disk. */
const drop = async (page, name, text) => {
  const path = join(FOLDER, name);
  writeFileSync(path, text);
  await page.getByLabel("Paste a hand").waitFor();
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await devtools.send("Input.dispatchDragEvent", { type, x: 20, y: 20, data });
};

/** Lists the boards that a page asks its worker to grade. */
const watchGrading = () => {
  window.graded = [];
  window.Worker = class extends Worker {
    postMessage(message, transfer) {
      const { job, input } = message.argumentList[0].value;
      if (job === "review") window.graded.push(input.board.board);
      super.postMessage(message, transfer);
    }
  };
};

/** The holdings and calls that are split over lines or spill out of their places. */
const broken = (page) =>
  page.locator(".holding, .marked-auction > *, .price-chart button").evaluateAll((parts) =>
    parts
      .filter((part) => {
        const lines = part.clientHeight / Number.parseFloat(getComputedStyle(part).lineHeight);
        return part.scrollWidth > part.clientWidth + 1 || (lines > 1.9 && !part.closest(".price-chart"));
      })
      .map(({ textContent }) => textContent),
  );

inChromium("Analyse", () => {
  test("any call is explained, graded and priced beside the best, on a phone in the dark", async () => {
    const page = await analyse({ text: "AQ63.K74.K74.QT3", calls: "1NT P" }, { ...PHONE, colorScheme: "dark" });
    await choose(page, "Why not…", "Pass");
    await reads(page, "You asked about").toMatch(/Pass by South[^]*Wrong\.[^]*Loses \d+\.\d IMPs[^]*1NT by North on/);
    await reads(page, "The system chooses").toMatch(/(3NT|2♣) by South[^]*Average score \+\d{3}/);
    await reads(page, "Prices").toMatch(/As bid\s+Doubled[^]*Pass\*?(\s+−[\d.]+){3}[^]*by estimated tricks/);
    await reads(page, "You asked about").toMatch(/By estimated tricks, it loses .* failing contracts are doubled/);
    await page.getByText("Sample layouts").tap();
    const norths = await page.locator(".layouts .at-N").allInnerTexts();
    expect(norths).toEqual(Array(4).fill(expect.stringMatching(/North 1[4-8]\sHCP/)));
    await choose(page, "Scoring", "MP");
    await reads(page, "You asked about").toMatch(/Loses \d+% of a top/);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeFindings(page)).toEqual([]);
    await page.getByLabel("Prices").getByRole("button").first().press("Enter");
    expect(await page.evaluate("document.activeElement.id")).toBe("why");
  });

  test.runIf(isThorough)("a typed hand is bid for its vulnerability, seat and opponents", async () => {
    const page = await analyse();
    await enter(page, "KJT9642.4.853.72");
    await reads(page, "The system chooses").toContain("3♠ by North");
    await reads(page, "Summary").toMatch(/graded by sayc/i);
    await choose(page, "Vulnerable", "NS");
    await reads(page, "The system chooses").toContain("Pass by North");
    await choose(page, "Dealer", "E");
    await choose(page, "Your seat", "W");
    await reads(page, "Board").toContain("everyone before West is taken to pass");
    await reads(page, "The system chooses").toContain("3♠ by West");
    await enter(page, "KJT9642.4.853.72", "P 1NT");
    await button(page, "1NT by South").click();
    await reads(page, "Played").toContain("15–17");
    await choose(page, "Opponents play", "acol");
    await reads(page, "Played").toContain("12–14");
    await reads(page, "Summary").toMatch(/North–South are read and graded by acol, and East–West by sayc/i);
    await enter(page, "AQ63.K74.K74.QT3", "1NT P 2C");
    await page.getByText("Your seat is West, so this is West's hand. But North is next to call.").waitFor();
    await button(page, "Give the hand to North").press("Enter");
    await reads(page, "The system chooses").toMatch(/by North/);
    await enter(page, "KJT96.42.853.A72", "1NT P 3NT AP");
    await reads(page, "Board").toContain("taken as South's, on lead");
    await reads(page, "Ranked leads").toMatch(/Lead\s+Tricks[^]*♠J/);
  });

  test.runIf(isThorough)("a played board opens whole, and each call keeps its own grade", async () => {
    const page = await analyse({ text: LIN, step: "2" });
    await reads(page, "Summary").toMatch(
      /Contract: 3NT by North[^]*Double dummy: \d+ tricks[^]*estimated tricks[^]*North bid 1NT instead of passing: costs/,
    );
    await reads(page, "Double dummy").toMatch(/Makeable contracts[^]*North(\s+[1-7–]){5}\s+East[^]*Par: /);
    await reads(page, "Played").toMatch(/Pass by East[^]*The system's call/);
    await button(page, "1NT by North, wrong").press("Enter");
    await reads(page, "Played").toMatch(/1NT by North[^]*Wrong\.[^]*needs 15–17 HCP/);
    expect(await page.evaluate("document.activeElement.getAttribute('aria-current')")).toBe("true");
    await button(page, "Next call").click();
    await reads(page, "Played").toContain("Pass by East");
    expect(await axeFindings(page)).toEqual([]);
  });

  test("what is missing from the input is never made up in silence", async () => {
    const page = await analyse({ text: CARDS });
    await reads(page, "Board").toMatch(/has no auction[^]*was not played[^]*The system would reach/);
    expect(await page.getByLabel("Played", { exact: true }).count()).toBe(0);
    for (const text of [DEAL, DEAL.slice(2), CARDS]) {
      await enter(page, text, "2S P 4S AP");
      await reads(page, "Summary").toContain("Contract: 4♠ by North");
    }
    await enter(page, game(1, '\n[Declarer "S"]\n[Contract "2DX"]\n[Result "7"]', ""));
    await reads(page, "Summary").toMatch(
      /Recorded contract: 2♦X by South, taking 7 tricks\s+Double dummy: 7 tricks, −100[^]*would reach/,
    );
    await reads(page, "Double dummy").toContain("Par: ");
    await enter(page, LIN, "2S P 4S AP");
    await reads(page, "Board").toMatch(/the one that you typed is not used[^]*Contract: 3NT/);
    await enter(page, "", "1NT-2C");
    await reads(page, "Meanings").toMatch(/2♣ by South: .*(Stayman|major)[^]*North: usually 15–17/);
    await enter(page, "1NT P 2D");
    await reads(page, "Meanings").toContain("A transfer to hearts");
    await enter(page, '[Dealer "N"]\n[Vulnerable "None"]\n[Deal "S:AQ6.K74.KQ42.QT3 - - -"]');
    await reads(page, "The system chooses").toContain("1NT by South");
  });

  test("bad input is refused with its cause", async () => {
    const page = await analyse({ dealer: "Q", text: "AQ63.K74.K74.QT3", calls: "1NT P", why: "1C" });
    await expect.poll(alerts(page), PATIENT).toMatch(/"Q" is not a seat.*1♣ is not legal here/);
    await choose(page, "Dealer", "N");
    for (const [text, calls, cause] of [
      ["https://tinyurl.com/2abcdefg", "", /holds no cards.*LIN or PBN/],
      [DEAL.replace("N:AKQJ", "N:AKQT"), "", /North and East both hold ♠T/],
      ["https://www.bridgebase.com/tools/handviewer.html?bbo=y&myhand=M-1-2", "", /holds no cards/],
      ["AQ63.K74.K74.QT3", "AP", /Choose the seat/],
    ]) {
      await enter(page, text, calls);
      await expect.poll(alerts(page), PATIENT).toMatch(cause);
    }
    await pick(page, "<b>notes.txt", Buffer.from("no bridge here"));
    await expect.poll(alerts(page), PATIENT).toContain('"<b>notes.txt" holds no boards');
    await pick(page, "huge.pbn", Buffer.alloc(5_000_001));
    await expect.poll(alerts(page), PATIENT).toContain("at most 5 MB");
  });

  test.runIf(isThorough)("a file of too many boards says where its list stops", async () => {
    const page = await analyse();
    const games = Array.from({ length: 1001 }, (_, index) => game(index + 1, "", "AP"));
    await pick(page, "season.pbn", Buffer.from(games.join("")));
    await expect.poll(() => page.getByText("Only the first 1000 boards are listed").count(), PATIENT).toBe(1);
  });

  test("restored passes are announced, and a board that contradicts itself is in no total", async () => {
    const page = await analyse();
    const played = '\n[Declarer "E"]\n[Contract "1NT"]\n[Play "S"]\nS7 S2 SJ S8';
    const text = game(1, played, "1NT AP") + game(2, '\n[Contract "4S"]', "1NT AP");
    await pick(page, "final.pbn", Buffer.from(text));
    await reads(page, "Board").toMatch(/1 opening pass is restored[^]*1NT by East/);
    await reads(page, "Boards").toMatch(/recorded contract is 4S[^]*5 calls graded[^]*leave out 1 board /);
  });

  test("a picked file is listed, and its open board can be shared", async () => {
    const text = [
      game(1, '[Room "Open"]\n[North "Zoë <i>"]', "1NT Pass 3NT AP"),
      game(1, '[Room "Closed"]', "AP"),
      game(2, "", "2S 1S"),
    ].join("");
    const page = await analyse({}, PHONE);
    const wide = Buffer.from(`\uFEFF${text}`, "utf16le");
    for (const [place, bytes] of [
      Buffer.from(text),
      Buffer.from(text, "latin1"),
      wide,
      Buffer.from(wide).swap16(),
    ].entries()) {
      await pick(page, `${place}.pbn`, bytes);
      await reads(page, "Boards").toContain(`${place}.pbn: 3 boards`);
      await reads(page, "Board").toContain("Zoë <i>");
    }
    await reads(page, "Boards").toMatch(
      /Open room\s+3NT by North\s+North bid 1NT instead of passing: costs[^]*Closed room\s+Passed out[^]*Damaged board\s+Line \d+[^]*10 calls graded/,
    );
    await choose(page, "Why not…", "2NT");
    await rows(page).nth(1).tap();
    await reads(page, "Board").toContain("Closed room");
    await reads(page, "Position").not.toMatch(/(1NT|2NT) by North\n/);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await axeFindings(page)).toEqual([]);
    await page.goto(page.url().replace(/text=[^&]*/, "text=AQ63.K74.K74.QT3"));
    await reads(page, "Board").toContain("North 14");
    expect(await rows(page).count()).toBe(0);
  });

  test.runIf(isThorough)(
    "a dropped file of hundreds of boards is graded as it is used, and gives way to the next",
    async () => {
      const page = await analyse();
      await drop(
        page,
        "long.pbn",
        Array.from({ length: 200 }, (_, at) => game(at + 1, "", "1NT Pass 7NT AP")).join(""),
      );
      await reads(page, "Boards").toMatch(/200 boards[^]*costs/);
      await page.locator(".board-list li button").last().click();
      await reads(page, "Board").toMatch(/Board 200[^]*7NT instead of \S+ costs/);
      expect(await page.getByLabel("Boards graded").evaluate(({ value }) => value)).toBeLessThan(200);
      await drop(page, "short.pbn", game(1, "", "AP") + game(2, "", "AP"));
      await reads(page, "Boards").toMatch(/short.pbn: 2 boards[^]*8 calls graded/);
      await reads(page, "Boards").not.toContain("7NT");
    },
  );

  test("a session is stepped through by cost, and is graded again only when a grade could change", async () => {
    const page = await analyse();
    await page.addInitScript(watchGrading);
    const title = '[Event "Lesson"]\n[Board "0"]\n[Deal "N:... ... ... ..."]\n{Part one}\n\n';
    await page.route("**/engine.js", (route) =>
      route.request().resourceType() === "fetch" ? route.continue() : route.abort(),
    );
    await drop(page, "club.pbn", title + game(1, "", "AP") + game(2, "", "1NT AP") + game(3, "", "7NT AP"));
    await reads(page, "Boards").toMatch(/3 boards[^]*leave out 3 boards[^]*1 title page or diagram is left out/);
    await page.unroute("**/engine.js");
    await button(page.getByLabel("Position"), "Try again").press("Enter");
    await reads(page, "Boards").toContain("12 calls graded");
    await reads(page, "Position").toContain("Average score");

    await choose(page, "Order", "cost");
    await rows(page).first().press("Enter");
    await reads(page, "Played").toMatch(/7NT by North[^]*Loses/);
    const [cost] = /[\d.]+(?= IMPs)/.exec(await rows(page).first().innerText());
    await reads(page, "Summary").toContain(`North bid 7NT instead of passing: costs about ${cost} IMPs`);
    await reads(page, "Played").toContain(`Loses ${cost} IMPs beside Pass`);
    await reads(page, "Prices").toMatch(new RegExp(`7NT\\*\\s+−${cost}\\s`));
    await button(page, "Next board").press("Enter");
    await button(page, "Analyse it").click();
    await reads(page, "Board").toContain("Board 2");
    await reads(page, "Boards").toMatch(/club.pbn[^]*Board 3[^]*Board 2[^]*Board 1[^]*2 of 3/);

    const gradedOnReload = async () => {
      await page.reload();
      await reads(page, "Boards").toMatch(/calls graded/);
      return page.evaluate("graded");
    };
    const listed = await rowTexts(page)();
    expect(await gradedOnReload()).toEqual([]);
    expect(await rowTexts(page)()).toEqual(listed);
    await page.goBack();
    await reads(page, "Board").toContain("Board 3");
    await choose(page, "Scoring", "MP");
    await reads(page, "Boards").toMatch(/% of a top[^]*calls graded/);
    expect(await page.evaluate("graded")).toEqual([3, 1, 2]);
    await page.route("**/part-engine-jobs.js", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `${await response.text()}\n// A later build` });
    });
    expect(await gradedOnReload()).toEqual([3, 1, 2]);
  });

  test("a record's alerts are shown as written and never charged for, on a phone with large text", async () => {
    const notes = '\n[Note "1:<b>Our gadget</b>"]\n[Play "E"]\nCA C8 C5 C2';
    const page = await analyse({ text: game(1, "", `2D =1= Pass 2H Pass 2S AP${notes}`) }, PHONE);
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await reads(page, "Alerts").toBe("2♦* by North. Alerted as “<b>Our gadget</b>”.");
    await reads(page, "Played").toMatch(/Alerted as “<b>Our gadget<.b>”[^]*In the system: [^]*Not graded\./);
    await reads(page, "Position").toContain("no prices here");
    await reads(page, "Summary").toMatch(/0 wrong\. \d calls not graded/);
    await button(page, "2♥ by South, not graded").waitFor();
    await page.getByText("East's opening lead").press("Enter");
    await reads(page, "Ranked leads").toMatch(/♣[AKQJ].*\(led\)/);
    expect(await axeFindings(page)).toEqual([]);
    expect([await broken(page), await scrollsSideways(page)]).toEqual([[], false]);

    await enter(page, "N:AKQJT98765.2.2.2 - - -", "1NT P P P");
    await reads(page, "Played").toMatch(/usually 15–17 HCP[^]*This hand is an exception, with 10 HCP[^]*Wrong/);
    await reads(page, "Prices").toContain("As bid");
    await choose(page, "Your seat", "N");
    await enter(page, LIN);
    await page.getByText("Your seat is North, so only North's calls are marked.").waitFor();
    await button(page, "Grade every seat").tap();
    await reads(page, "Summary").toContain("6 calls graded");
    await reads(page, "Prices").toContain("As bid");
    expect([await broken(page), await scrollsSideways(page)]).toEqual([[], false]);
  });

  test.runIf(isThorough)(
    "the browser keeps only the latest files, and one that is damaged there gives way to its open board",
    async () => {
      const page = await analyse();
      const stored = (change) =>
        page.evaluate(async (version) => {
          const done = (request) =>
            new Promise((settle) => request.addEventListener("success", () => settle(request.result)));
          const items = (await done(indexedDB.open("bidbox-files")))
            .transaction("items", "readwrite")
            .objectStore("items");
          const keys = (await done(items.getAllKeys())).filter(Array.isArray);
          const files = await Promise.all(keys.map((key) => done(items.get(key))));
          if (version) await Promise.all(keys.map((key, at) => done(items.put({ ...files[at], version }, key))));
          return files.map(({ item }) => item.name).toSorted();
        }, change);
      const padding = `%${"x".repeat(99_999)}\n`.repeat(40);
      for (const name of ["a", "b", "c", "d"]) {
        await drop(page, name, `${game(7, "", "")}${game(8, "", "")}${padding}`);
        await reads(page, "Boards").toContain(`${name}: 2 boards`);
      }
      await expect.poll(() => stored(), PATIENT).toEqual(["b", "c", "d"]);
      await stored(2);
      await page.reload();
      await reads(page, "Board").toContain("Board 7");
      expect(await rows(page).count()).toBe(0);
    },
  );

  test("an address holds the open board alone, and other views' addresses hold none of it", async () => {
    const session =
      game(1, '[North "Alice"]', "AP") +
      game(2, '[North "Bruno"]\n[Event "Private"]', '1NT =1= AP\n[Note "1:10-12"]\n{Private}');
    const page = await analyse();
    for (const give of [() => enter(page, session), () => pick(page, "Private.pbn", Buffer.from(session))]) {
      await give();
      await reads(page, "Board").toContain("Alice");
      expect(page.url()).not.toMatch(/Bruno|Private/);
      await rows(page).nth(1).click();
      await reads(page, "Board").toContain("Bruno");
      expect(page.url()).not.toMatch(/Alice|Private/);
    }
    const shared = await open(page.url());
    await reads(shared, "Board").toMatch(/Board 2[^]*Bruno[^]*1NT by North/);
    await reads(shared, "Alerts").toBe("1NT* by North. Alerted as “10-12”.");
    await reads(shared, "Played").toMatch(/usually 10–12 HCP[^]*the hand fits that/);
    for (const view of ["Practise", "System"]) {
      await button(page, view).click();
      expect(page.url()).not.toMatch(/Bruno|Private|text=|file=|board=/);
    }
    await button(page, "Analyse").click();
    await reads(page, "Boards").toContain("Private.pbn: 2 boards");
    await reads(page, "Board").toContain("Bruno");
    expect(page.url()).not.toMatch(/cards=|topic=/);
    for (let steps = 0; steps < 4; steps++) await page.goBack();
    await reads(page, "Board").toContain("Alice");
    await shared.goto(shared.url().replace("view=analyse", "view=practise"));
    await expect.poll(() => shared.url()).not.toContain("Bruno");
  });

  test.runIf(isThorough)("with transfers switched off, 2♦ changes meaning", async () => {
    const page = await analyse({ text: "KQ3.AJ4.96.AQ853", calls: "1NT P 2D P" });
    await button(page, "2♦ by South").click();
    await reads(page, "Played").toContain("A transfer to hearts");
    await button(page, "System").click();
    await page.getByRole("checkbox", { name: "Jacoby transfers" }).uncheck();
    await button(page, "Analyse").click();
    await reads(page, "Played").toMatch(/6\+ diamonds[^]*sign-off/);
  });
});
