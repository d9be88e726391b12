// How long the sidebar takes to show what the GM has just done, in Chromium against the preview.

import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../preview/chromium.js";
import { muster, seatEveryone } from "../preview/muster.js";
import { DIRECT } from "../preview/network.js";
import { builtProject, Rig } from "../preview/rig.js";
import { startPreview } from "../preview/server.js";
import { FIRST_GAME } from "./bench.js";
import { atMost, ratio } from "./report.js";

export const FRAME_SECONDS = 1 / 60;
const SAMPLES = 11;
const FOES = 196;

// A message that is posted while a frame is being made arrives once that frame has been painted.
const TIME_NEXT_KEY = `window.painted = new Promise((resolve) =>
  addEventListener("keydown", ({ timeStamp }) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - timeStamp);
    port2.postMessage(0);
  }), { capture: true, once: true })); undefined`;

export async function timeKey(page: Page, key: string): Promise<number> {
  await page.evaluate(TIME_NEXT_KEY);
  await page.keyboard.press(key);
  return page.evaluate<number>("window.painted");
}

async function medianIn(
  browser: Browser,
  gameId: string,
  foes: number,
  prepare: (page: Page) => Promise<void>,
  sample: (page: Page, index: number) => Promise<number>,
): Promise<number> {
  const rig = new Rig(builtProject());
  muster(rig, gameId, foes);
  rig.choose("Open the sidebar");
  const preview = Object.assign(await startPreview(rig), { network: DIRECT });
  const page = await browser.newPage({ viewport: { width: 300, height: 800 } });
  try {
    await page.goto(`${preview.url}/sidebar`);
    await prepare(page);
    const times: number[] = [];
    while (times.length < SAMPLES) times.push(await sample(page, times.length));
    return times.sort((a, b) => a - b)[SAMPLES >> 1] ?? NaN;
  } finally {
    await page.close();
    preview.close();
  }
}

async function loadSample(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Load selected row" }).click();
  await page.getByRole("button", { name: /^Save/ }).waitFor();
  await page.locator("input.number").first().focus();
}

async function startFight(page: Page): Promise<void> {
  await seatEveryone(page);
  await page.locator("#pass-turn").click();
}

async function timeHit(page: Page, index: number): Promise<number> {
  await page.getByText("Saving…").waitFor({ state: "hidden" });
  const line = page.locator(".combatants .who").nth(index);
  const before = await line.innerText();
  await line.click();
  await page.keyboard.type("9");
  const time = await timeKey(page, "Enter");
  if ((await line.innerText()) === before) throw new Error("The hit was not on show by the next frame.");
  return time;
}

// The first figures are on show once a chart has been painted.
const TIME_FIRST_ESTIMATE = `window.painted = new Promise((resolve) =>
  addEventListener("click", ({ timeStamp }) => {
    const look = () => requestAnimationFrame(() =>
      document.querySelector(".chart") ? setTimeout(() => resolve(performance.now() - timeStamp)) : look());
    look();
  }, { capture: true, once: true })); undefined`;

async function timeFirstEstimate(page: Page): Promise<number> {
  await page.evaluate(TIME_FIRST_ESTIMATE);
  await page.getByRole("button", { name: "Simulate" }).click();
  const time = await page.evaluate<number>("window.painted");
  await page.getByRole("button", { name: "Back to the fight" }).click();
  return time;
}

export async function sidebar(): Promise<void> {
  const report = (what: string, milliseconds: number): void =>
    ratio(`${what}, until painted / one frame`, [milliseconds / 1000, FRAME_SECONDS], atMost(3));
  const browser = await launchChromium();
  try {
    const step = (page: Page, i: number): Promise<number> => timeKey(page, i % 2 ? "ArrowDown" : "ArrowUp");
    report("a keystroke in the Spheres form", await medianIn(browser, "spheres", 1, loadSample, step));
    report("a hit in a fight of 200", await medianIn(browser, FIRST_GAME, FOES, startFight, timeHit));
    const estimate = await medianIn(browser, FIRST_GAME, 4, seatEveryone, timeFirstEstimate);
    ratio(
      "a simulation's first estimate, until painted / one frame",
      [estimate / 1000, FRAME_SECONDS],
      atMost(20),
    );
  } finally {
    await browser.close();
  }
}
