// Cells as spreadsheet programs put them on the clipboard: a tab between cells, and a line for each row.

import Papa from "papaparse";
import type { Cell } from "../../engine/reading/cell.js";
import { unguardFormula } from "../../files/csv/formula-guard.js";
import { quotedIfNeeded } from "../../files/csv/write.js";

export function clipboardText(rows: readonly (readonly Cell[])[]): string {
  return rows.map((cells) => cells.map((cell) => quotedIfNeeded(cell, "\t")).join("\t")).join("\n");
}

export function pastedRows(text: string): string[][] {
  const parse = (fastMode: boolean): Papa.ParseResult<string[]> =>
    Papa.parse<string[]>(text.replace(/\r?\n$/, ""), { delimiter: "\t", fastMode });
  const quoted = parse(false);
  // A quotation mark that opens no cell, as in `"Red" Mags`, is part of the text.
  return (quoted.errors.length === 0 ? quoted : parse(true)).data.map((cells) => cells.map(unguardFormula));
}
