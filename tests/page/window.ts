// The built party-sheet.html in a window of Chromium.

import { resolve } from "node:path";
import axe from "axe-core";
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { columnIndex } from "../../src/engine/reading/cell.js";

export const BUILT_PAGE = resolve("dist/party-sheet.html");
export const [LAPTOP, PHONE] = [
  { width: 1280, height: 720 },
  { width: 375, height: 720 },
];

export class Window {
  /** What the page threw, or wrote to the console as an error. A breach of its policy is among those. */
  readonly errors: string[] = [];

  constructor(readonly page: Page) {
    page.setDefaultTimeout(60_000);
    page.on("pageerror", (error) => this.errors.push(String(error.stack)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
  }

  button = (name) => this.page.getByRole("button", { name }).first();
  field = (label) => this.page.getByLabel(label, { exact: true }).filter({ visible: true });
  panel = (name) => this.page.getByRole("tab", { name }).click();
  tab = (name) => this.page.locator(".tab-strip button", { hasText: name }).first().click();
  says = (text) => this.page.locator(".message", { hasText: text }).waitFor();
  cell = (address) =>
    this.page.locator(`[row-id="${address.replace(/\D+/, "") - 1}"] [col-id="${columnIndex(address)}"]`);
  shows = (address, text) =>
    expect.poll(() => this.cell(address).innerText(), { timeout: 60_000 }).toBe(text);

  async click(name) {
    await this.button(name).click();
    await this.page.waitForSelector("[role=tabpanel][aria-busy=true]", { state: "detached" });
  }

  /** The grid tells of a click a moment later, which a robot's next key would not wait for. */
  async select(address) {
    await this.cell(address).click();
    await this.page.locator(".cell-bar code").getByText(address, { exact: true }).waitFor();
  }

  async type(address, text) {
    await this.select(address);
    await this.page.keyboard.type(`${text}\n`);
  }

  async fromMenu(name) {
    await this.page.locator(".menu summary").click();
    await this.button(name).click();
  }

  async saveTo(path) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.button(/^Save$/).click()]);
    await download.saveAs(path);
  }

  /** With SHOTS set to a folder, it leaves a picture there. */
  async expectAccessible(what) {
    const { page } = this;
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${what}.png` });
    if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
    const found = violations.flatMap(({ id, nodes }) =>
      nodes.slice(0, 3).map(({ html }) => `${id}: ${html.slice(0, 200)}`),
    );
    expect.soft(found, what).toEqual([]);
    expect
      .soft(await page.evaluate("document.documentElement.scrollWidth > innerWidth"), `${what} is too wide`)
      .toBe(false);
  }
}
