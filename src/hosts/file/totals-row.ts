// Rows are added under all that is in use, which is outside an Excel table that ends in its totals. On saving, they
// change places with the totals.

import { type Area, isBlank } from "../../engine/reading/cell.js";
import { isFormula } from "../../files/xlsx/cell-xml.js";
import { copiedFormula, referenceText, replaceReferences } from "../../files/xlsx/formula-text.js";
import type { CellPatch, SheetChanges } from "../../files/xlsx/patch-sheet.js";
import { referencesIn } from "../../files/xlsx/references.js";
import { overlaps } from "../../files/xlsx/sorted-areas.js";
import type { HeldTab } from "./held-tab.js";

export interface MovedTotals {
  readonly changes: SheetChanges;
  /** The row where the totals now stand. */
  readonly bottom: number;
}

/** Whether a formula or a range name would go on pointing at the totals' old place, and so read a character. */
function areHeldInPlace(tab: HeldTab, table: Area, tabs: readonly HeldTab[]): boolean {
  const totals = { ...table, top: table.bottom };
  const pointsAtTotals = (formula: string | undefined, home?: HeldTab): boolean =>
    referencesIn(formula ?? "").areas.some(
      (area) =>
        (area.tabName === undefined
          ? home === tab
          : area.tabName.toLowerCase() === tab.name?.toLowerCase()) &&
        area.top === totals.top &&
        overlaps(area, totals),
    );
  return (
    tab.merges.some((merge) => overlaps(merge, totals)) ||
    !!tab.rowAt(totals.top).formulas?.some((formula) => formula?.includes("!")) ||
    !!tab.read?.stored?.workbook.names.some(({ range }) => pointsAtTotals(range)) ||
    tabs.some((home) =>
      home.rows.some(
        ({ formulas }, row) =>
          (home !== tab || row !== totals.top) && formulas?.some((formula) => pointsAtTotals(formula, home)),
      ),
    )
  );
}

/** A total's formula in its new row. A range that ended just above it still does. */
function movedTotal(formula: string, from: number, to: number): string {
  const moved = replaceReferences(formula, (cell) =>
    referenceText({ ...cell, row: cell.row === from ? to : cell.row }),
  );
  return moved.replace(
    new RegExp(String.raw`(:\$?[A-Z]{1,3}\$?)${from}(?!\d)`, "g"),
    (_, end: string) => end + String(to),
  );
}

export function withTotalsLast(
  tab: HeldTab,
  table: Area,
  changes: SheetChanges,
  tabs: readonly HeldTab[],
): MovedTotals {
  const { left, right, bottom: from } = table;
  const isAdded = (row: number): boolean =>
    tab.originalAt(row).cells.every(isBlank) &&
    !tab.originalAt(row).formulas &&
    !tab
      .rowAt(row)
      .cells.slice(left, right + 1)
      .every(isBlank);
  let bottom = from;
  while (isAdded(bottom + 1)) bottom++;
  if (bottom === from || areHeldInPlace(tab, table, tabs)) return { changes, bottom: from };

  const columns = new Set(Array.from({ length: right + 1 - left }, (_, x) => left + x));
  for (let row = from + 1; row <= bottom; row++)
    for (const column of changes.get(row)?.keys() ?? []) columns.add(column);
  const totals = tab.rowAt(from);
  function patchAt(row: number, column: number): CellPatch {
    if (row === bottom) {
      const [formula, style] = [totals.formulas?.[column], { row: from }];
      return formula
        ? { content: { formula: movedTotal(formula, from, bottom), result: "" }, isStale: true, style }
        : { content: totals.cells[column] ?? "", style };
    }
    const { content = "", isStale } = changes.get(row + 1)?.get(column) ?? {};
    return {
      content: isFormula(content) ? { ...content, formula: copiedFormula(content.formula, -1, 0) } : content,
      isStale,
      style: { row: from - 1 },
    };
  }
  const moved = new Map(changes);
  for (let row = from; row <= bottom; row++) {
    const patches = new Map(changes.get(row));
    for (const column of columns) patches.set(column, patchAt(row, column));
    moved.set(row, patches);
  }
  return { changes: moved, bottom };
}
