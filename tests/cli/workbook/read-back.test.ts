import { describe, expect, test } from "vitest";
import { openTabs } from "../../../cli/io/open.js";
import { openCampaign } from "../../../cli/io/open.js";
import { Campaign, isSupportTab } from "../../../src/campaign/campaign.js";
import { readHouseRules } from "../../../src/engine/house-rules/read.js";
import { hibrid } from "../../../src/games/hibrid/index.js";
import { allGames } from "../../../src/games/index.js";
import { sampleRows } from "../../../src/roster/sample.js";
import { BOOK_GAMES, rulesetOf } from "../../support/rosters.js";
import { refusalOf } from "../files/support.js";
import { caravan, party } from "./caravan.js";
import { edit, linesOf, rowStarting, rulesIn, workbookOf } from "./support.js";

function tab(name, ...rows) {
  return { name, rows };
}

function rulesTab(name, factor) {
  return tab(name, ["Our rules"], ["Rule", "Value"], ["heroic_factor", factor]);
}

describe("the tabs of a written workbook", () => {
  test.each(BOOK_GAMES.map((game) => [game.id, game]))(
    "of %s hold one roster and no change to the book",
    async (_, game) => {
      const book = rulesetOf(game);
      const campaign = await openCampaign(await workbookOf(book, sampleRows(book)), undefined);
      expect(campaign.tabs.map(isSupportTab)).toEqual([false, ...Array(6).fill(true)]);
      expect(linesOf(campaign.rulesetOf(game))).toEqual([]);
    },
  );

  test.each([true, false])(
    "give back the house rules in order, with their notes (valuesOnly %s)",
    async (valuesOnly) => {
      const rows = [
        ["budget", "4", "Agreed in May"],
        ["kins.Elf", "like Human", "Before the change below"],
        ["kins.Human.stride", "12", ""],
        ["add.reach", "-height / 3", "=1+1"],
      ];
      const path = await workbookOf(readHouseRules(caravan, [["rule", "value", "why"], ...rows]), party({}), {
        valuesOnly,
      });
      const { lines } = (await rulesIn(path, caravan)).houseRules;
      expect(lines.map(({ rule, value, notes }) => [rule, value, notes[2] ?? ""])).toEqual(rows);
    },
  );

  test("are known when renamed", async () => {
    const path = await edit(await workbookOf(rulesetOf(caravan, { budget: 4 }), party({})), (workbook) =>
      workbook.eachSheet((sheet, id) => (sheet.name = `Tab ${id}`)),
    );
    expect((await openTabs(path, undefined)).map(isSupportTab)).toEqual([false, ...Array(6).fill(true)]);
    expect(linesOf(await rulesIn(path, caravan))).toEqual([["budget", "4"]]);
  });
});

describe("a change in the workbook", () => {
  /** Each change is a tab's place, a row's first cell, and the cells to type from that row's start. */
  async function rulesAfter(houseRules, ...changes) {
    const path = await edit(await workbookOf(rulesetOf(caravan, houseRules), party({})), (workbook) => {
      for (const [place, label, ...cells] of changes) {
        const row = rowStarting(workbook.worksheets[place], label);
        cells.forEach((value, i) => (row.getCell(i + 1).value = value));
      }
    });
    return linesOf(await rulesIn(path, caravan));
  }
  const [RULES, SETTINGS, TABLES] = [3, 4, 5];

  test("to a setting becomes a house rule, or replaces one", async () => {
    const lines = await rulesAfter(
      { budget: 4 },
      [SETTINGS, "budget", "budget", 6],
      [SETTINGS, "best", "best", "wits"],
    );
    expect(lines).toEqual([
      ["budget", "6"],
      ["best", "Wits"],
    ]);
  });

  test("to a table becomes house rules", async () => {
    const lines = await rulesAfter(
      { "kins.Human.stride": 11 },
      [TABLES, "Human", "Human", 12],
      [TABLES, "Hill Giant", "Elf", 9, "Keen eyes"],
      [TABLES, "Sprite", "Sprite", 4, null],
      [TABLES, 170, 180],
    );
    expect(Object.fromEntries(lines)).toEqual({
      "kins.Human.stride": "12",
      "kins.Elf": "add",
      "kins.Elf.stride": "9",
      "kins.Elf.gift": "Keen eyes",
      "kins.Sprite.gift": "none",
      "kins.Hill Giant": "remove",
      "tolls.180": "add",
      "tolls.180.toll": "2",
      "tolls.170": "remove",
    });
  });

  test("to a house rule is not undone by tabs that have yet to follow it", async () => {
    const lines = await rulesAfter(
      { most_luck: 9, "kins.Sprite.stride": 5 },
      [RULES, "budget", "budget", 7],
      [RULES, "most_luck", "most_luck", null],
      [RULES, "kins.Human.stride", "kins.Human.stride", 12],
      [RULES, "kins.Sprite.stride", "kins.Sprite", "remove"],
    );
    expect(lines).toEqual([
      ["budget", "7"],
      ["kins.Human.stride", "12"],
      ["kins.Sprite", "remove"],
    ]);
  });

  test.each([
    [
      'budget is "6" on the Settings tab, but "7"',
      [RULES, "budget", "budget", 7],
      [SETTINGS, "budget", "budget", 6],
    ],
    [
      'kins.Human.stride is "9" on the Tables tab, but "12"',
      [RULES, "kins.Human.stride", "kins.Human.stride", 12],
      [TABLES, "Human", "Human", 9],
    ],
    ["budget is blank on the Settings tab", [SETTINGS, "budget", "budget", null]],
    ['Tables tab, "kins.Human.stride": The value is "far"', [TABLES, "Human", "Human", "far"]],
    ['"Caravan house rules", row 9, "budget": The value is "lots"', [RULES, "budget", "budget", "lots"]],
  ])("is refused with: %s", async (message, ...changes) => {
    expect(await refusalOf(rulesAfter({}, ...changes))).toContain(message);
  });
});

describe("a house-rules tab that somebody else made", () => {
  const roster = tab("Party", ["Name", "Rules", "Values"], ["Ada", "None", "Honor"]);
  const factorIn = async (...tabs) =>
    new Campaign([roster, ...tabs], allGames).rulesetOf(hibrid).houseRules.lines[0]?.value;
  const other = allGames().find((game) => game !== hibrid);

  test("is found by its headers, which a roster's own columns do not pass for", async () => {
    expect([roster, rulesTab("Sheet2", 3)].map(isSupportTab)).toEqual([false, true]);
    expect(await factorIn(rulesTab("Sheet2", 3))).toBe("3");
    expect(await factorIn()).toBeUndefined();
  });

  test("is chosen by its game's name", async () => {
    const foreign = rulesTab(`${other.title} house rules`, 1);
    expect(await factorIn(foreign, rulesTab("Old rules", 2), rulesTab("HiBRiD house rules", 3))).toBe("3");
    expect(await factorIn(foreign, rulesTab("Old rules", 2))).toBe("2");
    expect(await factorIn(foreign)).toBeUndefined();
  });

  test("is not guessed among several", async () => {
    expect(await refusalOf(factorIn(rulesTab("Old", 2), rulesTab("New", 3)))).toBe(
      'The tabs "Old" and "New" each hold house rules. Rename the one to use to "HiBRiD house rules".',
    );
  });
});
