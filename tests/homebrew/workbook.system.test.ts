import { expect, test } from "vitest";
import { homebrew } from "../../src/games/homebrew/index.js";
import { readRows } from "../cli/files/support.js";
import { differences, savedAgain, uncached } from "../cli/workbook/libreoffice.js";
import {
  converted,
  linesOf,
  rosterCell,
  rowStarting,
  rulesTabOf,
  rulesIn,
  workbookOf,
} from "../cli/workbook/support.js";
import { generateTable, rulesetOf } from "../support/rosters.js";
import { example, STARFARER } from "./support.js";

test("LibreOffice recalculates a game that nothing was designed for, once each row has another's inputs", async () => {
  const ruleset = rulesetOf(homebrew, STARFARER);
  const [header, ...rows] = generateTable(homebrew, 60, 1, STARFARER).map((row) =>
    row.slice(0, ruleset.standardFields.length),
  );
  const table = [header, ...rows.slice(1), rows[0]];
  const path = await uncached(
    await workbookOf(ruleset, [header, ...rows], { spareRows: 2 }),
    ({ worksheets: [sheet] }) =>
      table.forEach((cells, row) =>
        cells.forEach((value, column) => (sheet.getCell(row + 1, column + 1).value = value)),
      ),
  );
  const [saved] = await savedAgain([path]);
  expect(differences(await readRows(saved), converted(ruleset, table)).slice(0, 10)).toEqual([]);
  expect(linesOf(await rulesIn(saved, homebrew))).toEqual(linesOf(ruleset));
});

test("a workbook follows its own settings and tables at once, and its lists too", async () => {
  const ruleset = rulesetOf(homebrew, example("d20"));
  const fighter = ["Fighter", 15, 14, 13, 8, 12, 10, "Athletics"];
  const table = [["class", "str", "dex", "con", "int", "wis", "cha", "skills"], fighter, fighter, fighter];
  const path = await uncached(await workbookOf(ruleset, table), (workbook) => {
    rowStarting(rulesTabOf(workbook), "setting.point_buy").getCell(2).value = 30;
    rowStarting(workbook.getWorksheet("Settings"), "setting.background_skills").getCell(2).value = 3;
    rowStarting(workbook.getWorksheet("Tables"), "Fighter", "Table: classes").getCell(2).value = 12;
    rowStarting(workbook.getWorksheet("Tables"), "15..", "Table: scores").getCell(2).value = 10;
    rosterCell(workbook, "skills", 1).value = "Stealth";
    rosterCell(workbook, "skills", 2).value = null;
  });
  const [saved] = await savedAgain([path]);
  const [header, ...rows] = await readRows(saved);
  const shown = rows.map((row) =>
    ["HP", "Points Left", "Skills Left", "Athletics", "Passive Perception"].map(
      (label) => row[header.indexOf(label)],
    ),
  );
  expect(shown).toEqual([
    [13, 2, 4, 4, 11],
    [13, 2, 4, 2, 11],
    [13, 2, 5, 2, 11],
  ]);
  expect(Object.fromEntries(linesOf(await rulesIn(saved, homebrew)))).toMatchObject({
    "setting.point_buy": "30",
    "setting.background_skills": "3",
    "classes.Fighter.hit_die": "12",
    "scores.15...cost": "10",
  });
});
