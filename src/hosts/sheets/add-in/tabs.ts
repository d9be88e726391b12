import type { Block } from "../../../edits/edit.js";
import { Refusal } from "../../../engine/basics/errors.js";
import { grow, writeBlock, type Sheet } from "./cells.js";

const HEADER_COLOR = "#e8e2f4";

export function allTabs(): Sheet[] {
  return SpreadsheetApp.getActive().getSheets();
}

export function tabById(id: number): Sheet {
  const sheet = allTabs().find((tab) => tab.getSheetId() === id);
  if (!sheet) throw new Refusal("That tab has been deleted.");
  return sheet;
}

/** Adds a last tab, numbered if its name is taken, and makes it the active one. */
export function addTab(name: string): Sheet {
  const taken = allTabs().map((tab) => tab.getName().toLowerCase());
  let free = name;
  for (let number = 2; taken.includes(free.toLowerCase()); number++) free = `${name} ${number}`;
  return SpreadsheetApp.getActive().insertSheet(free, taken.length);
}

/** Adds a tab of plain values, with its header and first column frozen. */
export function addTable(name: string, rows: Block["cells"]): Sheet {
  const sheet = addTab(name);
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
