import type { Block } from "../../../edits/edit.js";
import { grow, writeBlock, type Sheet } from "./cells.js";
import type { Transaction } from "./transaction.js";

const HEADER_COLOR = "#e8e2f4";

/** Adds a tab of plain values, with its header and first column frozen. */
export function addTable(transaction: Transaction, name: string, rows: Block["cells"]): Sheet {
  const sheet = transaction.addTab(name);
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const cells = rows.map((row) => Array.from({ length: width }, (_, column) => row[column] ?? ""));
  // Sheets will not freeze a tab's only rows, and a GM will want to add some.
  grow(sheet, cells.length + 1, width);
  writeBlock(sheet, { row: 0, column: 0, cells });
  styleHeader(sheet, 0, width, HEADER_COLOR);
  sheet.setFrozenRows(1);
  sheet.setFrozenColumns(1);
  sheet.setColumnWidth(1, 180);
  return sheet;
}

export function styleHeader(sheet: Sheet, column: number, width: number, color: string): void {
  sheet
    .getRange(1, column + 1, 1, width)
    .setFontWeight("bold")
    .setBackground(color)
    .setWrap(true);
}
