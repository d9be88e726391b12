import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { openTabs } from "../../../cli/io/open.js";
import { fileWith, readRows, refusalOf, runScript, temporaryFolder } from "./support.js";
import { workbookParts, zip } from "./workbooks.js";

const workbook = zip(workbookParts('<row r="1"><c r="A1"><v>7</v></c></row>'));

describe("is refused by name", () => {
  test.each<[string, string | Buffer, RegExp]>([
    ["text.XLSX", "name,str", /not an \.xlsx workbook/],
    ["letter.xlsx", zip({ "word/document.xml": "<document/>" }), /not an \.xlsx workbook/],
    ["locked.xlsx", Buffer.from("d0cf11e0a1b11ae1", "hex"), /password-protected/],
    ["zipped.xlsx", zip({ "xl/workbook.xml": { content: "x", encrypted: true } }), /password-protected/],
    ["cut.xlsx", workbook.subarray(0, 600), /cut short/],
    ["party.XLS", "x", /Save As/],
    ["party.ods", "x", /Save As/],
    ["party.gsheet", "{}", /File > Download/],
    ["party.numbers", "x", /Export To/],
    ["party.json", "[]", /writes but does not read/],
    ["party.md", "x", /writes but does not read/],
    ["party.html", "x", /writes but does not read/],
  ])("%s", async (name, content, cause) => {
    const message = await refusalOf(readRows(fileWith(content, name)));
    expect(message).toContain(name);
    expect(message).toMatch(cause);
  });

  test("a folder, a missing file and an unreadable one", async () => {
    const folder = temporaryFolder();
    symlinkSync("loop.csv", join(folder, "loop.csv"));
    expect(await refusalOf(readRows(folder))).toContain(`${folder} is a folder`);
    expect(await refusalOf(readRows(join(folder, "gone.csv")))).toContain("gone.csv does not exist");
    expect(await refusalOf(readRows(join(folder, "loop.csv")))).toContain("loop.csv cannot be read");
  });
});

test("a workbook is known by its content", async () => {
  expect(await readRows(fileWith(workbook, "party.csv"))).toEqual([[7]]);
});

describe("standard input", () => {
  const printLastRow = `
    let last;
    for await (const batch of (await openTabs("-"))[0].batches()) last = batch.at(-1) ?? last;
    console.log(JSON.stringify(last));`;

  test.each([
    ["text", `${"a;b\n".repeat(100_000)}y;z`, '["y","z"]\n'],
    ["a workbook", workbook, "[7]\n"],
  ])("may be %s", async (_kind, content, stdout) => {
    const { child, ended } = runScript(printLastRow);
    child.stdin.end(content);
    expect(await ended).toMatchObject({ status: 0, stdout });
  });

  test("left open and unread does not keep the process alive", async () => {
    const { child, ended } = runScript('console.log((await openTabs("-"))[0].rows.length);');
    child.stdin.write("a,b\n".repeat(16_000));
    expect(await ended).toMatchObject({ status: 0, stdout: "60\n" });
  });
});

test("reading CSV loads no library for workbooks", async () => {
  const { ended } = runScript(`
    import { createRequire } from "node:module";
    await openTabs(${JSON.stringify(fileWith("a,b"))});
    console.log(Object.keys(createRequire(process.cwd() + "/").cache).join());`);
  const { stdout } = await ended;
  expect(stdout).toContain("papaparse");
  expect(stdout).not.toMatch(/exceljs|saxes/);
});

test.each([
  ["party.csv", ""],
  ["blank.csv", "\uFEFF\r\n \n"],
  ["party.xlsx", ""],
])("an empty file has no tab: %s", async (name, content) => {
  expect(await openTabs(fileWith(content, name), undefined)).toEqual([]);
});
