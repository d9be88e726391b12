import { LIMITS } from "../../engine/basics/limits.js";
import type { Area, Cell } from "../../engine/reading/cell.js";
import type { Layout, Rows } from "../../roster/layout.js";
import { mergeFiller } from "../../roster/merges.js";
import { refuseIfFilled } from "../../files/limits.js";
import { readTabs } from "../../files/read-tabs.js";
import type { SourceFile } from "../../files/source.js";

/** Consecutive rows below the header. */
export interface Batch {
  /** The first one's place in the table, from 0. */
  readonly firstRow: number;
  readonly rows: Rows;
}

/** Passes on the rows below the header, until one that is not blank lies past the limit. */
export async function* belowHeader(
  batches: AsyncIterable<Rows> | Iterable<Rows>,
  { headerRow }: Layout,
  file: string,
  limit: number,
): AsyncGenerator<Batch> {
  let seen = 0;
  for await (const batch of batches) {
    const above = Math.max(0, headerRow + 1 - seen);
    const room = headerRow + 1 + limit - seen;
    for (let i = Math.max(0, room); i < batch.length; i++)
      refuseIfFilled(file, batch[i] ?? [], seen + i, limit);
    if (above < batch.length)
      yield { firstRow: seen + above, rows: above === 0 ? batch : batch.slice(above) };
    seen += batch.length;
  }
}

export async function* withMergesFilled(
  batches: AsyncIterable<Batch>,
  layout: Layout,
  merges: readonly Area[],
): AsyncGenerator<Batch> {
  const fill = mergeFiller(layout, merges);
  for await (const batch of batches) {
    // In place, since a row's formulas are found by the row itself.
    batch.rows.forEach((cells, i) => fill(cells as Cell[], batch.firstRow + i));
    yield batch;
  }
}

/** Spares the GM a refusal that comes only after a million characters have been worked out. */
export async function refuseLongFile(
  source: SourceFile,
  encoding: string | undefined,
  layout: Layout,
): Promise<void> {
  if (!(await hasMoreLinesThan(source, layout.headerRow + 1 + LIMITS.csvRows))) return;
  // A line may be blank or part of a quoted cell, so only parsing can tell.
  for (const tab of await readTabs(source, encoding)) {
    const batches = belowHeader(tab.batches(), layout, source.label, LIMITS.csvRows);
    while (!(await batches.next()).done);
  }
}

const LINE_FEED = 0x0a;

/** False for a pipe, which can be read only once. */
async function hasMoreLinesThan({ size, bytes }: SourceFile, most: number): Promise<boolean> {
  if (size <= most) return false;
  let lines = 0;
  let isInLine = false;
  for await (const chunk of bytes()) {
    for (let at = chunk.indexOf(LINE_FEED); at >= 0; at = chunk.indexOf(LINE_FEED, at + 1)) lines++;
    isInLine = chunk.at(-1) !== LINE_FEED;
    if (lines > most) return true;
  }
  return lines + Number(isInLine) > most;
}
