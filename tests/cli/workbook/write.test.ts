import { Writable } from "node:stream";
import ExcelJS from "exceljs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openTabs } from "../../../cli/io/open.js";
import { streamWorkbook } from "../../../cli/io/streaming-book.js";
import { hibrid } from "../../../src/games/hibrid/index.js";
import { gameById } from "../../../src/games/index.js";
import { Catalog } from "../../../src/files/workbook/catalog.js";
import { LiveRows } from "../../../src/files/workbook/roster/live-rows.js";
import { EVERY_GAME, partyInPlay } from "../../support/parties.js";
import { Layout } from "../../../src/roster/layout.js";
import { sampleRows } from "../../../src/roster/sample.js";
import { BOOK_GAMES, rulesetOf, tableOf } from "../../support/rosters.js";
import { readRows, refusalOf } from "../files/support.js";
import { caravan, party } from "./caravan.js";
import { converted, load, rosterCell, rowStarting, rulesIn, workbookOf } from "./support.js";

const book = rulesetOf(caravan);

async function opened(...job) {
  return load(await workbookOf(...job));
}

function formulasIn(workbook) {
  return workbook.worksheets.flatMap((sheet) =>
    sheet
      .getSheetValues()
      .flat()
      .flatMap((value) => value?.formula ?? []),
  );
}

describe("derived cells", () => {
  test("hold a formula that a GM can read, and its result", async () => {
    const workbook = await opened(
      rulesetOf(hibrid),
      tableOf([{ name: "Ada", str: 4, rsil: 3, athletic: 5, heroic_factor: "" }]),
    );
    expect(["PHYS", "Athletic Mod", "STUN"].map((header) => rosterCell(workbook, header).value)).toEqual([
      { formula: 'IF(ISNUMBER(B2),10+B2,"")', result: 14 },
      { formula: 'IF(COUNT(D2,B2)=2,D2+B2,"")', result: 9 },
      {
        formula: 'IF(AND(ISNUMBER(C2),ISNONTEXT(E2)),(10+C2)*IF(E2="",default_heroic_factor,E2),"")',
        result: 65,
      },
    ]);
  });

  test("use only functions that every spreadsheet has long had, in every game", async () => {
    const shared =
      "ABS AND AVERAGE CHAR CHOOSE COUNT COUNTA COUNTIF EXACT FIND FIXED IF IFERROR INDEX INT ISERROR ISNONTEXT ISNUMBER LEFT LEN LOWER MATCH MAX MID MIN NA NOT OR REPLACE REPT RIGHT ROUND ROUNDDOWN ROUNDUP ROW ROWS SUBSTITUTE SUM SUMPRODUCT T TRIM VALUE VLOOKUP";
    for (const ruleset of BOOK_GAMES.map((game) => rulesetOf(game))) {
      const text = formulasIn(await opened(ruleset, sampleRows(ruleset), { spareRows: 1 })).join();
      const used = new Set(text.replace(/"[^"]*"/g, "").match(/[\w.]+(?=\()/g));
      expect([...used].filter((name) => !shared.split(" ").includes(name))).toEqual([]);
    }
  });

  test.each(EVERY_GAME)("of %s follow every pool and the status without an update", (_, game, houseRules) => {
    const ruleset = rulesetOf(game, houseRules);
    const layout = new Layout(
      ruleset,
      [...ruleset.fields, ...ruleset.rules].map(({ label }) => label),
    );
    const live = new LiveRows(layout, new Catalog(ruleset));
    const { pools, status } = ruleset.game.play;
    const needed = game.isBlank ? ruleset.rules : [status, ...pools.flatMap(({ rules }) => rules)];
    const sources = needed.flatMap((rule) => [...ruleset.calculator.sourcesOf(rule)]);

    expect(sources.filter((stat) => live.isFixed(stat)).map(({ key }) => key)).toEqual([]);
  });

  test.each(EVERY_GAME)("of %s all fit in the Sheet tab's formulas", async (_, game, houseRules) => {
    const ruleset = rulesetOf(game, houseRules);
    const sheet = (await opened(ruleset, partyInPlay(game, houseRules, 1))).getWorksheet("Sheet");
    expect(
      sheet
        .getSheetValues()
        .flat()
        .filter((value) => value?.formula === '"?"'),
    ).toEqual([]);
  });

  test("are pinned to their list where a procedure gives them, and what rests on them is live", async () => {
    const workbook = await opened(book, party({}));
    const [spent, left] = ["Knack Points Spent", "Knack Points Left"].map((header) =>
      rosterCell(workbook, header),
    );
    expect(spent.value).toEqual({ formula: expect.stringMatching(/"Haggling; Riding"\).*\),3,/), result: 3 });
    expect(spent.fill).not.toEqual(left.fill);
    expect(left.formula).toContain(spent.address);
    expect(rosterCell(workbook, "Knack Points Spent", -1).note).toMatch(
      /change Knacks.*\npartysheet update caravan/,
    );
  });

  test("keep a stand-in or a differing value that the GM typed, but not the error of an old formula", async () => {
    const table = tableOf([
      { stride: "7" },
      { ...caravan.sample, stride: 99 },
      { ...caravan.sample, stride: "13" },
      { ...caravan.sample, might: -1, build: "#N/A" },
    ]);
    const workbook = await opened(book, table, { keepsTyped: true });
    const cells = [0, 1, 2].map((row) => rosterCell(workbook, "stride", row));
    expect(cells.map(({ value }) => value)).toEqual([7, 99, { formula: expect.any(String), result: 13 }]);
    expect(cells[1].fill).not.toEqual(cells[2].fill);
    expect(rosterCell(workbook, "build", 3).formula).toContain("builds_build");
  });

  test.each([
    ["too long", Array(199).fill("pack").join("+"), 199 * 60],
    ["holding too long a text", `IF(name = "${"a".repeat(300)}", 1, 2)`, 2],
  ])("are pinned where the formula is %s for Excel", async (_, formula, value) => {
    const workbook = await opened(
      rulesetOf(caravan, {
        pack: "might * 10 + wits * 10 + charm * 20",
        "add.big": formula,
        "add.next": "big + 1",
      }),
      party({}),
    );
    expect(rosterCell(workbook, "Big").result).toBe(value);
    expect(rosterCell(workbook, "Big", -1).note).toContain("partysheet update");
    expect(rosterCell(workbook, "Next").formula).toBeDefined();
  });
});

