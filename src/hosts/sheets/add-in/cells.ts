import type { Block } from "../../../edits/edit.js";
import type { Region, WireCell } from "../../../edits/spreadsheet/snapshot.js";
import { isDate } from "../../../engine/reading/cell.js";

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

export function regionOf(range: SheetRange): Region {
  return {
    row: range.getRow() - 1,
    column: range.getColumn() - 1,
    height: range.getNumRows(),
    width: range.getNumColumns(),
  };
}

/** A range beyond the grid is an error, so the grid grows first. */
export function grow(sheet: Sheet, rows: number, columns: number): void {
  const [maxRows, maxColumns] = [sheet.getMaxRows(), sheet.getMaxColumns()];
  if (rows > maxRows) sheet.insertRowsAfter(maxRows, rows - maxRows);
  if (columns > maxColumns) sheet.insertColumnsAfter(maxColumns, columns - maxColumns);
}

/**
 * Sheets parses written text as if it were typed, unless an apostrophe leads it or the cell is plain text.
 * How the two combine is undocumented, as is whether plain text stops a formula, so each cell relies on one.
 */
export function writeBlock(sheet: Sheet, block: Block<unknown>): void {
  const [range, { cells }] = [rangeOf(sheet, block), block];
  const before = range.getNumberFormats();
  const formats = before.map((line, y) =>
    line.map((format, x) => {
      const cell = cells[y]?.[x];
      return format === PLAIN_TEXT && typeof cell === "string" && /^[=+']/.test(cell) ? "General" : format;
    }),
  );
  if (String(formats) !== String(before)) range.setNumberFormats(formats);
  const literal = (cell: unknown, format?: string): unknown =>
    typeof cell !== "string" || cell === "" || format === PLAIN_TEXT ? cell : `'${cell}`;
  range.setValues(cells.map((line, y) => line.map((cell, x) => literal(cell, formats[y]?.[x]))));
}
