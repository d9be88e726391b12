import { join } from "node:path";
import ExcelJS from "exceljs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { openTabs } from "../../../cli/io/open.js";
import { fileWith, readRows, refusalOf, rowsOf, temporaryFolder } from "./support.js";
import { SHEET_PATH, sheetXml, workbookParts, zip, type ZipPart } from "./workbooks.js";
import { bulk } from "../../support/soak.js";

const workbookFile = (parts: Record<string, string | ZipPart>): string => fileWith(zip(parts), "party.xlsx");
const read = (...given: Parameters<typeof workbookParts>) => readRows(workbookFile(workbookParts(...given)));
const numberRow = (row: number): string => `<row r="${row}"><c r="A${row}"><v>${row}</v></c></row>`;
const MARCH_4 = new Date("2024-03-04T00:00:00Z");

async function writeWithExcelJs(tabs: Record<string, unknown[][]>, useSharedStrings: boolean) {
  const filename = join(temporaryFolder(), "party.xlsx");
  const writer = new ExcelJS.stream.xlsx.WorkbookWriter({ filename, useSharedStrings });
  for (const [name, rows] of Object.entries(tabs)) {
    const sheet = writer.addWorksheet(name, { state: name === "Secrets" ? "hidden" : "visible" });
    for (const row of rows) sheet.addRow(row).commit();
  }
  await writer.commit();
  return filename;
}

describe("a cell", () => {
  const runs = '<r><rPr><b/></rPr><t>Big</t></r><r><t xml:space="preserve"> Al</t></r>';
  const broken = (text: string) =>
    expect.objectContaining({ text, message: "holds a formula with no result." });

  test.each<[string, string, string, unknown]>([
    ["a number", "", "<v>1.5</v>", 1.5],
    [
      "a number formatted with a unit",
      's="2"',
      "<v>170</v>",
      expect.objectContaining({ text: "170 cm", amount: { number: 170, unit: "cm" } }),
    ],
    ["a date", 's="1"', "<v>45355</v>", MARCH_4],
    ["a date stored as text", 't="d"', "<v>2024-03-04</v>", MARCH_4],
    ["a date and time stored as text", 't="d"', "<v>2024-03-04T00:00:00</v>", MARCH_4],
    ["text in CDATA", 't="inlineStr"', "<is><t><![CDATA[<Al> & Bo]]></t></is>", "<Al> & Bo"],
    ["text around a comment", 't="str"', "<v>A<!-- </v> -->l</v>", "Al"],
    ["a date out of range", 's="1"', "<v>1e20</v>", expect.objectContaining({ text: "#VALUE!" })],
    ["a boolean", 't="b"', "<v>0</v>", false],
    ["an error", 't="e"', "<v>#REF!</v>", "#REF!"],
    ["shared rich text", 't="s"', "<v>1</v>", "Big Al"],
    ["text with a pronunciation guide", 't="s"', "<v>2</v>", "龍"],
    ["inline rich text", 't="inlineStr"', `<is>${runs}</is>`, "Big Al"],
    ["indented XML", 't="inlineStr"', "\n <is>\n  <t>Al</t>\n </is>\n", "Al"],
    ["text that looks like an entity", 't="str"', "<v>&amp;lt; &lt; &amp;</v>", "&lt; < &"],
    ["escaped characters", 't="str"', "<v>a_x000D_b_x005F_x0041_</v>", "a\rb_x0041_"],
    ["a result of 0", "", "<f>1-1</f><v>0</v>", 0],
    ["a result of FALSE", 't="b"', "<f>1&gt;2</f><v>0</v>", false],
    ["an empty result", 't="str"', '<f>""</f><v></v>', ""],
    ["a text result", 't="str"', "<f>B1</f><v>Al</v>", "Al"],
    ["an error result", 't="e"', "<f>1/0</f><v>#DIV/0!</v>", "#DIV/0!"],
    ["a date result", 's="1"', "<f>B1</f><v>45355</v>", MARCH_4],
    ["a shared formula's 0", "", '<f t="shared" si="0"/><v>0</v>', 0],
    ["a shared formula's empty result", 't="str"', '<f t="shared" si="0"/><v/>', ""],
    ["a formula with no result", "", "<f>B1&amp;C1</f>", broken("=B1&C1")],
    ["a formula with a blank for a number", "", "<f>1+1</f><v></v>", broken("=1+1")],
    ["a shared formula with no result", "", '<f t="shared" si="0"/>', broken("=")],
  ])("holding %s", async (_kind, attributes, content, expected) => {
    const strings = `<si><t/></si><si>${runs}</si><si><t>龍</t><rPh sb="0" eb="1"><t>リュウ</t></rPh></si>`;
    const row = `<row r="1"><c r="A1" ${attributes}>${content}</c></row>`;
    expect(await read(row, { strings })).toEqual([[expected]]);
  });

  test.each(["1", "true"])("holding a date counted from 1904 (%s)", async (flag) => {
    const row = '<row r="1"><c r="A1" s="1"><v>43893</v></c></row>';
    expect(await read(row, { properties: `date1904="${flag}"` })).toEqual([[MARCH_4]]);
  });

  test("covered by a merge is null, even if it hides a value", async () => {
    const row = (r: number): string =>
      `<row r="${r}">${["A", "B", "C"].map((column) => `<c r="${column}${r}"><v>1</v></c>`).join("")}</row>`;
    const afterRows = '<mergeCells><mergeCell ref="A1:B2"/></mergeCells>';
    expect(await read(row(1) + row(2) + row(3), { afterRows })).toEqual([
      [1, null, 1],
      [null, null, 1],
      [1, 1, 1],
    ]);
  });
});

