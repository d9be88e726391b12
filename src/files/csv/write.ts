import { cellText, plainWhole, type Cell } from "../../engine/reading/cell.js";

import type { Batches } from "../tab.js";
import { guardFormula } from "./formula-guard.js";

// Papa.unparse takes 930 ms for 100,000 rows, against 390 for this, and would make `convert` a third slower.

/** Spaces at either end are quoted because some programs trim them. */
const NEEDS_QUOTES = { ",": /[",\t\r\n]|^ | $/, "\t": /["\t\r\n]|^ | $/ };
/** Also whatever a reader could take for the delimiter, a byte order mark or a `sep=` line. */
const NEEDS_QUOTES_TO_BE_UNAMBIGUOUS = /[",;\t\r\n]|^[ \uFEFF]| $|^sep=/i;
/** Most cells need neither quotes nor a formula guard, and one test finds that out. */
const NEEDS_CARE = /[",;\t\r\n\uFEFF=]|^[ '+\-@]| $/;

/**
 * Lines end in LF, and there is no byte order mark even in a file: it would become part of the first header
 * in many scripts, and a GM who wants to open the roster in Excel is better served by .xlsx.
 */
export async function* formatDelimited(
  delimiter: "," | "\t",
  header: readonly string[],
  batches: Batches,
): AsyncGenerator<string> {
  // A reader tells the delimiter from the header, unless the header is one cell and so has none.
  const needsQuotes = header.length > 1 ? NEEDS_QUOTES[delimiter] : NEEDS_QUOTES_TO_BE_UNAMBIGUOUS;
  yield formatRow(header, delimiter, NEEDS_QUOTES_TO_BE_UNAMBIGUOUS);
  for await (const batch of batches) {
    yield batch.map((row) => formatRow(row, delimiter, needsQuotes)).join("");
  }
}

function formatRow(row: readonly Cell[], delimiter: string, needsQuotes: RegExp): string {
  let line = "";
  for (let column = 0; column < row.length; column++) {
    if (column > 0) line += delimiter;
    line += formatCell(row[column], needsQuotes);
  }
  return `${line}\n`;
}

function formatCell(cell: Cell | undefined, needsQuotes: RegExp): string {
  const text = cellText(cell);
  if (typeof cell === "number" || text === "" || plainWhole(text) >= 0 || !NEEDS_CARE.test(text)) return text;
  const guarded = guardFormula(text);
  return needsQuotes.test(guarded) ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

/** One cell for a file of any dialect. */
export function quotedIfNeeded(cell: Cell, delimiter: string): string {
  const text = formatCell(
    cell,
    delimiter === "," || delimiter === "\t" ? NEEDS_QUOTES[delimiter] : NEEDS_QUOTES_TO_BE_UNAMBIGUOUS,
  );
  return text.includes(delimiter) && !text.startsWith('"') ? `"${text}"` : text;
}
