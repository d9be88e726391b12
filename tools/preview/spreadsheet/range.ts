import { LIMITS } from "../../../src/engine/basics/limits.js";
import { cellAddress, columnIndex, isDate } from "../../../src/engine/reading/cell.js";
import type { FakeBook } from "./book.js";
import { type Area, checkWritable, mapArea, type StoredCell, type Validation, type Value } from "./tab.js";

export const PASTE_FORMULA = "PASTE_FORMULA";
const TYPED_COLUMN = "This operation is not allowed on cells in a typed column.";

type Side = boolean | null;
type Sides = [top: Side, left: Side, bottom: Side, right: Side, vertical: Side, horizontal: Side];

/** Only references that are relative both ways are modelled. The others are left as they are. */
function toR1C1(formula: string, row: number, column: number): string {
  return formula.replace(
    /(?<![\w$])([A-Z]{1,3})(\d+)\b/g,
    (_, letters: string, n: string) => `R[${Number(n) - 1 - row}]C[${columnIndex(letters) - column}]`,
  );
}

function fromR1C1(formula: string, row: number, column: number): string {
  return formula.replace(/R\[(-?\d+)\]C\[(-?\d+)\]/g, (_, y: string, x: string) =>
    cellAddress(row + Number(y), column + Number(x)),
  );
}

function checkValue(value: unknown): void {
  const isText = typeof value === "string" && value.length <= LIMITS.cellCharacters;
  if (!isText && !Number.isFinite(value) && typeof value !== "boolean" && !isDate(value))
    throw new Error(`A cell cannot hold ${String(value).slice(0, 40)}.`);
}

/** The part of Apps Script's `Range` that the add-in uses. */
export class FakeRange {
  constructor(
    private readonly book: FakeBook,
    readonly area: Area,
    readonly getSheet: () => object,
  ) {
    const { tab, row, column, height, width } = area;
    tab.requireCells();
    if (![row, column, height, width].every(Number.isInteger) || height < 1 || width < 1)
      throw new Error("The number of rows and columns in the range must be at least 1.");
    if (row < 0 || column < 0 || row + height > tab.maxRows || column + width > tab.maxColumns)
      throw new Error("The coordinates of the range are outside the dimensions of the sheet.");
  }

  getRow = (): number => this.area.row + 1;
  getColumn = (): number => this.area.column + 1;
  getLastRow = (): number => this.area.row + this.area.height;
  getNumRows = (): number => this.area.height;
  getNumColumns = (): number => this.area.width;
  getA1Notation = (): string => {
    const { row, column, height, width } = this.area;
    const corners = [cellAddress(row, column), cellAddress(row + height - 1, column + width - 1)];
    return [...new Set(corners)].join(":");
  };

  getValues = (): Value[][] => {
    const { book, area } = this;
    book.recalculate();
    return mapArea(area, (row, column) =>
      book.loading.has(area.tab.peek(row, column)) ? (book.loadingText ?? "") : area.tab.valueAt(row, column),
    );
  };
  getDisplayValues = (): string[][] => {
    this.book.recalculate();
    return mapArea(this.area, (row, column) => this.area.tab.textAt(row, column));
  };
  getValue = (): Value | undefined => this.getValues()[0]?.[0];
  getFormulas = (): string[][] => this.read((cell) => cell?.formula ?? "");
  getFormulasR1C1 = (): string[][] =>
    mapArea(this.area, (row, column) => toR1C1(this.area.tab.peek(row, column)?.formula ?? "", row, column));
  getFormula = (): string | undefined => this.getFormulas()[0]?.[0];
  getNumberFormats = (): string[][] => this.read((cell) => cell?.numberFormat ?? "0.###############");
  isBlank = (): boolean =>
    mapArea(this.area, (row, column) => this.area.tab.isOccupied(row, column))
      .flat()
      .every((isOccupied) => !isOccupied);

