import { expect, test } from "vitest";
import { simulate } from "../../src/index.js";
import type { Rig } from "../../tools/preview/rig.js";
import { recordsOn } from "../sheets/add-in/support.js";
import { useBrowser } from "./browser.js";

const open = useBrowser();

const HEADER = ["Name", "STR", "RFLX", "RSIL", "INTL", "PERC", "WILL", "Armed With", "Waive"];
const HEROES = ["Ada", "Bram", "Cleo"].map((name) => [name, 4, 5, 3, 0, 1, 2, "Axe (+6, 4d10)", ""]);
const THUG = ["Thug", 2, 1, 0, 3, 4, 5, "Club (+4, 3d10)", "stat block"];
const rowOf = (cells) => Object.fromEntries(HEADER.map((key, i) => [key, cells[i]]));

/** From inside the page, since a click from outside could come after the last fight. */
const CANCEL_AT_FIRST_ESTIMATE = `new MutationObserver((_, observer) => {
  if (!document.querySelector(".simulation h2")?.textContent.includes("wins")) return;
  observer.disconnect();
  [...document.querySelectorAll("button")].find((button) => button.textContent === "Cancel").click();
}).observe(document.body, { childList: true, characterData: true, subtree: true })`;

async function simulating(script = "") {
  const sidebar = await open(({ book }: Rig) => {
    book.addTab("Bestiary", [HEADER, THUG]);
    book.addTab("Heroes", [HEADER, ...HEROES]);
  });
  const { page } = sidebar;
  await sidebar.show("Play");
  await sidebar.click("Choose combatants");
  await page.getByRole("checkbox", { name: "Heroes" }).check();
  await sidebar.field("Copies of Thug").fill("2");
  await sidebar.click(/^Done/);
  await expect.poll(() => sidebar.list("Combatants").count(), { timeout: 30_000 }).toBe(5);
  await page.evaluate(script);
  await sidebar.click("Simulate");
  const summary = async () => {
    await page.locator(".simulation h2[aria-busy=false]").waitFor({ timeout: 120_000 });
    return page.locator(".simulation h2").innerText();
  };
  return { sidebar, page, summary };
}

test("Play simulates the fight as the library does, can be cancelled, and writes nothing", async () => {
  const { sidebar, page, summary } = await simulating(CANCEL_AT_FIRST_ESTIMATE);
  const rows = () => ["Heroes", "HiBRiD foes"].map((tab) => recordsOn(sidebar.rig, tab));
  const before = rows();
  await summary();
  expect(await sidebar.text()).toMatch(/The party wins [^]*Cancelled after [\d,]+ fight/);

  await page.getByText("Sides and tactics: 3 against 2").click();
  await sidebar.field("Seed").fill("7");
  await page.keyboard.press("Enter");
  await page.getByText("10,000 fights, with spread tactics and seed 7.").waitFor({ timeout: 120_000 });
  const expected = simulate("hibrid", [HEROES.map(rowOf), [{ ...rowOf(THUG), count: 2 }]], { seed: 7 });
  expect(await summary()).toBe(expected.summary);
  expect(await page.getByRole("row", { name: /^Thug 2/ }).innerText()).toContain(
    expected.characters[4].damage.toFixed(1),
  );

  await page.getByText("A typical fight").click();
  expect(await sidebar.list("Round 1").last().innerText()).toMatch(/ vs .*d20/);
  expect(rows()).toEqual(before);
}, 300_000);

test("How many? puts that many into the fight, counting those that are there", async () => {
  const { sidebar, summary } = await simulating();
  await sidebar.field("Wins in 100").fill("30");
  await sidebar.click("How many?");
  const count = Number(/the most is Thug x(\d+)\./.exec(await summary())[1]);
  expect(count).toBeGreaterThan(2);
  await sidebar.click(`Put ${count} in the fight`);
  await expect.poll(() => sidebar.list("Combatants").count(), { timeout: 30_000 }).toBe(3 + count);
  await expect.poll(() => recordsOn(sidebar.rig, "HiBRiD foes").length, { timeout: 30_000 }).toBe(count);
}, 300_000);
