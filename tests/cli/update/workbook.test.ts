import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import ExcelJS from "exceljs";
import { describe, expect, test } from "vitest";
import { patchSheet } from "../../../src/files/xlsx/patch-sheet.js";
import { openCampaign } from "../../../cli/io/open.js";
import { gameById } from "../../../src/games/index.js";
import { transposed } from "../../../src/roster/header-search.js";
import { workspace } from "../../support/command.js";
import { SHEET_PATH, sheetXml, workbookParts, zip } from "../files/workbooks.js";
import { edit, load, rosterCell, rowStarting } from "../workbook/support.js";
import { expectCampaign, partsOf, playedWith } from "./campaign-workbook.js";
import { BOOK_GAMES } from "../../support/rosters.js";

function setUp(...command) {
  const space = workspace();
  const path = join(space.folder, "party.xlsx");
  if (command.length > 0) space.run(...command, "-o", path);
  return { ...space, path, update: (game, ...flags) => space.run("update", game, "party.xlsx", ...flags) };
}

async function rosterIn(path, name) {
  const campaign = await openCampaign(path, undefined);
  const { rows, formulas } = name ? campaign.tabCalled(name) : campaign.tabs[0];
  const header = rows.find((cells) => cells.includes("Name"));
  return {
    campaign,
    rows,
    value: (column, row) => rows[row][header.indexOf(column)],
    formula: (column, row) => formulas[row]?.[header.indexOf(column)],
  };
}

describe("a workbook of ours", () => {
  test("keeps all that the GM added, copies what needs no change, and is then up to date", async () => {
    const { path, folder, update } = setUp("generate", "garden", "--count", "3", "--seed", "007");
    await playedWith(path);
    const [bytes, before] = [readFileSync(path), await partsOf(path)];

    const { status, stderr } = update("garden");
    expect(status).toBe(0);
    expect(stderr).toMatch(/^party.xlsx: Refreshed/);
    await expectCampaign(path);
    expect(readFileSync(join(folder, "party.bak.xlsx"))).toEqual(bytes);
    const after = await partsOf(path);
    expect(Object.keys(after)).toEqual(Object.keys(before));
    expect(
      Object.keys(after)
        .filter((name) => !after[name].equals(before[name]))
        .sort(),
    ).toEqual([
      // The note on Sprint, the roster, the two tabs that are drawn from it, and About.
      "xl/comments1.xml",
      "xl/styles.xml",
      "xl/workbook.xml",
      ...[1, 2, 3, 7].map((tab) => `xl/worksheets/sheet${tab}.xml`),
    ]);

    const updated = readFileSync(path);
    expect(update("garden").stderr).toContain("party.xlsx is up to date. Nothing was changed.");
    expect([readFileSync(path), readFileSync(join(folder, "party.bak.xlsx"))]).toEqual([updated, bytes]);
  });

  test.each(BOOK_GAMES.map(({ id }) => id))("of %s is up to date as written", (game) => {
    const { update, folder } = setUp("template", game);
    expect(update(game).stderr).toBe("party.xlsx is up to date. Nothing was changed.\n");
    expect(existsSync(join(folder, "party.bak.xlsx"))).toBe(false);
  });

  test("gets formulas for a row typed below it, and a column that a house rule adds", async () => {
    const { path, update } = setUp("generate", "hibrid", "--seed", "1");
    await edit(path, (workbook) => {
      for (const [header, value] of Object.entries({ Name: "Bo", RSIL: 2, STR: 1 }))
        rosterCell(workbook, header, 2).value = value;
      workbook.worksheets[3].addRow(["add.grit", "rsil * 3"]);
    });
    update("hibrid");
    const { value, formula } = await rosterIn(path);
    expect([value("STUN", 3), value("Grit", 3)]).toEqual([60, 6]);
    expect(formula("Grit", 3)).toBe('IF(ISNUMBER(E4),E4*3,"")');
  });

  test("keeps a formula of ours that the GM has altered, and renews the others", async () => {
    const { path, update } = setUp("generate", "hibrid", "--count", "3", "--set", "str=4", "--seed", "1");
    await edit(path, (workbook) => {
      rosterCell(workbook, "PHYS", 0).value = { formula: 'IF(ISNUMBER(C2),12+C2,"")', result: 16 };
      rosterCell(workbook, "PHYS", 1).value = { formula: 'IF(ISNUMBER(D3),10+D3,"")', result: 11 };
      workbook.worksheets[3].addRow(["phys", "20 + str"]);
    });
    update("hibrid");
    const { value } = await rosterIn(path);
    expect([1, 2, 3].map((row) => value("PHYS", row))).toEqual([16, 11, 24]);
  });

  test("records changes to its Settings and Tables tabs, and rules however they are spelt", async () => {
    const { path, update } = setUp("template", "garden");
    await edit(path, (workbook) => {
      const [rules, settings, tables] = workbook.worksheets.slice(3);
      rules.name = "Kim's rules";
      rules.addRow(["Party Size", "6"]);
      rules.addRow(["perks.Night Vision.cost", 2]);
      rowStarting(settings, "specialization_cost").getCell(2).value = 3;
      rowStarting(tables, "Anonymity").getCell(2).value = 4;
      rosterCell(workbook, "Perks").value = "Anonymity; Night Vision";
    });
    update("garden");
    const { campaign, value } = await rosterIn(path);
    const lines = campaign
      .tabCalled("Kim's rules")
      .rows.filter(([, typed]) => typed)
      .map((cells) => cells.slice(0, 2));
    expect(lines.slice(1)).toEqual([
      ["party_size", 6],
      ["specialization_cost", 3],
      ["perks.Night Vision.cost", 2],
      ["perks.Anonymity.cost", 4],
    ]);
    expect(value("Perk Points", 1)).toBe(4 + 2);
    const workbook = await load(path);
    const listed = workbook.definedNames
      .getMatrix("perks_trait")
      .map(({ address }) => workbook.getWorksheet("Tables").getCell(address).value);
    expect(listed).toEqual([...gameById("garden").scope.table("perks").names, "Night Vision"]);
    expect(update("garden").stderr).toContain("up to date");
  });

  test("will not follow other rules than its own", () => {
    const { folder, update } = setUp("template", "hibrid");
    writeFileSync(join(folder, "rules.csv"), "heroic_factor,3\n");
    expect(update("hibrid", "--rules", "rules.csv")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("leave --rules out"),
    });
  });
});

