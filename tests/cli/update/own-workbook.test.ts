import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { openCampaign } from "../../../cli/io/open.js";
import { referencesIn } from "../../../src/files/xlsx/references.js";
import { fromCsv, toCsv } from "../../support/command.js";
import { edit, rosterCell } from "../workbook/support.js";
import { partsOf } from "./campaign-workbook.js";
import { ANN, BOB, HEADER, madeWorkbook, recordsIn, withWorkbook } from "./files.js";

const LOG = ["Name", "Action", "What", "Amount"];

function liveWorkbook() {
  const space = withWorkbook({ "party.csv": toCsv([[...HEADER, "STUN Lost"], ANN, BOB]) });
  space.run("convert", "hibrid", "party.csv", "-o", "party.xlsx");
  return space;
}

describe("a number of the GM's own", () => {
  test("in a plain workbook is played as it stands, and no other cell changes", async () => {
    const { path, act, hit } = await madeWorkbook({
      Party: [
        [...HEADER, "STUN", "PHYS"],
        [...ANN, 65, 1],
        [...BOB, 200],
      ],
    });
    const bytes = readFileSync(path);
    act("Ann", "roll", "--what", "STR", "--amount", "10");
    expect(readFileSync(path)).toEqual(bytes);
    expect(hit("Bob", 80).stderr).toContain("200 − 80 = 120 of 200");
    expect((await recordsIn(path)).map((record) => Object.values(record).slice(7))).toEqual([
      [65, 1, null],
      [200, null, 80],
    ]);
  });

  test("typed over a formula wins in every command, until it is cleared", async () => {
    const { path, run, hit, update } = liveWorkbook();
    await edit(path, (workbook) => (rosterCell(workbook, "STUN", 1).value = 200));
    expect(run("validate", "hibrid", path).stdout).not.toContain("typed-value");
    expect(run("explain", "hibrid", path, "--name", "Bob", "--stat", "stun").stdout).toMatch(
      /200.*set by you/,
    );
    hit("Bob", 80);
    expect(update().stderr).not.toContain("replaced");
    expect((await recordsIn(path))[1]).toMatchObject({ STUN: 200, "STUN Left": 120 });
    expect((await recordsIn(path, "Roster", { results: false }))[1]).toMatchObject({
      STUN: 200,
      "STUN Left": expect.stringMatching(/^=/),
    });
    const [header, , bob] = fromCsv(run("convert", "hibrid", path).stdout);
    expect(["STUN", "STUN Left"].map((label) => bob[header.indexOf(label)])).toEqual(["200", "120"]);

    await edit(path, (workbook) => (rosterCell(workbook, "STUN", 1).value = null));
    update();
    expect((await recordsIn(path, "Roster", { results: false }))[1].STUN).toMatch(/^=/);
    expect((await recordsIn(path))[1].STUN).toBe(75);
  });
});

