// A log in a file or on a tab: reading its new rows, and writing their results.

import { blocksOf, type Cells, type Written } from "../../edits/edit.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { capitalized, quoted, withThousands } from "../../engine/basics/words.js";
import { cellAddress, isBlank, type Cell, numberOrText } from "../../engine/reading/cell.js";
import type { ActionResult } from "../../play/action.js";
import { whyHeaderIsUnclear, whyRowIsUnclear } from "../../play/log-checks.js";
import {
  findLogHeader,
  LOG_COLUMNS,
  LOG_HEADER,
  pendingOrder,
  placesIn,
  RESULT_COLUMNS,
  resultCells,
  type LogColumn,
  type LogHeader,
  type LogOrder,
} from "../../play/log.js";
import type { Rows } from "../../roster/layout.js";
import { freeColumns } from "./free-columns.js";
import type { HeldFile } from "./held-file.js";
import type { HeldTab } from "./held-tab.js";

export interface LogEntry {
  readonly order: LogOrder;
  /** Absent for an action that has no row yet. */
  readonly row?: number;
}

export interface PlayedEntry extends LogEntry {
  readonly result: ActionResult;
}

function asWritten(cell: Cell | undefined): Written {
  return numberOrText(cell);
}

export class HeldLog {
  /** What messages call it. */
  readonly label: string;
  private readonly header: LogHeader;

  /** An empty tab is given a log's headers. */
  constructor(
    readonly file: HeldFile,
    readonly tab: HeldTab,
  ) {
    if (tab.rows.length === 0) file.carryOut({ tabId: tab.id, blocks: blocksOf(0, [[...LOG_HEADER]]) });
    this.label = tab.name === null ? file.label : `${file.label}, the tab ${quoted(tab.name)},`;
    const { rows } = tab.asFileTab;
    this.header = findLogHeader(rows) ??
      findLogHeader(rows, true) ?? { row: 0, places: placesIn(LOG_HEADER) };
  }

  get rows(): Rows {
    return this.tab.rows.map(({ cells }) => cells);
  }

  /** The rows that have no result yet. It refuses a log in which anything that bears on them would be passed over. */
  newEntries(): LogEntry[] {
    const { tab, header, label } = this;
    const headers = tab.rowAt(header.row).cells;
    const unclearHeader = whyHeaderIsUnclear(header, headers);
    if (unclearHeader) throw new Refusal(`${label} ${unclearHeader}`);
    const entries: LogEntry[] = [];
    for (let row = header.row + 1; row < tab.rows.length; row++) {
      const { cells, formulas } = tab.rowAt(row);
      const order = pendingOrder(header, cells);
      if (!order) continue;
      const isUnmarkable = formulas?.[header.places.result ?? -1] !== undefined;
      const unclear = isUnmarkable
        ? `Result holds a formula, so the row could not be marked as done. Clear ${cellAddress(row, header.places.result ?? 0)}.`
        : whyRowIsUnclear(header, headers, cells);
      if (unclear) throw this.refusalAt(row, unclear);
      if (entries.push({ row, order }) > LIMITS.logRows)
        throw new Refusal(
          `${label} has too many new rows. The limit is ${withThousands(LIMITS.logRows)} at once.`,
        );
    }
    return entries;
  }

  refusalAt(row: number, why: string): Refusal {
    return new Refusal(`${this.label} row ${row + 1}: ${why} No row has been applied.`);
  }

  /** Writes the results, and adds a row for an action that has none. What the GM has put in a row stays. */
  record(played: readonly PlayedEntry[]): void {
    const { tab, file, header } = this;
    if (played.length === 0) return;
    const entries = played.map(({ order, row, result }) => {
      const cells: Partial<Record<LogColumn, Cell>> =
        row === undefined ? { ...order, ...resultCells(result) } : resultCells(result);
      return { row, cells };
    });
    const isWanted = (column: LogColumn): boolean =>
      RESULT_COLUMNS.some((each) => each === column) || entries.some(({ cells }) => !isBlank(cells[column]));
    const missing = LOG_COLUMNS.filter((column) => header.places[column] === undefined && isWanted(column));
    const before = missing.length > 0 ? freeColumns(tab, header.row, missing.length) : 0;
    const blocks = [{ row: header.row, column: before, cells: [missing.map(capitalized)] }];
    file.carryOut({ tabId: tab.id, newColumns: { before, count: missing.length }, blocks });

    const isTaken = (row: number, column: number): boolean => {
      const { cells, formulas } = tab.rowAt(row);
      return !isBlank(cells[column]) || formulas?.[column] !== undefined || tab.isCovered(row, column);
    };
    // The GM may have filled a formula of their own far down, ready for rows to come.
    const orderColumns = Object.entries(header.places).flatMap(([column, index]) =>
      ["total", "outcome"].includes(column) ? [] : index,
    );
    const isUsed = (row: number): boolean =>
      tab
        .rowAt(row)
        .cells.some(
          (_, column) =>
            isTaken(row, column) &&
            (orderColumns.includes(column) || tab.rowAt(row).formulas?.[column] === undefined),
        );
    let nextRow = tab.rows.findLastIndex((_, row) => isUsed(row)) + 1;
    const rows: Cells[] = [];
    for (const { row = nextRow++, cells } of entries) {
      const line: Cells = (rows[row] = []);
      for (const column of LOG_COLUMNS.filter((each) => !isBlank(cells[each]))) {
        const index = header.places[column] ?? before + missing.indexOf(column);
        if (column === "result" || !isTaken(row, index)) line[index] = asWritten(cells[column]);
      }
    }
    file.carryOut({ tabId: tab.id, blocks: blocksOf(0, rows) });
  }
}
