// Carries edits out so that they can be taken back, since Sheets may refuse any cell after it has taken others.

import { blocksOf, type Block, type Edit, type Fill } from "../../../edits/edit.js";
import { Refusal } from "../../../engine/basics/errors.js";
import { quoted } from "../../../engine/basics/words.js";
import { cellAddress } from "../../../engine/reading/cell.js";
import { grow, rangeAt, rangeOf, writeBlock, type Sheet } from "./cells.js";
import { tabById } from "./tabs.js";

/** What `attempt` throws, whether at once or only when it is flushed. */
function failureOf(attempt: () => void): string | undefined {
  try {
    attempt();
    SpreadsheetApp.flush();
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

function refusalAt(sheet: Sheet, place: string, failure: string): Refusal {
  return new Refusal(`Sheets refused ${place} on ${quoted(sheet.getName())}: ${failure}`);
}

function attemptAt(sheet: Sheet, place: string, change: () => void): void {
  const failure = failureOf(change);
  if (failure !== undefined) throw refusalAt(sheet, place, failure);
}

/** Answers with the means to put back what a block's cells hold now. */
function restorerOf(sheet: Sheet, block: Block): () => void {
  const range = rangeOf(sheet, block);
  const [before, formats]: [unknown[][], string[][]] = [range.getValues(), range.getNumberFormats()];
  return () => {
    const now: unknown[][] = range.getValues();
    const changed = before.map((cells, y) =>
      cells.map((cell, x) => (String(cell) === String(now[y]?.[x]) ? undefined : cell)),
    );
    for (const found of blocksOf(block.row, changed)) {
      const part = { ...found, column: block.column + found.column };
      // What a cell held may break a rule that came after it.
      const cells = rangeOf(sheet, part);
      const rules = cells.getDataValidations();
      const hasRules = rules.some((line) => line.some(Boolean));
      if (hasRules) cells.clearDataValidations();
      writeBlock(sheet, part);
      if (hasRules) cells.setDataValidations(rules);
    }
    if (String(range.getNumberFormats()) !== String(formats)) range.setNumberFormats(formats);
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

function isRefused(sheet: Sheet, block: Block): boolean {
  const restore = restorerOf(sheet, block);
  const failure = failureOf(() => writeBlock(sheet, block));
  restore();
  return failure !== undefined;
}

/** Sheets does not always say which cell it refused, so a refused block is halved until one cell is left. */
function refusedCellIn(sheet: Sheet, block: Block): string {
  const halves = halvesOf(block);
  if (!halves) return cellAddress(block.row, block.column);
  return refusedCellIn(sheet, isRefused(sheet, halves[0]) ? halves[0] : halves[1]);
}

/** Edits of cells that are all made, or else all taken back. */
export class Transaction {
  private readonly undoings: (() => void)[] = [];

  apply({ tabId, newColumns, blocks = [], fills = [], formula }: Edit): void {
    const sheet = tabById(tabId);
    if (newColumns) this.addColumns(sheet, newColumns);
    const most = (size: (block: Block) => number): number =>
      blocks.reduce((found, block) => Math.max(found, size(block)), 0);
    grow(
      sheet,
      most(({ row, cells }) => row + cells.length),
      most(({ column, cells }) => column + (cells[0]?.length ?? 0)),
    );
    this.writeBlocks(sheet, blocks);
    for (const fill of fills) this.fillDown(sheet, fill);
    if (!formula) return;
    const cell = rangeAt(sheet, { ...formula, height: 1, width: 1 });
    attemptAt(sheet, cellAddress(formula.row, formula.column), () => cell.setFormula(formula.formula));
    this.undoings.push(() => cell.clearContent());
  }

  takeBack(): void {
    for (const undo of this.undoings.splice(0).reverse()) undo();
    SpreadsheetApp.flush();
  }

  private addColumns(sheet: Sheet, { before, count }: NonNullable<Edit["newColumns"]>): void {
    attemptAt(sheet, "a new column", () => sheet.insertColumnsAfter(before, count));
    this.undoings.push(() => sheet.deleteColumns(before + 1, count));
    // A new column takes after its neighbour, dropdown and all.
    sheet.getRange(1, before + 1, sheet.getMaxRows(), count).clearDataValidations();
  }

  private writeBlocks(sheet: Sheet, blocks: readonly Block[]): void {
    const restorers = blocks.map((block) => restorerOf(sheet, block));
    const restore = (): void => restorers.forEach((restorer) => restorer());
    const failure = failureOf(() => blocks.forEach((block) => writeBlock(sheet, block)));
    if (failure === undefined) return void this.undoings.push(restore);
    restore();
    const refused = blocks.find((block) => isRefused(sheet, block));
    throw refusalAt(sheet, refused ? refusedCellIn(sheet, refused) : "the change", failure);
  }

  private fillDown(sheet: Sheet, fill: Fill): void {
    const [source, target] = [
      rangeAt(sheet, { ...fill, height: 1 }),
      rangeAt(sheet, { ...fill, row: fill.toRow }),
    ];
    this.undoings.push(() => target.isBlank() || target.clearContent());
    attemptAt(sheet, cellAddress(fill.toRow, fill.column), () =>
      source.copyTo(target, SpreadsheetApp.CopyPasteType.PASTE_FORMULA, false),
    );
  }
}