describe("what is sorted together", () => {
  const table = (name, header, rows) => ({
    name,
    ref: "A1",
    columns: header.map((label) => ({ name: label, filterButton: true })),
    rows,
  });

  test("an Excel table takes in new columns and rows, on a log too", async () => {
    const { path, hit, run } = await madeWorkbook({ Party: [], Log: [] }, (sheet, workbook) => {
      sheet.addTable(table("Heroes", HEADER, [ANN, BOB]));
      sheet.getCell("AZ2").value = "A stray note";
      workbook
        .getWorksheet("Log")
        .addTable({ ...table("Story", [...LOG, "Result"], [["Ann", "rest", null, null, "long ago"]]) });
    });
    hit("Bob", 5);
    const tables = async () =>
      Object.entries(await partsOf(path))
        .filter(([name]) => name.includes("tables/"))
        .map(([, xml]) => String(xml));
    const [heroes, story] = await tables();
    expect(heroes).toMatch(
      /<table [^>]*ref="A1:H3".*<autoFilter ref="A1:H3".*count="8".*<tableColumn id="8" name="STUN Lost"\/><\/tableColumns>/s,
    );
    expect(story).toMatch(/<table [^>]*ref="A1:H3".*count="8".*name="Outcome"\/><\/tableColumns>/s);
    run("generate", "hibrid", "--count", "2", "--seed", "1", "--into", path);
    expect((await tables())[0]).toMatch(/<table [^>]*ref="A1:A\w5"/);
  });

  const withTotals = (change = () => {}) =>
    madeWorkbook({ Party: [] }, (sheet) => {
      const stun = (row) => ({ formula: `(10+D${row})*5`, result: 0 });
      const heroes = table(
        "Heroes",
        [...HEADER, "STUN"],
        [
          [...ANN, stun(2)],
          [...BOB, stun(3)],
        ],
      );
      heroes.columns[0].totalsRowLabel = "Total";
      sheet.addTable({ ...heroes, totalsRow: true });
      sheet.getCell("B4").value = { formula: "SUM(B2:B3)", result: 5 };
      sheet.getCell("H4").value = { formula: "SUBTOTAL(109,Heroes[STUN])/B4", result: 28 };
      sheet.getCell("A4").font = { bold: true };
      change(sheet);
    });

  test("a table's totals stay under its new rows, and count them", async () => {
    const { path, run } = await withTotals();
    expect(run("generate", "hibrid", "--count", "2", "--seed", "1", "--into", path).status).toBe(0);
    const rows = await recordsIn(path, "Party", { results: false });
    expect(rows.map(({ STUN }) => STUN)).toEqual([
      ...[2, 3, 4, 5].map((row) => `=(10+D${row})*5`),
      "=SUBTOTAL(109,Heroes[STUN])/B6",
    ]);
    expect(rows[4]).toMatchObject({ Name: "Total", STR: "=SUM(B2:B5)", RFLX: null, Combat: null });
    expect(String((await partsOf(path))["xl/tables/table1.xml"])).toMatch(
      /<table [^>]*ref="A1:A?\w6".*<autoFilter ref="A1:A?\w5"/s,
    );
    await edit(path, ({ worksheets: [sheet] }) =>
      expect([4, 5, 6].map((row) => !!sheet.getCell(row, 1).font?.bold)).toEqual([false, false, true]),
    );
  });

  test("totals that another formula reads by their address are not moved from under it", async () => {
    const { path, run } = await withTotals(
      (sheet) => (sheet.getCell("BZ1").value = { formula: "B4*2", result: 10 }),
    );
    run("generate", "hibrid", "--seed", "1", "--into", path);
    const [, , totals, added] = await recordsIn(path, "Party", { results: false });
    expect([totals.Name, added.STUN]).toEqual(["Total", "=(10+D5)*5"]);
  });

  test("a filter does too", async () => {
    const { path, hit } = await madeWorkbook(
      { Party: [HEADER, ANN, BOB] },
      (sheet) => (sheet.autoFilter = "A1:G3"),
    );
    hit("Bob", 5);
    expect(String((await partsOf(path))["xl/worksheets/sheet1.xml"])).toContain('<autoFilter ref="A1:H3"');
  });

  test("with no room beside it is refused", async () => {
    const { hit } = await madeWorkbook({ Party: [] }, (sheet) => {
      sheet.addTable(table("Heroes", HEADER, [ANN, BOB]));
      sheet.getCell("H2").value = "A stray note";
    });
    expect(hit("Bob", 5)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Insert 1 empty column after column G"),
    });
  });
});

