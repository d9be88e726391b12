import { execFileSync } from "node:child_process";
import { join, parse } from "node:path";
import { pathToFileURL } from "node:url";
import ExcelJS from "exceljs";
import { expect, test } from "vitest";
import { writeDelimited } from "../../../cli/io/output.js";
import { openTabs } from "../../../cli/io/open.js";
import { batchesOf, fileWith, readRows, temporaryFolder, written } from "./support.js";

function saveAsXlsx(path: string): string {
  const folder = temporaryFolder();
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile")).href}`;
  execFileSync("soffice", [profile, "--headless", "--convert-to", "xlsx", "--outdir", folder, path], {
    stdio: "pipe",
  });
  return join(folder, `${parse(path).name}.xlsx`);
}

test("a workbook that LibreOffice calculated and saved is read", async () => {
  const date = new Date("2024-03-04T00:00:00Z");
  const workbook = new ExcelJS.Workbook();
  workbook.addWorksheet("Secrets", { state: "hidden" }).addRow(["plot"]);
  const sheet = workbook.addWorksheet("Party");
  sheet.addRow(["Our party"]);
  sheet.mergeCells("A1:C1");
  sheet.addRow([]);
  sheet.addRow(["Zoë 龍 🐉", { richText: [{ text: "Big", font: { bold: true } }, { text: " Al" }] }, date]);
  sheet.addRow(["1-1", "1>2", '""', "1/0", '"a"&"b"'].map((formula) => ({ formula })));
  sheet.getCell("A3").note = "A note";
  workbook.addWorksheet("Empty");
  workbook.views = [{ x: 0, y: 0, width: 1, height: 1, firstSheet: 1, activeTab: 1, visibility: "visible" }];

  const path = saveAsXlsx(fileWith(Buffer.from(await workbook.xlsx.writeBuffer()), "party.xlsx"));
  expect(await openTabs(path, undefined)).toMatchObject([
    { name: "Secrets", hidden: true, rows: [["plot"]] },
    {
      name: "Party",
      rows: [["Our party"], [], ["Zoë 龍 🐉", "Big Al", date], [0, false, "", "#DIV/0!", "ab"]],
    },
    { name: "Empty", rows: [] },
  ]);
});

test("LibreOffice does not run text that begins like a formula", async () => {
  const csv = await written((stream) => writeDelimited(stream, ",", ["a", "b"], batchesOf([["=1+1", "-2"]])));
  expect((await readRows(saveAsXlsx(fileWith(csv))))[1]).toEqual([expect.stringMatching(/^'?=1\+1$/), -2]);
});