describe("a workbook of the GM's own making", () => {
  async function made(tabs, change = () => {}) {
    const space = setUp();
    const workbook = new ExcelJS.Workbook();
    for (const [name, rows] of Object.entries(tabs)) workbook.addWorksheet(name).addRows(rows);
    change(workbook.worksheets[0]);
    await workbook.xlsx.writeFile(space.path);
    return space;
  }
  const header = ["Name", "STR", "RSIL", "STUN"];

  test("keeps its titles, gaps and strays, and every roster gains the columns that it lacks", async () => {
    const { path, update } = await made({
      Party: [["Our party"], [], header, ["Ada", 4, 3, 99], [], ["Bo", 1, 0, null, null, "stray"]],
      Foes: [header, ["Orc", 5, 1]],
      "House rules": [
        ["rule", "value"],
        ["heroic_factor", 2],
      ],
    });
    expect(update("hibrid").stderr).toContain(
      "D4 Ada: STUN is 99, but the rules give 26. It has been replaced",
    );
    const { rows } = await rosterIn(path);
    expect(rows.map((cells) => cells.slice(0, 7))).toEqual([
      ["Our party"],
      [],
      [...header, null, null, "PHYS"],
      ["Ada", 4, 3, 26, null, null, 14],
      [],
      ["Bo", 1, 0, 20, null, "stray", 11],
    ]);
    expect((await rosterIn(path, "Foes")).value("STUN", 1)).toBe(22);
    expect(update("hibrid").stderr).toContain("up to date");
  });

  test("keeps a typed value when asked to", async () => {
    const { path, update } = await made({ Party: [header, ["Ada", 4, 3, 99]] });
    update("hibrid", "--keep-typed");
    expect((await rosterIn(path)).rows[1].slice(3, 5)).toEqual([99, 14]);
  });

  test("may be sideways", async () => {
    const { path, update } = await made({ Party: transposed([header, ["Ada", 4, 3, 99], ["Bo", 1, 0]]) });
    update("hibrid");
    expect((await rosterIn(path)).rows.slice(3, 5)).toEqual([
      ["STUN", 65, 50],
      ["PHYS", 14, 11],
    ]);
  });

  test("may have prefixes, and rows and cells with no address", async () => {
    const { path, update } = setUp();
    const row = (...cells) =>
      `<row>${cells.map((cell) => (typeof cell === "number" ? `<c><v>${cell}</v></c>` : `<c t="str"><v>${cell}</v></c>`)).join("")}</row>`;
    const parts = workbookParts(row("Name", "STUN", "STR", "RSIL") + row("Ada", 1, 4, 3));
    for (const name of [SHEET_PATH, "xl/workbook.xml"])
      parts[name] = parts[name].replace(/<(\/?)(?=\w)/g, "<$1x:").replace('xmlns="', 'xmlns:x="');
    writeFileSync(path, zip(parts));
    update("hibrid");
    expect((await rosterIn(path)).rows[1].slice(0, 5)).toEqual(["Ada", 65, 4, 3, 14]);
    expect(String((await partsOf(path))[SHEET_PATH])).toContain(
      '<c xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main" r="B2">',
    );
  });

  test("loses Excel's list of formula cells, which would no longer be right", async () => {
    const { path, update } = await made({ Party: [header, ["Ada", 4, 3]] });
    const parts = await partsOf(path);
    const add = (name, xml) => (parts[name] = String(parts[name]).replace(/<\/\w+>\s*$/, (end) => xml + end));
    parts["xl/calcChain.xml"] = "<calcChain/>";
    add("[Content_Types].xml", '<Override PartName="/xl/calcChain.xml" ContentType="a"/>');
    add(
      "xl/_rels/workbook.xml.rels",
      '<Relationship Id="c" Type="http://a/calcChain" Target="calcChain.xml"/>',
    );
    writeFileSync(
      path,
      zip(Object.fromEntries(Object.entries(parts).map(([name, content]) => [name, { content }]))),
    );
    update("hibrid");
    expect(
      Object.entries(await partsOf(path))
        .flat()
        .join(),
    ).not.toContain("calcChain");
  });
});

