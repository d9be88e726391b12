// The roster that a new campaign starts with.

import type { Cell } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { playFirst } from "./column-order.js";
import { convertedRoster, type Destination } from "./converter.js";
import { Layout, type Rows } from "./layout.js";

/** Rows of a live workbook that stay blank until they are used. */
const SPARE_ROWS = 50;

/** With every derived column and those of play, which stand beside the name. */
export function withPlayColumns(ruleset: Ruleset, [header = [], ...rows]: Rows): Rows {
  const { places } = new Layout(ruleset, header);
  const inputs = [...places.keys(), ...ruleset.game.play.fields];
  const columns = playFirst(ruleset, [...inputs, ...ruleset.rulesFor((column) => inputs.includes(column))]);
  const cellsOf = (row: readonly Cell[]): Cell[] =>
    columns.map((column) => row[places.get(column)?.index ?? -1] ?? null);
  return [columns.map(({ label }) => label), ...rows.map(cellsOf)];
}

/** A table of sample characters, worked out and ready to be written. */
export function startingRoster(
  ruleset: Ruleset,
  table: Rows,
  destination?: Destination,
): { layout: Layout; batches: Rows[]; spareRows: number } {
  const { layout, rows } = convertedRoster(new Layout(ruleset, table[0] ?? []), table, destination);
  return { layout, batches: [rows], spareRows: SPARE_ROWS };
}
