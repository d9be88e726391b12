import { writeFileSync } from "node:fs";
import { join } from "node:path";
import ExcelJS from "exceljs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openTable } from "../../cli/io/open.js";
import { gameById } from "../../src/games/index.js";
import { CharacterReader } from "../../src/roster/character-reader.js";
import { fromCsv, toCsv, workspace } from "../support/command.js";
import { generateTable, rulesetOf } from "../support/rosters.js";
import { edit, load, rosterCell } from "./workbook/support.js";
import { bulk } from "../support/soak.js";

const ATTRIBUTES = "Agility,Body,Charisma,Intuition,Logic,Manipulation,Perception,Psyche";
const ADA = "0,0,-1,1,2,-1,1,0";

const column = (csv, header) => {
  const [headers, ...rows] = fromCsv(csv);
  return rows.map((row) => row[headers.indexOf(header)]);
};

async function saveWorkbook(path, rows, merges = []) {
  const workbook = new ExcelJS.Workbook();
  const sheet = workbook.addWorksheet("Party");
  rows.forEach(
    (cells, row) => (sheet.getRow(row + 1).values = cells.map((cell) => (cell === "" ? null : cell))),
  );
  for (const area of merges) sheet.mergeCells(...area);
  await workbook.xlsx.writeFile(path);
}

test("a row with more cells than headers gets a finding that names the likely cause", () => {
  const { run } = workspace({
    "cut.csv": `Name,${ATTRIBUTES},Skills,Notes\nAda,${ADA},Awareness 1, Craft 3,tall\n`,
    "note.csv": `Name,${ATTRIBUTES},Notes\nAda,${ADA},tall, dark\n`,
  });
  expect(run("validate", "garden", "cut.csv").stdout).toMatch(
    /^cut.csv J2 Ada: .*"Craft 3".*\[error: extra-cells]\n$/,
  );
  const { stderr, stdout, status } = run("convert", "garden", "note.csv");
  expect([status, stderr]).toEqual([0, expect.stringMatching(/"dark".*comma.*\[warning: extra-cells]\n$/)]);
  expect(stdout).toContain("dark");
});

test("a space may stand before a quoted cell, and update keeps it", () => {
  const row = `Ada, ${ADA}, "Anonymity, Toughness"`;
  const { run, read } = workspace({ "party.csv": `Name, ${ATTRIBUTES}, Perks\n${row}\n` });
  // Three for anyone of Body 0, and one for Toughness.
  expect(column(run("convert", "garden", "party.csv").stdout, "Flesh Wound")).toEqual(["4"]);
  run("update", "garden", "party.csv");
  expect(read("party.csv")).toContain(`${row},4,`);
});

test("a cell merged down holds for each row, in values and in live formulas", async () => {
  const { run, folder } = workspace({
    "guards.csv": `Name,${ATTRIBUTES},Armor\n${[1, 2, 3].map((n) => `Guard ${n},${ADA},2\n`).join("")}`,
  });
  const path = join(folder, "guards.xlsx");
  run("convert", "garden", "guards.csv", "-o", path);
  await edit(path, (workbook) => {
    const sheet = workbook.getWorksheet("Roster");
    sheet.mergeCells("J2:J5");
  });
  const armored = () => column(run("convert", "garden", path).stdout, "Armored Flesh Wound");
  expect(armored()).toEqual(["5", "5", "5"]);
  run("update", "garden", path);
  expect(rosterCell(await load(path), "Armored Flesh Wound", 2).formula).toMatch(/\bJ2\b/);
  expect(run("update", "garden", path).stderr).toContain("up to date");
});

test("labels, a repeated header, totals and a footnote are kept and not judged", () => {
  const header = "Name,INT,STR,PSI,PERC,LUCK,DEX,CON,CHAR,Ability 1,Ability 2";
  const row = (name) => `${name},10,8,14,13,11,11,10,8`;
  const lines = [
    header,
    "Players",
    row("Ada"),
    row("Bo"),
    "",
    "NPCs",
    header,
    row("Cy"),
    "Total,30,24",
    "* as of May",
  ];
  const { run } = workspace({ "party.csv": lines.join("\n") });
  const { status, stderr } = run("validate", "morrow", "party.csv", "--strict");
  expect([status, stderr.split("\n").at(-2)]).toEqual([0, "Checked 3 characters: 0 errors, 0 warnings."]);
  for (const command of ["validate", "convert", "update"])
    expect(run(command, "morrow", "party.csv").stderr).toContain(
      'A2 "Players", A6 "NPCs" and A10 "* as of May"',
    );
  const { stdout } = run("convert", "morrow", "party.csv");
  expect(column(stdout, "Name")).toEqual([
    "Players",
    "Ada",
    "Bo",
    "NPCs",
    "Name",
    "Cy",
    "Total",
    "* as of May",
  ]);
  expect(column(stdout, "Control").map(Boolean)).toEqual([
    false,
    true,
    true,
    false,
    false,
    true,
    false,
    false,
  ]);
});

test("our template, saved by a script that keeps no results, has its one character", async () => {
  const { run, folder } = workspace();
  run("template", "garden", "-o", "party.xlsx");
  await edit(join(folder, "party.xlsx"), (workbook) =>
    workbook
      .getWorksheet("Roster")
      .eachRow((row) => row.eachCell((cell) => cell.formula && (cell.value = { formula: cell.formula }))),
  );
  expect(run("validate", "garden", "party.xlsx").stderr).toBe("Checked 1 character: 0 errors, 0 warnings.\n");
});