describe("a monster that joins a fight tracker", () => {
  const WOLF = "Wolf\nAC 13\nHP 11\nInitiative +4\nDEX 15\nBite +4 (2d4+2)";
  async function tracker(current) {
    const space = await madeWorkbook({
      Fight: [
        ["Init", "Name", "AC", "Max HP", "Current HP"],
        [17, "Imp", 13, 10, 10],
        [12, "Boss", 17, 80, current],
      ],
    });
    writeFileSync(join(space.folder, "wolf.txt"), WOLF);
    space.run("template", "homebrew", "--example", "d20", "--house-rules", "-o", "rules.csv");
    const command = (name, ...args) => space.run(name, "homebrew", ...args, "--rules", "rules.csv");
    return { ...space, command, add: () => command("import", "wolf.txt", "--into", "party.xlsx") };
  }

  test.each(["80-17", "D3-17"])(
    "is unhurt though the row above has =%s, and its bonus is no place in the order",
    async (formula) => {
      const { add, path } = await tracker({ formula, result: 63 });
      add();
      expect((await recordsIn(path, "Fight", { results: false }))[2]).toMatchObject({
        Init: "4 (bonus)",
        "Max HP": 11,
        "Current HP": 11,
      });
    },
  );

  test("is reported if it is there already", async () => {
    const { add } = await tracker(63);
    expect(add().stderr).not.toContain("twice");
    expect(add().stderr).toContain('It now has "Wolf" twice');
  });

  test("cannot hit one whose hit points are a formula, and is told what to do", async () => {
    const { command } = await tracker({ formula: "80-17", result: 63 });
    expect(
      command("play", "party.xlsx", "--in-place", "--name", "Boss", "--action", "hit", "--amount", "1")
        .stderr,
    ).toContain('A formula fills E3 on "Fight", the Current HP of Boss. Type a value in its place');
  });
});

test("validate names the lists of stat blocks that it leaves out", async () => {
  const { run, path } = await madeWorkbook({
    Party: [HEADER, ANN],
    Beasts: [
      ["Name", "STUN", "PHYS", "Waive"],
      ["Dog", 20, 5, "stat block"],
    ],
  });
  expect(run("validate", "hibrid", path).stderr).toContain(
    'Only the tab "Party" is checked. For "Beasts", add --sheet.',
  );
});

describe("a workbook's log", () => {
  test("keeps an outcome and a formula of the GM's", async () => {
    const log = [
      [...LOG, "Total", "Outcome"],
      ["Ann", "hit", null, 5, { formula: "D2*2", result: 10 }, "Winded"],
    ];
    const { path, run } = await madeWorkbook({ Party: [HEADER, ANN], Log: log });
    run("play", "hibrid", path, "--in-place");
    expect(await recordsIn(path, "Log", { results: false })).toMatchObject([
      { Total: "=D2*2", Outcome: "Winded", Result: expect.stringContaining("60 of 65") },
    ]);
  });

  test.each([
    ["Garden log", 2],
    ["Tomorrow's log", 0],
  ])("called %s belongs to the game that it names, if any", async (name, status) => {
    const { path, run } = await madeWorkbook({
      Party: [HEADER, ANN],
      [name]: [LOG, ["all", "award", null, 3]],
    });
    expect(run("play", "hibrid", path, "--in-place").status).toBe(status);
    expect((await recordsIn(path))[0]["XP Gained"]).toBe(status === 0 ? 3 : undefined);
  });

  test("may name a tab, and may not say all where there are two", async () => {
    const { path, act } = await madeWorkbook({ Party: [HEADER, ANN], Foes: [HEADER, BOB] });
    expect(act("all", "award", "--amount", "2")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"Party" or "Foes"'),
    });
    act("party", "award", "--amount", "2");
    expect([
      (await recordsIn(path))[0]["XP Gained"],
      (await recordsIn(path, "Foes"))[0]["XP Gained"],
    ]).toEqual([2, undefined]);
  });
});

