import ExcelJS from "exceljs";
import { describe, expect, it } from "vitest";
import { homebrew } from "../../src/games/homebrew/index.js";
import { formOn, isForm } from "../../src/import/forms.js";
import { importedFrom } from "../../src/import/index.js";
import { fromCsv, toCsv, workspace } from "../support/command.js";
import { exampleRuleset } from "../support/examples.js";

const d20 = exampleRuleset("d20");
const read = (rows) => importedFrom(d20, [formOn(rows, d20)]).records[0];
const SCORES = Object.entries({
  Strength: 9,
  Dexterity: 16,
  Constitution: 12,
  Intelligence: 13,
  Wisdom: 10,
  Charisma: 14,
});
const bonus = (score) => Math.floor((score - 10) / 2);
const NESTA = {
  name: "Nesta",
  class: "Rogue",
  level: 2,
  str: 9,
  dex: 16,
  con: 12,
  int: 13,
  wis: 10,
  cha: 14,
};

const formOf = (name) => [
  ...[["Name", name], ["Class", "Rogue"], ["Level", 2], [], ["Ability", "Score", "Bonus"]],
  ...SCORES.map(([label, score]) => [label, score, bonus(score)]),
  ...[[], ["Skill", "Uses", "Trained"], ["Arcana", "Intelligence", "no"], ["Stealth", "Dexterity", "yes"]],
];

describe("a form", () => {
  it("is read with its values beside their labels", () => {
    expect(read([...formOf("Nesta"), ["Patron", "The Ferryman"]])).toEqual({
      ...NESTA,
      skills: "Stealth",
      notes: "Patron | The Ferryman",
    });
  });

  it("is read with its values under their labels", () => {
    const rows = [
      ["Name", null, "Class", "Level"],
      ["Nesta", null, "Rogue", 2],
      [],
      SCORES.map(([label]) => label),
      SCORES.map(([, score]) => score),
    ];
    expect(read(rows)).toEqual(NESTA);
  });

  it("is read with each score before its label", () => {
    const rows = [
      ["Name:", "Nesta"],
      ["Score", null, "Mod", "Score"],
      ...SCORES.map(([label, score], i) => [
        score,
        label,
        bonus(score),
        ...(i ? [] : [14, "Armor Class", 22, "Hit Points"]),
      ]),
    ];
    expect(read(rows)).toMatchObject({ str: 9, dex: 16, cha: 14, ac: 14, hp: 22 });
  });

  it("gives the total of several numbers, and none where it could be either of two", () => {
    const rows = [
      ["Ability", "Base", "Race", "Total"],
      ["STR", 8, 1, 9],
      ["DEX", 14, 2, 16],
      ["CON", 12, 0, 12],
      [4, "INT", 13],
    ];
    expect(read(rows)).toMatchObject({
      str: 9,
      dex: 16,
      con: 12,
      notes: expect.stringContaining("4 | INT | 13"),
    });
  });

  it("is told from a roster, upright or sideways", () => {
    const upright = [
      ["Name", ...SCORES.map(([label]) => label)],
      ...["Nesta", "Osric"].map((name) => [name, ...SCORES.map(([, score]) => score)]),
    ];
    const sideways = upright[0].map((_, index) => upright.map((row) => row[index]));
    expect(
      [formOf("Nesta"), upright, sideways, sideways.map((row) => row.slice(0, 2))].map((rows) =>
        isForm(rows, d20),
      ),
    ).toEqual([true, false, false, false]);
    expect([formOn(upright, d20), formOn(sideways, d20)]).toEqual([undefined, undefined]);
  });
});

describe("partysheet import", () => {
  const files = {
    "d20.csv": toCsv(homebrew.examples.d20.rules()),
    "rat.txt": "Tomb Rat\nAC 12, hp 9 (2d8), bite (+3, 1d4)\nIt hates light.",
  };
  const rules = ["--rules", "d20.csv"];

  it("writes what a text says, and no more", () => {
    const { stdout, status } = workspace(files).run("import", "homebrew", "rat.txt", ...rules);
    expect([status, fromCsv(stdout)]).toEqual([
      0,
      [
        ["Name", "HP", "AC", "Armed With", "Notes"],
        ["Tomb Rat", "9 (2d8)", "12", "Bite (+3, 1d4)", "It hates light."],
      ],
    ]);
  });

  it("reads a form on each tab, to which other commands point", async () => {
    const book = new ExcelJS.Workbook();
    for (const name of ["Nesta", "Osric"]) book.addWorksheet(name).addRows(formOf(name));
    book.addWorksheet("Loot").addRows([["Gems", 3]]);
    const { run } = workspace({ ...files, "forms.xlsx": Buffer.from(await book.xlsx.writeBuffer()) });
    const { stdout, stderr } = run("import", "homebrew", "forms.xlsx", ...rules, "--format", "json");
    expect(JSON.parse(stdout)).toMatchObject([{ ...NESTA, stealth: 5 }, { name: "Osric" }]);
    expect(stderr).toContain('"Loot"');
    expect(run("validate", "homebrew", "forms.xlsx", ...rules).stderr).toContain(
      "partysheet import homebrew forms.xlsx",
    );
  });

  it("sends a roster to convert, and refuses what is not text", () => {
    const { run } = workspace({
      ...files,
      "list.csv": "Name,HP,AC,CR\nRat,1,10,0\nCat,2,12,0\n",
      "book.pdf": "%PDF-1.7",
    });
    expect(run("import", "homebrew", "list.csv", ...rules).stderr).toContain("use convert");
    expect(run("import", "homebrew", "book.pdf", ...rules).stderr).toContain("not plain text");
  });
});

it("goes from a pasted monster to a fight with copies of it, in the campaign's own file", () => {
  const { run } = workspace({
    "rat.txt": "Tomb Rat\nAC 12, hp 9 (2d8), bite (+3, 1d4)",
    "log.csv": "Name,Action,What,Dice\nTomb Rat 1,attack,Bite vs Tomb Rat 3,9 4\n",
  });
  run("template", "homebrew", "--example", "d20", "-o", "campaign.xlsx");
  for (let i = 0; i < 2; i++)
    run("import", "homebrew", "rat.txt", "--count", "2", "--into", "campaign.xlsx", "--sheet", "Crypt");
  expect(run("play", "homebrew", "campaign.xlsx", "log.csv", "--in-place").status).toBe(0);
  const { stdout } = run(
    "convert",
    "homebrew",
    "campaign.xlsx",
    "--sheet",
    "Crypt",
    "--columns",
    "name,hp,hp_left",
  );
  // 9 + 3 meets AC 12, and the die shows 4.
  expect(fromCsv(stdout).slice(1)).toEqual(
    [9, 9, 5, 9].map((left, i) => [`Tomb Rat ${i + 1}`, "9 (2d8)", String(left)]),
  );
});

it("leaves a fight tracker its shape", () => {
  const { run, read } = workspace({
    "d20.csv": toCsv(homebrew.examples.d20.rules()),
    "list.csv": "name,initiative,hp,dex\nRat,15,9,14\n",
    "log.csv": "Name,Action,Amount\nRat,hit,2\n",
  });
  expect(fromCsv(run("play", "homebrew", "list.csv", "log.csv", "--rules", "d20.csv").stdout)).toEqual([
    ["name", "initiative", "hp", "dex", "HP Lost"],
    ["Rat", "15", "9", "14", "2"],
  ]);
  run("update", "homebrew", "list.csv", "--rules", "d20.csv");
  expect(read("list.csv")).toBe("name,initiative,hp,dex\nRat,15,9,14\n");
});
