import { HEAD_ROWS } from "../../campaign/tab.js";
import { cellText } from "../../engine/reading/cell.js";
import { PAGE } from "../../files/workbook/styles.js";
import { widthFor } from "../../files/workbook/widths.js";
import type { SheetChanges } from "../../files/xlsx/patch-sheet.js";
import type { StylePatcher } from "../../files/xlsx/patch-styles.js";
import { WorkbookPatch } from "../../files/xlsx/patch-workbook.js";
import { grown, resizeFilter, resizeTable } from "../../files/xlsx/sorted-areas.js";
import type { DefinedName, Workbook } from "../../files/xlsx/workbook.js";
import type { HeldTab } from "./held-tab.js";
import { withTotalsLast } from "./totals-row.js";

export interface ChangedWorkbook {
  readonly tabs: readonly HeldTab[];
  readonly styles: StylePatcher | undefined;
  readonly names: ReadonlyMap<string, DefinedName>;
  readonly patches: ReadonlyMap<string, (patch: WorkbookPatch) => void>;
}

const COLUMN_WIDTHS = { least: 10, most: 44 };

function addSheet(patch: WorkbookPatch, tab: HeldTab): void {
  const head = tab.rows.slice(0, HEAD_ROWS);
  const widths = Array.from({ length: Math.max(1, tab.rowAt(0).cells.length) }, (_, column) =>
    widthFor(
      head.map(({ cells }) => cells[column]),
      COLUMN_WIDTHS.least,
      COLUMN_WIDTHS.most,
    ),
  );
  const style = patch.styles?.idOf(PAGE.header);
  const header = [...(tab.rowAt(0).patches ?? [])].map(
    ([column, cell]) => [column, { ...cell, style }] as const,
  );
  patch.setCells(patch.addSheet(tab.name ?? "", widths), new Map(tab.changes).set(0, new Map(header)));
}

/** Answers with the changes to the tab's cells, once each table's totals stand last in it. */
function growSortedAreas(patch: WorkbookPatch, tab: HeldTab, tabs: readonly HeldTab[]): SheetChanges {
  const { part, sortedAreas = [] } = tab.read?.stored ?? {};
  let written = tab.changes;
  for (const area of sortedAreas) {
    let wider = grown(area, sortedAreas, { cellsAt: (row) => tab.rowAt(row).cells, written });
    if (area.table?.hasTotals) {
      const { changes, bottom } = withTotalsLast(tab, wider, written, tabs);
      [written, wider] = [changes, { ...wider, bottom }];
    }
    const newHeaders = new Map<number, string>();
    for (let column = area.left; column <= wider.right; column++) {
      if (column > area.right || written.get(area.top)?.has(column))
        newHeaders.set(column, cellText(tab.rowAt(area.top).cells[column]));
    }
    if (newHeaders.size === 0 && wider.bottom === area.bottom) continue;
    if (area.table) resizeTable(patch, area.table.part, wider, newHeaders);
    else if (part) resizeFilter(patch, part, wider);
  }
  return written;
}

export function workbookBytes(
  workbook: Workbook,
  { tabs, styles, names, patches }: ChangedWorkbook,
): Iterable<Uint8Array> {
  const patch = new WorkbookPatch(workbook, styles);
  for (const tab of tabs) {
    const part = tab.read?.stored?.part;
    if (!part) addSheet(patch, tab);
    else if (tab.changes.size > 0) patch.setCells(part, growSortedAreas(patch, tab, tabs));
  }
  patch.defineNames(names.values());
  for (const change of patches.values()) change(patch);
  return patch.bytes();
}