describe("a formula of the GM's", () => {
  const armored = (row) => [0, { formula: `IF(H${row}>0,0,5)`, result: 5 }];
  const tabs = {
    Party: [
      [...HEADER, "STUN Lost", "ARMV"],
      [...ANN, ...armored(2)],
      [...BOB, ...armored(3)],
    ],
    Sums: [
      ["Harm", "Twice", "Strength"],
      [
        { formula: "SUM(harm)", result: 0 },
        { formula: "A2*2", result: 0 },
        { formula: "SUM(Party!B:B)", result: 5 },
      ],
    ],
  };
  const named = (_, workbook) => workbook.definedNames.add("Party!$H$2:$H$3", "harm");
  const STALE = { message: "holds a formula with no result." };

  test("loses its saved result only where it reads a changed cell, and that result is not used again", async () => {
    const { path, hit } = await madeWorkbook(tabs, named);
    hit("Ann", 12);
    expect(await recordsIn(path)).toMatchObject([{ "STUN Lost": 7, ARMV: STALE }, { ARMV: 5 }]);
    expect(await recordsIn(path, "Sums")).toMatchObject([{ Harm: STALE, Twice: STALE, Strength: 5 }]);
    expect((await recordsIn(path, "Party", { results: false }))[0].ARMV).toBe("=IF(H2>0,0,5)");
    expect(hit("Ann", 12)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("ARMV holds a formula with no result"),
    });
    expect(hit("Bob", 12).status).toBe(0);
  });

  test("in a derived column does not give way to the rules' number once it has lost its result", async () => {
    const { act, hit } = await madeWorkbook({
      Party: [
        [...HEADER, "XP Gained", "STUN"],
        [...ANN, 0, { formula: "200+H2", result: 200 }],
      ],
    });
    expect(hit("Ann", 5).stderr).toContain("195 of 200");
    act("Ann", "award", "--amount", "1");
    expect(hit("Ann", 5)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("STUN holds a formula with no result"),
    });
  });

  test("is not used again within one log either", async () => {
    const hits = [
      ["Ann", "hit", null, 12],
      ["Bob", "hit", null, 12],
      ["Ann", "hit", null, 12],
    ];
    const { path, run } = await madeWorkbook({ ...tabs, Log: [LOG, ...hits] }, named);
    expect(run("play", "hibrid", path, "--in-place").stderr).toMatch(
      /row 4: .*ARMV holds a formula with no result/,
    );
  });

  test.each([
    ['A1+"B2"&LOG10(3)', [[0, 0, 0, 0]], false],
    [
      "SUM('Kim''s'!$B$2:C9,3:4)",
      [
        [1, 1, 8, 2],
        [2, 0, 3, Infinity],
      ],
      false,
    ],
    ["SUM(Party!H2:H)+Heroes[[#This Row],[A1]]", [[1, 7, Infinity, 7]], false],
    ['INDIRECT("H"&2)', [], true],
    ["SUM(Jan:Mar!A1)", [[0, 0, 0, 0]], true],
  ])("%s is known to read its cells", (formula, areas, readsAnything) => {
    const found = referencesIn(formula);
    expect([
      found.areas.map(({ top, left, bottom, right }) => [top, left, bottom, right]),
      found.readsAnything,
    ]).toEqual([areas, readsAnything]);
  });
});

test("new columns start past a merge", async () => {
  const { path, update } = await madeWorkbook(
    {
      Party: [
        [...HEADER, "Remarks"],
        [...ANN, "Brave"],
      ],
    },
    (sheet) => {
      for (const range of ["H1:J1", "H2:J2"]) sheet.mergeCells(range);
    },
  );
  update();
  const { rows } = (await openCampaign(path)).tabs[0];
  expect(rows.map((cells) => cells.slice(7, 11))).toEqual([
    ["Remarks", null, null, "STUN"],
    ["Brave", null, null, 65],
  ]);
  expect(update().stderr).toContain("up to date");
});

test("notes under Party Sheet's own tabs stay notes, even when those grow over them", async () => {
  const { path, run, update } = withWorkbook();
  run("template", "hibrid", "-o", path);
  const NOTES = [
    ["Gold", 500],
    ["Ask Kim", "about the mill"],
  ];
  await edit(path, (workbook) => {
    for (const name of ["Settings", "Tables", "About"]) workbook.getWorksheet(name).addRows([[], ...NOTES]);
  });
  expect(update()).toMatchObject({ status: 0, stderr: expect.not.stringMatching(/rewrote|recorded/i) });
  await edit(path, (workbook) => {
    for (const weapon of ["Whip", "Sling", "Pike"])
      workbook.getWorksheet("HiBRiD house rules").addRow([`weapons.${weapon}.damage`, "1d6"]);
  });
  expect(update().stderr).toMatch(/rewrote the Tables tab; rewrote the About tab/i);
  const campaign = await openCampaign(path);
  for (const name of ["Settings", "Tables", "About"])
    expect(
      campaign
        .tabCalled(name)
        .rows.slice(-3)
        .map((cells) => cells.slice(0, 2)),
    ).toEqual([[], ...NOTES]);
  expect(JSON.stringify(campaign.tabCalled("HiBRiD house rules").rows)).not.toContain("Gold");
  expect(update().stderr).toContain("up to date");
});

