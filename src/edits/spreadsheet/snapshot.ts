// What a host reads from a spreadsheet, as plain data. Rows and columns count from 0.

import type { Tab } from "../../campaign/tab.js";
import { memoizedFor } from "../../engine/basics/memoized.js";

/** A cell as it crosses `google.script.run`, which cannot carry a `Date`. */
export type WireCell = string | number | boolean | { readonly date: string };

export interface Position {
  readonly row: number;
  readonly column: number;
}

export interface Region extends Position {
  readonly height: number;
  readonly width: number;
}

export interface WireTab {
  readonly id: number;
  readonly name: string;
  readonly rows: readonly (readonly WireCell[])[];
  readonly formulas: readonly (readonly string[])[];
  /** By row, the columns where the GM has typed over a live workbook's formula. */
  readonly typedOver?: readonly (readonly number[] | undefined)[];
  /** Otherwise only its first rows were read, which is enough to tell what it holds. */
  readonly isWhole: boolean;
}

export interface RangeName extends Region {
  readonly name: string;
  readonly tabId: number;
}

export interface SpreadsheetContents {
  readonly tabs: readonly WireTab[];
  /** The range names that Party Sheet's formulas use. */
  readonly names: readonly RangeName[];
  /** The ids of the hidden tabs, where the host has asked. */
  readonly hiddenTabs?: readonly number[];
}

export interface Snapshot extends SpreadsheetContents {
  /** The active tab, and the cell selected in it. */
  readonly selection: Position & { readonly tabId: number };
}

export const MOST_CELLS = 1_000_000;

export interface SheetTab extends Tab, Omit<WireTab, "rows"> {
  readonly name: string;
  readonly formulas: WireTab["formulas"];
}

export const tabFromWire = memoizedFor((tab: WireTab): SheetTab => {
  const rows = tab.rows.map((cells) =>
    cells.map((cell) => (typeof cell === "object" ? new Date(cell.date) : cell)),
  );
  return { ...tab, rows };
});

export function isWithin({ row, column }: Position, area: Region): boolean {
  return (
    row >= area.row &&
    row < area.row + area.height &&
    column >= area.column &&
    column < area.column + area.width
  );
}
