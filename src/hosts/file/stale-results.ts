// A workbook keeps each formula's last result, and Party Sheet cannot work out a formula of the GM's. So one that reads
// a changed cell loses its result: a spreadsheet program then calculates it on opening, and no command takes it for fresh.

import { isDrawnTab, isOwnTab } from "../../campaign/tab.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { type Area, isBroken } from "../../engine/reading/cell.js";
import { isDrawnFormula } from "../../files/workbook/drawn/drawn-tab.js";
import { plainFormula } from "../../files/xlsx/formula-text.js";
import { type References, referencesIn } from "../../files/xlsx/references.js";
import type { HeldFile } from "./held-file.js";
import { addCell, type CellSet, type HeldTab } from "./held-tab.js";

export interface FormulaAt {
  readonly tab: HeldTab;
  readonly row: number;
  readonly column: number;
  readonly text: string;
}

export type CellsByTab = Map<HeldTab, CellSet>;

/** Whether a formula is Party Sheet's, whose result it keeps up to date itself. */
export type IsOurs = (formula: FormulaAt) => boolean;

function touches(cells: CellSet | undefined, { top, left, bottom, right }: Area): boolean {
  const hasColumn = (columns: Iterable<number> = []): boolean =>
    [...columns].some((column) => column >= left && column <= right);
  if (top === bottom) return hasColumn(cells?.get(top));
  for (const [row, columns] of cells ?? [])
    if (row >= top && row <= bottom && hasColumn(columns)) return true;
  return false;
}

/** Follows changes through a workbook's formulas. */
export class Dependents {
  private theirs: FormulaAt[] = [];
  private ours: FormulaAt[] = [];
  private readonly referencesOf = memoizedFor(({ text }: FormulaAt) => this.resolved(referencesIn(text)));

  constructor(
    private readonly file: HeldFile,
    isOurs: IsOurs,
  ) {
    for (const tab of file.tabs.filter(({ isWhole, asFileTab }) => isWhole && !isOwnTab(asFileTab))) {
      const isDrawn = isDrawnTab(tab.asFileTab);
      tab.rows.forEach(({ cells, formulas }, row) =>
        formulas?.forEach((text, column) => {
          if (!text || isBroken(cells[column]) || (isDrawn && isDrawnFormula(plainFormula(text)))) return;
          const formula = { tab, row, column, text };
          (isOurs(formula) ? this.ours : this.theirs).push(formula);
        }),
      );
    }
  }

  /** The formulas whose results do not hold once those cells have changed. Each is given only once. */
  staleAfter(changed: CellsByTab): FormulaAt[] {
    const found: FormulaAt[] = [];
    const stale: CellsByTab = new Map();
    const staysFresh = (formula: FormulaAt, causes: readonly CellsByTab[]): boolean => {
      if (!causes.some((cells) => this.reads(formula, cells))) return true;
      const { tab, row, column } = formula;
      const cells = stale.get(tab) ?? new Map<number, Set<number>>();
      addCell(cells, row, column);
      stale.set(tab, cells);
      found.push(formula);
      return false;
    };
    // A chain of formulas may run up a tab or down it, so each pass goes the other way.
    for (let count = -1; count < found.length;) {
      count = found.length;
      this.theirs = this.theirs.filter((formula) => staysFresh(formula, [changed, stale])).reverse();
      // Ours read only their own row, or one that is merged into it.
      const mayRead = ({ tab, row }: FormulaAt): boolean =>
        !!stale.get(tab)?.has(row) || (stale.has(tab) && tab.merges.length > 0);
      if (stale.size > 0)
        this.ours = this.ours.filter((formula) => !mayRead(formula) || staysFresh(formula, [stale]));
    }
    return found;
  }

  private reads(formula: FormulaAt, cells: CellsByTab): boolean {
    const { areas, readsAnything } = this.referencesOf(formula);
    if (readsAnything) return cells.size > 0;
    return areas.some(({ tabName, ...area }) =>
      [...cells].some(
        ([tab, set]) =>
          (tabName === undefined ? tab === formula.tab : tab.name?.toLowerCase() === tabName.toLowerCase()) &&
          touches(set, area),
      ),
    );
  }

  /** With the cells that each range name and each table stands for. */
  private resolved({ areas, names, readsAnything }: References, seen = new Set<string>()): References {
    const all = { areas: [...areas], names: [], readsAnything };
    for (const name of names.filter((each) => !seen.has(each))) {
      seen.add(name);
      for (const tab of this.file.tabs) {
        const tables =
          tab.read?.stored?.sortedAreas?.filter(({ table }) => table?.name.toLowerCase() === name) ?? [];
        // A table grows with the rows that are added under it.
        all.areas.push(...tables.map((area) => ({ ...area, bottom: Infinity, tabName: tab.name ?? "" })));
      }
      for (const { range } of this.file.workbook?.names.filter((each) => each.name.toLowerCase() === name) ??
        []) {
        const meant = this.resolved(referencesIn(range), seen);
        all.areas.push(...meant.areas);
        all.readsAnything ||= meant.readsAnything;
      }
    }
    return all;
  }
}

/** Drops the results that the cells written since the last call have put out of date. */
export function dropStaleResults(file: HeldFile, isOurs: IsOurs): void {
  const changed = new Map(file.tabs.filter(({ recent }) => recent.size > 0).map((tab) => [tab, tab.recent]));
  const stale = file.workbook && changed.size > 0 ? new Dependents(file, isOurs).staleAfter(changed) : [];
  for (const { tab, row, column } of stale) tab.set(row, [[column, { isStale: true }]]);
  for (const tab of file.tabs) tab.forgetRecent();
}
