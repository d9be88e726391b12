import { execFile } from "node:child_process";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { temporaryFolder } from "../files/support.js";
import { edit } from "./support.js";

/** LibreOffice trusts cached results, so they are taken out after `change` and before it sees the file. */
export function uncached(path, change = () => {}) {
  return edit(path, (workbook) => {
    change(workbook);
    workbook.eachSheet((sheet) =>
      sheet.eachRow((row) =>
        row.eachCell((cell) => {
          if (cell.formula) cell.value = { formula: cell.formula };
        }),
      ),
    );
  });
}

/** Has one run of LibreOffice open, calculate and save the files, whose names must differ. */
export async function savedAgain(paths, format = "xlsx") {
  const folder = temporaryFolder();
  const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile")).href}`;
  await promisify(execFile)("soffice", [
    profile,
    "--headless",
    "--convert-to",
    format,
    "--outdir",
    folder,
    ...paths,
  ]);
  return paths.map((path) => join(folder, `${basename(path, "xlsx")}${format}`));
}

/** Where two tables differ by more than floating-point dust. Rows past the expected ones must be blank. */
export function differences(actual, expected) {
  const isSame = (found, wanted) =>
    typeof wanted === "number"
      ? typeof found === "number" && Math.abs(found - wanted) <= 1e-9 * Math.max(1, Math.abs(wanted))
      : found === wanted;
  return actual.flatMap((cells, row) =>
    expected[0].flatMap((header, column) => {
      const [found, wanted] = [cells[column] ?? "", expected[row]?.[column] ?? ""];
      return isSame(found, wanted) ? [] : `${header}, row ${row + 1}: ${found}, not ${wanted}`;
    }),
  );
}
