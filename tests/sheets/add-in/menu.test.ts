import { createContext } from "node:vm";
import { describe, expect, test } from "vitest";
import { Ruleset } from "../../../src/engine/run/ruleset.js";
import { playFirst } from "../../../src/roster/column-order.js";
import { allGames } from "../../../src/games/index.js";
import { builtProject } from "../../../tools/preview/rig.js";
import { Screen } from "../../../tools/preview/screen.js";
import { newRig, rowOf } from "./support.js";
import { BOOK_GAMES } from "../../support/rosters.js";

describe("the menu", () => {
  test.each(["onOpen", "onInstall"])("%s builds it with no service but the UI", (trigger) => {
    const screen = new Screen(undefined);
    const script = createContext({ SpreadsheetApp: { getUi: () => screen.ui } });
    builtProject().code.runInContext(script);
    script[trigger]({ authMode: "NONE" });

    const titles = allGames().map(({ title }) => title);
    const items = screen.menu?.items() ?? [];
    expect(items.map(({ caption }) => caption)).toEqual([
      "Open the sidebar",
      ...titles.map((title) => `New party tab > ${title}`),
      ...titles.map((title) => `House-rules tab > ${title}`),
      ...["a blank tab", "Fifth Edition", "Cairn", "Scoundrels", "Fate Condensed", "Percentile"].map(
        (start) => `New game of your own > From ${start}`,
      ),
      ...["Fifth Edition", "Cairn"].map((title) => `Starter monsters > ${title}`),
      "New GM screen",
      "New character sheet",
      "Check this tab",
      "Self-test",
    ]);
    for (const { handler } of items) expect(script[handler]).toBeTypeOf("function");
  });

  test("says what to paste when only the script is installed", () => {
    const rig = newRig({ sidebar: undefined });
    rig.choose("Open the sidebar");
    expect(rig.screen.alerts).toEqual([expect.stringContaining("add an HTML file called Sidebar")]);
  });

  test("writes nothing while somebody else holds the lock", () => {
    const rig = newRig();
    rig.isLockedByOthers = true;
    rig.choose("New party tab > HiBRiD");
    expect(rig.screen.alerts).toEqual([expect.stringContaining("Try again in a moment")]);
    expect(rig.book.tabs).toHaveLength(1);
  });

  test("opens a sidebar that loads nothing from elsewhere", () => {
    const rig = newRig();
    rig.choose("Open the sidebar");
    expect(rig.screen.sidebar).toMatch(/^<!DOCTYPE html>/);
    expect(rig.screen.sidebar).not.toMatch(/<link|<script src|@import|url\(/);
  });
});

describe.each(BOOK_GAMES)("a new $title party tab", (game) => {
  test("has a legal sample and its stats, from formulas in its header, in a decimal-comma spreadsheet", () => {
    const rig = newRig();
    rig.book.hasDecimalComma = true;
    rig.choose(`New party tab > ${game.title}`);
    const tab = rig.book.active;

    const ruleset = new Ruleset(game);
    const fields = playFirst(
      ruleset,
      game.fields.filter(({ key }) => !key.startsWith("npc_")),
    );
    const [later, standard] = [true, false].map((isLater) =>
      game.rules.filter((rule) => game.laterColumns.has(rule) === isLater),
    );

    expect(tab.name).toBe(`${game.title} party`);
    expect(rig.book.values()[0]).toEqual([
      ...fields.map(({ label }) => label),
      "Check",
      ...[...playFirst(ruleset, later!), ...standard!].map(({ label }) => label),
    ]);
    expect(rowOf(rig, 2)).toMatchObject({ Name: game.sample.name, Check: "OK" });
    expect(tab.cells.flat().flatMap((cell) => cell?.formula?.replace(/\(.*/, "") ?? [])).toEqual(
      ["CHECK", ...(later?.length ? ["STATS"] : []), "STATS"].map(
        (key) => `=${game.id.toUpperCase()}_${key}`,
      ),
    );
    expect([tab.frozenRows, tab.frozenColumns]).toEqual([1, 1]);
    fields.forEach(({ summary, format }, column) => {
      expect(tab.peek(0, column)?.note).toContain(summary);
      const options =
        format.type === "choice" && format.options.names.length > 0 ? format.options.names : undefined;
      expect(tab.peek(999, column)?.validation).toEqual(options && { options, allowInvalid: true });
    });

    rig.book.type("A40", "Only a name");
    expect(rowOf(rig, 40).Check).toMatch(/blank/);
  });

  test("follows its house-rules tab, and has room for an added column", () => {
    const rig = newRig();
    rig.choose(`New party tab > ${game.title}`);
    rig.book.type(`${game.title} house rules!A90`, "add.lucky_number");
    rig.book.type(`${game.title} house rules!B90`, "6 * 7");
    expect(rowOf(rig, 2)["Lucky Number"]).toBe(42);
  });
});

describe("a party tab", () => {
  test("names its columns, so that =HIBRID_STUN(rsil,5) works as typed", () => {
    const rig = newRig();
    rig.choose("New party tab > HiBRiD");
    rig.book.type("Sheet1!A1", "=HIBRID_STUN(rsil,5)");
    expect(rig.book.value("Sheet1!A1")).toBe((10 + 3) * 5);
    expect(rig.book.value("Sheet1!A2")).toBe("");
  });

  test("takes neither a tab's name nor a range's", () => {
    const rig = newRig();
    const own = rig.book.addTab("hibrid PARTY", [["Mine"]]);
    rig.book.names.set("rsil", rig.book.area("A1"));
    rig.choose("New party tab > HiBRiD");
    rig.choose("New party tab > HiBRiD");

    expect(rig.book.tabs.map(({ name }) => name)).toEqual([
      "Sheet1",
      "hibrid PARTY",
      "HiBRiD house rules",
      "HiBRiD party 2",
      "HiBRiD party 3",
    ]);
    expect(rig.book.values(own)).toEqual([["Mine"]]);
    expect(rig.book.names.get("rsil")?.tab).toBe(own);
    expect(rig.book.names.get("str")?.tab.name).toBe("HiBRiD party 2");
  });

  test("is wired to a tab that is simply called House rules, wherever its columns are", () => {
    const rig = newRig();
    rig.book.addTab("House rules", [
      ["Agreed on", "rule", "value"],
      ["Friday", "heroic_factor", 3],
    ]);
    rig.choose("New party tab > HiBRiD");
    expect(rowOf(rig, 2).STUN).toBe((10 + 3) * 3);
    expect(rig.book.findTab("HiBRiD house rules")).toBeUndefined();
  });

  test.each([
    ["prose", [["No phones at the table", "ever"]]],
    [
      "another game's",
      [
        ["rule", "value"],
        ["perks.Night Vision.cost", 2],
      ],
    ],
  ])("leaves a House rules tab alone that is %s", (_, rows) => {
    const rig = newRig();
    rig.book.addTab("House rules", rows);
    rig.choose("New party tab > HiBRiD");
    expect(rowOf(rig, 2).STUN).toBe(65);
    expect(rig.book.findTab("HiBRiD house rules")).toBeDefined();
  });
});

test("the house-rules tab is made once, and keeps its values as text", () => {
  const rig = newRig();
  rig.choose("House-rules tab > HiBRiD");
  rig.book.type("B2", "1-2");
  rig.book.select("Sheet1!A1");
  rig.choose("House-rules tab > HiBRiD");

  expect(rig.book.tabs.map(({ name }) => name)).toEqual(["Sheet1", "HiBRiD house rules"]);
  expect(rig.book.value("B2")).toBe("1-2");
});
