// Redraws every picture in docs/images, by using the preview as a GM would. No die is rolled, so they come out the same.

import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import type { Browser, FrameLocator, Page } from "playwright-core";
import { launchChromium } from "../preview/chromium.js";
import { muster } from "../preview/muster.js";
import { DIRECT } from "../preview/network.js";
import { builtProject, Rig } from "../preview/rig.js";
import { startPreview } from "../preview/server.js";

const WINDOW = { width: 1200, height: 720 };
const SCREEN_WINDOW = { width: 1280, height: 400 };
const A4 = { width: 794, height: 1123 };
/** A screen has no page margins, so a frame stands for the part that is printed on. */
const PAPER = `<body style="margin: 0; height: 100vh; outline: 1px solid #d5d5d9; outline-offset: -1px">
  <iframe style="position: absolute; inset: 10mm; width: 190mm; height: 277mm; border: 0"></iframe>`;
const CHARACTERS = 25;
const A_SIDE = 4;
/** The row numbers and the names. */
const FROZEN_WIDTH = 220;

/** Brings the page to what the picture shows. */
type Scene = (page: Page, sidebar: FrameLocator, rig: Rig) => Promise<void>;

const press = (sidebar: FrameLocator, name: string | RegExp): Promise<void> =>
  sidebar.getByRole("button", { name }).first().click();
const fill = (sidebar: FrameLocator, label: string, text: string): Promise<void> =>
  sidebar.getByLabel(label, { exact: true }).fill(text);

const characterForm: Scene = async (_, sidebar) => {
  await press(sidebar, "Load selected row");
  await sidebar.getByRole("button", { name: /^Save/ }).waitFor();
  await fill(sidebar, "RSIL", "6");
  await sidebar.locator('.vitals button[title="STUN"]').click();
};

const fight: Scene = async (page, sidebar, { book }) => {
  await sidebar.getByRole("tab", { name: "Play" }).click();
  await press(sidebar, "Choose combatants");
  const heroes = sidebar.getByRole("list", { name: "HiBRiD party" }).getByRole("checkbox");
  for (let hero = 0; hero < A_SIDE; hero++) await heroes.nth(hero).check();
  await sidebar.getByRole("checkbox", { name: "Foes" }).check();
  await press(sidebar, /^Done/);
  const lines = sidebar.locator(".combatants .who");
  await sidebar.locator(".initiative").first().focus();
  for (const initiative of [22, 17, 12, 8, 19, 14, 11, 5]) await page.keyboard.type(`${initiative}\n`);
  await press(sidebar, "Start");

  for (const [line, damage] of Object.entries({ 0: 14, 1: 31, 2: 38, 3: 90, 4: 9, 5: 22 })) {
    await lines.nth(Number(line)).click();
    await page.keyboard.type(`${damage}\n`);
  }
  await lines.nth(1).click();
  await press(sidebar, "More");
  await fill(sidebar, "Effect", "Pinned down");
  await fill(sidebar, "Rounds", "2");
  await press(sidebar, "Note");
  await press(sidebar, "Less");

  await lines.nth(2).click();
  const weapon = sidebar.locator(".abilities .attack").first();
  await weapon.click();
  await fill(sidebar, "Real dice", "2");
  await lines.nth(5).click();
  await weapon.click();
  await sidebar.getByText("Saving…").waitFor({ state: "hidden" });

  // Scrolls the sheet to the columns that the hits have changed.
  const column = book.values()[0]?.indexOf("STUN Left") ?? 0;
  await page.locator("tr").nth(2).locator("td").nth(column).click();
  await page.locator(".selected").getByText("51").waitFor();
  await page.evaluate(
    `document.querySelector("main").scrollLeft = document.querySelector(".selected").offsetLeft - ${FROZEN_WIDTH}`,
  );
  await page.locator("#entry").blur();
};

const printedSheet: Scene = async (page, sidebar) => {
  await sidebar.getByRole("tab", { name: "Print" }).click();
  await sidebar.getByLabel("Make").selectOption("Full-page sheets");
  await sidebar.getByLabel("For", { exact: true }).selectOption("Their player");
  await sidebar.getByLabel("Everyone on this tab").uncheck();
  await sidebar
    .getByRole("checkbox", { name: /^Print / })
    .nth(1)
    .check();
  const [download] = await Promise.all([page.waitForEvent("download"), press(sidebar, "Download")]);
  await page.setViewportSize(A4);
  await page.emulateMedia({ media: "print" });
  await page.setContent(PAPER);
  await page
    .mainFrame()
    .childFrames()[0]
    ?.setContent(await readFile(await download.path(), "utf8"));
};

const screen: Scene = async (page, _, rig) => {
  const { book } = rig;
  const [header = []] = book.values();
  const harm = { "STUN Lost": [0, 14, 0, 65, 0, 0, 31], "PHYS Lost": [0, 0, 0, 30, 0, 0, 4] };
  for (const [label, amounts] of Object.entries(harm))
    amounts.forEach((amount, i) => book.enter(book.active.cell(i + 1, header.indexOf(label)), amount || ""));
  rig.choose("New GM screen");
  await page.setViewportSize(SCREEN_WINDOW);
  await page.reload();
  await page.addStyleTag({ content: "iframe { display: none } body { grid-template-columns: 1fr 0 }" });
  await page.getByText("Party Sheet GM screen").waitFor();
};

async function draw(browser: Browser, file: string, scene: Scene): Promise<void> {
  const rig = new Rig(builtProject());
  muster(rig, "hibrid", A_SIDE, CHARACTERS);
  rig.choose("Open the sidebar");
  const preview = Object.assign(await startPreview(rig), { network: DIRECT });
  try {
    const page = await browser.newPage({ viewport: WINDOW });
    await page.goto(preview.url);
    await scene(page, page.frameLocator("iframe"), rig);
    await page.screenshot({ path: `docs/images/${file}`, animations: "disabled" });
    console.log(`Drew docs/images/${file}`);
  } finally {
    preview.close();
  }
}

/** The page itself needs no preview. */
async function drawPage(browser: Browser): Promise<void> {
  const page = await browser.newPage({ viewport: { ...WINDOW, width: 1280 } });
  page.setDefaultTimeout(120_000);
  await page.goto(pathToFileURL("dist/party-sheet.html").href);
  await page.getByRole("button", { name: "Try a sample fight" }).click();
  await page.locator(".initiative").first().focus();
  // The three foes come first, then the party.
  for (const initiative of [21, 12, 6, 17, 19, 9, 14]) await page.keyboard.type(`${initiative}\n`);
  await page.locator("#pass-turn").click();
  await page.locator(".abilities .attack").first().click();
  await page.getByLabel("Real dice").filter({ visible: true }).fill("17 5");
  await page.locator(".combatants .who").nth(1).click();
  await page.locator(".cells").getByText("Hurt", { exact: true }).waitFor();
  await page.getByText("Saving…").waitFor({ state: "hidden" });
  await page.evaluate(`document.querySelector(".message .icon")?.click()`);
  await page.screenshot({ path: "docs/images/page.png", animations: "disabled" });
  console.log("Drew docs/images/page.png");
}

const browser = await launchChromium();
try {
  await draw(browser, "fight.png", fight);
  await drawPage(browser);
  await draw(browser, "printed-sheet.png", printedSheet);
  await draw(browser, "screen.png", screen);
  await draw(browser, "sidebar.png", characterForm);
} finally {
  await browser.close();
}
