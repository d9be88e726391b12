import { join } from "node:path";
import { expect, test } from "vitest";
import { homebrew } from "../../src/games/homebrew/index.js";
import { readRows, temporaryFolder } from "../cli/files/support.js";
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

const GAMES = { d20: example("d20"), cairn: example("cairn"), starfarer: STARFARER };
const REQUESTS = {
  d20: [{ count: 60, level: "1..20", hp_lost: "0..9", shield: "any" }],
  cairn: 60,
  starfarer: 60,
};

function inputsOf(name) {
  const { length } = rulesetOf(homebrew, GAMES[name]).standardFields;
  return generateTable(homebrew, REQUESTS[name], 1, GAMES[name]).map((row) => row.slice(0, length));
}

/** Each row with the next one's numbers and choices, but its own lists. */
function edited({ standardFields }, [header, ...rows]) {
  const cellOf = (i, at) => rows[standardFields[at].format.type === "list" ? i : (i + 1) % rows.length][at];
  return [header, ...rows.map((row, i) => row.map((_, at) => cellOf(i, at)))];
}

test("LibreOffice recalculates homebrew workbooks to the engine's values, also after an edit", async () => {
  const folder = temporaryFolder();
  const cases = Object.keys(GAMES).flatMap((name) => {
    const [ruleset, inputs] = [rulesetOf(homebrew, GAMES[name]), inputsOf(name)];
    return [inputs, edited(ruleset, inputs)].map((table, i) => ({
      name: `${name}-${i}`,
      ruleset,
      inputs,
      table,
    }));
  });
  const paths = [];
  for (const { name, ruleset, inputs, table } of cases) {
    const path = await workbookOf(ruleset, inputs, { path: join(folder, `${name}.xlsx`), spareRows: 2 });
    const typeOver = ({ worksheets: [sheet] }) =>
      table.forEach((cells, row) =>
        cells.forEach((value, column) => (sheet.getCell(row + 1, column + 1).value = value)),
      );
    paths.push(await uncached(path, typeOver));
  }
  const saved = await savedAgain(paths);
  for (const [i, { name, ruleset, table }] of cases.entries()) {
    expect(differences(await readRows(saved[i]), converted(ruleset, table)).slice(0, 10), name).toEqual([]);
    expect(linesOf(await rulesIn(saved[i], homebrew)), name).toEqual(linesOf(ruleset));
  }
});

test("a workbook follows its own settings and tables at once, and says when a list needs an update", async () => {
  const ruleset = rulesetOf(homebrew, GAMES.d20);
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
    [13, 2, ...Array(3).fill("needs update")],
    [13, 2, 5, 2, 11],
  ]);
  expect(Object.fromEntries(linesOf(await rulesIn(saved, homebrew)))).toMatchObject({
    "setting.point_buy": "30",
    "setting.background_skills": "3",
    "classes.Fighter.hit_die": "12",
    "scores.15...cost": "10",
  });
});
