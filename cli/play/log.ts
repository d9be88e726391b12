// A log in a file or on a tab: reading its new rows, and writing their results.

import type { Writable } from "node:stream";
import { tabNames } from "../../src/campaign/tab.js";
import { Refusal } from "../../src/engine/basics/errors.js";
import { LIMITS } from "../../src/engine/basics/limits.js";
import { capitalized, counted, fold, quoted, withThousands } from "../../src/engine/basics/words.js";
import { bookOf, type Game } from "../../src/engine/declare/game.js";
import { cellText, isBlank, type Cell } from "../../src/engine/reading/cell.js";
import type { ActionResult } from "../../src/play/action.js";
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
} from "../../src/play/log.js";
import type { Party } from "../../src/play/party.js";
import { misspeltName } from "../../src/roster/headers.js";
import type { Rows } from "../../src/roster/layout.js";
import { writeDelimited } from "../io/output.js";
import { storedTabOf, type FileTab } from "../../src/files/tab.js";
import type { WorkbookPatch } from "../../src/files/xlsx/patch-workbook.js";
import { allRows } from "../../src/hosts/file/read-campaign.js";

/** The game's log among a file's tabs. Where there are several, it is the one named for the game. */
export function logTabOf(tabs: readonly FileTab[], game: Game): FileTab | undefined {
  const logs = tabs.filter(({ rows }) => findLogHeader(rows));
  const named = logs.filter(({ name }) =>
    [game.id, bookOf(game).title].some((word) => fold(name ?? "").includes(fold(word))),
  );
  const [log, other] = logs.length > 1 ? named : logs;
  if (logs.length === 0 || (log && !other)) return log;
  throw new Refusal(
    `The tabs ${tabNames(logs)} could each be the log. Put ${game.id} in the name of just one.`,
  );
}

interface Pending {
  readonly row: number;
  readonly entry: LogOrder;
  /** It was given on the command line, and the table has yet to get its row. */
  readonly isNew?: boolean;
}

const ROWS_A_BATCH = 1_000;

export class Log {
  readonly pending: Pending[] = [];
  private readonly results: ActionResult[] = [];
  private readonly header: LogHeader;

  /** `label` is what messages call it. */
  private constructor(
    private readonly rows: Rows,
    private readonly label: string,
    readonly tab?: FileTab,
  ) {
    this.header = findLogHeader(rows) ?? { row: 0, places: placesIn(LOG_HEADER) };
  }

  static async read(tab: FileTab | undefined, file: string): Promise<Log> {
    if (!tab) return new Log([LOG_HEADER], file);
    const label = tab.name === null ? file : `${file}, the tab ${quoted(tab.name)},`;
    return new Log(await allRows(tab, LIMITS.csvRows, `${label} has too many rows.`), label, tab);
  }

  /** Takes up each row that has no result yet. */
  takeNewRows(): void {
    const { rows, header, label, pending } = this;
    // What stands under a misspelt header would be passed over, and history under one applied again.
    const absent = LOG_COLUMNS.filter((column) => header.places[column] === undefined && column !== "note");
    for (const cell of rows[header.row] ?? []) {
      const meant = LOG_COLUMNS.some((column) => column === fold(cellText(cell)))
        ? undefined
        : misspeltName(cell, absent);
      if (meant)
        throw new Refusal(
          `${label} has the header ${quoted(cellText(cell))}. If it means ${meant}, rename it to that.`,
        );
    }
    for (let row = header.row + 1; row < rows.length; row++) {
      const entry = pendingOrder(header, rows[row] ?? []);
      if (entry && pending.push({ row, entry }) > LIMITS.logRows)
        throw new Refusal(
          `${label} has too many new rows. The limit is ${withThousands(LIMITS.logRows)} at once.`,
        );
    }
  }

  /** Takes up one action, in a row below the last. */
  add(entry: LogOrder): void {
    const row = this.rows.findLastIndex((cells) => !cells.every(isBlank)) + 1;
    this.pending.push({ row, entry, isNew: true });
  }

  /** The working of each, for the GM to read. */
  applyTo(party: Party): string[] {
    return this.pending.map(({ row, entry, isNew }) => {
      try {
        const result = party.apply(entry);
        this.results.push(result);
        return result.named;
      } catch (error) {
        if (!(error instanceof Refusal) || isNew) throw error;
        throw new Refusal(`${this.label} row ${row + 1}: ${error.message} No row has been applied.`);
      }
    });
  }

  /** The cells to write, by row and then by column. A column that the log lacks goes after all that are in use. */
  private changes(): Map<number, Map<number, Cell>> {
    const { rows, header, pending, results } = this;
    const places = { ...header.places };
    const newHeaders = new Map<number, Cell>();
    let width = rows.reduce(
      (widest, cells) => Math.max(widest, cells.findLastIndex((cell) => !isBlank(cell)) + 1),
      0,
    );
    const placeOf = (column: LogColumn): number => {
      if (places[column] === undefined) newHeaders.set(width, capitalized(column));
      return (places[column] ??= width++);
    };
    if (pending.length > 0) RESULT_COLUMNS.forEach(placeOf);
    const changes = new Map([[header.row, newHeaders]]);
    pending.forEach(({ row, entry, isNew }, i) => {
      const cells: Partial<Record<LogColumn, Cell>> = {
        ...(isNew && entry),
        ...resultCells(results[i] as ActionResult),
      };
      if (!isBlank(entry.dice) && !isNew) delete cells.dice;
      const written = LOG_COLUMNS.filter((column) => !isBlank(cells[column]));
      changes.set(row, new Map(written.map((column) => [placeOf(column), cells[column] ?? null])));
    });
    return changes;
  }

  /** The whole log, with the results. */
  write(stream: Writable, delimiter: "," | "\t"): Promise<void> {
    const changes = this.changes();
    const height = Math.max(this.rows.length, (this.pending.at(-1)?.row ?? 0) + 1);
    const rowAt = (row: number, width = 0): Cell[] => {
      const cells = [...(this.rows[row] ?? [])];
      for (const [column, cell] of changes.get(row) ?? []) cells[column] = cell;
      return Array.from({ length: Math.max(width, cells.length) }, (_, column) => cells[column] ?? null);
    };
    const width = rowAt(this.header.row).length;
    function* batches(): Generator<Rows> {
      for (let first = 1; first < height; first += ROWS_A_BATCH)
        yield Array.from({ length: Math.min(ROWS_A_BATCH, height - first) }, (_, i) =>
          rowAt(first + i, width),
        );
    }
    return writeDelimited(stream, delimiter, rowAt(0, width).map(cellText), batches());
  }

  /** Writes the results on the log's own tab, and says so. */
  patch(patch: WorkbookPatch): string[] {
    if (!this.tab) return [];
    const { part } = storedTabOf(this.tab);
    for (const [row, cells] of this.changes())
      for (const [column, content] of cells)
        patch.setCell(part, row, column, { content, style: row === this.header.row ? "left" : undefined });
    return [`wrote ${counted(this.results.length, "result")} on ${quoted(this.tab.name ?? "")}`];
  }
}
