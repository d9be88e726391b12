import type { Block, Edit, Fill } from "../../../edits/edit.js";
import { tabFromWire, type WireTab } from "../../../edits/spreadsheet/snapshot.js";
import { formulasOn, type CellFormula } from "../../../edits/spreadsheet/spills.js";
import { Refusal } from "../../../engine/basics/errors.js";
import { counted, quoted } from "../../../engine/basics/words.js";
import { cellAddress } from "../../../engine/reading/cell.js";
import { refusedCellIn, tryBlocks } from "./blocks.js";
import { failureOf, rangeAt, reach, type Sheet } from "./cells.js";
import { TabReader } from "./tab-reader.js";

const MOST_LEFTOVERS_TO_NAME = 10;

function refusalAt(sheet: Sheet, place: string, failure: string): Refusal {
  return new Refusal(`Sheets refused ${place} on ${quoted(sheet.getName())}: ${failure}`);
}

function attemptAt(sheet: Sheet, place: string, change: () => void): void {
  const failure = failureOf(change);
  if (failure !== undefined) throw refusalAt(sheet, place, failure);
}

/** Any formula may spill, and nothing marks the cells that it fills. It shows #REF! once one of them is written. */
function spillBrokenBy(blocks: readonly Block[], before: WireTab, after: WireTab): CellFormula | undefined {
  return formulasOn(before).find(
    ({ row, column }) =>
      after.rows[row]?.[column] === "#REF!" &&
      before.rows[row]?.[column] !== "#REF!" &&
      blocks.some(
        ({ cells, ...at }) => at.row + cells.length > row && at.column + (cells[0]?.length ?? 0) > column,
      ),
  );
}

/** Changes to the spreadsheet that are all made, or else all taken back. It takes back nothing that it did not do. */
export class Transaction {
  /** Each answers with what it had to leave. */
  private readonly undoings: (() => string[])[] = [];

  constructor(readonly reader = new TabReader()) {}

  /** `what` names the thing to the GM, should Sheets refuse to take it back. */
  onTakeBack(what: string, undo: () => unknown): void {
    this.undoings.push(() => (failureOf(undo) === undefined ? [] : [what]));
  }

  /** Adds a last tab, numbered if its name is taken, and makes it the active one. */
  addTab(name: string): Sheet {
    const { book } = this.reader;
    const [active, taken] = [
      book.getActiveSheet(),
      book.getSheets().map((tab) => tab.getName().toLowerCase()),
    ];
    let free = name;
    for (let number = 2; taken.includes(free.toLowerCase()); number++) free = `${name} ${number}`;
    const sheet = book.insertSheet(free, taken.length);
    this.onTakeBack(`the new tab ${quoted(free)}`, () => {
      book.deleteSheet(sheet);
      active.activate();
    });
    return sheet;
  }

  apply({ tabId, newColumns, blocks = [], fills = [], formula }: Edit): void {
    const sheet = this.reader.sheet(tabId);
    // The tab is read before it is changed.
    this.reader.tab(tabId);
    if (newColumns) {
      this.addColumns(sheet, newColumns);
      this.reader.tabAfter({ tabId, newColumns });
    }
    if (blocks.length > 0) this.writeBlocks(sheet, tabId, blocks);
    for (const fill of fills) this.fillDown(sheet, fill);
    if (formula) this.setFormula(sheet, formula);
    if (formula || fills.length > 0) this.reader.tabAfter({ tabId, fills, formula });
  }

  /** Runs `work`, and takes all back if it fails. */
  allOrNone<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const { message } = error as Error;
      const reason = error instanceof Refusal ? message : `Sheets refused the change: ${message}`;
      throw new Refusal(reason + this.takeBack());
    }
  }

  /** Takes back all that it can, whatever fails on the way. Answers with a sentence on what is left, or with nothing. */
  takeBack(): string {
    const left = this.undoings
      .splice(0)
      .reverse()
      .flatMap((undo) => undo());
    this.reader.forget();
    if (left.length === 0) return "";
    const more = left.length - MOST_LEFTOVERS_TO_NAME;
    const named = [...left.slice(0, MOST_LEFTOVERS_TO_NAME), ...(more > 0 ? [counted(more, "other")] : [])];
    return ` But Sheets would not take all of it back. Mend by hand: ${named.join("; ")}.`;
  }

  private addColumns(sheet: Sheet, { before, count }: NonNullable<Edit["newColumns"]>): void {
    attemptAt(sheet, "a new column", () => sheet.insertColumnsAfter(before, count));
    this.onTakeBack(`a new column on ${quoted(sheet.getName())}`, () =>
      sheet.deleteColumns(before + 1, count),
    );
    // A new column takes after its neighbour, dropdown and all. Inside a table, Sheets may insist on that.
    failureOf(() => sheet.getRange(1, before + 1, sheet.getMaxRows(), count).clearDataValidations());
  }

  private writeBlocks(sheet: Sheet, tabId: number, blocks: readonly Block[]): void {
    const before = this.reader.tab(tabId);
    reach(sheet, blocks, before.rows);
    const { failure, undo } = tryBlocks(sheet, blocks, tabFromWire(before));
    const onTab = (cell: string): string => `on ${quoted(before.name)}, ${cell}`;
    this.undoings.push(() => {
      let left = ["the cells that were written"];
      failureOf(() => (left = undo()));
      return left.map(onTab);
    });
    if (failure !== undefined) {
      // The search for the cell writes too, so it is made only where all could be put back.
      const cell = undo().length === 0 ? refusedCellIn(sheet, blocks, tabFromWire(before)) : undefined;
      throw refusalAt(sheet, cell ?? "the change", failure);
    }
    const broken = spillBrokenBy(blocks, before, this.reader.tabAfter({ tabId, blocks }));
    if (!broken) return;
    throw new Refusal(
      `The formula in ${cellAddress(broken.row, broken.column)} on ${quoted(before.name)} fills a cell that this would write to. Change what it reads, or paste its values in its place.`,
    );
  }

  /** Copying from a row that a filter hides can be refused. A formula in R1C1 form is the same in every row. */
  private fillDown(sheet: Sheet, fill: Fill): void {
    const [target, place] = [
      rangeAt(sheet, { ...fill, row: fill.toRow }),
      cellAddress(fill.toRow, fill.column),
    ];
    const [formulas = []] = rangeAt(sheet, { ...fill, height: 1 }).getFormulasR1C1();
    this.onTakeBack(`the formulas from ${place}`, () => target.isBlank() || target.clearContent());
    attemptAt(sheet, place, () =>
      target.setFormulasR1C1(Array<string[]>(fill.height).fill(formulas.map(String))),
    );
  }

  private setFormula(sheet: Sheet, { row, column, formula }: CellFormula): void {
    const [cell, place] = [sheet.getRange(row + 1, column + 1), cellAddress(row, column)];
    attemptAt(sheet, place, () => cell.setFormula(formula));
    this.onTakeBack(`the formula in ${place}`, () => cell.clearContent());
  }
}
