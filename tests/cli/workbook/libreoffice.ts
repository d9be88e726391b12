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
