// How Sheets hands over arguments and takes results.

import { Refusal } from "../../../engine/basics/errors.js";
import { type Cell, cellText, isBlank } from "../../../engine/reading/cell.js";
import type { Rows } from "../../../roster/layout.js";

/** A cell's value, a range's rows, or nothing where the argument was left out. */
export type Argument = Cell | Rows | undefined;

/** Only what Sheets is known to show properly. */
export type Shown = string | number | boolean;
export type Result = Shown | Shown[][];

export function rowsOf(argument: Argument): Rows {
  return Array.isArray(argument) ? (argument as Rows) : [[(argument as Cell | undefined) ?? null]];
}

export function isSingle(rows: Rows): boolean {
  return rows.length <= 1 && (rows[0]?.length ?? 0) <= 1;
}

/** The text of an argument that must be one cell. */
export function singleText(name: string, argument: Argument): string {
  const rows = rowsOf(argument);
  if (!isSingle(rows)) throw new Refusal(`${name} is a range. Give one value or one cell.`);
  return cellText(rows[0]?.[0]).trim();
}

export function shown(cell: Cell | undefined): Shown {
  return typeof cell === "number" || typeof cell === "boolean" ? cell : cellText(cell);
}

function commonSize(sizes: readonly number[]): number {
  const size = Math.max(1, ...sizes);
  if (sizes.every((each) => each === 1 || each === size)) return size;
  throw new Refusal("The ranges differ in size. Give ranges of one shape, or single values.");
}

/**
 * Calls `compute` once for single values, or for each cell of the ranges, where a refusal spoils only its own cell.
 * A cell stays blank where the ranges among the first `required` arguments are blank.
 */
export function spread(
  args: readonly Argument[],
  required: number,
  compute: (cells: readonly Cell[]) => Shown,
): Result {
  const grids = args.map(rowsOf);
  if (grids.every(isSingle)) return compute(grids.map((rows) => rows[0]?.[0] ?? null));

  const height = commonSize(grids.map((rows) => rows.length));
  const width = commonSize(grids.map((rows) => rows[0]?.length ?? 1));
  const leading = grids.slice(0, required).flatMap((rows, i) => (isSingle(rows) ? [] : [i]));
  function at(row: number, column: number): Shown {
    const cells = grids.map((rows) => {
      const line = rows[rows.length === 1 ? 0 : row] ?? [];
      return line[line.length === 1 ? 0 : column] ?? null;
    });
    try {
      return leading.length > 0 && leading.every((i) => isBlank(cells[i])) ? "" : compute(cells);
    } catch (error) {
      if (error instanceof Refusal) return `#${error.message}`;
      throw error;
    }
  }
  return Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) => at(row, column)),
  );
}
