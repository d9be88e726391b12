// Every panel passes axe-core, fits 300 pixels, and can be worked by keyboard alone.

import axe from "axe-core";
import { expect, test, vi } from "vitest";
import { muster, seatEveryone } from "../../tools/preview/muster.js";
import { cellUnder, recordsOn, rowOf } from "../sheets/add-in/support.js";
import { useBrowser, type Sidebar } from "./browser.js";
import { GOBLIN } from "./gm.js";
import { skirmish } from "./skirmish.js";

const open = useBrowser();
const eventually = (check: () => unknown) => vi.waitFor(check, 20_000);

async function expectAccessible({ page }: Sidebar, what: string) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ resultTypes: ['violations'] })");
  const found = violations.flatMap(({ id, nodes }) => nodes.slice(0, 3).map(({ html }) => `${id}: ${html}`));
  expect.soft(found, what).toEqual([]);
  const isTooWide =
    "[...document.querySelectorAll('html, .scroll, .play')].some((e) => e.scrollWidth > e.clientWidth)";
  expect.soft(await page.evaluate(isTooWide), `${what} is too wide`).toBe(false);
}

test("each panel passes axe-core", async () => {
  const sidebar = await open((rig) => {
    muster(rig, "garden", 2);
    rig.book.type(cellUnder(rig, "Body", 3), 19);
  });
  await sidebar.click("Load selected row");
  await sidebar.page.locator(".tiles button").first().click();
  await expectAccessible(sidebar, "the form");
  await sidebar.field("Add to Perks").click();
  await expectAccessible(sidebar, "a list's options");
  await sidebar.page.keyboard.press("Escape");
  await sidebar.page.locator(".tiles button").first().click();
  await sidebar.click("Stats");
  await sidebar.page.locator(".stats button").first().click();
  await expectAccessible(sidebar, "Stats");
  await sidebar.click("Advance");
  await sidebar.field("XP to award").fill("9");
  await sidebar.click(/^Award$/);
  await expectAccessible(sidebar, "Advance");
  await sidebar.click(/^Findings/);
  await sidebar.click("Add as a new row");
  await expectAccessible(sidebar, "a question");
  await sidebar.click("Cancel");

  await sidebar.show("NPCs");
  await sidebar.click("Preview");
  await expectAccessible(sidebar, "NPCs");
  await sidebar.show("Check");
  await expectAccessible(sidebar, "Check");
  await sidebar.show("Formulas");
  await sidebar.list("Formulas").first().locator("summary").click();
  await expectAccessible(sidebar, "Formulas");
  await sidebar.show("Print");
  await sidebar.field("Make").selectOption("Markdown");
  await sidebar.field("For").selectOption("player");
  await expectAccessible(sidebar, "Print");
  await seatEveryone(sidebar.page);
  await sidebar.page.locator("#pass-turn").click();
  await sidebar.click("More");
  await expectAccessible(sidebar, "a fight");
});

test("from a pasted goblin to a fight with four, each view passes axe-core", async () => {
  const sidebar = await open((rig) => rig.choose("New game of your own > From Fifth Edition"));
  const { page, rig } = sidebar;
  await sidebar.show("NPCs");
  await sidebar.click("Paste stat blocks");
  await sidebar.field("Stat blocks").fill(GOBLIN);
  expect(await sidebar.list("What was read").innerText()).toMatch(/Goblin.*AC 15.*Notes/s);
  await expectAccessible(sidebar, "what was read");
  await sidebar.click("Write to a new tab");

  await sidebar.show("Play");
  await expectAccessible(sidebar, "an empty table");
  await sidebar.click("Choose combatants");
  await page.getByRole("checkbox", { name: "Fifth Edition party" }).check();
  await sidebar.field("Copies of Goblin").fill("4");
  await sidebar.field("Roll each copy's hit points").check();
  await expectAccessible(sidebar, "the picker");
  await sidebar.click(/^Done/);
  await sidebar.click("Roll initiative");
  expect(recordsOn(rig, "Fifth Edition foes").map(({ Name }) => Name)).toEqual(
    [1, 2, 3, 4].map((n) => `Goblin ${n}`),
  );
  await expectAccessible(sidebar, "goblins");
  await sidebar.list("Combatants").getByText("Goblin 1").click();
  await sidebar.click("Scimitar");
  await expectAccessible(sidebar, "an aim");
  await page.keyboard.press("Enter");
  await expectAccessible(sidebar, "an attack");
});