describe("XML that is valid, but not as Excel writes it", () => {
  const rows =
    '<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1"><v>2</v></c></row><row r="2"><c r="A2"><v>3</v></c></row>';
  const parts = workbookParts(rows, {
    strings: "<si><t>Al</t></si>",
    afterRows: '<mergeCells><mergeCell ref="A1:B1"/></mergeCells>',
  });
  const rewritten = (change) =>
    Object.fromEntries(Object.entries(parts).map(([path, xml]) => change(path, xml)));
  const prefixed = (xml) => xml.replace(/<(\/?)(?=\w)/g, "<$1x:").replace('xmlns="', 'xmlns:x="');
  const rootRelationships = (target) =>
    `<Relationships><Relationship Id="a" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument" Target="${target}"/></Relationships>`;

  test.each([
    ["a prefix on the sheet", rewritten((path, xml) => [path, path === SHEET_PATH ? prefixed(xml) : xml])],
    [
      "a prefix on every part",
      rewritten((path, xml) => [path, path.endsWith(".rels") ? xml : prefixed(xml)]),
    ],
    [
      "another prefix for relationships",
      rewritten((path, xml) => [path, xml.replace(/\br:id|(?<=xmlns:)r\b/g, (r) => `my${r}`)]),
    ],
    ["no addresses", rewritten((path, xml) => [path, xml.replace(/ r="\w+"/g, "")])],
    ["single quotes", rewritten((path, xml) => [path, xml.replaceAll('"', "'")])],
    ["paths in capitals", rewritten((path, xml) => [path.replace("party", "Party"), xml])],
    [
      "parts at the root",
      {
        ...rewritten((path, xml) => [path.replace("xl/", ""), xml.replace("/xl/", "/")]),
        "_rels/.rels": rootRelationships("workbook.xml"),
      },
    ],
  ])("is read: %s", async (_kind, workbook) => {
    expect(await readRows(workbookFile(workbook))).toEqual([["Al", null], [3]]);
  });
});

test("rows and columns keep their positions", async () => {
  const rows = `<row r="2"><c r="A2" s="1"/><c r="C2"><v>7</v></c></row><row r="3"/>${numberRow(4)}`;
  expect(await read(rows)).toEqual([[], [null, null, 7], [], [4]]);
});

test("links, notes, tables and whole-column validations do not matter", async () => {
  const workbook = new ExcelJS.Workbook();
  const sheet = workbook.addWorksheet("Party");
  sheet.addTable({ name: "Heroes", ref: "A1", columns: [{ name: "name" }], rows: [["Al"]] });
  sheet.getCell("A2").note = "A note";
  sheet.getCell("A3").value = { text: "Bo", hyperlink: "https://example.com/" };
  const path = fileWith(Buffer.from(await workbook.xlsx.writeBuffer()), "party.xlsx");
  expect(await readRows(path)).toEqual([["name"], ["Al"], ["Bo"]]);

  const afterRows = '<dataValidations><dataValidation sqref="A1:Z1048576"/></dataValidations><drawing/>';
  expect(await read(numberRow(1), { afterRows })).toEqual([[1]]);
});

test.each([true, false])("small tabs are read right every time (shared strings: %s)", async (shared) => {
  const path = await writeWithExcelJs(
    { Notes: [["a"]], Secrets: [["b"]], Empty: [], Party: [["c"]] },
    shared,
  );
  for (let attempt = 0; attempt < 20; attempt++) {
    expect(await openTabs(path, undefined)).toMatchObject([
      { name: "Notes", hidden: false, rows: [["a"]] },
      { name: "Secrets", hidden: true, rows: [["b"]] },
      { name: "Empty", hidden: false, rows: [] },
      { name: "Party", hidden: false, rows: [["c"]] },
    ]);
  }
});

