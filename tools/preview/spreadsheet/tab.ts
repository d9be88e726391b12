import { format } from "numfmt";
import { cellText, columnIndex, columnLetters } from "../../../src/engine/reading/cell.js";

export type Value = string | number | boolean | Date;

export interface StoredCell {
  /** What was typed or, under a formula, what it last gave. */
  value: Value;
  formula?: string;
  numberFormat?: string;
  note?: string;
  validation?: Validation;
  isProtected?: boolean;
  /** It is in a typed column of a table, which refuses a format or a validation, but only at the next flush. */
  isTyped?: boolean;
  bold?: boolean;
  wrap?: boolean;
  alignment?: string;
  background?: string;
  color?: string;
  /** In points. */
  size?: number;
  /** The colors of its borders. */
  lineBelow?: string;
  lineBeside?: string;
}

export interface Validation {
  /** The cells that hold the options, in place of a list. */
  readonly source?: Area;
  readonly options: readonly string[];
  readonly allowInvalid: boolean;
}

/** A rectangle of cells. Rows and columns count from 0. */
export interface Area {
  readonly tab: FakeTab;
  readonly row: number;
  readonly column: number;
  readonly height: number;
  readonly width: number;
}

export interface ConditionalFormat {
  readonly formula: string;
  readonly background: string;
  readonly color?: string;
  readonly areas: readonly Area[];
}

export class FakeTab {
  maxRows = 1_000;
  maxColumns = 26;
  frozenRows = 0;
  frozenColumns = 0;
  selection = { row: 0, column: 0 };
  /** It is a chart on a tab of its own, and has no cells. */
  isChart = false;
  /** The charts that lie over its cells. */
  charts: object[] = [];
  /** The columns that are in a group, which the GM can fold away. */
  readonly groupedColumns = new Set<number>();
  /** The rows that a filter hides. */
  readonly hiddenRows = new Set<number>();
  conditionalFormats: readonly ConditionalFormat[] = [];
  isHidden = false;
  hasHiddenGridlines = false;
  readonly widths = new Map<number, number>();
  readonly heights = new Map<number, number>();
  /** Only merges within one row are modelled. */
  readonly merges: Area[] = [];
  /** Sparse, as is `spilled`. */
  readonly cells: ((StoredCell | undefined)[] | undefined)[] = [];
  spilled: ((Value | undefined)[] | undefined)[] = [];

  constructor(
    readonly id: number,
    public name: string,
  ) {}

  requireCells(): this {
    if (this.isChart) throw new Error("The action is not supported for OBJECT sheet.");
    return this;
  }

  peek(row: number, column: number): StoredCell | undefined {
    return this.cells[row]?.[column];
  }

  cell(row: number, column: number): StoredCell {
    return ((this.cells[row] ??= [])[column] ??= { value: "" });
  }

  valueAt(row: number, column: number): Value {
    return this.spilled[row]?.[column] ?? this.peek(row, column)?.value ?? "";
  }

  /** The value under its number format. */
  textAt(row: number, column: number): string {
    const [value, pattern] = [this.valueAt(row, column), this.peek(row, column)?.numberFormat];
    return typeof value === "number" && pattern !== undefined ? format(pattern, value) : cellText(value);
  }

  isOccupied(row: number, column: number): boolean {
    const { value = "", formula } = this.peek(row, column) ?? {};
    return value !== "" || formula !== undefined;
  }

  /** From A1 to the last content. Spilled blanks count, which is the less convenient of the two possibilities. */
  extent(): { height: number; width: number } {
    const extent = { height: 0, width: 0 };
    for (const grid of [this.cells, this.spilled]) {
      grid.forEach((line, row) =>
        line?.forEach((_: unknown, column) => {
          if (grid === this.cells && !this.isOccupied(row, column)) return;
          extent.height = Math.max(extent.height, row + 1);
          extent.width = Math.max(extent.width, column + 1);
        }),
      );
    }
    return extent;
  }
}

/** What Sheets' grid refuses. */
export function checkWritable(cell: StoredCell, value: Value): void {
  const { options, allowInvalid = true } = cell.validation ?? {};
  if (cell.isProtected) throw new Error("You are trying to edit a protected cell or object.");
  if (!allowInvalid && value !== "" && !options?.includes(String(value).replace(/^'/, "")))
    throw new Error("The data you entered violates the data validation rules set on this cell.");
}

export function mapArea<T>(
  { row, column, height, width }: Area,
  read: (row: number, column: number) => T,
): T[][] {
  // Plain loops, since a formula on whole columns reads every cell of the grid.
  const lines: T[][] = [];
  for (let y = 0; y < height; y++) {
    const line: T[] = [];
    for (let x = 0; x < width; x++) line.push(read(row + y, column + x));
    lines.push(line);
  }
  return lines;
}

/** Reads `B2`, `A1:D9`, `A2:D`, `A:B` or `1:3`. */
export function areaOf(tab: FakeTab, a1: string): Area | undefined {
  if (/^\d+:\d+$/.test(a1))
    return areaOf(tab, `A${a1.replace(":", `:${columnLetters(tab.maxColumns - 1)}`)}`);
  const [match, left = "", top = "", right, bottom] =
    /^([a-z]{1,3})(\d*)(?::([a-z]{1,3})(\d*))?$/i.exec(a1.replaceAll("$", "")) ?? [];
  if (!match || (top === "" && right === undefined)) return undefined;
  const [row, column] = [top === "" ? 0 : Number(top) - 1, columnIndex(left.toUpperCase())];
  const lastRow = bottom === "" ? tab.maxRows : Number(bottom ?? top);
  return {
    tab,
    row,
    column,
    height: lastRow - row,
    // Whole columns may be named past the tab's last.
    width:
      Math.min(columnIndex((right ?? left).toUpperCase()) + 1, top === "" ? tab.maxColumns : Infinity) -
      column,
  };
}
