import { type Block, blocksOf } from "../../../edits/edit.js";
import { readReference } from "../../../edits/spreadsheet/formula-text.js";
import type { Region, WireCell } from "../../../edits/spreadsheet/snapshot.js";
import { isDate } from "../../../engine/reading/cell.js";

export type GoogleBook = GoogleAppsScript.Spreadsheet.Spreadsheet;
export type Sheet = GoogleAppsScript.Spreadsheet.Sheet;
export type SheetRange = GoogleAppsScript.Spreadsheet.Range;

export const PLAIN_TEXT = "@";
export const SIGNED = "+0;-0;0";

export function toWire(cell: unknown): WireCell {
  if (isDate(cell)) return { date: cell.toJSON() };
  // An image in a cell arrives as an object with methods.
  return typeof cell === "number" || typeof cell === "boolean" ? cell : String(cell);
}

export function rangeAt(sheet: Sheet, { row, column, height, width }: Region): SheetRange {
  return sheet.getRange(row + 1, column + 1, height, width);
}

export function rangeOf(sheet: Sheet, { row, column, cells }: Block<unknown>): SheetRange {
  return rangeAt(sheet, { row, column, height: cells.length, width: cells[0]?.length ?? 0 });
}

/** One call tells it all, but for whole rows or columns. */
export function regionOf(range: SheetRange): Region {
  const { row = 0, column = 0, height = Infinity, width = 0 } = readReference(range.getA1Notation()) ?? {};
  if (height < Infinity) return { row, column, height, width };
  return {
    row: range.getRow() - 1,
    column: range.getColumn() - 1,
    height: range.getNumRows(),
    width: range.getNumColumns(),
  };
}

/** What `attempt` throws, whether at once or only when it is flushed. */
export function failureOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
    SpreadsheetApp.flush();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** A range beyond the grid is an error, so the grid grows first. */
export function grow(sheet: Sheet, rows: number, columns: number): void {
  const [maxRows, maxColumns] = [rows && sheet.getMaxRows(), columns && sheet.getMaxColumns()];
  if (rows > maxRows) sheet.insertRowsAfter(maxRows, rows - maxRows);
  if (columns > maxColumns) sheet.insertColumnsAfter(maxColumns, columns - maxColumns);
}

/** Grows the grid to take the blocks. Google is not asked about a side on which they lie within the `used` cells. */
export function reach(sheet: Sheet, blocks: readonly Block[], used: readonly (readonly unknown[])[]): void {
  const beyond = (known: number, end: (block: Block) => number): number =>
    blocks.reduce((most, block) => (end(block) > Math.max(most, known) ? end(block) : most), 0);
  grow(
    sheet,
    beyond(used.length, ({ row, cells }) => row + cells.length),
    beyond(used[0]?.length ?? 0, ({ column, cells }) => column + (cells[0]?.length ?? 0)),
  );
}

/**
 * Sheets parses written text as if it were typed, unless an apostrophe leads it or the cell is plain text.
 * How the two combine is undocumented, as is whether plain text stops a formula, so each cell relies on one.
 * `unformatted` is given the cells that had to stop being plain text. No other's format is touched.
 */
export function writeBlock(sheet: Sheet, block: Block<unknown>, unformatted: SheetRange[] = []): void {
  const [range, { row, column, cells }] = [rangeOf(sheet, block), block];
  const isText = (cell: unknown): cell is string => typeof cell === "string" && cell !== "";
  const formats = cells.some((line) => line.some(isText)) ? range.getNumberFormats() : [];
  const isPlain = (y: number, x: number): boolean => formats[y]?.[x] === PLAIN_TEXT;
  const risky = cells.map((line, y) =>
    line.map((cell, x) => (isPlain(y, x) && isText(cell) && /^[=+']/.test(cell)) || undefined),
  );
  for (const part of blocksOf(row, risky)) {
    const found = rangeOf(sheet, { ...part, column: column + part.column });
    unformatted.push(found);
    found.setNumberFormat("General");
  }
  const literal = (cell: unknown, y: number, x: number): unknown =>
    isText(cell) && (!isPlain(y, x) || risky[y]?.[x]) ? `'${cell}` : cell;
  range.setValues(cells.map((line, y) => line.map((cell, x) => literal(cell, y, x))));
}
