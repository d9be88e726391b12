// What a change comes to on one tab, cell by cell. It holds only for the tab as it was when planned.

import type { Position, WireCell, WireTab } from "./spreadsheet/snapshot.js";
import type { CellFormula } from "./spreadsheet/spills.js";

/** Text is always written as text, however much it looks like a formula, a number or a date. */
export type Written = string | number;

export interface Block<T = Written> extends Position {
  readonly cells: readonly (readonly T[])[];
}

/** Copies the formulas that start at this position down to `height` rows, from `toRow`. */
export interface Fill extends Position {
  readonly width: number;
  readonly toRow: number;
  readonly height: number;
}

/** Its parts are carried out in this order. */
export interface Edit {
  readonly tabId: number;
  readonly newColumns?: { readonly before: number; readonly count: number };
  readonly blocks?: readonly Block[];
  readonly fills?: readonly Fill[];
  readonly formula?: CellFormula;
}

/** An edit, and the first row that it is about. */
export interface PlannedEdit {
  readonly edit: Edit;
  readonly row: number;
  /** The keys of values that had no cell to go to. */
  readonly leftOut?: readonly string[];
}

/** A row's cells to be written, by column. `undefined` is left alone. */
export type Cells<T = Written> = (T | undefined)[];

/** Gathers the cells to be written into few rectangles, since each costs a call. */
export function blocksOf<T>(firstRow: number, rows: readonly Readonly<Cells<T>>[]): Block<T>[] {
  const blocks: { row: number; column: number; cells: T[][] }[] = [];
  const lastAt: typeof blocks = [];
  rows.forEach((cells, y) => {
    const row = firstRow + y;
    for (let column = 0; column < cells.length; column++) {
      const start = column;
      const run: T[] = [];
      for (let cell = cells[column]; cell !== undefined; cell = cells[++column]) run.push(cell);
      if (run.length === 0) continue;
      const above = lastAt[start];
      if (above && above.row + above.cells.length === row && above.cells[0]?.length === run.length)
        above.cells.push(run);
      else blocks.push((lastAt[start] = { row, column: start, cells: [run] }));
    }
  });
  return blocks;
}

/** The tab as an edit leaves it, but for what its formulas would then show. */
export function withEdit(tab: WireTab, { newColumns, blocks = [], fills = [], formula }: Edit): WireTab {
  const copy = <T extends WireCell>(grid: readonly (readonly T[])[]): (T | "")[][] =>
    grid.map((line) => {
      const cells: (T | "")[] = [...line];
      if (newColumns) cells.splice(newColumns.before, 0, ...Array<"">(newColumns.count).fill(""));
      return cells;
    });
  const [rows, formulas] = [copy(tab.rows), copy(tab.formulas)];
  function put<T>(grid: (T | "")[][], row: number, column: number, cell: T): void {
    while (grid.length <= row) grid.push([]);
    const line = grid[row] ?? [];
    while (line.length < column) line.push("");
    line[column] = cell;
  }

  for (const { row, column, cells } of blocks)
    cells.forEach((line, y) => line.forEach((cell, x) => put(rows, row + y, column + x, cell)));
  for (const { row, column, width, toRow, height } of fills) {
    for (let y = toRow; y < toRow + height; y++)
      for (let x = column; x < column + width; x++) put(formulas, y, x, formulas[row]?.[x] ?? "");
  }
  if (formula) put(formulas, formula.row, formula.column, formula.formula);
  return { ...tab, rows, formulas };
}
