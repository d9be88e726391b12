// Where a file's tab can take new columns. No cell is moved aside, since charts and formulas all over the workbook
// would have to follow it.

import { Refusal } from "../../engine/basics/errors.js";
import { counted, quoted } from "../../engine/basics/words.js";
import { columnLetters, isBlank, type Cell } from "../../engine/reading/cell.js";
import type { HeldTab } from "./held-tab.js";

export function usedWidth(cells: readonly Cell[]): number {
  return cells.findLastIndex((cell) => !isBlank(cell)) + 1;
}

/** Past all that is in use, so that no stray cell comes under a new header; or right beside a table or a filter. */
export function freeColumns(tab: HeldTab, headerRow: number, count: number): number {
  const used = new Set<number>();
  for (const { cells, formulas } of tab.rows.slice(headerRow))
    cells.forEach((cell, column) => (!isBlank(cell) || formulas?.[column] !== undefined) && used.add(column));
  for (const { left, right, bottom } of tab.merges)
    for (let column = left; bottom >= headerRow && column <= right; column++) used.add(column);

  const header = tab.rowAt(headerRow).cells;
  const areas = tab.read?.stored?.sortedAreas?.filter(({ top }) => top === headerRow) ?? [];
  const [area] = areas.toSorted((a, b) => b.right - b.left - (a.right - a.left));
  if (!area) return [...used].reduce((last, column) => Math.max(last, column), -1) + 1;
  let first = usedWidth(header.slice(0, area.right + 1));
  while (!isBlank(header[first]) && !areas.some(({ left }) => left === first)) first++;
  if (![...used].some((column) => column >= first && column < first + count)) return first;
  throw new Refusal(
    `The ${area.table ? "table" : "filter"} on ${quoted(tab.name ?? "")} has no room to grow, and cells outside it would ` +
      `not be sorted with their rows. Insert ${counted(count, "empty column")} after column ${columnLetters(first - 1)}.`,
  );
}

/** The same for a sideways table, whose columns are the tab's rows. */
export function freeRow({ rows, merges }: HeldTab): number {
  const last = rows.findLastIndex(({ cells, formulas }) => !!formulas || !cells.every(isBlank));
  return merges.reduce((lowest, { bottom }) => Math.max(lowest, bottom), last) + 1;
}
