import { quoted } from "../engine/basics/words.js";
import type { Column } from "../engine/declare/stat.js";
import { cellReader, type CellReader } from "../engine/reading/cell-reader.js";
import { plainWhole } from "../engine/reading/cell.js";
import { unreadable } from "../engine/reading/unreadable.js";
import type { Layout } from "./layout.js";

/** Where a table has one of the game's columns, and how its cells are read. */
export interface ColumnSource<C extends Column> {
  readonly column: C;
  readonly index: number;
  readonly slot: number;
  readonly read: CellReader;
}

const DICE = /^\s*(\d{0,3})d(\d{1,3}) ?([+-] ?\d{1,4})?\s*$/i;

/** Under HP, `3/8` is far likelier to be 3 left of 8 than a fraction, and `2d8` may stand for its average or a roll. */
function poolReader(read: CellReader, { label }: Column): CellReader {
  const pool = label.replace(/^Max | Left$/g, "");
  return (cell) => {
    if (typeof cell !== "string" || plainWhole(cell) >= 0) return read(cell);
    if (/^\s*-?\d+ ?\/ ?\d+\s*$/.test(cell))
      return unreadable(
        `is ${quoted(cell)}, which is two numbers.`,
        `Keep them under Current ${pool} and Max ${pool}.`,
      );
    const [, count, sides, bonus = "0"] = DICE.exec(cell) ?? [];
    if (!sides) return read(cell);
    const mean = (Number(count || 1) * (Number(sides) + 1)) / 2 + Number(bonus.replace(" ", ""));
    const cure = `${Math.max(1, Math.floor(mean))} (${cell.trim()})`;
    return unreadable(
      `is ${quoted(cell)}, which is dice.`,
      `Type a roll of them, or the average: ${cure}.`,
      cure,
    );
  };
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
        ? poolReader(cellReader(column, calculator.table, unit), column)
        : cellReader(column, calculator.table, unit),
    }));
}