  setValues = (values: Value[][]): this =>
    this.write(values, (cell, value) => {
      checkValue(value);
      checkWritable(cell, value);
      this.book.enter(cell, value);
    });
  setFormulas = (formulas: string[][]): this => this.setValues(formulas);
  setFormulasR1C1 = (formulas: string[][]): this =>
    this.setValues(
      formulas.map((line, y) =>
        line.map((formula, x) => fromR1C1(formula, this.area.row + y, this.area.column + x)),
      ),
    );
  setFormula = (formula: string): this => this.setValues([[formula]]);
  setNotes = (notes: string[][]): this => this.write(notes, (cell, note) => (cell.note = note));
  clearContent = (): this => this.setValues(this.read(() => ""));
  getDataValidations = (): (Validation | null)[][] => this.read((cell) => cell?.validation ?? null);
  setDataValidations = (rules: (Validation | null)[][]): this =>
    this.write(rules, (cell, rule) => this.restyle(cell, { validation: rule ?? undefined }));
  clearDataValidations = (): this => this.style({ validation: undefined });

  setNumberFormat = (numberFormat: string): this => this.style({ numberFormat });
  setDataValidation = (validation: Validation): this => this.style({ validation });
  setFontWeight = (weight: string): this => this.style({ bold: weight === "bold" });
  setFontColor = (color: string): this => this.style({ color });
  setBackground = (background: string | null): this => this.style({ background: background ?? undefined });
  setFontSize = (size: number): this => this.style({ size });
  setVerticalAlignment = (): this => this;
  setBorder = (...[, left, bottom, , , , color]: [...Sides, string]): this =>
    this.style({ ...(bottom && { lineBelow: color }), ...(left && { lineBeside: color }) });
  merge = (): this => {
    if (this.area.height > 1) throw new Error("Only merging across is modelled.");
    this.area.tab.merges.push(this.area);
    return this;
  };
  setHorizontalAlignment = (alignment: string): this => this.style({ alignment });
  setWrap = (wrap: boolean): this => this.style({ wrap });

  /** Copies one row of formulas down, moving their relative row references. */
  copyTo = (target: FakeRange, pasteType: string, isTransposed: boolean): void => {
    const { tab, row, column, height, width } = this.area;
    const isDownwards = height === 1 && target.area.column === column && target.area.width === width;
    if (pasteType !== PASTE_FORMULA || isTransposed || !isDownwards)
      throw new Error("That copy is not modelled.");
    if (tab.hiddenRows.has(row))
      throw new Error("This operation is not supported on a range with a filtered out row.");
    const [formulas = []] = this.getFormulasR1C1();
    target.setFormulasR1C1(Array<string[]>(target.area.height).fill(formulas));
  };

  shiftColumnGroupDepth = (): void => {
    const { tab, column, width } = this.area;
    for (let x = column; x < column + width; x++) tab.groupedColumns.add(x);
  };

  createFilter = (): object => {
    const { tab, row, height } = this.area;
    const filter = {
      setColumnFilterCriteria(column: number, { hidden }: { hidden: readonly string[] }): object {
        for (let y = row + 1; y < row + height; y++)
          if (hidden.includes(tab.textAt(y, column - 1))) tab.hiddenRows.add(y);
        return filter;
      },
      remove: () => tab.hiddenRows.clear(),
    };
    return filter;
  };

  activate = (): this => {
    const { tab, row, column } = this.area;
    this.book.active = tab;
    tab.selection = { row, column };
    return this;
  };

  private read<T>(get: (cell: StoredCell | undefined) => T): T[][] {
    return mapArea(this.area, (row, column) => get(this.area.tab.peek(row, column)));
  }

  private write<T>(grid: T[][], set: (cell: StoredCell, item: T) => void): this {
    const { tab, row, column, height, width } = this.area;
    if (grid.length !== height || grid.some((line) => line.length !== width))
      throw new Error(`The data does not match the range, which has ${height} rows and ${width} columns.`);
    grid.forEach((line, y) => line.forEach((item, x) => set(tab.cell(row + y, column + x), item)));
    return this;
  }

  private style(style: Partial<StoredCell>): this {
    mapArea(this.area, (row, column) => this.restyle(this.area.tab.cell(row, column), style));
    return this;
  }

  private restyle(cell: StoredCell, style: Partial<StoredCell>): void {
    if (cell.isTyped && ("numberFormat" in style || "validation" in style))
      this.book.pendingError = TYPED_COLUMN;
    else Object.assign(cell, style);
  }
}
