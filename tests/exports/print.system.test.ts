import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, it } from "vitest";
import { hibrid } from "../../src/games/hibrid/index.js";
import { temporaryFolder } from "../cli/files/support.js";
import { exported } from "./support.js";
import { exportFiles } from "../../src/exports/files.js";
import { viewOf } from "../../src/exports/view.js";
import { readRoster } from "../../src/roster/roster.js";
import { launchChromium } from "../../tools/preview/chromium.js";
import { BOOK_GAMES, generateTable, rulesetOf } from "../support/rosters.js";

const DETAILS = {
  npc_looks: "any",
  npc_manner: "any",
  npc_wants: "any",
  npc_secret: "any",
  armed_with: "any",
};
const NOTES = "Owes the harbour master a favour, and means to pay it back by winter. ".repeat(4);

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser.close());

it.each(BOOK_GAMES.map((game) => [game.id, game]))(
  "prints each of %s's longest NPCs on one page, and fits them to a phone",
  async (_, game) => {
    const [header, ...rows] = generateTable(game, [{ count: 100, notes: NOTES, ...DETAILS }]);
    const longest = rows.sort((a, b) => b.join().length - a.join().length).slice(0, 5);
    const { layout, characters } = readRoster([header, ...longest], rulesetOf(game));
    const [{ text }] = exportFiles("html", characters.filter(Boolean), {
      view: viewOf(layout),
      layout: "sheet",
    });
    const page = await browser.newPage();
    await page.setContent(text);
    for (const format of ["A4", "Letter"]) {
      const pdf = (await page.pdf({ format })).toString("latin1");
      expect(pdf.match(/\/Type \/Page\b/g), format).toHaveLength(5);
    }
    await page.setViewportSize({ width: 340, height: 700 });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(340);
  },
);

it("remembers a player's ticks until the GM sends a sheet with other numbers", async () => {
  const path = join(temporaryFolder(), "sheet.html");
  const page = await browser.newPage({ viewport: { width: 390, height: 800 } });
  const open = async (changes) => {
    writeFileSync(path, exported(hibrid, "html", [changes], { layout: "sheet", view: "player" })[0].text);
    await page.goto(pathToFileURL(path).href);
  };
  const stun = page.locator('[data-pool="STUN"]');
  const state = async () => [
    await stun.locator(":checked").count(),
    await stun.getByLabel("Left").inputValue(),
  ];

  await open({ stun_lost: 5 });
  await stun.getByRole("checkbox").nth(11).click();
  expect(await state()).toEqual([12, "53"]);
  await open({ stun_lost: 5 });
  expect(await state()).toEqual([12, "53"]);
  await stun.getByLabel("Left").fill("40");
  await stun.getByLabel("Left").blur();
  expect(await state()).toEqual([25, "40"]);
  await open({ stun_lost: 9 });
  expect(await state()).toEqual([9, "56"]);
});
