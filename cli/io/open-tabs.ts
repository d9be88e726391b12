import { extname } from "node:path";
import { Refusal } from "../../src/engine/basics/errors.js";
import { checkEncodingLabel } from "../../src/files/csv/decode.js";
import { openDelimited } from "../../src/files/csv/read.js";
import { openSource } from "./source.js";
import type { FileTab } from "../../src/files/tab.js";

const ZIP_SIGNATURE = "504b0304";
/** The container of both .xls files and encrypted .xlsx files. */
const COMPOUND_FILE_SIGNATURE = "d0cf11e0";

/** Opens a workbook or delimited text, told apart by content. The path "-" is standard input. An empty file has no tab. */
export async function openTabs(path: string, encoding: string | undefined): Promise<FileTab[]> {
  refuseUnreadableFormat(path);
  if (encoding !== undefined) checkEncodingLabel(encoding);
  const input = await openSource(path);

  if (input.signature === ZIP_SIGNATURE) {
    // The zip library takes longer to load than most CSV files take to read.
    const { openWorkbook } = await import("../../src/files/xlsx/read.js");
    return openWorkbook(input);
  }
  if (input.signature === COMPOUND_FILE_SIGNATURE) {
    throw new Refusal(
      `${input.label} is password-protected, or is an old .xls file. ` +
        "Open it in your spreadsheet program and save a copy as .xlsx with no password.",
    );
  }
  if (/\.xlsx$/i.test(path) && input.signature !== "") {
    throw new Refusal(
      `${path} is not an .xlsx workbook, despite its name. ` +
        "Export it again as .xlsx or, if it is CSV text, rename it to end in .csv.",
    );
  }
  const tab = await openDelimited(input, encoding);
  return tab ? [tab] : [];
}

const WRITTEN_ONLY =
  "is in a format that Party Sheet writes but does not read. Use a .csv, .tsv or .xlsx copy of the roster.";

const ADVICE_BY_EXTENSION: Readonly<Record<string, string>> = {
  ".xls": "is an old Excel file. Open it in Excel, choose File > Save As, and save it as .xlsx or CSV.",
  ".ods":
    "is a LibreOffice file. Open it in LibreOffice, choose File > Save As, and save it as .xlsx or CSV.",
  ".gsheet":
    "is only a link to a Google Sheet. Open the sheet, choose File > Download, and pick .xlsx or .csv.",
  ".numbers": "is an Apple Numbers file. Open it in Numbers, choose File > Export To, and pick Excel or CSV.",
  ".json": WRITTEN_ONLY,
  ".md": WRITTEN_ONLY,
  ".html": WRITTEN_ONLY,
  ".htm": WRITTEN_ONLY,
};

/** Goes by the name alone, since a .gsheet often cannot be opened and a .numbers may be a folder. */
function refuseUnreadableFormat(path: string): void {
  const advice = ADVICE_BY_EXTENSION[extname(path).toLowerCase()];
  if (advice !== undefined) throw new Refusal(`${path} ${advice}`);
}
