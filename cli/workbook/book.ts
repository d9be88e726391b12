// All that knows exceljs's streaming writer, including the private parts of the pinned version.

import { once } from "node:events";
import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import ExcelJS from "exceljs";
import { cellText, isDate, type Cell } from "../../src/engine/cell.js";
import { escapeText } from "./escape-text.js";
import { withDateFormat, type Style } from "./styles.js";

/** A formula without its leading `=`, and its cached result. */
export interface FormulaCell {
  readonly formula: string;
  readonly result: number | string;
}

export type Content = Cell | FormulaCell | undefined;
export type Validation = ExcelJS.DataValidation;

export interface SheetOptions {
  readonly widths: readonly number[];
  readonly frozen?: { readonly rows: number; readonly columns: number };
  /** To be read like a document: without gridlines, and printed one page wide. */
  readonly isPage?: boolean;
}

export interface RowOptions {
  readonly height?: number;
  readonly notes?: readonly (string | undefined)[];
}

interface PrivateSheet {
  readonly dataValidations: { add(range: string, validation: Validation): void };
  _formulae: object;
}

interface PrivateCell {
  _comment: { readonly model: object };
}

const NOTE_BOX = { columns: 5, charactersInLine: 40 };

function toValue(content: Content): ExcelJS.CellValue {
  if (typeof content === "string") return content === "" ? null : escapeText(content);
  if (typeof content !== "object" || content === null || isDate(content)) return content;
  if (!("formula" in content)) return escapeText(cellText(content));
  const { formula, result } = content;
  return { formula, result: typeof result === "string" ? escapeText(result) : result };
}

/** exceljs gives every note a box too small for two sentences. */
function addNote(cell: ExcelJS.Cell, column: number, note: string): void {
  cell.note = escapeText(note);
  const lines = Math.ceil(note.length / NOTE_BOX.charactersInLine) + note.split("\n").length;
  const anchor = { left: column + 1, right: column + 1 + NOTE_BOX.columns, top: 1, bottom: 1 + lines };
  const noted = cell as unknown as PrivateCell;
  noted._comment = { model: { ...noted._comment.model, anchor } };
}

export class Sheet {
  private rowCount = 0;
  private colorRules = 0;

  constructor(private readonly sheet: ExcelJS.Worksheet) {}

  /** The number, from 1, that the next row will have. */
  get nextRow(): number {
    return this.rowCount + 1;
  }

  /** An empty cell is written only where it has a style. Styles must be shared objects, or writing is slow. */
  addRow(
    contents: readonly Content[],
    styles: readonly (Style | undefined)[] = [],
    { height, notes }: RowOptions = {},
  ): void {
    const row = this.sheet.getRow(++this.rowCount);
    for (let i = 0; i < contents.length; i++) {
      const value = toValue(contents[i]) ?? null;
      const style = styles[i];
      if (value === null && !style) continue;
      const cell = row.getCell(i + 1);
      cell.value = value;
      if (value instanceof Date) cell.style = withDateFormat(style, value);
      else if (style) cell.style = style;
      const note = notes?.[i];
      if (note) addNote(cell, i, note);
    }
    if (height) row.height = height;
    row.commit();
    // exceljs would keep every formula, in case a later one shares it.
    (this.sheet as unknown as PrivateSheet)._formulae = {};
  }

  validate(range: string, validation: Validation): void {
    (this.sheet as unknown as PrivateSheet).dataValidations.add(range, validation);
  }

  /** `formula` is written for the range's first cell. Where several hold, the earliest wins. */
  colorWhere(range: string, formula: string, style: Style): void {
    const priority = ++this.colorRules;
    this.sheet.addConditionalFormatting({
      ref: range,
      rules: [{ type: "expression", formulae: [formula], style, priority }],
    });
  }

  end(): void {
    this.sheet.commit();
  }
}

export class Book {
  private readonly workbook: ExcelJS.stream.xlsx.WorkbookWriter;

  constructor(private readonly stream: Writable) {
    this.workbook = new ExcelJS.stream.xlsx.WorkbookWriter({
      stream,
      useStyles: true,
      useSharedStrings: true,
    });
    this.workbook.creator = this.workbook.lastModifiedBy = "Party Sheet";
  }

  addSheet(name: string, { widths, frozen, isPage }: SheetOptions): Sheet {
    const sheet = this.workbook.addWorksheet(name, {
      views: frozen
        ? [{ state: "frozen", xSplit: frozen.columns, ySplit: frozen.rows }]
        : [{ showGridLines: !isPage }],
      pageSetup: { orientation: "landscape", fitToPage: isPage, fitToWidth: 1, fitToHeight: 0 },
    });
    sheet.columns = widths.map((width) => ({ width }));
    return new Sheet(sheet);
  }

  defineName(name: string, range: string): void {
    this.workbook.definedNames.add(range, name);
  }

  /** Lets the rows so far be compressed and written, so that they do not pile up in memory. */
  async flush(): Promise<void> {
    await (this.stream.writableNeedDrain ? once(this.stream, "drain") : setImmediate());
  }

  end(): Promise<void> {
    return this.workbook.commit();
  }
}