describe("the GM's cells", () => {
  test("are written as the formulas need them, and keep their text where they are unreadable", async () => {
    const table = [
      ["Character", "Kin", "Might", "Height (in)", "Luck"],
      [" Ada ", "pixie", "+3", "67", " "],
      ["Bo", "Elf", "three", "254 cm", 1.5],
      ["Cy", null, "２", "170.5 cm", "1"],
    ];
    const path = await workbookOf(book, table);
    expect((await readRows(path)).map((row) => row.slice(0, 5))).toEqual([
      table[0],
      [" Ada ", "Sprite", 3, 67, null],
      ["Bo", "Elf", "three", 100, "1.5"],
      ["Cy", null, 2, "170.5 cm", 1],
    ]);
    expect(rosterCell(await load(path), "Toll", 2).result).toBe(5);
  });

  test.each([true, false])("come back unchanged, with valuesOnly %s", async (valuesOnly) => {
    const awkward = [
      "=1+1",
      "007",
      "_x0041_",
      "_x005F_x0041_",
      "_x0041\r",
      "a\r\nb",
      "\0\x01\x7f\ufffe",
      "\ud800",
      "&amp;<b>",
      " Zoë 龍 🐉\t",
    ];
    const random = fc.sample(fc.string({ unit: "binary", minLength: 1 }), { seed: 1, numRuns: 200 });
    const others = [0, -1.5, false, new Date("2024-03-04T00:00:00Z"), new Date("2024-03-04T05:06:07Z")];
    const rows = [...awkward, ...random, ...others].map((cell) => [cell, cell]);
    const back = await readRows(await workbookOf(book, [["Name", "Own _x0041_"], ...rows], { valuesOnly }));
    expect(back.map((row) => row.slice(0, 2))).toEqual([["Name", "Own _x0041_"], ...rows]);
  });

  test("are kept past the end of the header", async () => {
    const path = await workbookOf(book, [["Name"]], {
      batches: [[["Ada", ...Array(12).fill(null), "stray"]]],
    });
    expect((await readRows(path))[1][13]).toBe("stray");
  });

  test("are not changed by a second conversion, and nor is anything else", async () => {
    const ruleset = rulesetOf(caravan, {
      Height: "5'7\"",
      "kins.Elf": "like Sprite",
      "add.Reach": "height / 3",
    });
    const first = await workbookOf(ruleset, party({ kin: "elf", height: "2 m" }, { might: "x" }), {
      spareRows: 2,
    });
    const second = await workbookOf(await rulesIn(first, caravan), await readRows(first));
    const [before, after] = await Promise.all([first, second].map(load));
    const valuesOf = ({ worksheets }) => worksheets.map((sheet) => sheet.getSheetValues());
    expect(valuesOf(after)).toEqual(valuesOf(before));
  });
});

