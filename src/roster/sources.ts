import { quoted } from "../engine/basics/words.js";
import type { Column } from "../engine/declare/stat.js";
import { cellReader, type CellReader } from "../engine/reading/cell-reader.js";
import { unreadable } from "../engine/reading/unreadable.js";
import type { Layout } from "./layout.js";

/** Where a table has one of the game's columns, and how its cells are read. */
export interface ColumnSource<C extends Column> {
  readonly column: C;
  readonly index: number;
  readonly slot: number;
  readonly read: CellReader;
}

/** Under HP, `3/8` is far likelier to be 3 left of 8 than a fraction. */
function withoutFractions(read: CellReader, { label }: Column): CellReader {
  const pool = label.replace(/^Max | Left$/g, "");
  return (cell) =>
    typeof cell === "string" && cell.includes("/") && /^\s*-?\d+ ?\/ ?\d+\s*$/.test(cell)
      ? unreadable(
          `is ${quoted(cell)}, which is two numbers.`,
          `Keep them under Current ${pool} and Max ${pool}.`,
        )
      : read(cell);
}

export function sourcesIn<C extends Column>(
  { places, ruleset: { calculator, scope } }: Layout,
  kind: C["kind"],
): ColumnSource<C>[] {
  return [...places.values()]
    .filter(({ column }) => column.kind === kind)
    .map(({ column, index, unit }) => ({
      column: column as C,
      index,
      slot: calculator.slotOf(column),
      read: scope.tallies.some(({ maximum, left }) => column === maximum || column === left)
        ? withoutFractions(cellReader(column, calculator.table, unit), column)
        : cellReader(column, calculator.table, unit),
    }));
}
