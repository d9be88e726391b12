import { copyFileSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { openCampaign } from "../../cli/io/open.js";
import { cellAddress } from "../../src/engine/reading/cell.js";
import { launchChromium } from "../../tools/preview/chromium.js";
import { addChart, partsOf, PIXEL } from "../cli/update/campaign-workbook.js";
import { savedAgain } from "../cli/workbook/libreoffice.js";
import { edit } from "../cli/workbook/support.js";
import { GOBLIN } from "../sidebar/gm.js";
import { workspace } from "../support/command.js";
import { BUILT_PAGE, LAPTOP, PHONE, Window } from "./window.js";

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

async function newWindow(url, context?) {
  const own =
    context ??
    (await browser.newContext({ viewport: LAPTOP, permissions: ["clipboard-read", "clipboard-write"] }));
  onTestFinished(() => own.close());
  const window = new Window(await own.newPage());
  await window.page.goto(url);
  return window;
}

async function recordsIn(path, tabName) {
  const [header, ...rows] = (await openCampaign(path, undefined)).tabCalled(tabName).rows;
  return rows
    .map((cells) => Object.fromEntries(header.map((label, i) => [label, cells[i] ?? ""])))
    .filter(({ Name }) => Name);
}

test("a newcomer goes from the start screen to a first attack, and every view passes axe-core", async () => {
  expect(statSync(BUILT_PAGE).size).toBeLessThanOrEqual(5_000_000);
  const window = await newWindow(pathToFileURL(BUILT_PAGE).href);
  const { page } = window;
  await window.click("Install in Google Sheets");
  await page.getByLabel("HiBRiD").check();
  await window.click("Copy Code.js");
  await page.getByText("Copied.").waitFor();
  expect(await page.evaluate("navigator.clipboard.readText()")).toContain("function HIBRID_STATS(");
  await window.click("Back");
  await window.expectAccessible("start");

  await window.click("Try a sample fight");
  await window.click("Roll initiative");
  await page.locator(".abilities .attack").first().click();
  await page.locator(".combatants li:has(.chance) .who").first().click();
  expect(await page.getByRole("list", { name: "Working" }).innerText()).toMatch(/(Hit|Miss).* vs .*d20/s);
  await window.expectAccessible("a fight");

  await page.emulateMedia({ colorScheme: "dark" });
  await window.tab("GM screen");
  await window.expectAccessible("the screen, dark");
  await page.setViewportSize(PHONE);
  await window.expectAccessible("a phone's panels");
  await window.click("Table");
  await window.tab("Character sheet");
  await window.expectAccessible("a phone's sheet");
  expect(await page.getByLabel("As the player sees it").isChecked()).toBe(true);
  await window.fromMenu("Close");
  await page.getByText("Not saved to a file").waitFor();
  await window.expectAccessible("a phone's start");
  await window.click("Clear them all");
  await window.click("Clear it anyway");
  await page.getByText("Go on where you left off").waitFor({ state: "detached" });
  expect(await page.evaluate("Object.keys(localStorage)")).toEqual([]);
  expect(window.errors).toEqual([]);
});

test("a fifth-edition list that is dropped on the page waits for its rules, and a character is removed from it", async () => {
  const path = join(workspace().folder, "party.csv");
  writeFileSync(
    path,
    "Name,Class,Level,STR,DEX,CON,INT,WIS,CHA,HP,AC\nBrann,Fighter,3,16,12,16,8,10,10,31,18\nIlse,Wizard,3,8,14,12,17,12,10,17,12\n",
  );
  const window = await newWindow(pathToFileURL(BUILT_PAGE).href);
  const { page } = window;
  await window.button("Open your file").waitFor();
  const devTools = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"] as const)
    await devTools.send("Input.dispatchDragEvent", { type, x: 200, y: 300, data });
  await page.getByRole("heading", { name: "This tab looks like Fifth Edition" }).waitFor();
  await window.expectAccessible("the offer of rules");
  await window.click("Use its rules");
  await window.click("No thanks");
  await window.select("B3");
  await window.click("Remove Ilse");
  await page.locator(".masthead", { hasText: "1 character on party" }).waitFor();
  await window.shows("J3", "");
  await page.keyboard.press("Control+z");
  await window.shows("J3", "17");

  await page.setViewportSize(PHONE);
  await window.click(/^House rules$/);
  await page.locator(".rule-value", { hasText: /^Fifth Edition$/ }).waitFor();
  await window.click("Panels");
  await window.click("Go to party");
  await page.locator(".masthead", { hasText: "2 characters on party" }).waitFor();
  expect([await page.locator(".offer").count(), window.errors]).toEqual([0, []]);
});

test("an evening on a workbook that LibreOffice saved changes the right cells, and leaves the rest whole", async () => {
  const { run, folder } = workspace();
  const [path, saved] = [join(folder, "party.xlsx"), join(folder, "saved.xlsx")];
  run("template", "homebrew", "--example", "d20", "-o", path);
  await edit(path, (workbook) => {
    const loot = workbook.addWorksheet("Loot");
    loot.addRows([
      ["Item", "Worth"],
      ["Rope", 40],
      ["Lamp", 2],
    ]);
    loot.addImage(workbook.addImage({ base64: PIXEL, extension: "png" }), "D1:D2");
    workbook.addWorksheet("Purse").addRows([
      ["Coins", 5],
      ["Doubled", { formula: "B1*2", result: 10 }],
    ]);
  });
  await addChart(path);
  copyFileSync((await savedAgain([path]))[0], path);
  const before = await recordsIn(path, "Roster");
  const [hero] = before;

  const window = await newWindow(pathToFileURL(BUILT_PAGE).href);
  const { page } = window;
  await page.locator("input[type=file]").setInputFiles(path);
  await window.panel("NPCs");
  await window.field("How many").fill("3");
  await window.click("Preview");
  await window.click("Write to a new tab");
  await window.click("Paste stat blocks");
  await window.field("Stat blocks").fill(GOBLIN);
  await window.click("Write to a new tab");

  await window.panel("Play");
  await window.click("Choose combatants");
  await page.getByRole("checkbox", { name: "Roster" }).check();
  await window.field("Copies of Goblin").fill("2");
  await window.click(/^Done/);
  await window.click("Roll initiative");
  await page.getByText("Saving…").waitFor({ state: "hidden" });
  await page.reload();
  await page.getByText("Round 1").waitFor();
  const combatant = (name) => page.getByRole("list", { name: "Combatants" }).getByText(name, { exact: true });
  await combatant("Goblin 1").click();
  await window.click("Scimitar");
  // 19 + 4 hits any of the party, for 3 + 2.
  await window.field("Real dice").fill("19 3");
  await combatant(hero.Name).click();

  await window.tab("Roster");
  await window.shows("A2", hero.Name);
  await window.shows(cellAddress(1, Object.keys(hero).indexOf("HP Lost")), "5");
  await window.select("A2");
  await window.panel("Character");
  await window.click("Load selected row");
  await window.click("Advance");
  await window.field("XP to award").fill("50");
  await window.click(/^Award$/);

  await window.tab("Purse");
  await window.type("B1", "7");
  await page.locator(".is-stale", { hasText: "10" }).waitFor();
  await window.saveTo(saved);
  await page.locator(".save-state", { hasText: /Saved$/ }).waitFor();
  expect(window.errors).toEqual([]);

  const [old, now] = [await partsOf(path), await partsOf(saved)];
  const lootPart = Object.keys(old).find(
    (name) => /worksheets\/sheet/.test(name) && String(old[name]).includes("<drawing"),
  );
  const untouched = [
    lootPart,
    ...Object.keys(old).filter((name) => /chart|media|drawing|theme|docProps/.test(name)),
  ];
  expect(untouched.join()).toMatch(/chart1.*/);
  expect(untouched.filter((name) => !now[name]?.equals(old[name]))).toEqual([]);
  for (const sheet of ["Roster", "Fifth Edition NPCs", "Fifth Edition foes"]) {
    const { status, stdout, stderr } = run("validate", "homebrew", saved, "--sheet", sheet);
    expect.soft(status, stdout + stderr).toBe(0);
  }

  const [recalculated] = await savedAgain([saved]);
  const [hurt, ...others] = await recordsIn(recalculated, "Roster");
  const changed = Object.entries(hurt).filter(([label, cell]) => cell !== (hero[label] ?? ""));
  expect.soft(Object.fromEntries(changed)).toEqual({
    "HP Lost": 5,
    "HP Left": hero.HP - 5,
    "Play Status": expect.any(String),
    "XP Gained": hero["XP Gained"] + 50,
    "XP Left": hero["XP Left"] + 50,
  });
  expect.soft(others).toMatchObject(before.slice(1));
  expect(await recordsIn(recalculated, "Fifth Edition NPCs")).toHaveLength(3);
  expect(await recordsIn(recalculated, "Fifth Edition foes")).toMatchObject([
    { Name: "Goblin 1" },
    { Name: "Goblin 2" },
  ]);
  expect((await recordsIn(recalculated, "Fifth Edition log")).map(({ Action }) => Action).slice(-2)).toEqual([
    "attack",
    "award",
  ]);
  const purse = (await openCampaign(recalculated, undefined)).tabCalled("Purse");
  expect([purse.rows[1][1], purse.formulas[1][1]]).toEqual([14, "B1*2"]);
  expect(Object.keys(await partsOf(recalculated)).join()).toContain("charts/chart");
});

const MARKUP = "<img src=x onerror=alert(1)>";
const PARTY = `Name,STR,RFLX,RSIL,STUN,Concept 1 Attribute\nCy,1,2,3,65,\nAnn,1,2,1,55,\n${MARKUP},1,2,2,60,\n`;

test("from a static host, a CSV file is edited in the grid and saved in place, past another program and another window", async () => {
  const requests: string[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("content-type", "text/html").end(readFileSync(BUILT_PAGE));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${server.address().port}/`;
  const window = await newWindow(url);
  const { page } = window;
  const { keyboard } = page;

  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "old.csv", mimeType: "", buffer: Buffer.from("Name\nZoë\n", "latin1") });
  await window.says("cell A2 has a character that cannot be read");
  await window.click("Read it as windows-1252");
  await window.shows("A2", "Zoë");
  await window.fromMenu("Close");

  // A test cannot work the browser's own dialog, so it answers with a real handle on a file of the site's.
  await page.evaluate(`navigator.storage.getDirectory().then(async (folder) => {
    const handle = await folder.getFileHandle("party.csv", { create: true });
    window.showOpenFilePicker = async () => [handle];
    window.onDisk = async () => (await handle.getFile()).text();
    window.putOnDisk = async (text) => new Blob([text]).stream().pipeTo(await handle.createWritable());
    await putOnDisk(${JSON.stringify(PARTY)});
  })`);
  await window.click("Open your file");
  await window.shows("A4", MARKUP);

  await window.type("D2", "4");
  await window.shows("E2", "70");
  await window.type("B3", "lots");
  await window.cell("B3").and(page.locator(".has-error")).click();
  await page.locator(".cell-bar .error", { hasText: "lots" }).waitFor();
  await window.expectAccessible("a finding");
  await keyboard.press("Control+z");
  await window.shows("B3", "1");
  await window.cell("F2").dblclick();
  await page.locator(".ag-list-item", { hasText: "WILL" }).click();
  await window.shows("F2", "WILL");

  // Sorted by name, Ann's row is followed by Cy's, and a range goes by what is seen.
  await page.locator('.ag-header-cell[col-id="0"]').click();
  await window.select("D3");
  await keyboard.press("Shift+ArrowDown");
  await page.locator(".is-selected").nth(1).waitFor();
  await keyboard.press("Control+c");
  expect(await page.evaluate("navigator.clipboard.readText()")).toBe("1\n4");
  await window.select("B3");
  await keyboard.press("Control+v");
  await window.shows("B2", "4");
  await keyboard.press("Control+s");
  await window.says("Saved party.csv");
  const edited = PARTY.replace("Cy,1,2,3,65,", "Cy,4,2,4,70,WILL");
  expect(await page.evaluate("onDisk()")).toBe(edited);

  await page.evaluate("putOnDisk('Name\\nSomebody else')");
  await window.type("C2", "0");
  await keyboard.press("Control+s");
  await window.says("has changed party.csv, so it was not saved");
  expect(await page.evaluate("onDisk()")).toBe("Name\nSomebody else");
  await window.click("Replace the file");
  await window.says("Saved party.csv");
  expect(await page.evaluate("onDisk()")).toBe(edited.replace("Cy,4,2", "Cy,4,0"));

  await window.click(/^House rules$/);
  await page.locator('[col-id="0"]', { hasText: /^heroic_factor$/ }).click();
  await keyboard.press("ArrowRight");
  await keyboard.type("many\n");
  await page.locator(".ag-row .mistake", { hasText: "many" }).waitFor();
  await window.expectAccessible("a mistake in a rule");
  await keyboard.press("ArrowUp");
  await keyboard.type("3\n");
  await window.tab("party");
  await window.shows("E2", String((10 + 4) * 3));

  await window.panel("Print");
  await window.field("Make").selectOption("Full-page sheets");
  const [printed] = await Promise.all([page.waitForEvent("popup"), window.click(/^Print 3/)]);
  await printed.getByText(MARKUP).first().waitFor();
  await printed.close();

  const other = await newWindow(url, page.context());
  await other.click(/^party.csv and 1 more/);
  await other.type("A2", "Cyrus");
  await window.type("A2", "Cynthia");
  // Whichever stores its copy second is the one to part.
  await Promise.any([window, other].map((each) => each.says("Another window has changed this campaign too")));
  await other.fromMenu("Close");
  await other.button("Open your file").waitFor();
  await other.page.reload();
  await other.page.locator(".resume", { hasText: "party.csv" }).nth(1).waitFor();

  expect([...window.errors, ...other.errors]).toEqual([]);
  expect(await page.evaluate("fetch('/beacon').then(() => 'sent', () => 'refused')")).toBe("refused");
  expect(new Set(requests)).toEqual(new Set(["/"]));
});
