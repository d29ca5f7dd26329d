import { expect, test } from "vitest";
import { button, inChromium, open, PHONE, reads, scrollsSideways, seriousFindings } from "./chromium.js";

const DEAL = "N:AKQJ.T98.765.432 T98.765.432.AKQJ 765.432.AKQJ.T98 432.AKQJ.T98.765";
const CARDS = "md|3S765H432DAKQJCT98,S432HAKQJDT98C765,SAKQJHT98D765C432,|sv|o|";
const LIN = `${CARDS}mb|1N|mb|p|mb|3N|mb|p|mb|p|mb|p|`;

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
const rows = (page) => page.getByLabel("Boards", { exact: true }).getByRole("button");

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
    expect(await seriousFindings(page)).toEqual([]);
    await page.getByLabel("Prices").getByRole("button").first().press("Enter");
    expect(await page.evaluate("document.activeElement.id")).toBe("why");
  });

  test("a typed hand is bid for its vulnerability, seat and opponents", async () => {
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
  });

  test("a played board opens whole, and each call keeps its own grade", async () => {
    const page = await analyse({ text: LIN, step: "2" });
    await reads(page, "Summary").toMatch(
      /Contract: 3NT by North[^]*Double dummy: \d+ tricks[^]*estimated tricks[^]*North's 1NT, not Pass: costs/,
    );
    await reads(page, "Summary").toMatch(/Makeable contracts[^]*North(\s+[1-7–]){5}\s+East[^]*Par: /);
    await reads(page, "Played").toMatch(/Pass by East[^]*The system's call/);
    await button(page, "1NT by North, wrong").press("Enter");
    await reads(page, "Played").toMatch(/1NT by North[^]*Wrong\.[^]*needs 15–17 HCP/);
    expect(await page.evaluate("document.activeElement.getAttribute('aria-current')")).toBe("true");
    await button(page, "Next call").click();
    await reads(page, "Played").toContain("Pass by East");
    expect(await seriousFindings(page)).toEqual([]);
  });

  test("what is missing from the input is never made up in silence", async () => {
    const page = await analyse({ text: CARDS });
    await reads(page, "Board").toMatch(/has no auction[^]*was not played[^]*The system would reach/);
    expect(await page.getByLabel("Played", { exact: true }).count()).toBe(0);
    for (const text of [DEAL, DEAL.slice(2), CARDS]) {
      await enter(page, text, "2S P 4S AP");
      await reads(page, "Summary").toContain("Contract: 4♠ by North");
    }
    await enter(page, LIN, "2S P 4S AP");
    await reads(page, "Board").toMatch(/the one that you typed is not used[^]*Contract: 3NT/);
    await enter(page, "", "1NT-2C");
    await reads(page, "Meanings").toMatch(/2♣ by South: .*(Stayman|major)[^]*North: 15–17/);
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
      ["AQ63.K74.K74.QT3", "1NT AP", /Choose the seat/],
    ]) {
      await enter(page, text, calls);
      await expect.poll(alerts(page), PATIENT).toMatch(cause);
    }
    await pick(page, "<b>notes.txt", Buffer.from("no bridge here"));
    await expect.poll(alerts(page), PATIENT).toContain('"<b>notes.txt" holds no boards');
    await pick(page, "huge.pbn", Buffer.alloc(5_000_001));
    await expect.poll(alerts(page), PATIENT).toContain("at most 5 MB");
  });

  test("a file of too many boards says where its list stops", async () => {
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
      /Open room\s+3NT by North\s+North's 1NT, not Pass: costs[^]*Closed room\s+Passed out[^]*Damaged board\s+Line \d+[^]*10 calls graded/,
    );
    await choose(page, "Why not…", "2NT");
    await rows(page).nth(1).tap();
    await reads(page, "Board").toContain("Closed room");
    await reads(page, "Position").not.toMatch(/(1NT|2NT) by North\n/);
    expect(await scrollsSideways(page)).toBe(false);
    expect(await seriousFindings(page)).toEqual([]);
    await page.reload();
    await reads(page, "Board").toMatch(/Closed room[^]*Passed out/);
  });

  test("a dropped file of hundreds of boards is graded as it is used, and gives way to the next", async () => {
    const page = await analyse();
    await page.getByLabel("Paste a hand").waitFor();
    const drop = async (name, text) => {
      const dataTransfer = await page.evaluateHandle(
        (file) => {
          const transfer = new DataTransfer();
          transfer.items.add(new File([file.text], file.name));
          return transfer;
        },
        { name, text },
      );
      await page.dispatchEvent("h1", "drop", { dataTransfer });
    };
    await drop("long.pbn", Array.from({ length: 200 }, (_, at) => game(at + 1, "", "1NT Pass 7NT AP")).join(""));
    await reads(page, "Boards").toMatch(/200 boards[^]*costs/);
    await page.locator(".board-list li button").last().click();
    await reads(page, "Board").toMatch(/Board 200[^]*7NT, not \S+ costs/);
    expect(await page.getByLabel("Boards graded").evaluate(({ value }) => value)).toBeLessThan(200);
    await drop("short.pbn", game(1, "", "AP") + game(2, "", "AP"));
    await reads(page, "Boards").toMatch(/short.pbn: 2 boards[^]*8 calls graded/);
    await reads(page, "Boards").not.toContain("7NT");
  });

  test("an address holds the open board alone, and other views' addresses hold none of it", async () => {
    const session =
      game(1, '[North "Alice"]', "AP") +
      game(2, '[North "Bruno"]\n[Event "Private"]', '1NT =1= AP\n[Note "1:Private"]\n{Private}');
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

  test("with transfers switched off, 2♦ changes meaning", async () => {
    const page = await analyse({ text: "KQ3.AJ4.96.AQ853", calls: "1NT P 2D P" });
    await button(page, "2♦ by South").click();
    await reads(page, "Played").toContain("A transfer to hearts");
    await button(page, "System").click();
    await page.getByRole("checkbox", { name: "Jacoby transfers" }).uncheck();
    await button(page, "Analyse").click();
    await reads(page, "Played").toMatch(/6\+ diamonds[^]*sign-off/);
  });
});
