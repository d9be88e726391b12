import { readFile } from "node:fs/promises";
import { describe, expect, test } from "vitest";
import type { Rig } from "../../tools/preview/rig.js";
import { sortRows } from "../../tools/preview/spreadsheet/rearranging.js";
import { cellUnder, rowOf } from "../sheets/add-in/support.js";
import { gate, useBrowser, type Sidebar } from "./browser.js";
import { BOOK_GAMES } from "../support/rosters.js";

const open = useBrowser();
const party = (rig: Rig) => rig.choose("New party tab > HiBRiD");

async function withSampleLoaded(prepare = party) {
  const sidebar = await open(prepare);
  await sidebar.click("Load selected row");
  return sidebar;
}

/** Every control has a name, and nothing is wider than the sidebar. */
async function expectTidy({ page }: Sidebar) {
  const outline = await page.locator("body").ariaSnapshot();
  expect(outline.match(/- (textbox|combobox|button|checkbox|searchbox)(:| \[|$).*/gm)).toBeNull();
  expect(
    await page.evaluate(
      "[...document.querySelectorAll('html, .scroll')].some((e) => e.scrollWidth > e.clientWidth)",
    ),
  ).toBe(false);
}

test.each(BOOK_GAMES)("$title: from an empty spreadsheet, through every panel", async (game) => {
  const sidebar = await open((rig) => (rig.book.hasDecimalComma = true));
  const { page, rig, book } = sidebar;
  await sidebar.field("Game").selectOption(game.id);
  await sidebar.click("New party tab");
  await sidebar.click("Load selected row");
  expect(await sidebar.field("Name").inputValue()).toBe(game.sample.name);
  expect(await page.locator(".field").count()).toBe(game.fields.length);
  await expectTidy(sidebar);

  await sidebar.field("Name").fill("Renamed");
  await sidebar.click("Save to row 2");
  expect(rowOf(rig, 2)).toMatchObject({ Name: "Renamed", Check: "OK" });
  await sidebar.click("Stats");
  await page.locator(".stats > li > button").first().click();
  expect(await page.locator(".stats > li > button").count()).toBe(game.rules.length);
  expect(await page.locator(".working").innerText()).toContain(
    String(rowOf(rig, 2)[game.rules[0]?.label ?? ""]),
  );
  await expectTidy(sidebar);

  await sidebar.click("Clear");
  await sidebar.click("Fill blanks");
  await sidebar.click("Add as a new row");
  expect(rowOf(rig, 3).Check).toBe("OK");

  await sidebar.show("NPCs");
  await sidebar.field("How many").fill("3");
  await sidebar.click("Preview");
  await expectTidy(sidebar);
  await sidebar.click("Add to this roster");
  expect([4, 5, 6, 7].map((row) => rowOf(rig, row).Check)).toEqual(["OK", "OK", "OK", ""]);
  await sidebar.click("Write to a new tab");
  await sidebar.click("Write them again");
  expect(book.active.name).toBe(`${game.title} NPCs`);
  expect([2, 3, 4].map((row) => rowOf(rig, row).Check)).toEqual(["OK", "OK", "OK"]);

  await sidebar.show("Check");
  expect(await sidebar.text()).toContain("Nothing is wrong");
  await sidebar.show("Print");
  expect(await sidebar.list("Cards").count()).toBe(3);
  await expectTidy(sidebar);

  await sidebar.show("Formulas");
  await sidebar.list("Formulas").first().locator("summary").click();
  await expectTidy(sidebar);
  book.select("Sheet1!B2");
  await sidebar.click("Insert in the selected cell");
  expect(book.value("Sheet1!B2")).toBe(game.formulas[0]?.example[1]);
});

describe("the character form", () => {
  test("works out stats and findings as the GM types, with no call to the script", async () => {
    const sidebar = await withSampleLoaded();
    sidebar.rig.calls.length = 0;
    await sidebar.field("RSIL").press("ArrowUp");
    expect(await sidebar.vital("STUN")).toBe(String((10 + 4) * 5));
    await sidebar.click(/^STUN/);
    expect(await sidebar.text()).toContain("STUN 70 = (10 + RSIL 4) × heroic factor 5");
    expect(await sidebar.page.locator("[aria-invalid=true]").count()).toBeGreaterThan(0);

    await sidebar.field("RSIL").fill("9");
    await sidebar.click("Change to 3");
    expect(await sidebar.field("RSIL").inputValue()).toBe("3");
    expect(sidebar.rig.calls).toEqual([]);
  });

  test("offers to change either of two equal attributes, by name", async () => {
    const sidebar = await withSampleLoaded();
    await sidebar.field("STR").fill("5");
    expect(await sidebar.text()).toContain("Change RFLX to +4");
    await sidebar.click("Change STR to +4");
    expect(await sidebar.field("STR").inputValue()).toBe("4");
  });

  test("picks list entries by mouse and keyboard, and counts their cost", async () => {
    const sidebar = await withSampleLoaded((rig) => rig.choose("New party tab > Autonomous Garden"));
    const before = rowOf(sidebar.rig, 2);
    await sidebar.field("Add to Perks").click();
    await sidebar.page.getByRole("option", { name: /^Ambidextrous/ }).click();
    expect(await sidebar.vital("Trait Points Left")).toBe("-2");
    await sidebar.field("Add to Flaws").fill("frai");
    await sidebar.field("Add to Flaws").press("Enter");
    await sidebar.click("Raise Awareness 1");
    await sidebar.click("Remove Anonymity");
    await sidebar.field("Add to Skills").fill("Firearms 1 (Rifles, Pistols)");
    await sidebar.click("Save to row 2");

    expect(rowOf(sidebar.rig, 2)).toMatchObject({
      Perks: "Fake Identity; Ambidextrous",
      Flaws: "Frail",
      Skills: `${String(before.Skills).replace("Awareness 1", "Awareness 2")}; Firearms 1 (Rifles, Pistols)`,
    });
  });

  test("keeps what is typed through other panels, and Undo brings back a cleared form", async () => {
    const sidebar = await open(party);
    await sidebar.field("Name").fill("Ada");
    await sidebar.field("STR").fill("5");
    await sidebar.show("Check");
    await sidebar.show("Character");
    await sidebar.click("Fill blanks");
    expect(await sidebar.field("RFLX").inputValue()).toMatch(/^[0-4]$/);
    await sidebar.click("Clear");
    await sidebar.click("Undo");
    expect([await sidebar.field("Name").inputValue(), await sidebar.field("STR").inputValue()]).toEqual([
      "Ada",
      "5",
    ]);
  });

  test("follows the active tab's game and house rules, and writes nothing under broken ones", async () => {
    const sidebar = await open((rig) => [party(rig), rig.choose("New party tab > Spheres")]);
    expect(await sidebar.field("Game").inputValue()).toBe("spheres");
    sidebar.book.type("HiBRiD house rules!A50", "phys");
    sidebar.book.type("HiBRiD house rules!B50", "20 + str");
    sidebar.book.select("HiBRiD party!C2");
    await sidebar.click("Load selected row");
    expect(await sidebar.vital("PHYS")).toBe("24");

    sidebar.book.type("HiBRiD house rules!B50", "20 + muscle");
    await sidebar.page.evaluate("dispatchEvent(new Event('focus'))");
    await sidebar.page.getByText('"HiBRiD house rules", row 50').waitFor();
    await sidebar.click("Add as a new row");
    expect(await sidebar.alert()).toContain("Mend them first");
    await sidebar.click("House rules");
    expect(sidebar.book.active.name).toBe("HiBRiD house rules");
  });
});

describe("saving", () => {
  const crew = (rig: Rig) => {
    rig.book.addTab("Crew", [
      ["Player", "Name", "STR", "RSIL", "Language", "Notes"],
      ["Kim", "Ada", 4, 3],
      ["Lou", "Bob", 1, 2],
    ]);
    rig.book.type("C2", "=2*2", 4);
    rig.book.cell("D2").note = "Ask the GM";
    rig.book.select("B2");
  };

  test("leaves formulas, notes and extra columns alone, and text stays text", async () => {
    const sidebar = await withSampleLoaded(crew);
    expect(await sidebar.field("STR").isEditable()).toBe(false);
    for (const [label, text] of Object.entries({
      Name: "007",
      RSIL: "5",
      Language: "1-2",
      Notes: "=1+1",
      Age: "30",
    }))
      await sidebar.field(label).fill(text);
    await sidebar.click("Save to row 2");
    await sidebar.click("Leave out");
    await sidebar.idle();

    expect(sidebar.book.values()[1]).toEqual(["Kim", "007", 4, 5, "1-2", "=1+1"]);
    expect([sidebar.book.cell("C2").formula, sidebar.book.cell("D2").note]).toEqual(["=2*2", "Ask the GM"]);
    expect(await sidebar.status()).toMatch(/Left out.*Age/);
  });

  test("finds a column that has moved, and a tab that is no longer the active one", async () => {
    const sidebar = await withSampleLoaded(crew);
    sidebar.book.active.cells.forEach((cells) => cells?.unshift(undefined));
    sidebar.book.select("Sheet1!A1");
    await sidebar.field("RSIL").fill("5");
    await sidebar.click("Save to row 2");
    expect(sidebar.book.value("Crew!E2")).toBe(5);
  });

  test("follows a character through a sort, and asks about a cell that the sheet changed too", async () => {
    const sidebar = await withSampleLoaded(crew);
    await sidebar.field("RSIL").fill("5");
    await sidebar.field("Notes").fill("torch");
    sidebar.book.type("F2", "magic sword");
    sortRows(sidebar.book, sidebar.book.active, 1, true);
    await sidebar.click("Save to row 2");
    expect(await sidebar.alert()).toMatch(/Notes was changed.*Sheet: magic sword.*Form: torch/s);
    await sidebar.click("Keep both");

    expect([2, 3].map((row) => rowOf(sidebar.rig, row))).toMatchObject([
      { Name: "Bob", RSIL: 2, Notes: "" },
      { Name: "Ada", RSIL: 5, Notes: "magic sword; torch" },
    ]);
  });

  test("refuses an edit that arrives between its read and its write", async () => {
    const sidebar = await withSampleLoaded(crew);
    await sidebar.field("RSIL").fill("5");
    sidebar.once("partySheetWrite", (deliver) => [sidebar.book.type("D2", 0), deliver()][1]);
    await sidebar.click("Save to row 2");
    expect(await sidebar.alert()).toContain("Nothing was written");
    expect(sidebar.book.value("D2")).toBe(0);
  });

  test("a double click adds one row", async () => {
    const sidebar = await open(crew);
    await sidebar.field("Name").fill("Cy");
    await sidebar.button("Add as a new row").dblclick();
    await sidebar.idle();
    // A slow double click, whose second half comes after the first has been answered.
    await sidebar.button("Add as a new row").dispatchEvent("click", { detail: 2 });
    await sidebar.idle();
    expect(sidebar.book.values().map((cells) => cells[1])).toEqual(["Name", "Ada", "Bob", "Cy"]);
  });

  test.each([
    ["Add as a new row", ["Name", "Ada", "Bob", "Cy"]],
    ["Save to row 2", ["Name", "Cy", "Bob"]],
  ])("%s can be tried again after its reply is lost", async (button, names) => {
    const sidebar = await withSampleLoaded(crew);
    await sidebar.field("Name").fill("Cy");
    sidebar.network = (name, deliver) => {
      const reply = deliver();
      if (name === "partySheetWrite") throw new Error("NetworkError: Connection failure due to HTTP 0");
      return reply;
    };
    await sidebar.click(button);
    expect(await sidebar.alert()).toContain("Connection failure");
    sidebar.network = (_, deliver) => deliver();
    await sidebar.click(button);
    expect(await sidebar.alert()).toBe("");
    expect(sidebar.book.values().map((cells) => cells[1])).toEqual(names);
  });

  test("shows that it is busy, takes no second order, and keeps what is typed meanwhile", async () => {
    const sidebar = await withSampleLoaded(crew);
    const reply = gate();
    sidebar.once("partySheetWrite", (deliver) => reply.opened.then(deliver));
    await sidebar.field("RSIL").fill("5");
    await sidebar.button("Save to row 2").click();
    expect(await sidebar.status()).toBe("Saving…");
    await sidebar.button("Add as a new row").press("Enter");
    await sidebar.field("Name").fill("Ada II");
    reply.open();
    await sidebar.idle();

    expect(sidebar.book.values().map((cells) => [cells[1], cells[3]])).toEqual([
      ["Name", "RSIL"],
      ["Ada", 5],
      ["Bob", 2],
    ]);
    expect(await sidebar.field("Name").inputValue()).toBe("Ada II");
    expect(await sidebar.text()).toContain("unsaved changes");
  });
});

describe("calls that go wrong", () => {
  test("a permission error comes with the hint about several accounts, and can be retried", async () => {
    const network = () =>
      Promise.reject(new Error("We're sorry, a server error occurred. Error code PERMISSION_DENIED."));
    const sidebar = await open(party, { network });
    expect(await sidebar.alert()).toContain("several Google accounts");
    sidebar.network = (_, deliver) => deliver();
    await sidebar.click("Read the tab again");
    expect(await sidebar.field("Name").isVisible()).toBe(true);
  });

  test("a late reply does not replace a newer one", async () => {
    const sidebar = await open((rig) => [rig.choose("New party tab > Spheres"), party(rig)]);
    const [asked, reply] = [gate(), gate()];
    sidebar.once("partySheetRead", (deliver) => {
      const old = deliver();
      asked.open();
      return reply.opened.then(() => old);
    });
    await sidebar.page.evaluate("dispatchEvent(new Event('focus'))");
    await asked.opened;
    sidebar.book.select("Spheres party!A2");
    await sidebar.click("Read the tab again");
    // The bridge posts a message once the sidebar has handled a reply.
    await sidebar.page.evaluate(
      "void (window.handled = new Promise((resolve) => (onmessage = () => resolve())))",
    );
    reply.open();
    await sidebar.page.evaluate("handled");
    expect(await sidebar.field("Game").inputValue()).toBe("spheres");
  });
});

describe("NPCs", () => {
  test("meet the conditions, reroll one at a time, and are written as previewed", async () => {
    const sidebar = await open(party);
    const names = () => sidebar.list("NPCs").locator("strong").allInnerTexts();
    await sidebar.show("NPCs");
    await sidebar.field("Archetype").selectOption("Thug");
    await sidebar.field("Add a condition").click();
    await sidebar.page.getByRole("option", { name: /^STUN Punish/ }).click();
    await sidebar.field("STUN").fill(">=70");
    await sidebar.field("Seed").fill("7");
    await sidebar.click("Preview");
    const first = await names();
    await sidebar.click(`Reroll ${first[1]}`);
    const second = await names();
    expect(second.map((name, i) => name === first[i])).toEqual([true, false, true, true, true, true]);

    await sidebar.click("Write to a new tab");
    const rows = second.map((_, i) => rowOf(sidebar.rig, i + 2));
    expect(rows.map((row) => [row.Name, row.Archetype, Number(row.RSIL) >= 4])).toEqual(
      second.map((name) => [name, "Thug", true]),
    );
    await sidebar.click("Remove the condition on STUN");
    expect(await sidebar.field("STUN").count()).toBe(0);
  });

  test("meet a condition that is typed, with no Enter, before a click on Preview", async () => {
    const sidebar = await open(party);
    await sidebar.show("NPCs");
    await sidebar.click("Preview");
    await sidebar.field("Add a condition").fill("STUN 75");
    expect(await sidebar.list("NPCs").count()).toBe(0);
    await sidebar.click("Preview");
    expect(await sidebar.list("NPCs").allInnerTexts()).toEqual(
      Array(6).fill(expect.stringContaining("STUN 75")),
    );
  });

  test("an impossible request is explained", async () => {
    const sidebar = await open(party);
    await sidebar.show("NPCs");
    await sidebar.field("Add a condition").fill("strength");
    await sidebar.field("Add a condition").press("Enter");
    await sidebar.page.locator("#condition-str:focus").fill(">=9");
    await sidebar.click("Preview");
    expect(await sidebar.alert()).toContain("STR");
    expect(await sidebar.list("NPCs").count()).toBe(0);
  });
});

test("Check opens from the menu, goes to a finding's cell, and applies a fix", async () => {
  const mistakes = (rig: Rig) => [
    party(rig),
    rig.book.type(cellUnder(rig, "RSIL"), 9),
    rig.book.type(cellUnder(rig, "Height", 1), "Hieght"),
  ];
  const sidebar = await open(mistakes, { item: "Check this tab" });
  expect(await sidebar.list("Findings").count()).toBe(2);
  await expectTidy(sidebar);

  await sidebar.click(new RegExp(`^${cellUnder(sidebar.rig, "RSIL")} Johnny`));
  expect(sidebar.book.active.selection).toEqual({
    row: 1,
    column: sidebar.book.values()[0]!.indexOf("RSIL"),
  });
  await sidebar.click("Change to 3");
  await sidebar.click('Change to "Height"');
  expect(rowOf(sidebar.rig, 2)).toMatchObject({ RSIL: 3, Check: "OK" });
  expect(await sidebar.text()).toContain("Nothing is wrong");
});

test("Formulas are searched, read and edited, and never inserted over a cell", async () => {
  const sidebar = await open(party);
  await sidebar.show("Formulas");
  await sidebar.field("Search the formulas").fill("heroic stun");
  expect(await sidebar.list("Formulas").count()).toBe(1);
  await sidebar.page.getByText("HIBRID_STUN", { exact: true }).click();
  expect(await sidebar.text()).toContain("HIBRID_STUN(rsil, [heroic_factor], [house_rules])");
  await sidebar.field("HIBRID_STUN formula").fill("=HIBRID_STUN(2, 1.5)");
  await sidebar.click("Insert in the selected cell");
  expect(await sidebar.alert()).toContain("A2 is not empty");
  sidebar.book.select("Sheet1!A1");
  await sidebar.click("Insert in the selected cell");
  expect(sidebar.book.value("A1")).toBe((10 + 2) * 1.5);
});

test("Print opens and downloads the ticked cards, with names as text", async () => {
  const sidebar = await open((rig) => [
    party(rig),
    rig.book.type("A3", "<b>Bold</b> Zoë"),
    rig.book.type(cellUnder(rig, "STR", 3), 1),
  ]);
  await sidebar.show("Print");
  await sidebar.field("Print Johnny Parkour").uncheck();
  const [popup] = await Promise.all([sidebar.page.waitForEvent("popup"), sidebar.click("Print 1 card")]);
  await popup.locator("footer").waitFor();
  expect(await popup.locator("h2").allInnerTexts()).toEqual(["<b>Bold</b> Zoë"]);
  await popup.close();

  const [download] = await Promise.all([sidebar.page.waitForEvent("download"), sidebar.click("Download")]);
  expect(download.suggestedFilename()).toBe("HiBRiD cards (gm).html");
  expect(await readFile(await download.path(), "utf8")).toContain("Zoë");
});

test("the preview shows the sheet beside the sidebar, and each follows the other", async () => {
  const { page } = await open(undefined, { path: "/" });
  const frame = page.frameLocator("iframe");
  await frame.getByRole("button", { name: "New party tab" }).click();
  await page.getByRole("cell", { name: "Johnny Parkour" }).click();
  await page.locator("#entry:focus").fill("Joanna Parkour");
  await page.keyboard.press("Enter");
  await page.getByRole("cell", { name: "Joanna Parkour" }).waitFor();
  await frame.getByRole("button", { name: "Load selected row" }).click();
  await frame.getByRole("button", { name: "Save to row 2" }).waitFor();
  expect(await frame.getByLabel("Name", { exact: true }).inputValue()).toBe("Joanna Parkour");
});
