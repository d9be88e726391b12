// Writes blocks of cells so that they can be put back, since Sheets may refuse any cell after it has taken others.

import { blocksOf, type Block } from "../../../edits/edit.js";
import type { SheetTab } from "../../../edits/spreadsheet/snapshot.js";
import { quoted } from "../../../engine/basics/words.js";
import { cellAddress, cellText, isBlank, type Cell } from "../../../engine/reading/cell.js";
import { failureOf, PLAIN_TEXT, rangeOf, writeBlock, type Sheet, type SheetRange } from "./cells.js";

export interface TriedWrite {
  /** What Sheets said, if it refused. */
  readonly failure?: string;
  /** Puts back all that it can, and answers with a few words on each cell that it could not. */
  readonly undo: () => string[];
}

/** The parts of a block that no longer hold what they did, filled by `fill` from what they held. */
function changedIn(sheet: Sheet, block: Block, { rows }: SheetTab, fill: (was: Cell) => Cell): Block<Cell>[] {
  const now: unknown[][] = rangeOf(sheet, block).getValues();
  const changed = now.map((cells, y) =>
    cells.map((cell, x) => {
      const was = rows[block.row + y]?.[block.column + x] ?? "";
      return cellText(was) === cellText(cell as Cell) ? undefined : fill(was);
    }),
  );
  return blocksOf(block.row, changed).map((part) => ({ ...part, column: block.column + part.column }));
}

/** What a cell held may break a rule that came after it. A table's typed column refuses this, so it is a last resort. */
function writePastValidation(sheet: Sheet, block: Block<Cell>): void {
  const range = rangeOf(sheet, block);
  const rules = range.getDataValidations();
  range.clearDataValidations();
  try {
    writeBlock(sheet, block);
  } finally {
    range.setDataValidations(rules);
  }
}

function describeCells({ row, column, cells }: Block<Cell>): string[] {
  return cells.flatMap((line, y) =>
    line.map(
      (was, x) =>
        `${cellAddress(row + y, column + x)}, which ${isBlank(was) ? "was empty" : `held ${quoted(cellText(was))}`}`,
    ),
  );
}

function putBack(sheet: Sheet, blocks: readonly Block[], before: SheetTab): string[] {
  const changed = (fill: (was: Cell) => Cell): Block<Cell>[] =>
    blocks.flatMap((block) => changedIn(sheet, block, before, fill));
  // A value may have come from a spill, which returns only once its cells are empty.
  if (before.formulas.length > 0)
    for (const part of changed(() => "")) failureOf(() => rangeOf(sheet, part).clearContent());
  const isRefused = (part: Block<Cell>): boolean =>
    [writeBlock, writePastValidation].every((write) => failureOf(() => write(sheet, part)) !== undefined);
  return changed((was) => was)
    .filter(isRefused)
    .flatMap(describeCells);
}

/** `before` is the tab as it is now. */
export function tryBlocks(sheet: Sheet, blocks: readonly Block[], before: SheetTab): TriedWrite {
  const unformatted: SheetRange[] = [];
  return {
    failure: failureOf(() => blocks.forEach((block) => writeBlock(sheet, block, unformatted))),
    undo() {
      const left = putBack(sheet, blocks, before);
      for (const range of unformatted) failureOf(() => range.setNumberFormat(PLAIN_TEXT));
      return left;
    },
  };
}

function halvesOf({ row, column, cells }: Block): [Block, Block] | undefined {
  const [down, across] = [cells.length >> 1, (cells[0]?.length ?? 0) >> 1];
  const part = (y: number, x: number, lines: Block["cells"]): Block => ({
    row: row + y,
    column: column + x,
    cells: lines,
  });
  if (down > 0) return [part(0, 0, cells.slice(0, down)), part(down, 0, cells.slice(down))];
  const [line = []] = cells;
  return across > 0
    ? [part(0, 0, [line.slice(0, across)]), part(0, across, [line.slice(across)])]
    : undefined;
}

/** Sheets does not always say which cell it refused, so a refused block is halved until one cell is left. */
export function refusedCellIn(sheet: Sheet, blocks: readonly Block[], before: SheetTab): string | undefined {
  const refused = blocks.find((block) => {
    const { failure, undo } = tryBlocks(sheet, [block], before);
    undo();
    return failure !== undefined;
  });
  if (!refused) return undefined;
  const halves = halvesOf(refused);
  return halves ? refusedCellIn(sheet, halves, before) : cellAddress(refused.row, refused.column);
}