test.each([true, false])("a long tab of multi-byte text is whole (shared strings: %s)", async (shared) => {
  const names = Array.from({ length: 4000 }, (_, index) => "龍🐉é".repeat(9) + index);
  const rows = names.map((name) => [name, { formula: "1>2", result: 0 }]);
  const [tab] = await openTabs(await writeWithExcelJs({ Party: rows }, shared), undefined);
  expect(tab?.rows).toHaveLength(60);
  expect(tab?.progress()).toBe(0);
  expect(await rowsOf(tab)).toEqual(names.map((name) => [name, 0]));
  expect(tab?.progress()).toBe(1);
});

test("values survive a round trip", async () => {
  const unit = fc.constantFrom("a", "é", "🐉", " ", "\n", "&", "lt;", "<c ", ">", '"', ' t="d"', "=", "'");
  const cell = fc.oneof(fc.string({ unit, minLength: 1 }), fc.integer(), fc.boolean());
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(cell, { minLength: 1 })), fc.boolean(), async (rows, shared) => {
      expect(await readRows(await writeWithExcelJs({ Party: rows }, shared))).toEqual(rows);
    }),
    { seed: 3, numRuns: 30 },
  );
});

describe("limits", () => {
  test("rows, counted only when the tab is read", async () => {
    expect((await read(numberRow(100_051))).length).toBe(100_051);
    const [tab] = await openTabs(workbookFile(workbookParts(numberRow(100_052))), undefined);
    expect(await refusalOf(rowsOf(tab))).toMatch(/party\.xlsx \(tab "Party"\).*limit of 100,000 rows/);
  });

  test("formatted but empty rows and columns do not count", async () => {
    const empty = '<row r="900000" s="1"><c r="A900000" s="1"></c><c r="XFD900000" s="1"/></row>';
    expect(await read(numberRow(1) + empty)).toEqual([[1]]);
  });

  test("columns", async () => {
    expect(await refusalOf(read('<row r="1"><c r="ALM1"><v>1</v></c></row>'))).toContain("1,000 columns");
  });

  test.each([50_001, 3_000_000])("a cell of %i characters", async (length) => {
    const row = `<row r="1"><c r="A1" t="str"><v>${"x".repeat(length)}</v></c></row>`;
    expect(await refusalOf(read(row))).toContain("limit of 50,000 characters");
  });

  test.each([500_000_001, 10])("unpacked size, when the zip declares %i bytes", async (declaredSize) => {
    const parts = { ...workbookParts(""), [SHEET_PATH]: { content: sheetXml(numberRow(1)), declaredSize } };
    expect(await refusalOf(readRows(workbookFile(parts)))).toContain("limit of 500 MB");
  });

  test("a workbook too large to keep unpacked is read all the same", async () => {
    const parts = { ...workbookParts(numberRow(1) + numberRow(2)), "xl/other.xml": " ".repeat(51_000_000) };
    expect(await readRows(workbookFile(parts))).toEqual([[1], [2]]);
  });

  test("unpacked size, before a large part is parsed", async () => {
    const strings = { content: `</broken>${" ".repeat(31_000_000)}`, declaredSize: 30_000_000 };
    const path = workbookFile({ ...workbookParts(""), "xl/sharedStrings.xml": strings });
    expect(await refusalOf(readRows(path))).toContain("limit of 500 MB");
  });
});

describe("damage", () => {
  test.each<[string, string | ZipPart]>([
    ["a wrong checksum", { content: sheetXml(numberRow(1)), checksum: 1 }],
    ["broken XML", sheetXml('<row r="1"><c r="A1"></row>')],
    ["rows out of order", sheetXml(numberRow(2) + numberRow(1))],
  ])("is refused: %s", async (_kind, sheet) => {
    const path = workbookFile({ ...workbookParts(""), [SHEET_PATH]: sheet });
    expect(await refusalOf(readRows(path))).toMatch(/party\.xlsx.* is damaged/);
  });

  test("to any byte gives the right rows or a refusal", async () => {
    const row = '<row r="1"><c r="A1" t="s"><v>0</v></c><c r="B1" s="1"><v>45355</v></c></row>';
    const whole = zip(workbookParts(row, { strings: "<si><t>Al</t></si>" }));
    await fc.assert(
      fc.asyncProperty(fc.noBias(fc.nat(whole.length - 1)), async (position) => {
        const bytes = whole.map((byte, index) => (index === position ? byte ^ 0x54 : byte));
        await readRows(fileWith(Buffer.from(bytes), "party.xlsx")).then(
          (rows) => expect(rows).toEqual([["Al", MARCH_4]]),
          (error: unknown) => refusalOf(Promise.reject(error)),
        );
      }),
      { seed: 4, numRuns: bulk(50, 150) },
    );
  });
});
