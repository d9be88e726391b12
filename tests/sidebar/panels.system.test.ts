import { readFile } from "node:fs/promises";
import { Script } from "node:vm";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect, test, vi } from "vitest";
import { cellAddress } from "../../src/engine/reading/cell.js";
import { allGames } from "../../src/games/index.js";
import { withOnlyGames } from "../../src/hosts/sheets/game-sections.js";
import { SLOW } from "../../tools/preview/network.js";
import { builtProject, type Rig } from "../../tools/preview/rig.js";
import { sortRows } from "../../tools/preview/spreadsheet/rearranging.js";
import { rowOf } from "../sheets/add-in/support.js";
import { builtScript } from "../support/script.js";
import { useBrowser, type Sidebar } from "./browser.js";

const open = useBrowser();
const party = (rig: Rig) => rig.choose("New party tab > HiBRiD");
const eventually = (check: () => unknown) => vi.waitFor(check, 20_000);

const crew = (rig: Rig) =>
  rig.book.addTab("Crew", [
    ["Name", "STR", "RFLX", "RSIL", "Notes", "Player"],
    ["Ada", 1, 2, 3, "a traitor", "Kim"],
    ["Zoë", 1, 2, 0, "", "Lou"],
  ]);

async function downloaded(sidebar: Sidebar) {
  const [download] = await Promise.all([sidebar.page.waitForEvent("download"), sidebar.click("Download")]);
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

describe("Print", () => {
  test("has the ticked character's numbers as they are at the click", async () => {
    const sidebar = await open(crew, { network: SLOW });
    await sidebar.show("Print");
    await sidebar.field("Print Zoë").uncheck();
    await sidebar.show("Check");
    await sidebar.show("Print");
    sidebar.book.type("D2", 5);
    sortRows(sidebar.book, sidebar.book.active, 0, true);
    const [popup] = await Promise.all([sidebar.page.waitForEvent("popup"), sidebar.click("Print 1 card")]);
    await popup.locator("footer").waitFor();
    expect(await popup.locator("h2").allInnerTexts()).toEqual(["Ada"]);
    expect(await popup.locator("body").innerText()).toMatch(/STUN\s*75|75\s*STUN/);
    await popup.close();
  });

  test("shows a typed STUN, says so, and can show the rules' instead", async () => {
    const sidebar = await open((rig) => [crew(rig), rig.book.type("G1", "STUN"), rig.book.type("G2", 120)]);
    await sidebar.show("Print");
    expect(await sidebar.text()).toMatch(/STUN is 120, but the rules give 65.*STUN 120/s);
    await sidebar.page.getByLabel("Show typed values").uncheck();
    expect(await sidebar.list("Cards").first().innerText()).toContain("STUN 65");
  });

  test("keeps notes and the GM's own columns from a player, unless ticked", async () => {
    const sidebar = await open(crew);
    const text = () => sidebar.click("Show text").then(() => sidebar.field("Text to copy").inputValue());
    await sidebar.show("Print");
    await sidebar.field("Make").selectOption("Structured JSON");
    expect(await text()).toMatch(/a traitor.*Kim/s);
    await sidebar.field("For").selectOption("player");
    expect(await sidebar.field("Text to copy").count()).toBe(0);
    expect(await sidebar.button("Download").innerText()).toBe("Download 2 characters for players");
    expect(await text()).not.toMatch(/traitor|Kim/);
    await sidebar.page.getByText("Hidden columns").click();
    await sidebar.field("Player").check();
    expect([/traitor/.test(await text()), /Kim/.test(await text())]).toEqual([false, true]);
  });

  test("downloads Obsidian's folder as a zip, and Foundry's macro", async () => {
    const sidebar = await open(crew);
    await sidebar.show("Print");
    await sidebar.field("Make").selectOption("Obsidian notes");
    const { name, bytes } = await downloaded(sidebar);
    const [, note] = Object.entries(unzipSync(bytes)).find(([path]) => path.endsWith("Zoë.md"));
    expect([name, strFromU8(note)]).toEqual(["HiBRiD notes (gm).zip", expect.stringContaining("Zoë")]);

    await sidebar.field("Make").selectOption("Foundry macro");
    expect((await downloaded(sidebar)).bytes.toString()).toContain("Actor.createDocuments");
  });
});

describe("Advance", () => {
  const garden = (rig: Rig) => rig.choose("New party tab > Autonomous Garden");

  test("awards xp, shows what it buys, raises, logs, and takes back", async () => {
    const sidebar = await open(garden);
    const affordable = sidebar.page.locator(".affordable");
    await sidebar.field("Name").fill("Somebody else");
    await sidebar.click("Load selected row");
    await sidebar.click("Advance");
    expect(await affordable.filter({ hasText: /[1-9]\d* xp/ }).count()).toBe(0);
    await sidebar.field("XP to award").fill("30");
    await sidebar.field("XP to award").press("Enter");
    await sidebar.field("Find or type a raise").fill("awareness");
    await affordable.filter({ hasText: "Awareness 1 → 2 2 xp" }).click();
    await eventually(() =>
      expect(rowOf(sidebar.rig, 2)).toMatchObject({
        "XP Left": 30 - 2,
        Skills: expect.stringContaining("Awareness 2"),
        Check: "OK",
      }),
    );
    const actions = () =>
      sidebar.book.values(sidebar.book.findTab("Autonomous Garden log")).map((cells) => cells[2]);
    expect(actions()).toEqual(["Action", "award", "raise"]);
    expect(await sidebar.text()).not.toMatch(/unsaved changes|Undo/);

    await sidebar.click("Take back: ");
    await eventually(() => expect(actions()).toEqual(["Action", "award"]));
    expect(rowOf(sidebar.rig, 2)).toMatchObject({ "XP Left": 30, Advances: "" });
  });

  test("is offered by Check, to record a raise that was made by hand", async () => {
    const sidebar = await open(
      (rig) => {
        garden(rig);
        const header = rig.book.values()[0] ?? [];
        const type = (label: string, value: number) =>
          rig.book.type(cellAddress(1, header.indexOf(label)), value);
        type("Body", Number(rowOf(rig, 2).Body) + 1);
        type("XP Gained", 50);
      },
      { item: "Check this tab" },
    );
    await sidebar.page.evaluate(
      "document.querySelectorAll('.recordings').forEach((each) => (each.open = true))",
    );
    await sidebar.click("Record Body +1");
    expect(rowOf(sidebar.rig, 2)).toMatchObject({ Advances: "Body +1", Check: "OK" });
  });
});

describe("NPCs", () => {
  test("have details unless that is unticked, and a party tab gains columns for them", async () => {
    const sidebar = await open(party);
    await sidebar.show("NPCs");
    await sidebar.click("Preview");
    await sidebar.click("Add to this roster");
    expect(rowOf(sidebar.rig, 3)).toMatchObject({
      "NPC Secret": expect.stringMatching(/\w \w/),
      Check: "OK",
    });
    await sidebar.field("Looks, manner, wants and a secret").uncheck();
    await sidebar.click("Preview");
    await sidebar.click("Write to a new tab");
    expect(sidebar.book.values()[0]).not.toContain("NPC Secret");
  });

  test("that take long show their progress, and can be cancelled", async () => {
    const sidebar = await open((rig) => rig.choose("New party tab > Genesis"));
    await sidebar.show("NPCs");
    await sidebar.field("How many").fill("2,000");
    for (const condition of ["Race human", "Aim >=75", "Brawl >=75"]) {
      await sidebar.field("Add a condition").fill(condition);
      await sidebar.field("Add a condition").press("Enter");
    }
    await sidebar.button("Preview").click();
    await sidebar.page.getByText(/Rolled \d+ of 2,000/).waitFor();
    await sidebar.click("Cancel");
    expect(await sidebar.status()).toMatch(/^Stopped at \d+ of 2,000/);
  });
});

test("the form outlives the sidebar, and scrolling and formula text a change of panel", async () => {
  const sidebar = await open(party);
  const scrolled = () => sidebar.page.evaluate("document.querySelector('.scroll').scrollTop");
  await sidebar.field("Notes").fill("Half a thought");
  const top = await scrolled();
  await sidebar.show("Formulas");
  await sidebar.page.getByText("HIBRID_STUN", { exact: true }).click();
  await sidebar.field("HIBRID_STUN formula").fill("=HIBRID_STUN(2");
  await sidebar.show("Character");
  expect([top === 0, await scrolled()]).toEqual([false, top]);
  await sidebar.show("Formulas");
  expect(await sidebar.field("HIBRID_STUN formula").inputValue()).toBe("=HIBRID_STUN(2");

  await eventually(() => expect(JSON.stringify(sidebar.rig.properties)).toContain("Half a thought"));
  sidebar.rig.choose("Check this tab");
  await sidebar.page.reload();
  await sidebar.show("Character");
  expect(await sidebar.field("Notes").inputValue()).toBe("Half a thought");
});

test.each(allGames())(
  "a script with only $title makes a party, shows every panel and passes its self-test",
  async ({ id, isBlank }) => {
    const project = {
      code: new Script(withOnlyGames(builtScript(), [id])),
      sidebar: withOnlyGames(builtProject().sidebar ?? "", [id]),
    };
    const sidebar = await open(undefined, { project });
    await sidebar.click(isBlank ? "From Cairn" : "New party tab");
    await sidebar.click("Load selected row");
    await sidebar.click("Advance");
    for (const panel of await sidebar.page.getByRole("tab").allInnerTexts()) await sidebar.show(panel);
    await sidebar.show("Check");
    expect(await sidebar.text()).toContain("Nothing is wrong");
    sidebar.rig.choose("Self-test");
    expect(sidebar.rig.screen.alerts.join()).toContain("All is well");
  },
);
