import type { Tab } from "../campaign/tab.js";
import type { Area, Cell } from "../engine/reading/cell.js";
import type { Rows } from "../roster/layout.js";
import type { ZipPart } from "./xlsx/archive.js";
import type { SortedArea } from "./xlsx/sorted-areas.js";
import type { Workbook } from "./xlsx/workbook.js";

/** A table's rows, a few hundred at a time, so that memory stays flat. */
export type Batches = AsyncIterable<Rows> | Iterable<Rows>;

/** The text of a row's formulas, by column. A cell that an array formula fills has empty text. */
export type RowFormulas = readonly (string | undefined)[];

/** A tab of a file, whose `rows` are only its first `HEAD_ROWS`. */
export interface FileTab extends Tab {
  /**
   * Every row from the top. Call it at most once. Rows and columns keep the positions
   * that a spreadsheet would show, so empty rows are yielded and gaps are null. Rows may be ragged.
   */
  readonly batches: () => Batches;
  /** How much has been read so far, from 0 to 1; 0 where that is unknown. */
  readonly progress: () => number;
  /** What only a workbook's tab has. */
  readonly stored?: StoredTab;
}

export interface StoredTab {
  readonly workbook: Workbook;
  /** Absent for a tab that has been added and not yet saved. */
  readonly part?: ZipPart;
  /** Its Excel tables and its filter. */
  readonly sortedAreas?: readonly SortedArea[];
  readonly merges: readonly Area[];
  /** For a row that `batches` gave. */
  readonly formulasIn: (cells: readonly Cell[]) => RowFormulas | undefined;
}