test("a character laid out as a form is left as it is", async () => {
  const { path, update } = await madeWorkbook({
    Ann: [
      ["Name", "Ann", null, "STUN", "Tough"],
      [],
      ["STR", 4, null, "INTL", 0],
      ["RFLX", 5, null, "PERC", 1],
      ["RSIL", 3, null, "WILL", 2],
    ],
  });
  const bytes = readFileSync(path);
  expect(update()).toMatchObject({ status: 2, stderr: expect.stringContaining("partysheet import") });
  expect(readFileSync(path)).toEqual(bytes);
});

describe("generate --into", () => {
  const into = (run, file, ...flags) =>
    run("generate", "hibrid", "--count", "2", "--seed", "7", "--set", "rsil=2", "--into", file, ...flags);

  test("adds to a live roster or a new tab, by the workbook's own house rules and with formulas", async () => {
    const { path, run, update } = liveWorkbook();
    await edit(path, (workbook) => workbook.getWorksheet("HiBRiD house rules").addRow(["phys", "20 + rsil"]));
    expect(into(run, "party.xlsx").stderr).toContain('Added 2 characters to "Roster"');
    expect(into(run, "party.xlsx", "--sheet", "Bandits & co", "--details").status).toBe(0);
    expect((await recordsIn(path)).map(({ PHYS }) => PHYS)).toEqual([23, 25, 22, 22]);
    expect(await recordsIn(path, "Bandits & co")).toMatchObject([
      { STUN: 60, PHYS: 22 },
      { "NPC Looks": expect.any(String) },
    ]);
    for (const tab of ["Roster", "Bandits & co"])
      expect((await recordsIn(path, tab, { results: false })).at(-1).STUN).toMatch(/^=/);
    expect(update().stderr).toContain("up to date");
    expect(into(run, "party.xlsx").stderr).toContain("Choose one with --sheet");
  });

  test("adds to a CSV file the same NPCs that it would print, with their inputs and the request's own columns", () => {
    const { run, read } = withWorkbook({
      "party.csv": "Name;RSIL;STUN\r\nAnn;3;200",
      "request.csv": "count,rsil,Gang\n2,2,Reds\n",
    });
    const flags = ["generate", "hibrid", "request.csv", "--seed", "7"];
    const [header, ...npcs] = fromCsv(run(...flags).stdout);
    expect(run(...flags, "--into", "party.csv").status).toBe(0);
    expect(read("party.csv")).toMatch(/^Name;RSIL;STUN;.*;Gang\r\nAnn;3;200;+\r\n/);
    const [whole, , ...added] = fromCsv(run("convert", "hibrid", "party.csv").stdout);
    expect(added.map((cells) => header.map((label) => cells[whole.indexOf(label)] ?? ""))).toEqual(npcs);
    expect(run(...flags, "--into", "party.csv", "-o", "other.csv").status).toBe(2);
  });
});

test("a part that the zip only stores, as Excel does with an image, is copied whole", async () => {
  const { path, hit } = await madeWorkbook({ Party: [HEADER, ANN] });
  const before = { ...(await partsOf(path)), "xl/media/map.png": Buffer.from([0x89, 0x50, 0, 0xff]) };
  writeFileSync(path, zipSync(before, { level: 0 }));
  hit("Ann", 5);
  expect(Buffer.from(unzipSync(readFileSync(path))["xl/media/map.png"])).toEqual(before["xl/media/map.png"]);
  expect(await recordsIn(path)).toMatchObject([{ "STUN Lost": 5 }]);
});