test("replacing the first cell of a shared formula gives the others their own", () => {
  const cell = (row, formula) => `<row r="${row}"><c r="B${row}">${formula}<v>1</v></c></row>`;
  const xml = sheetXml(
    cell(1, '<f t="shared" ref="B1:B2" si="0">A1+$A$1&amp;"A1"</f>') + cell(2, '<f t="shared" si="0"/>'),
  );
  expect(patchSheet(xml, new Map([[0, new Map([[1, { content: 7 }]])]]))).toBe(
    sheetXml(`<row r="1"><c r="B1"><v>7</v></c></row>${cell(2, '<f>A2+$A$1&amp;"A1"</f>')}`),
  );
});

describe("convert", () => {
  test("names what it leaves out, keeps the seed, and says nothing of values that we wrote", async () => {
    const { path, folder, run } = setUp("generate", "garden", "--count", "3", "--seed", "007");
    await playedWith(path);
    const lines = run("convert", "garden", "party.xlsx", "-o", "new.xlsx").stderr.trim().split("\n");
    expect(lines).toEqual([
      expect.stringMatching(
        /^party.xlsx: Left out: the tab "Loot"; 2 formulas \(\w+2, \w+3\), but for the results; 1 comment \(A2\).$/,
      ),
      "To refresh a file and keep everything in it, run: partysheet update garden party.xlsx",
    ]);
    expect((await openCampaign(join(folder, "new.xlsx"), undefined)).fact("Seed")).toBe("007");
  });
});
