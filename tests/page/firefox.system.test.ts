// Playwright drives only its own build of Firefox, so this uses Puppeteer, over WebDriver BiDi.

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test, vi } from "vitest";
import { fromCsv, workspace } from "../support/command.js";
import { BUILT_PAGE, LAPTOP } from "./window.js";

test("Firefox opens a workbook, keeps an edit through a reload, and saves by downloading", async () => {
  const { run, folder } = workspace({ "party.csv": "Name,STR,RFLX,RSIL\nAnn,1,2,3\n" });
  run("convert", "hibrid", "party.csv", "-o", "party.xlsx");
  const downloads = join(folder, "downloads");
  mkdirSync(downloads);
  const browser = await launch({
    browser: "firefox",
    executablePath:
      process.env.FIREFOX ?? execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim(),
    extraPrefsFirefox: { "browser.download.folderList": 2, "browser.download.dir": downloads },
    defaultViewport: LAPTOP,
    timeout: 120_000,
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(pathToFileURL(BUILT_PAGE).href);
  await (await page.waitForSelector("input[type=file]")).uploadFile(join(folder, "party.xlsx"));

  const resilience = '[row-id="1"] [col-id="3"]';
  await (await page.waitForSelector(resilience)).click();
  await page.keyboard.type("4");
  await page.keyboard.press("Enter");
  await page.waitForSelector(".history button:enabled");
  // Closing waits for the browser's copy, as a GM's hand would.
  await page.click(".home");
  await page.waitForSelector(".resume .unsaved");
  await page.reload();
  await (await page.waitForSelector(".resume")).click();
  await page.waitForSelector(`${resilience}::-p-text(4)`);
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/firefox.png` });
  await page.click(".top-bar > .bright");

  const saved = join(downloads, "party.xlsx");
  await vi.waitFor(
    () => expect(existsSync(saved) && run("convert", "hibrid", saved, "--format", "csv").status).toBe(0),
    60_000,
  );
  const [header, ann] = fromCsv(run("convert", "hibrid", saved, "--format", "csv").stdout);
  expect(ann[header.indexOf("STUN")]).toBe(String((10 + 4) * 5));
});
