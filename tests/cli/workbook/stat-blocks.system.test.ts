import { expect, test } from "vitest";
import { exampleRuleset } from "../../support/examples.js";
import { tableOf } from "../../support/rosters.js";
import { readRows } from "../files/support.js";
import { differences, savedAgain, uncached } from "./libreoffice.js";
import { converted, rosterCell, workbookOf } from "./support.js";

const SCORES = { STR: 15, DEX: 12, CON: 14, INT: 8, WIS: 12, CHA: 10 };
const ROWS = [
  { Name: "Marta", Class: "Fighter", Level: 3, ...SCORES, "Max HP": 31, "Current HP": 6, AC: 19 },
  {
    Name: "Bog Imp",
    ...SCORES,
    DEX: "14 (+2)",
    "Max HP": "7 (2d6)",
    "Current HP": 7,
    AC: "15 (hide)",
    CR: 0.25,
    Skills: "Perception +4",
  },
  { Name: "Rat", "Max HP": 3, "Current HP": 0 },
];

test("a live workbook of stat blocks keeps what was typed, and works out what the engine does", async () => {
  const d20 = exampleRuleset("d20");
  const path = await uncached(await workbookOf(d20, tableOf(ROWS)), (workbook) => {
    rosterCell(workbook, "DEX", 1).value = "18 (hasted)";
    rosterCell(workbook, "Current HP", 1).value = 2;
  });
  const edited = ROWS.map((row, i) => (i === 1 ? { ...row, DEX: "18 (hasted)", "Current HP": 2 } : row));
  const [saved] = await savedAgain([path]);
  expect(differences(await readRows(saved), converted(d20, tableOf(edited)))).toEqual([]);
}, 120_000);

test("a column that a stat block's list sets never keeps an old number, or takes the bonus for a level", async () => {
  const imp = { Name: "Imp", ...SCORES, "Max HP": 7 };
  const rows = [
    { ...imp, Skills: "Stealth +6" },
    { ...imp, Skills: "Stealth +6" },
    { ...imp, Skills: "" },
    ROWS[0],
  ];
  const path = await uncached(await workbookOf(exampleRuleset("d20"), tableOf(rows)), (workbook) => {
    for (const row of [1, 2]) rosterCell(workbook, "Skills", row).value = "Stealth +8";
    rosterCell(workbook, "Skills", 3).value = "Stealth +2";
  });
  const [header, ...saved] = await readRows((await savedAgain([path]))[0]);
  // For Marta it is expertise: 1 for DEX 12, and twice a proficiency of 2.
  expect(saved.map((row) => row[header.indexOf("Stealth")])).toEqual([6, "needs update", "needs update", 5]);
});
