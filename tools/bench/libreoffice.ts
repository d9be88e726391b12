import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import ExcelJS from "exceljs";
import Papa from "papaparse";
import { product, run, type Job } from "./measure.js";

/**
 * LibreOffice loading a roster whose derived columns are the product's own formulas, without their results,
 * calculating it and writing CSV. The product writes no live workbook that long, so a short one is extended.
 */
export async function libreOfficeJob(game: string, roster: string, folder: string): Promise<Job> {
  const [short, long] = [join(folder, "short.xlsx"), join(folder, "long.xlsx")];
  run(product("generate", game, "--seed", "1", "-o", short, "--force"));
  const model = await new ExcelJS.Workbook().xlsx.readFile(short);
  const { data } = Papa.parse<unknown[]>(readFileSync(roster, "utf8"), {
    dynamicTyping: true,
    skipEmptyLines: true,
  });

  const workbook = new ExcelJS.stream.xlsx.WorkbookWriter({ filename: long });
  model.definedNames.model.forEach(({ name, ranges }) =>
    ranges.forEach((range) => workbook.definedNames.add(range, name)),
  );
  model.worksheets.forEach((original, index) => {
    const sheet = workbook.addWorksheet(original.name);
    if (index > 0) original.eachRow((row, number) => (sheet.getRow(number).values = row.values));
    else {
      const formulas = (data[0] ?? []).map((_, column) => original.getCell(2, column + 1).formula);
      data.forEach((cells, row) => {
        const moved = (formula: string): string => formula.replace(/(?<=[A-Z])2\b/g, String(row + 1));
        sheet
          .addRow(cells.map((cell, i) => (row > 0 && formulas[i] ? { formula: moved(formulas[i]) } : cell)))
          .commit();
      });
    }
    sheet.commit();
  });
  await workbook.commit();

  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile")).href}`;
  const job = (path: string): Job => [
    "soffice",
    profile,
    "--headless",
    "--convert-to",
    "csv",
    "--outdir",
    folder,
    path,
  ];
  // Its first run sets up a profile, which is no part of the work.
  run(job(short));
  return job(long);
}
