import { pipeline } from "node:stream/promises";
import { type Cell, isBlank } from "../../src/engine/reading/cell.js";
import { patchCsv } from "../../src/files/csv/patch.js";
import type { OpenTable } from "../../src/hosts/file/read-table.js";
import { missingColumns } from "../../src/roster/refresher.js";
import { openTabs } from "../io/open.js";
import { type FileVersion, rewriteFile } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { openSource } from "../io/source.js";
import { TableUpdate, type UpdateJob } from "./table-update.js";

type RowChange = readonly [number, ReadonlyMap<number, Cell>];
async function widthOf(
  { table, revision }: UpdateJob,
  path: string,
  encoding: string | undefined,
): Promise<number> {
  const usedWidth = (widest: number, cells: readonly Cell[]): number =>
    Math.max(widest, cells.findLastIndex((cell) => !isBlank(cell)) + 1);
  let width = table.head.reduce(usedWidth, 0);
  if (table.isSideways || missingColumns(table.layout, revision?.inputs).length === 0) return width;
  // A stray cell far down must not end up under a new header.
  for (const tab of await openTabs(path, encoding))
    for await (const rows of tab.batches()) width = rows.reduce(usedWidth, width);
  return width;
}

async function* changesTo(table: OpenTable, update: TableUpdate): AsyncGenerator<RowChange> {
  const { newHeaders } = update;
  if (newHeaders.size > 0) yield [table.layout.headerRow, newHeaders];
  for await (const { firstRow, rows } of withProgress(table.batches, "Updating", table.progress)) {
    for (const [i, before] of rows.entries()) {
      const changes = new Map<number, Cell>();
      update.refreshed(before, firstRow + i)?.cells.forEach((cell, column) => {
        if ((cell ?? "") !== (before[column] ?? "")) changes.set(column, cell);
      });
      update.changedCells += changes.size;
      if (changes.size === 0) continue;
      // Some programs want as many cells in each row as in the header.
      for (const column of newHeaders.keys()) if (!changes.has(column)) changes.set(column, null);
      yield [firstRow + i, changes];
    }
  }
}

async function* turnedSideways(changes: AsyncIterable<RowChange>): AsyncGenerator<RowChange> {
  const lines: Map<number, Cell>[] = [];
  for await (const [row, cells] of changes)
    for (const [column, cell] of cells) (lines[column] ??= new Map()).set(row, cell);
  yield* lines.flatMap((cells, line): RowChange[] => [[line, cells]]);
}

/** Answers with what it did. */
export async function updateCsv(
  path: string,
  version: FileVersion,
  job: UpdateJob,
  encoding: string | undefined,
): Promise<string[]> {
  const update = new TableUpdate(job, await widthOf(job, path, encoding));
  const upright = changesTo(job.table, update);
  const changes = job.table.isSideways ? turnedSideways(upright) : upright;
  const all = new Map<number, RowChange[1]>();
  let height = 0;
  for await (const [row, cells] of changes) height = all.set(row, cells) && row + 1;
  const source = await openSource(path);
  await rewriteFile(
    path,
    version,
    (stream) => pipeline(patchCsv(source, { encoding, height, changesTo: (row) => all.get(row) }), stream),
    () => update.summary !== "",
  );
  update.tellRowsPassedOver();
  return [update.summary];
}