test("the roster comes first, with frozen headers, signed modifiers and dropdowns", async () => {
  const workbook = await new ExcelJS.Workbook().xlsx.readFile(
    await workbookOf(book, party({}), { spareRows: 2 }),
  );
  expect(workbook.worksheets.map(({ name }) => name)).toEqual([
    "Roster",
    "Screen",
    "Sheet",
    "Caravan house rules",
    "Settings",
    "Tables",
    "About",
  ]);
  expect(workbook.worksheets[0].views).toMatchObject([{ state: "frozen", xSplit: 1, ySplit: 1 }]);
  expect(rosterCell(workbook, "might", 2).numFmt).toBe("+0;-0;0");
  expect(rosterCell(workbook, "kin", 2).dataValidation.errorStyle).toBe("warning");
  expect(rosterCell(workbook, "height", -1).note).toBe("In cm.\nIf blank: 170");

  const choices = (header) => rosterCell(workbook, header, 2).dataValidation.formulae[0];
  const listed = (name) =>
    workbook.definedNames
      .getMatrix(name)
      .map(({ address }) => workbook.getWorksheet("Tables").getCell(address).value);
  expect(choices("best")).toBe('"Might,Wits,Charm"');
  expect(listed(choices("kin"))).toEqual(["Human", "Hill Giant", "Sprite"]);
  expect(listed(choices("town"))).toHaveLength(40);
});

test("what matters only at creation folds away, and printing repeats the names and headers", async () => {
  const ruleset = rulesetOf(gameById("spheres"));
  const workbook = await opened(ruleset, sampleRows(ruleset));
  const column = (header) => workbook.worksheets[0].getColumn(rosterCell(workbook, header).col);
  const folding = (header) => [column(header).outlineLevel, column(header).hidden];
  expect(["STR", "STR Points", "Option Points Left", "STR Adjustment"].map(folding)).toEqual([
    [0, false],
    [1, false],
    [1, false],
    [1, true],
  ]);
  expect(workbook.worksheets[0].pageSetup).toMatchObject({ printTitlesRow: "1:1", printTitlesColumn: "A:A" });
});

test("a number of the GM's own game shows its sign, unless it could have a fraction", async () => {
  const ruleset = rulesetOf(gameById("homebrew"), {
    "column.might": "number",
    "column.skills": "list Climb|Swim",
    "add.bonus": "INT((might - 10) / 2); signed",
    "add.climb": 'bonus + 2 * LEVEL(skills, "Climb"); signed',
    "add.half": "bonus / 2; signed",
  });
  const workbook = await opened(ruleset, [["might"], [13]]);
  expect(["Bonus", "Climb", "Half"].map((header) => rosterCell(workbook, header).numFmt)).toEqual([
    "+0;-0;0",
    "+0;-0;0",
    undefined,
  ]);
});