test("explain takes the exact name before one that is nearly it", () => {
  const { run } = workspace({ "party.csv": "Name,RSIL\nGuard 1.1,1\nGuard 11,3\n" });
  expect(run("explain", "hibrid", "party.csv", "--name", "Guard 11", "--stat", "stun").stdout).toMatch(
    /^STUN 65 [^\n]*\n$/,
  );
});

test("a refusal is short, and names the limit, the cell or the right kind of file", async () => {
  const { run, folder } = workspace({
    "empty.csv": "\n",
    "titles.csv": `${"A title\n".repeat(51)}Name,RSIL\nAda,1\n`,
  });
  const stray = new ExcelJS.Workbook();
  stray.addWorksheet("Party").addRows([
    ["Name", "RSIL"],
    ["Ada", 1],
  ]);
  stray.worksheets[0].getCell("A1048576").value = "x";
  await stray.xlsx.writeFile(join(folder, "stray.xlsx"));
  const tabs = new ExcelJS.Workbook();
  for (let i = 0; i < 200; i++) tabs.addWorksheet(`Week ${i}`).addRow(["notes"]);
  await tabs.xlsx.writeFile(join(folder, "tabs.xlsx"));

  const refusals = [
    ["validate hibrid titles.csv", "The limit is 50 rows above it."],
    ["validate hibrid stray.xlsx", "A1048576"],
    ["validate hibrid tabs.xlsx", "190 others"],
    ["validate hibrid empty.csv", "A roster needs"],
    ["generate hibrid empty.csv", "A request needs"],
    ["generate hibrid --rules empty.csv", "House rules need"],
  ];
  for (const [line, words] of refusals) {
    const { status, stderr } = run(...line.split(" "));
    expect([line, status, stderr.length < 250, stderr]).toEqual([
      line,
      2,
      true,
      expect.stringContaining(words),
    ]);
  }
});

/** Lays a clean table out in each of the ways chosen. A workbook's merges count from 1. */
function laidOut([header, ...characters], { upper, title, sections, totals, merged }) {
  const isUpper = (i) => upper && i % upper === 0;
  const headerRows = upper
    ? [
        header.map((cell, i) => (isUpper(i) ? cell : i === 1 ? "Numbers" : "")),
        header.map((cell, i) => (isUpper(i) ? "" : cell)),
      ]
    : [header];
  const rows = [...(title ? [["Our party"], []] : []), ...headerRows];
  if (sections) rows.push(["Players"]);
  const top = rows.length + 1;
  const merges = merged
    ? header.flatMap((_, i) =>
        i > 0 && characters[0][i] === characters[1][i] ? [[top, i + 1, top + 1, i + 1]] : [],
      )
    : [];
  rows.push(...characters.slice(0, 2));
  if (sections) rows.push([], ["Villains"], header);
  rows.push(...characters.slice(2));
  if (totals)
    rows.push(
      ["Total", ...characters[0].slice(1).map((cell) => (typeof cell === "number" ? cell * 3 : ""))],
      ["* rolled"],
    );
  return { rows: rows.map((cells) => header.map((_, i) => cells[i] ?? "")), merges };
}

async function charactersIn(path, ruleset) {
  const { layout, batches } = await openTable(path, ruleset, {}, "roster");
  const reader = new CharacterReader(layout);
  const characters = [];
  for await (const { rows } of batches) characters.push(...rows.flatMap((cells) => reader.read(cells) ?? []));
  return characters.map((character) => [character.values, reader.check(character)]);
}

test("a roster gives the same characters in any mix of layouts", async () => {
  const { folder } = workspace();
  const layouts = fc.record({
    id: fc.constantFrom("hibrid", "morrow", "garden", "spheres", "jorune", "genesis"),
    seed: fc.nat(1_000),
    upper: fc.constantFrom(0, 2, 5),
    title: fc.boolean(),
    sections: fc.boolean(),
    totals: fc.boolean(),
    file: fc.constantFrom("csv", "spaced", "xlsx", "merged"),
  });
  const [clean, csv, xlsx] = ["clean.csv", "party.csv", "party.xlsx"].map((name) => join(folder, name));
  await fc.assert(
    fc.asyncProperty(layouts, async ({ id, seed, file, ...ways }) => {
      const game = gameById(id);
      const table = generateTable(game, 3, seed).map((cells) => cells.map((cell) => cell ?? ""));
      const { rows, merges } = laidOut(table, { ...ways, merged: file === "merged" });
      const spaced = (cell) => (/[",]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell);
      const isText = file === "csv" || file === "spaced";
      writeFileSync(clean, toCsv(table));
      if (!isText) await saveWorkbook(xlsx, rows, merges);
      else
        writeFileSync(
          csv,
          file === "csv" ? toCsv(rows) : rows.map((cells) => cells.map(spaced).join(", ")).join("\n"),
        );
      const ruleset = rulesetOf(game);
      const expected = await charactersIn(clean, ruleset);
      expect(expected).toHaveLength(3);
      expect(await charactersIn(isText ? csv : xlsx, ruleset)).toEqual(expected);
    }),
    { seed: 12, numRuns: bulk(25, 80) },
  );
});
