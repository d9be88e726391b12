import { Refusal } from "../engine/basics/errors.js";
import { checkEncodingLabel } from "./csv/encoding.js";
import { openDelimited } from "./csv/read.js";
import { peek } from "./peek.js";
import { joinedBytes, type SourceFile } from "./source.js";
import type { FileTab } from "./tab.js";

const ZIP_SIGNATURE = [0x50, 0x4b, 0x03, 0x04];
/** The container of both .xls files and encrypted .xlsx files. */
const COMPOUND_FILE_SIGNATURE = [0xd0, 0xcf, 0x11, 0xe0];

export async function isWorkbook({ bytes }: SourceFile): Promise<boolean> {
  for await (const chunk of bytes()) return ZIP_SIGNATURE.every((byte, i) => chunk[i] === byte);
  return false;
}

/** Opens a workbook or delimited text, told apart by content. An empty file has no tab. */
export async function readTabs(source: SourceFile, encoding?: string): Promise<FileTab[]> {
  const { label, size } = source;
  refuseUnreadableFormat(label);
  if (encoding !== undefined) checkEncodingLabel(encoding);
  let bytesRead = 0;
  async function* counted(): AsyncGenerator<Uint8Array> {
    for await (const chunk of source.bytes()) {
      bytesRead += chunk.length;
      yield chunk;
    }
  }
  const { start, all } = await peek(counted(), ZIP_SIGNATURE.length);
  const first = await joinedBytes(start);
  const startsWith = (signature: readonly number[]): boolean =>
    signature.every((byte, i) => first[i] === byte);

  if (startsWith(ZIP_SIGNATURE)) {
    // The libraries for workbooks take longer to load than most CSV files take to read.
    const { openWorkbook } = await import("./xlsx/read.js");
    return openWorkbook(label, all);
  }
  if (startsWith(COMPOUND_FILE_SIGNATURE)) {
    throw new Refusal(
      `${label} is password-protected, or is an old .xls file. ` +
        "Open it in your spreadsheet program and save a copy as .xlsx with no password.",
    );
  }
  if (/\.xlsx$/i.test(label) && first.length > 0) {
    throw new Refusal(
      `${label} is not an .xlsx workbook, despite its name. ` +
        "Export it again as .xlsx or, if it is CSV text, rename it to end in .csv.",
    );
  }
  const tab = await openDelimited(label, all, encoding);
  return tab ? [{ ...tab, progress: () => (size === 0 ? 0 : Math.min(1, bytesRead / size)) }] : [];
}

const WRITTEN_ONLY =
  "is in a format that Party Sheet writes but does not read. Use a .csv, .tsv or .xlsx copy of the roster.";

const MAY_HOLD_STAT_BLOCKS = `${WRITTEN_ONLY} For stat blocks in it, use partysheet import.`;

const ADVICE_BY_EXTENSION: Readonly<Record<string, string>> = {
  ".xls": "is an old Excel file. Open it in Excel, choose File > Save As, and save it as .xlsx or CSV.",
  ".ods":
    "is a LibreOffice file. Open it in LibreOffice, choose File > Save As, and save it as .xlsx or CSV.",
  ".gsheet":
    "is only a link to a Google Sheet. Open the sheet, choose File > Download, and pick .xlsx or .csv.",
  ".numbers": "is an Apple Numbers file. Open it in Numbers, choose File > Export To, and pick Excel or CSV.",
  ".json": WRITTEN_ONLY,
  ".md": MAY_HOLD_STAT_BLOCKS,
  ".html": MAY_HOLD_STAT_BLOCKS,
  ".htm": MAY_HOLD_STAT_BLOCKS,
};

/** Goes by the name alone, since a .gsheet often cannot be opened and a .numbers may be a folder. */
function refuseUnreadableFormat(name: string): void {
  const advice = ADVICE_BY_EXTENSION[/\.\w+$/.exec(name)?.[0].toLowerCase() ?? ""];
  if (advice !== undefined) throw new Refusal(`${name} ${advice}`);
}
