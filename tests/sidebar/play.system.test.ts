import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { muster, seatEveryone } from "../../tools/preview/muster.js";
import { DIRECT } from "../../tools/preview/network.js";
import type { Rig } from "../../tools/preview/rig.js";
import { sortRows } from "../../tools/preview/spreadsheet/rearranging.js";
import { recordsOn } from "../sheets/add-in/support.js";
import { BOOK_GAMES } from "../support/rosters.js";
import { skirmish } from "./skirmish.js";
import { gate, useBrowser, type Sidebar } from "./browser.js";

const open = useBrowser();

const line = (sidebar: Sidebar, name: string) =>
  sidebar.list("Combatants").filter({ has: sidebar.page.getByText(name, { exact: true }) });
const turn = ({ page }: Sidebar) => page.locator(".turn-bar p").innerText();
const saved = ({ page }: Sidebar) => page.getByText(/Saving…|Not saved yet/).waitFor({ state: "hidden" });

async function withEveryone(prepare: (rig: Rig) => unknown) {
  const sidebar = await open(prepare);
  await seatEveryone(sidebar.page);
  return sidebar;
}

/** One click, a number and Enter. */
async function hit(sidebar: Sidebar, name: string, amount: string) {
  await line(sidebar, name).locator(".who").click();
  await sidebar.page.keyboard.type(amount);
  await sidebar.page.keyboard.press("Enter");
}

const HEADER = ["Name", "STR", "RFLX", "RSIL", "INTL", "PERC", "WILL"];
const HEROES = ["Ada", "Bram", "Cleo", "Dov"];

/** Each hero has STUN (10 + 3) × 5 = 65. Each guard has (10 + 0) × 5 = 50, and PHYS 10 + 2 = 12. */
function fourAgainstSix({ book }: Rig) {
  book.addTab("Foes", [HEADER, ...Array.from({ length: 6 }, () => ["Guard", 2, 1, 0, 3, 4, 5])]);
  book.addTab("Our party", [HEADER, ...HEROES.map((name) => [name, 4, 5, 3, 0, 1, 2])]);
}

