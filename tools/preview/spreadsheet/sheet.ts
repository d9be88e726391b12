import type { FakeBook } from "./book.js";
import { FakeRange } from "./range.js";
import { shift } from "./rearranging.js";
import type { Area, ConditionalFormat, FakeTab } from "./tab.js";

const RANGE_LIST_METHODS = [
  "setBackground",
  "setBorder",
  "setFontColor",
  "setFontSize",
  "setFontWeight",
  "setHorizontalAlignment",
  "setVerticalAlignment",
  "setWrap",
] as const;

/** A spreadsheet's `NamedRange`s, or one tab's. */
export function namedRanges(book: FakeBook, tab?: FakeTab): object[] {
  return [...book.names]
    .filter(([, area]) => !tab || area.tab === tab)
    .map(([name, area]) => ({
      getName: () => name,
      getRange: () => rangeOn(book, area),
      setRange: (range: FakeRange) => book.setName(name, range.area),
    }));
}

/** The part of Apps Script's `Sheet` that the add-in uses. Rows and columns count from 1. */
export class FakeSheet {
  constructor(
    private readonly book: FakeBook,
    readonly tab: FakeTab,
  ) {}

  getName = (): string => this.tab.name;
  isSheetHidden = (): boolean => this.tab.isHidden;
  getSheetId = (): number => this.tab.id;
  getType = (): string => (this.tab.isChart ? "OBJECT" : "GRID");
  getMaxRows = (): number => this.tab.requireCells().maxRows;
  getMaxColumns = (): number => this.tab.requireCells().maxColumns;
  getLastRow = (): number => this.extent().height;
  getLastColumn = (): number => this.extent().width;

  getRange = (row: number | string, column = NaN, height = 1, width = 1): FakeRange =>
    rangeOn(
      this.book,
      typeof row === "string"
        ? this.book.area(`${this.tab.name}!${row}`)
        : { tab: this.tab, row: row - 1, column: column - 1, height, width },
    );

  getRangeList = (addresses: string[]): object => {
    const ranges = Array.from(addresses, (address) => this.getRange(address));
    const onEach = (name: (typeof RANGE_LIST_METHODS)[number]): [string, (...args: unknown[]) => object] => [
      name,
      (...args) => (ranges.forEach((range) => void Reflect.apply(range[name], range, args)), list),
    ];
    const list: object = Object.fromEntries(RANGE_LIST_METHODS.map(onEach));
    return list;
  };

  getDataRange = (): FakeRange => {
    const { height, width } = this.extent();
    return this.getRange(1, 1, Math.max(height, 1), Math.max(width, 1));
  };

  getCurrentCell = (): FakeRange => this.getRange(this.tab.selection.row + 1, this.tab.selection.column + 1);

  insertRowsAfter = (row: number, count: number): void => {
    if (row !== this.tab.maxRows || count < 1) throw new Error("Only adding rows at the end is modelled.");
    this.tab.maxRows += count;
  };

  insertColumnsAfter = (column: number, count: number): void => {
    if (column < 1 || column > this.tab.maxColumns || count < 1)
      throw new Error("Those columns are out of bounds.");
    shift(this.book, this.tab, "column", column, count);
    // A new column takes after the one to its left.
    this.tab.cells.forEach((line, row) => {
      const { validation, isTyped } = line?.[column - 1] ?? {};
      for (let x = column; x < column + count && (validation ?? isTyped); x++)
        Object.assign(this.tab.cell(row, x), { validation, isTyped });
    });
  };

  newChart = (): object => {
    const same = (): object => builder;
    const builder: object = { asColumnChart: same, addRange: same, setPosition: same, build: () => ({}) };
    return builder;
  };
  insertChart = (chart: object): void => void this.tab.charts.push(chart);
  getCharts = (): object[] => [...this.tab.charts];

  deleteColumns = (column: number, count: number): void =>
    shift(this.book, this.tab, "column", column - 1, -count);

  getNamedRanges = (): object[] => namedRanges(this.book, this.tab);

  setFrozenRows = (count: number): void => void (this.tab.frozenRows = count);
  setFrozenColumns = (count: number): void => {
    if (this.tab.merges.some(({ column, width }) => column < count && column + width > count))
      throw new Error("You can't freeze columns which contain only part of a merged cell.");
    this.tab.frozenColumns = count;
  };
  setHiddenGridlines = (areHidden: boolean): void => void (this.tab.hasHiddenGridlines = areHidden);
  setRowHeights = (row: number, count: number, pixels: number): void => {
    if (row + count - 1 > this.tab.maxRows) throw new Error("Those rows are out of bounds.");
    for (let y = row - 1; y < row - 1 + count; y++) this.tab.heights.set(y, pixels);
  };
  setConditionalFormatRules = (rules: ConditionalFormat[]): void =>
    void (this.tab.conditionalFormats = rules);

  setColumnWidth = (column: number, pixels: number): void => {
    if (column > this.tab.maxColumns) throw new Error("Those columns are out of bounds.");
    this.tab.widths.set(column - 1, pixels);
  };

  activate = (): this => {
    this.book.active = this.tab;
    return this;
  };

  private extent(): ReturnType<FakeTab["extent"]> {
    this.book.recalculate();
    return this.tab.requireCells().extent();
  }
}

export function rangeOn(book: FakeBook, area: Area): FakeRange {
  return new FakeRange(book, area, () => new FakeSheet(book, area.tab));
}
