import { Refusal } from "../engine/basics/errors.js";
import { LIMITS } from "../engine/basics/limits.js";
import { withThousands } from "../engine/basics/words.js";
import { cellAddress, isBlank, type Cell } from "../engine/reading/cell.js";

export function tooManyRows(label: string, rowLimit: number, lastCell?: string): Refusal {
  const fix = lastCell
    ? `There is something in ${lastCell}. If that is a stray cell, delete it; otherwise split the table.`
    : "Split it into smaller files.";
  return new Refusal(`${label} has more than the limit of ${withThousands(rowLimit)} rows. ${fix}`);
}

/** For a row past the limit. `row` counts from 0. */
export function refuseIfFilled(label: string, cells: readonly Cell[], row: number, rowLimit: number): void {
  const column = cells.findIndex((cell) => !isBlank(cell));
  if (column >= 0) throw tooManyRows(label, rowLimit, cellAddress(row, column));
}

/** The limit counts characters, so the header and the rows above it come on top. `row` counts from 0. */
export function isPastLimit(row: number, rowLimit: number): boolean {
  return row > rowLimit + LIMITS.rowsAboveHeader;
}

export function cellTooLong(label: string, cell: string): Refusal {
  const limit = withThousands(LIMITS.cellCharacters);
  return new Refusal(`${label}: ${cell} holds more than the limit of ${limit} characters. Shorten it.`);
}

/** Passes rows on until one is past a limit. Blank rows and cells at the edges do not count. */
export async function* withinLimits(
  label: string,
  batches: AsyncIterable<Cell[][]>,
  rowLimit: number,
): AsyncGenerator<Cell[][]> {
  let rowIndex = 0;
  for await (const batch of batches) {
    for (const row of batch) {
      if (isPastLimit(rowIndex, rowLimit)) refuseIfFilled(label, row, rowIndex, rowLimit);
      if (row.length > LIMITS.columns) dropSurplusColumns(label, row, rowIndex);
      const longCell = firstTooLong(row);
      if (longCell >= 0) throw cellTooLong(label, `cell ${cellAddress(rowIndex, longCell)}`);
      rowIndex++;
    }
    yield batch;
  }
}

/** A plain loop, since it looks at every cell of the file. */
function firstTooLong(row: readonly Cell[]): number {
  for (let column = 0; column < row.length; column++) {
    const cell = row[column];
    if (typeof cell === "string" && cell.length > LIMITS.cellCharacters) return column;
  }
  return -1;
}

function dropSurplusColumns(label: string, row: Cell[], rowIndex: number): void {
  if (row.splice(LIMITS.columns).every(isBlank)) return;
  throw new Refusal(
    `${label}: row ${rowIndex + 1} has more than the limit of ${withThousands(LIMITS.columns)} columns. ` +
      "Delete the columns that you do not need.",
  );
}

/** Such a file could not be read again, and it may be about to replace one that can. */
export function tooWide(): Refusal {
  return new Refusal(
    `With its derived columns, the roster would pass the limit of ${withThousands(LIMITS.columns)} columns. Delete some of your own.`,
  );
}