test("three rounds of four against six, with slow and lost replies, a sorted tab and a closed sidebar", async () => {
  const sidebar = await withEveryone(fourAgainstSix);
  const { page, rig, book } = sidebar;
  const guards = [1, 2, 3, 4, 5, 6].map((number) => `Guard ${number}`);
  let writes = 0;
  const unreliable = async (name: string, deliver: () => unknown) => {
    const number = name === "partySheetWrite" ? ++writes : 1;
    await sleep(60);
    if (number % 7 === 0) throw new Error("The call was lost.");
    const reply = deliver();
    await sleep(60);
    if (number % 5 === 3) throw new Error("The reply was lost.");
    return reply;
  };
  sidebar.network = unreliable;
  const settle = async () => {
    while (await page.getByText(/Saving…|Not saved yet/).isVisible()) {
      if (await sidebar.button("Try again").isVisible()) await sidebar.click("Try again");
      await sleep(50);
    }
  };

  for (const [i, name] of [...HEROES, ...guards].entries()) {
    await sidebar.field(`${name}'s initiative`).fill(String(30 - i));
    await page.keyboard.press("Enter");
  }
  await sidebar.click("Start");

  /** Each hero hits the guard in their place for 16, and each guard who is up hits Ada for 2. */
  async function playRound(round: number, guardsUp: readonly string[]) {
    for (const [i, name] of [...HEROES, ...guardsUp].entries()) {
      expect(await turn(sidebar)).toBe(`Round ${round} ${name}`);
      await (i < HEROES.length ? hit(sidebar, guards[i % 2], "16") : hit(sidebar, "Ada", "2"));
      await page.keyboard.press("Control+Enter");
    }
  }

  await playRound(1, guards);
  await settle();
  sortRows(book, book.findTab("Our party"), 0, true);
  sortRows(book, book.findTab("Foes"), HEADER.length, true);
  await sidebar.click("Read the tab again");
  // The first two guards pass 50 with their fourth hit, and lose their turns.
  await playRound(2, guards.slice(2));
  await settle();
  await page.evaluate("dispatchEvent(new Event('blur'))");
  await expect
    .poll(() => Object.values(rig.properties).join(""))
    .toMatch(/\\"fight hibrid\\":\{\\"fight\\":\{\\"round\\":3/);
  await page.reload();
  await sidebar.idle();
  await playRound(3, guards.slice(2));
  await settle();

  expect(await turn(sidebar)).toBe("Round 4 Ada");
  expect(await line(sidebar, "Ada").innerText()).toMatch(/STUN\s+37/);
  expect(await page.locator(".combatants .down .name").allInnerTexts()).toEqual(guards.slice(0, 2));
  const lost = (tab: string) =>
    recordsOn(rig, tab).flatMap((row) =>
      row["STUN Lost"] ? [[row.Name, row["STUN Lost"], row["PHYS Lost"]]] : [],
    );
  expect(lost("Our party")).toEqual([["Ada", 2 * (6 + 4 + 4), undefined]]);
  expect(lost("Foes")).toEqual(guards.slice(0, 2).map((name) => [name, 50, 6 * 16 - 50]));
  const hits = recordsOn(rig, "HiBRiD log").filter(({ Action }) => Action === "hit");
  expect(hits.map(({ Note }) => Note)).toEqual(
    [1, 2, 3].flatMap((round) => Array(round === 1 ? 10 : 8).fill(`Round ${round}`)),
  );
  expect(writes).toBeGreaterThan(10 + hits.length);
});

test("a hit shows before it is saved, a failure is told, and trying again saves it once", async () => {
  const sidebar = await withEveryone(fourAgainstSix);
  const held = gate();
  sidebar.network = async (name, deliver) => {
    const reply = deliver();
    if (name !== "partySheetWrite") return reply;
    await held.opened;
    throw new Error("Connection failure");
  };
  await hit(sidebar, "Bram", "20");
  await sidebar.page.keyboard.press("ArrowDown");
  await sidebar.page.keyboard.type("5");
  await sidebar.page.keyboard.press("Enter");
  expect(await line(sidebar, "Bram").innerText()).toMatch(/STUN\s+45/);
  expect(await line(sidebar, "Cleo").innerText()).toMatch(/STUN\s+60/);

  held.open();
  await sidebar.button("Try again").waitFor();
  expect(await sidebar.alert()).toContain("2 changes may not be saved yet");
  sidebar.network = DIRECT;
  await sidebar.click("Try again");
  await saved(sidebar);
  expect(recordsOn(sidebar.rig, "Our party").map((row) => row["STUN Lost"])).toEqual([
    undefined,
    20,
    5,
    undefined,
  ]);
  expect(recordsOn(sidebar.rig, "HiBRiD log")).toHaveLength(2);
});

test("five quick hits outlive a reload that cuts their calls off", async () => {
  const sidebar = await withEveryone(fourAgainstSix);
  await saved(sidebar);
  sidebar.network = () => new Promise(() => undefined);
  for (const amount of "12345") await hit(sidebar, "Ada", amount);
  sidebar.network = DIRECT;
  await sidebar.page.reload();
  await expect.poll(() => recordsOn(sidebar.rig, "Our party")[0]["STUN Lost"], { timeout: 20_000 }).toBe(15);
});

test("a hit can be by fire or without armor, and a double click on Heal heals once", async () => {
  const sidebar = await withEveryone(({ book }) => {
    book.addTab("Foes", [HEADER, ["Guard", 2, 1, 0, 3, 4, 5]]);
    book.addTab("Our party", [
      [...HEADER, "ARMV", "ARMV by Hazard"],
      ["Ada", 4, 5, 3, 0, 1, 2, 2, "fire 6"],
    ]);
  });
  const stun = async () => /STUN\s+(\d+)/.exec(await line(sidebar, "Ada").innerText())?.[1];
  await line(sidebar, "Ada").locator(".who").click();
  for (const where of ["STUN (fire)", "STUN (no armor)"]) {
    await sidebar.field("Where").selectOption(where);
    await hit(sidebar, "Ada", "10");
  }
  expect(await stun()).toBe(String(65 - (10 - 6) - 10));
  await sidebar.field("Damage or healing").fill("3");
  await sidebar.button("Heal").dblclick();
  expect(await stun()).toBe(String(65 - 14 + 3));
});

test("a double click on Roll initiative leaves the first turn to the first in the order", async () => {
  const sidebar = await withEveryone(({ book }) => {
    book.addTab("Foes", [HEADER, ["Guard", 2, 1, 0, 3, 4, 5]]);
    book.addTab("Our party", [HEADER, ["Cleo", 4, 5, 3, 0, 1, 2]]);
  });
  await sidebar.field("Cleo's initiative").fill("99");
  await sidebar.button("Roll initiative").dblclick({ delay: 50 });
  await saved(sidebar);
  expect(await turn(sidebar)).toMatch(/Round 1\s+Cleo/);
});

test("a character with no attack is told where weapons go, and Spend starts on money", async () => {
  const sidebar = await withEveryone((rig) => {
    rig.choose("New game of your own > From Fifth Edition");
    rig.book.addTab("Foes", [
      ["Name", "Class", "STR", "DEX", "CON", "INT", "WIS", "CHA"],
      ["Brann", "Fighter", 15, 14, 13, 12, 10, 8],
    ]);
  });
  const hint = sidebar.page.getByText("No attacks. Weapons go under Armed With.");
  await line(sidebar, "Brann").locator(".who").click();
  await hint.waitFor();
  await line(sidebar, "Marta Rooke").locator(".who").click();
  expect(await hint.count()).toBe(0);
  await sidebar.button("More").click();
  expect(await sidebar.page.getByLabel("Pool, money or thing: Gold").first().isVisible()).toBe(true);
});

test("a combatant whose row has gone can be unticked", async () => {
  const sidebar = await withEveryone(fourAgainstSix);
  await saved(sidebar);
  sidebar.book.type("Our party!A2", "Somebody else");
  await sidebar.click("Read the tab again");
  await sidebar.click("Combatants…");
  await sidebar.list("Not found").getByLabel("Ada").uncheck();
  await sidebar.click("Done: 9 combatants");
  expect(await sidebar.list("Combatants").count()).toBe(9);
});

test("Garden's one die against 2 shows its chance of a Fumble", async () => {
  const sidebar = await withEveryone((rig) => muster(rig, "garden", 1, 2));
  await line(sidebar, "Juan Romero").locator(".who").click();
  await sidebar.page.getByRole("combobox", { name: "What to roll" }).fill("Awareness");
  await sidebar.page.keyboard.type("\n2");
  expect(await sidebar.field("Chances").innerText()).toMatch(/Fumble 16\.7%/);
});

test("an attack is a click on the weapon and one on the foe, and money buys things", async () => {
  const sidebar = await withEveryone(skirmish);
  const { page, rig } = sidebar;
  await line(sidebar, "Ada").locator(".who").click();
  await sidebar.click("Sword");
  // With +4, the orc's AC 13 takes a 9, and the imp's 18 a 14.
  expect(await page.locator(".combatants .chance").allInnerTexts()).toEqual(["70%", "60%", "35%"]);
  await sidebar.click("Adv");
  expect(await sidebar.field("Chances").innerText()).toMatch(
    /Orc.*Critical Hit 9\.8%.*Hit 74\.3%.*Miss 16%/s,
  );
  await sidebar.field("Real dice").fill("3 14 6");
  await line(sidebar, "Imp").locator(".who").click();
  expect(await sidebar.list("Working").allInnerTexts()).toEqual([
    expect.stringMatching(/^18 Hit Sword vs Imp.*20 − 8 = 12/),
  ]);

  // The same by keyboard, since the focus has gone back to the weapon.
  await page.locator(".abilities .attack:focus").press("Enter");
  await page.locator("#play-dice:focus").pressSequentially("20 1 1");
  for (const key of ["ArrowDown", "Enter"]) await page.keyboard.press(key);
  expect(await line(sidebar, "Imp").innerText()).toMatch(/HP\s+8/);

  await sidebar.click("Blast");
  await line(sidebar, "Orc").locator(".who").click();
  expect(await line(sidebar, "Ada").locator(".marks .marked").count()).toBe(2);
  await sidebar.click("Calm Down");
  expect(await line(sidebar, "Ada").locator(".marks .marked").count()).toBe(0);

  await sidebar.click("More");
  await page.getByRole("combobox", { name: "Pool, money or thing" }).fill("tor");
  await page.keyboard.type("\n3");
  await sidebar.click("Buy at 2 Gold");
  await sidebar.click("Spend");
  await saved(sidebar);
  expect(recordsOn(rig, "Our party")[0]).toMatchObject({ Gold: 10 - 3 * 2, Pack: "Torch x2" });
});

test("an initiative that is being typed outlasts the reply to the one before", async () => {
  const sidebar = await withEveryone(fourAgainstSix);
  const held = gate();
  sidebar.once("partySheetWrite", (deliver) => held.opened.then(deliver));
  await sidebar.field("Ada's initiative").fill("7");
  await sidebar.page.keyboard.press("Enter");
  await sidebar.page.keyboard.type("12");
  held.open();
  await saved(sidebar);
  await sidebar.page.keyboard.press("Enter");
  await sidebar.click("Roll initiative");
  expect(await sidebar.field("Bram's initiative").inputValue()).toBe("12");
});

test("a roll shows its chance, takes real dice, and can be made by a group", async () => {
  const sidebar = await withEveryone(fourAgainstSix);
  const { page } = sidebar;
  await line(sidebar, "Ada").locator(".who").click();
  await page.getByRole("combobox", { name: "What to roll" }).fill("rfl");
  await page.keyboard.press("Enter");
  await page.keyboard.type("15");
  // With RFLX 5, the faces from 10 to 20.
  expect(await page.locator("button.roll").innerText()).toBe("Roll 55%");
  await sidebar.field("Real dice").fill("21");
  await page.keyboard.press("Enter");
  expect(await sidebar.alert()).toContain("21");
  expect(await sidebar.field("Real dice").inputValue()).toBe("21");
  await sidebar.field("Real dice").fill("9");
  await page.keyboard.press("Enter");
  expect(await sidebar.list("Working").innerText()).toMatch(/^14 Failure/);

  await sidebar.field("Select everyone").check();
  await page.getByRole("combobox", { name: "What to roll" }).fill("RFLX");
  await page.keyboard.press("Enter");
  // A guard has RFLX 1, and needs 14.
  expect(await page.locator("button.roll").innerText()).toBe("Roll 35–55%");
  await page.keyboard.press("Enter");
  expect(await page.locator(".combatants .verdict").count()).toBe(10);
  await saved(sidebar);
  expect(recordsOn(sidebar.rig, "HiBRiD log")).toHaveLength(11);
});

test.each(BOOK_GAMES)(
  "$title: a roll, a hit, an effect and a bystander, all undone",
  async ({ id, title }) => {
    const sidebar = await withEveryone((rig) => muster(rig, id, 2));
    const { page, rig } = sidebar;
    const state = () =>
      [`${title} party`, "Foes", `${title} log`, `${title} bystanders`].map((tab) => recordsOn(rig, tab));
    const before = state();
    await page.locator("#pass-turn").click();
    await page.locator("button.roll").click();
    expect(await sidebar.alert()).toBe("");
    await sidebar.field("Damage or healing").fill("9");
    if (id === "genesis") await sidebar.field("Where").selectOption("left hand");
    await sidebar.click("Hit");
    await sidebar.click("More");
    await sidebar.field("Effect").fill("Dazed");
    await sidebar.field("Rounds").fill("2");
    await sidebar.click("Note");
    await sidebar.click("Bystander");
    await expect.poll(() => sidebar.list("Combatants").count()).toBe(7);
    await saved(sidebar);
    expect(await sidebar.alert()).toBe("");
    expect(await page.locator(".effect").innerText()).toBe("Dazed 2");
    expect(state().slice(0, 2)).not.toEqual(before.slice(0, 2));
    expect(
      await page.evaluate(
        "[...document.querySelectorAll('html, .play, .play .scroll')].some((e) => e.scrollWidth > e.clientWidth)",
      ),
    ).toBe(false);

    for (let moves = 0; moves < 5; moves++) await sidebar.click("Undo");
    await saved(sidebar);
    expect(await turn(sidebar)).toMatch(/^Ready/);
    expect(state()).toEqual(before);
  },
);
