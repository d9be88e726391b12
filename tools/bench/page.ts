// How long party-sheet.html takes to open a large workbook, and to show what the GM has typed in it.

import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Page } from "playwright-core";
import { launchChromium } from "../preview/chromium.js";
import { type Bench, FIRST_GAME } from "./bench.js";
import { median, product, run, secondsFor } from "./measure.js";
import { atMost, ratio } from "./report.js";
import { FRAME_SECONDS, timeKey } from "./sidebar.js";

const CHARACTERS = 2_000;
const [OPENINGS, EDITS] = [3, 5];

/** From the choice of the file until the grid and the panels both show it. */
async function timeOpening(page: Page, path: string): Promise<number> {
  await page.goto(pathToFileURL(resolve("dist/party-sheet.html")).href);
  const input = page.locator("input[type=file]");
  await input.waitFor({ state: "attached" });
  const start = performance.now();
  await input.setInputFiles(path);
  await page.locator('[row-id="1"] [col-id="0"]').waitFor();
  await page.locator(".masthead", { hasText: /2,?000 characters/ }).waitFor();
  return (performance.now() - start) / 1000;
}

/** Types another number in a row's first input that has one. A derived cell beside it may change too. */
async function timeEdit(page: Page, row: number): Promise<number> {
  const cell = page.locator(`[row-id="${row}"] .is-number:not(.is-derived)`).first();
  const typed = (await cell.innerText()) === "1" ? "2" : "1";
  await cell.click();
  await page.keyboard.type(typed);
  const time = await timeKey(page, "Enter");
  if ((await cell.innerText()) !== typed) throw new Error("The edit was not on show by the next frame.");
  await page.locator(".save-state", { hasText: "kept in this browser" }).waitFor();
  return time;
}

export async function partySheetPage(bench: Bench): Promise<void> {
  const path = bench.file("page.xlsx");
  run(bench.generating(FIRST_GAME, CHARACTERS, path));
  const browser = await launchChromium();
  try {
    const [openings, validations, edits]: [number[], number[], number[]] = [[], [], []];
    for (let left = bench.isQuick ? 1 : OPENINGS; left > 0; left--) {
      validations.push(secondsFor(product("validate", FIRST_GAME, path)));
      const page = await browser.newPage();
      page.setDefaultTimeout(0);
      openings.push(await timeOpening(page, path));
      while (left === 1 && edits.length < (bench.isQuick ? 1 : EDITS))
        edits.push(await timeEdit(page, edits.length + 1));
      await page.close();
    }
    ratio(
      "the page opens 2,000 live characters / validate",
      [median(openings), median(validations)],
      atMost(2),
    );
    ratio("an edit among them, until painted / one frame", [median(edits) / 1000, FRAME_SECONDS], atMost(3));
  } finally {
    await browser.close();
  }
}
