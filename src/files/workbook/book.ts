// What a workbook's tabs are written to: a new file, or a record to compare with a file that exists.

import type ExcelJS from "exceljs";
import type { Content } from "../xlsx/cell-xml.js";
import type { Style } from "./styles.js";

export interface TabOptions {
  readonly widths: readonly number[];
  readonly frozen?: { readonly rows: number; readonly columns: number };
  /** For each column, whether it folds away under the one before it. */
  readonly folds?: readonly boolean[];
  readonly hidden?: readonly boolean[];
  /** To be read like a document: without gridlines and, unless `print` says otherwise, printed one page wide. */
  readonly isPage?: boolean;
  /** A count of pages that is 0 or absent is as many as it takes. */
  readonly print?: {
    readonly isUpright?: boolean;
    readonly pagesWide?: number;
    readonly pagesTall?: number;
    readonly repeatsFrozen?: boolean;
  };
}

export interface RowOptions {
  readonly height?: number;
  readonly notes?: readonly (string | undefined)[];
}

export interface TabWriter {
  /** The tab's name, which a GM may have changed. */
  readonly name: string;
  /** The number, from 1, that the next row will have. */
  readonly nextRow: number;
  /** Styles must be shared objects, or writing is slow. */
  addRow(contents: readonly Content[], styles?: readonly (Style | undefined)[], options?: RowOptions): void;
  /** `formula` is written for the range's first cell. Where several hold, the earliest wins. */
  colorWhere(range: string, formula: string, style: Style): void;
  /** `range` is on this tab, such as `$B$5`. */
  defineName(name: string, range: string): void;
  end(): void;
}

export interface Book {
  addTab(name: string, options: TabOptions): TabWriter;
}

export type Validation = ExcelJS.DataValidation;

/** A tab that is written whole, and not only compared cell by cell. */
export interface NewTab extends TabWriter {
  validate(range: string, validation: Validation): void;
  merge(range: string): void;
}

export interface NewBook extends Book {
  addTab(name: string, options: TabOptions): NewTab;
  /** Called now and then, for a book that can pass on the rows that it has. */
  flush?(): Promise<void>;
}
