import type { Block, Written } from "../../sheets/add-in/protocol.js";

/** Gathers the cells to be written into few rectangles, since each costs a call. `undefined` is left alone. */
export function blocksOf(firstRow: number, rows: readonly (readonly (Written | undefined)[])[]): Block[] {
  const blocks: { row: number; column: number; cells: Written[][] }[] = [];
  rows.forEach((cells, y) => {
    const row = firstRow + y;
    for (let column = 0; column < cells.length; column++) {
      const start = column;
      const run: Written[] = [];
      for (let cell = cells[column]; cell !== undefined; cell = cells[++column]) run.push(cell);
      if (run.length === 0) continue;
      const above = blocks.find(
        (block) =>
          block.column === start &&
          block.row + block.cells.length === row &&
          block.cells[0]?.length === run.length,
      );
      if (above) above.cells.push(run);
      else blocks.push({ row, column: start, cells: [run] });
    }
  });
  return blocks;
}
