// Plans the changes to one roster of a workbook.

import { Refusal } from "../../src/engine/basics/errors.js";
import { tidy } from "../../src/engine/basics/numbers.js";
import type { Column } from "../../src/engine/declare/stat.js";
import { type Cell, isFormatted } from "../../src/engine/reading/cell.js";
import { storedTabOf } from "../../src/files/tab.js";
import type { Catalog } from "../../src/files/workbook/catalog.js";
import { namedRows } from "../../src/files/workbook/drawn/drawn-tab.js";
import { redrawTabs } from "../../src/files/workbook/drawn/redraw.js";
import { OwnCells } from "../../src/files/workbook/own-formulas.js";
import { refreshHeaderNotes } from "../../src/files/workbook/roster/header-notes.js";
import { LiveRows } from "../../src/files/workbook/roster/live-rows.js";
import { type Content, isFormula } from "../../src/files/xlsx/cell-xml.js";
import { plainFormula } from "../../src/files/xlsx/formula-text.js";
import type { CellPatch } from "../../src/files/xlsx/patch-sheet.js";
import type { WorkbookPatch } from "../../src/files/xlsx/patch-workbook.js";
import type { OpenTable } from "../../src/hosts/file/read-table.js";
import type { Layout } from "../../src/roster/layout.js";
import { areasByRow } from "../../src/roster/merges.js";
import { withProgress } from "../io/progress.js";
import { TableUpdate, type UpdateJob } from "./table-update.js";

/** Whether a cell that the file has needs no writing. A program that recalculates may leave dust on a number. */
function isSameValue(stored: Cell | undefined, wanted: Cell | undefined): boolean {
  const value = isFormatted(stored) && !isFormatted(wanted) ? stored.stored.number : stored;
  if (typeof value === "number" && typeof wanted === "number") return tidy(value) === tidy(wanted);
  return (value ?? "") === (wanted ?? "");
}

/** `checksResult` is false where the rules give no value to compare, and a program may have saved any. */
export function isSameContent(
  stored: Cell | undefined,
  formula: string | undefined,
  wanted: Content,
  checksResult = true,
): boolean {
  if (!isFormula(wanted)) return formula === undefined && isSameValue(stored, wanted);
  if (
    formula === undefined ||
    (formula !== wanted.formula && plainFormula(formula) !== plainFormula(wanted.formula))
  )
    return false;
  return !checksResult || isSameValue(stored, wanted.result);
}

export interface RosterPlan {
  readonly summary: string;
  /** What else was done for this roster: to its header notes, and to the tabs that are drawn from it. */
  readonly besides: readonly string[];
  readonly fingerprints: Iterable<string>;
}

/** With a `catalog` the derived cells become formulas, and without one values. */
export async function updateRosterTab(
  job: UpdateJob,
  patch: WorkbookPatch,
  catalog: Catalog | undefined,
): Promise<RosterPlan> {
  const { table } = job;
  const { part } = storedTabOf(table.tab);
  const rows: (readonly Cell[])[] = [];
  for await (const batch of withProgress(table.batches, "Reading", table.progress)) rows.push(...batch.rows);
  const width = [...table.head.slice(table.layout.headerRow), ...rows].reduce(
    (widest, cells) => Math.max(widest, cells.length),
    0,
  );

  const update = new TableUpdate(job, width);
  const { layout } = update;
  const own = new OwnCells(table.campaign, layout);
  const live = catalog && !table.isSideways ? new LiveRows(layout, catalog) : undefined;
  const mergesAt = areasByRow(table.merges);
  const setCell = (row: number, column: number, change: CellPatch): void =>
    table.isSideways
      ? patch.setCell(part, column, row, { content: change.content })
      : patch.setCell(part, row, column, change);

  for (const [column, content] of update.newHeaders)
    setCell(layout.headerRow, column, { content, style: "left" });
  rows.forEach((stored, i) => {
    const row = layout.headerRow + 1 + i;
    const formulas = table.formulasIn(stored, row) ?? [];
    const typed = own.without(stored, row, formulas);
    const isGms = (column: number): boolean =>
      formulas[column] !== undefined && !own.has(row, column, formulas[column]);
    const result = update.refreshed(typed, row, (column) => !isGms(column));
    const isSpare = !result && formulas.some((_, column) => typed[column] === null);
    if (!result && !isSpare) return;

    const cells = result?.cells ?? typed;
    rows[i] = cells;
    const covering = mergesAt(row);
    const contents = live ? live.contents(cells, row + 1, covering) : cells;
    for (const { column, index } of layout.places.values()) {
      const isRevised =
        !!job.revision?.of(row)?.has(column) && (cells[index] ?? null) !== (typed[index] ?? null);
      const isCovered = covering.some(
        ({ top, left, right }) => index >= left && index <= right && (row > top || index > left),
      );
      const mayWrite = !isGms(index) && !isCovered;
      if (isRevised && !mayWrite) throw cannotRevise(table, layout, row, column);
      if (!mayWrite || (column.kind === "field" && !isRevised)) continue;
      const hasValue = result?.character.values[layout.ruleset.calculator.slotOf(column)] !== undefined;
      if (isSameContent(stored[index], formulas[index], contents[index], hasValue)) continue;
      setCell(row, index, { content: contents[index], style: i === 0 ? undefined : "above" });
      update.changedCells++;
    }
  });
  update.tellRowsPassedOver();
  const besides =
    catalog && live
      ? [
          ...refreshHeaderNotes(storedTabOf(table.tab), { layout, written: own.written, live }, patch),
          ...redrawTabs(
            table.campaign.tabs,
            { tabName: table.tab.name ?? "", layout, catalog, rows: namedRows(layout, rows) },
            patch,
          ),
        ]
      : [];
  return { summary: update.summary, besides, fingerprints: live?.fingerprints ?? [] };
}

function cannotRevise({ file }: OpenTable, layout: Layout, row: number, column: Column): Refusal {
  const cell = layout.address(row, layout.indexFor(column));
  return new Refusal(
    `${file} ${cell}: ${column.label} is a formula or a merged cell, so nothing was changed. Make it a plain cell.`,
  );
}