test("namesakes, marks, effects and an action pass axe-core", async () => {
  const sidebar = await open((rig) => [skirmish(rig), rig.book.type("Foes!A3", "Orc")]);
  await sidebar.show("Play");
  await sidebar.click("Choose combatants");
  for (const name of ["Our party", "Foes"]) await sidebar.page.getByRole("checkbox", { name }).check();
  await sidebar.click(/^Done/);
  await expectAccessible(sidebar, "namesakes");
  await sidebar.click("Number them");
  await sidebar.click("Blast");
  for (const name of ["Orc 1", "Orc 2"]) await sidebar.field(`Select ${name}`).check();
  await expectAccessible(sidebar, "an action");
  await sidebar.click("Use on 2 targets");
  await sidebar.click("More");
  await sidebar.field("Effect").fill("Winded");
  await sidebar.field("Rounds").fill("2");
  await sidebar.click("Note");
  await expectAccessible(sidebar, "marks");
});

test("an evening can be run by keyboard alone", async () => {
  const sidebar = await open((rig) => [rig.choose("New party tab > HiBRiD"), (rig.book.active.maxRows = 12)]);
  const { page, rig } = sidebar;
  const { keyboard } = page;
  const FOCUSED = `(({ id, ariaLabel, labels, innerText }) =>
    id.startsWith("tab-") ? id : ariaLabel ?? labels?.[0]?.innerText ?? innerText)(document.activeElement).trim()`;
  async function tabTo(name: RegExp, key = "Tab") {
    for (let presses = 0; !name.test(await page.evaluate<string>(FOCUSED)); presses++) {
      expect(presses, `Tab reaches ${name}`).toBeLessThan(150);
      await keyboard.press(key);
    }
  }
  const press = (name: RegExp, key?: string) =>
    tabTo(name, key)
      .then(() => keyboard.press("Enter"))
      .then(sidebar.idle);
  const type = (name: RegExp, text: string) => tabTo(name).then(() => keyboard.type(text));
  const nextPanel = () => tabTo(/^tab-/, "Shift+Tab").then(() => keyboard.press("ArrowRight"));

  await press(/^Load selected row/);
  await press(/^STUN/);
  await type(/^Your own STUN/, "200\n");
  await press(/^Save to row 2/);
  expect(rowOf(rig, 2)).toMatchObject({ Overrides: "STUN 200", STUN: 200, Check: "OK" });

  await nextPanel();
  await type(/^How many/, "1\n");
  await press(/^Add to this roster/);

  await nextPanel();
  await press(/^Choose combatants/);
  await type(/^HiBRiD party/, " ");
  await press(/^Done/);
  await type(/^Damage or healing/, "30\n");
  await keyboard.press("Control+Enter");
  await eventually(() => expect(rowOf(rig, 2)["STUN Left"]).toBe(200 - 30));

  await nextPanel();
  rig.book.type(cellUnder(rig, "RSIL"), 9);
  await press(/^Read the tab again/, "Shift+Tab");
  await press(/^Change to 3/);
  expect(rowOf(rig, 2).RSIL).toBe(3);

  await nextPanel();
  await type(/^Search the formulas/, "heroic stun");
  await press(/^HIBRID_STUN/);
  await tabTo(/^Insert in/);

  await nextPanel();
  await type(/^Print Johnny/, " ");
  const [download] = await Promise.all([page.waitForEvent("download"), press(/^Download/)]);
  expect(download.suggestedFilename()).toBe("HiBRiD cards (gm).html");
});
