import { join } from "node:path";
import { expect, test } from "vitest";
import { openTabs } from "../../../cli/io/open.js";
import { hibrid } from "../../../src/games/hibrid/index.js";
import { homebrew } from "../../../src/games/homebrew/index.js";
import { rulesFrom } from "../../homebrew/support.js";
import { rulesetOf, tableOf } from "../../support/rosters.js";
import { readRows, temporaryFolder } from "../files/support.js";
import { differences, savedAgain, uncached } from "./libreoffice.js";
import { allRowsOf, converted, rosterCell, workbookOf } from "./support.js";

const RULES = rulesetOf(
  homebrew,
  rulesFrom(`
    column.xp: number; optional
    column.knack: text; optional
    column.skills: list Shield|Shield Bash|Sleight of Hand|Stealth; optional
    table.gear: price
    gear.Torch: 2
    gear.Arrows: 0.5
    gear.Knife: 7
    gear.Healing Potion: 50
    column.pack: items gear; optional
    table.levels: xp; first; second
    levels.1: 0; 2; 0
    levels.3: 900; 4; 2
    levels.2: 300; 3; 1
    add.shield_level: LEVEL(skills, "Shield")
    add.sleight: LEVEL(skills, "Sleight of Hand")
    add.has_shield: HAS(skills, "Shield")
    add.knack_level: LEVEL(skills, knack)
    add.known: COUNT(skills)
    add.expert: COUNT(skills, 2)
    add.times: COUNT(skills, "Stealth")
    add.ranks: TOTAL(skills)
    add.torches: LEVEL(pack, "Torch")
    add.has_torch: HAS(pack, "Torch")
    add.worth: TOTAL(pack, gear.price)
    add.things: TOTAL(pack)
    add.roped: HAS(equipment, "Rope") + 10 * HAS(active_effects, "Prone")
    add.tier: REACHED(xp, levels, "xp")
    add.slots: INDEX(levels, tier, IF(xp > 500, "second", "first"))
    add.steps: FLOOR(xp / 7) + FLOOR(-xp, 40) + CEILING(xp / 7) + CEILING(xp, 0.75) + CEILING(xp, xp - xp)
    add.code: DEC2HEX(xp) & "-" & DEC2HEX(xp, 4)
    add.rank: IFS(xp > 500, "high", TRUE, "low")`),
);

const PLAIN = [
  { skills: "Shield 3; Shield Bash 2", pack: "Torch x6; Arrows x20", xp: 0, knack: "Stealth" },
  {
    skills: "shield bash, STEALTH 2, Sleight of Hand",
    pack: "torch, Knife x2 (silver), Lute",
    xp: 299,
    knack: "stealth",
  },
  { skills: "Stealth; Stealth\nShield -1 (old, bent)", pack: "Torches x3; Torch x2; Arrow", xp: 300 },
  { skills: "Sleight of Hand +2;", pack: "Healing Potion x12; Knives x2; Torch 4", xp: 901 },
  {
    skills: "Shield (tower)",
    pack: "Torch (lit)",
    equipment: "rope x2; lamp",
    active_effects: "Prone (2 rounds)",
  },
  { equipment: "ropeway ticket", active_effects: "Blinded" },
];
const AWKWARD = [
  { skills: "Shield (tower) 4", pack: "6 Torches" },
  { skills: "Stealth (a, b, c); Shield: 2", pack: "Torch (6)" },
  { skills: "Shield [old] 2; Sleight-of-Hand 2", pack: "Torch x1,500" },
  { skills: "Shield2; Stealth x2", pack: "Torchbearer; 2x Knife; Torch×3" },
  { skills: "Shield=3", pack: "Knife (silver) x2; Torch: 5; 50 ft rope" },
  { pack: Array(40).fill("Torch").join("; ") },
];

test("a live workbook reads the lists that are typed into it, or says that it cannot", async () => {
  const folder = temporaryFolder();
  const table = tableOf([...PLAIN, ...AWKWARD].map((cells, i) => ({ name: `Hero ${i}`, ...cells })));
  const blank = table.map((row, y) => row.map((cell, x) => (y === 0 || x === 0 ? cell : "")));
  const typeIn = ({ worksheets: [sheet] }) =>
    table.forEach((row, y) =>
      row.forEach((cell, x) => (sheet.getCell(y + 1, x + 1).value = cell === "" ? null : cell)),
    );

  const boss = { ...hibrid.sample, name: "Boss*", overrides: "STUN 200", stun_lost: 20, advances: "" };
  const party = tableOf([
    { ...boss, name: "Bossy", overrides: "" },
    boss,
    { ...boss, name: "Cleared" },
    { ...boss, name: "Changed" },
  ]);
  const budgeted = rulesetOf(homebrew, { "column.might": "number", "budget.points": "might <= 10" });
  const veterans = tableOf([
    { name: "Ada", might: 11, advances: "Might +1" },
    { name: "Bo", might: 10, advances: "" },
  ]);
  const [raised, written, edited, played] = await savedAgain([
    await uncached(
      await workbookOf(budgeted, veterans, { path: join(folder, "raised.xlsx") }),
      (workbook) => {
        rosterCell(workbook, "might", 1).value = 11;
        rosterCell(workbook, "advances", 1).value = "Might +1";
      },
    ),
    await uncached(await workbookOf(RULES, table, { path: join(folder, "written.xlsx") })),
    await uncached(await workbookOf(RULES, blank, { path: join(folder, "edited.xlsx") }), typeIn),
    await uncached(
      await workbookOf(rulesetOf(hibrid), party, { path: join(folder, "played.xlsx"), spareRows: 3 }),
      (workbook) => {
        rosterCell(workbook, "overrides", 2).value = null;
        rosterCell(workbook, "overrides", 3).value = "STUN 300";
        for (const [key, value] of Object.entries({ name: "Late", rsil: 0 }))
          rosterCell(workbook, key, 6).value = value;
        workbook.getWorksheet("Sheet").getCell("C2").value = "Boss*";
      },
    ),
  ]);

  // A raise is no overspending, and only the engine can take one back.
  const [header, ...rows] = await readRows(raised);
  expect(rows.map((row) => row[header.indexOf("Points Left")])).toEqual([0, "needs update"]);

  const expected = converted(RULES, table);
  expect(differences(await readRows(written), expected)).toEqual([]);
  const afterEdits = await readRows(edited);
  const excused = afterEdits.map((row, y) =>
    row.map((cell, x) => (y > PLAIN.length && cell === "needs update" ? expected[y][x] : cell)),
  );
  expect(differences(excused, expected)).toEqual([]);

  const tabs = await openTabs(played, undefined);
  const [screen, sheet] = [await allRowsOf(tabs[1]), await allRowsOf(tabs[2])];
  expect(screen.slice(2, 7).map(([name, stun]) => [name, String(stun ?? "").replace(/^[■□]+ /, "")])).toEqual(
    [
      ["Bossy", "45 / 65"],
      ["Boss*", "180 / 200"],
      ["Cleared", "45 / 65"],
      ["Changed", ""],
      ["Late", "50 / 50"],
    ],
  );
  expect(screen[5][3]).toContain("needs update");
  expect(sheet[2][0]).toBe("Boss*");
});
