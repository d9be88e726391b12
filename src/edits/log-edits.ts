// Plans the changes to a log: a tab with its headers in the first row, and an entry in each row below.

import { fold } from "../engine/basics/words.js";
import { cellText, isBlank } from "../engine/reading/cell.js";
import { blocksOf, type Cells, type PlannedEdit } from "./edit.js";
import type { SheetTab } from "./spreadsheet/snapshot.js";
import type { TableCells } from "./write.js";

/** Moves each cell to the tab's column of that header. A header that the tab lacks goes after its last column. */
function arranged(
  { rows }: SheetTab,
  [header = [], ...entries]: TableCells,
): { newHeaders: Cells; lines: Cells[] } {
  const known = rows.some((cells) => !cells.every(isBlank))
    ? (rows[0] ?? []).map((cell) => fold(cellText(cell)))
    : [];
  const newHeaders: Cells = [];
  const columns = header.map((cell) => {
    const found = known.indexOf(fold(String(cell)));
    if (found < 0) newHeaders[known.length] = cell;
    return found < 0 ? known.push(fold(String(cell))) - 1 : found;
  });
  const lines = entries.map((entry) => {
    const line: Cells = [];
    columns.forEach((column, i) => (line[column] = entry[i]));
    return line;
  });
  return { newHeaders, lines };
}

export function planLog(tab: SheetTab, cells: TableCells): PlannedEdit {
  const { newHeaders, lines } = arranged(tab, cells);
  const isFree = (row: number): boolean =>
    !!tab.rows[row]?.every(isBlank) &&
    !tab.formulas[row]?.some((formula, column) => formula && lines[0]?.[column] !== undefined);
  let row = Math.max(tab.rows.length, 1);
  while (row > 1 && isFree(row - 1)) row--;
  return { edit: { tabId: tab.id, blocks: [...blocksOf(0, [newHeaders]), ...blocksOf(row, lines)] }, row };
}

export function planUnlog(tab: SheetTab, cells: TableCells): PlannedEdit {
  const emptied: Cells[] = [];
  for (const line of arranged(tab, cells).lines.reverse()) {
    const isEntry = (row: number): boolean =>
      !emptied[row] && line.every((cell, column) => cellText(cell) === cellText(tab.rows[row]?.[column]));
    let row = tab.rows.length - 1;
    while (row > 0 && !isEntry(row)) row--;
    if (row > 0) emptied[row] = line.map(() => "");
  }
  return { edit: { tabId: tab.id, blocks: blocksOf(0, emptied) }, row: 0 };
}
