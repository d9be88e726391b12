import { tidy } from "../../../engine/basics/numbers.js";
import { cellReader } from "../../../engine/reading/cell-reader.js";
import { type Cell, cellText, isBlank } from "../../../engine/reading/cell.js";
import { splitRemark } from "../../../engine/reading/number.js";
import { Unreadable } from "../../../engine/reading/unreadable.js";
import type { Layout, Place } from "../../../roster/layout.js";
import { unitFactor } from "../formulas/operands.js";

type Rewrite = (cell: Cell) => Cell;

function rewriter({ ruleset }: Layout, place: Place): Rewrite {
  const read = cellReader(place.column, ruleset.calculator.table, place.unit);
  const factor = unitFactor(place);
  return (cell) => {
    const reading = read(cell);
    // As text, even a number that its column cannot take is kept out of the formulas.
    if (reading instanceof Unreadable) return typeof cell === "number" ? cellText(cell) : cell;
    if (typeof reading === "string") return reading;
    if (typeof cell === "string" && splitRemark(cell)) return cell;
    if (typeof reading !== "number" || place.unit === undefined) return reading as number | null;
    // Under "Height (in)", 67 stays 67, though it is read as a whole 170 cm.
    const inHeaderUnit = [Number(cell), tidy(reading / factor)].find((number) => read(number) === reading);
    return inHeaderUnit ?? cell;
  };
}

/** Gives a row with `170 cm`, `+3` and `rflx` as 170, 3 and RFLX, and all else as it was typed. */
export function rowRewriter(layout: Layout): (cells: readonly Cell[]) => Cell[] {
  const rewrites = [...layout.places.values()]
    .filter(({ column: { format } }) => format.type === "number" || format.type === "choice")
    .map((place) => [place.index, rewriter(layout, place)] as const);
  return (cells) => {
    const row = [...cells];
    for (const [index, rewrite] of rewrites) {
      const cell = row[index] ?? null;
      row[index] = isBlank(cell) ? null : rewrite(cell);
    }
    return row;
  };
}