test("a workbook of values has no formula, and still records where it came from", async () => {
  const path = await workbookOf(rulesetOf(caravan, { budget: 5 }), party({}), {
    valuesOnly: true,
    seed: "007",
  });
  const workbook = await load(path);
  expect(formulasIn(workbook)).toEqual([]);
  expect(rosterCell(workbook, "Knack Points Left").value).toBe(2);
  const fact = (label) => rowStarting(workbook.getWorksheet("About"), label).getCell(2).value;
  expect(["Game", "Credit", "Seed", "budget"].map(fact)).toEqual(["Caravan", caravan.credit, "007", 5]);
});

test("the Sheet tab gives a weapon's figures, but none that rests on a secret", async () => {
  const rules = rulesetOf(gameById("homebrew"), {
    "column.might": "number",
    "column.curse": "number; secret",
    "weapons.Axe.damage": "1d8 + might + 1",
    "weapons.Fang.damage": "1d4 + curse",
  });
  const workbook = await opened(
    rules,
    tableOf([{ name: "Ada", might: 2, curse: 77, armed_with: "Fang; Axe" }]),
  );
  const cells = workbook.getWorksheet("Sheet").getColumn(1).values;
  expect(cells.map((cell) => cell?.result)).toContain("Fang\nAxe (damage 1d8+3)");
});

describe("limits", () => {
  test.each([
    [10_000, 7, []],
    [10_001, 3, [expect.stringContaining("more than 10,000 rows")]],
  ])("%i rows make a workbook of %i tabs", async (count, tabs, expected) => {
    const notices = [];
    const batches = Array.from({ length: count }, () => [["Ada"]]);
    const path = await workbookOf(book, [["Name"]], {
      layout: new Layout(book, ["Name"]),
      batches,
      notify: (notice) => notices.push(notice),
    });
    expect(await openTabs(path, undefined)).toHaveLength(tabs);
    expect(await readRows(path)).toHaveLength(count + 1);
    expect(notices).toEqual(expected);
  });

  test("long formulas give way to values sooner, so that the file can be read again", async () => {
    const [spheres, notices] = [rulesetOf(gameById("spheres")), []];
    const [header, row] = converted(spheres, sampleRows(spheres));
    await workbookOf(spheres, [["Name"]], {
      layout: new Layout(spheres, header),
      batches: [Array(9_000).fill(row)],
      notify: (notice) => notices.push(notice),
    });
    expect(notices).toEqual([expect.stringMatching(/more than [3-8],\d00 rows.*plain values/)]);
  });

  test("rows are written as they come, and refused past 100,000", async () => {
    let [bytes, bytesAtHalfWay] = [0, 0];
    const stream = new Writable({ write: (chunk, _, done) => done(null, (bytes += chunk.length)) });
    function* batches() {
      for (let i = 0; i < 100; i++) {
        if (i === 50) bytesAtHalfWay = bytes;
        yield Array.from({ length: 1_000 }, (_, row) => [row]);
      }
      yield [[0]];
    }
    const job = {
      layout: new Layout(book, ["Might"]),
      batches: batches(),
      valuesOnly: true,
      spareRows: 0,
      notify() {},
    };
    expect(await refusalOf(streamWorkbook(stream, job))).toMatch(/100,000 rows.*\.csv/);
    expect(bytesAtHalfWay).toBeGreaterThan(100_000);
  });

  test("a cell too long for Excel is kept, with a notice", async () => {
    const [notices, notes] = [[], "a".repeat(40_000)];
    const path = await workbookOf(book, [["Notes"], ["short"], [notes]], {
      notify: (notice) => notices.push(notice),
    });
    expect((await readRows(path))[2][0]).toBe(notes);
    expect(notices).toEqual([expect.stringMatching(/^Row 3 .* 32,767/)]);
  });
});
