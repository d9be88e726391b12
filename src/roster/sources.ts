import type { Column } from "../engine/declare/stat.js";
import { cellReader, type CellReader } from "../engine/reading/cell-reader.js";
import type { Layout } from "./layout.js";

/** Where a table has one of the game's columns, and how its cells are read. */
export interface ColumnSource<C extends Column> {
  readonly column: C;
  readonly index: number;
  readonly slot: number;
  readonly read: CellReader;
}

export function sourcesIn<C extends Column>(
  { places, ruleset: { calculator } }: Layout,
  kind: C["kind"],
): ColumnSource<C>[] {
  return [...places.values()]
    .filter(({ column }) => column.kind === kind)
    .map(({ column, index, unit }) => ({
      column: column as C,
      index,
      slot: calculator.slotOf(column),
      read: cellReader(column, calculator.table, unit),
    }));
}
