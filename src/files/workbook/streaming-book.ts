// All that knows exceljs's streaming writer, including the private parts of the pinned version.

import { once } from "node:events";
import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import ExcelJS from "exceljs";
import { cellAddress } from "../../engine/reading/cell.js";
import type { Content } from "../xlsx/cell-xml.js";
import { escapeText } from "../xlsx/text.js";
import type { Book, RowOptions, TabOptions, TabWriter } from "./book.js";
import { sheetPrefix } from "./formulas/text.js";
import { rowXml, type Registry } from "./row-xml.js";
import type { Style } from "./styles.js";

export type Validation = ExcelJS.DataValidation;

interface PrivateSheet extends ExcelJS.Worksheet {
  readonly stream: { write(xml: string): void };
  readonly dataValidations: { add(range: string, validation: Validation): void };
  readonly _sheetCommentsWriter: { addComments(notes: readonly object[]): void };
  hasComments: boolean;
  /** The first call also starts the sheet's data. */
  _writeRow(row: object): void;
}

interface PrivateWorkbook {
  readonly styles: { addStyleModel(style: Style): number };
  readonly sharedStrings: { add(text: string): number };
}

/** The button that folds a group stands over the column to its left. */
const FOLDING = { outlineLevelCol: 1, outlineProperties: { summaryRight: false, summaryBelow: true } };
const LINE_HEIGHT = 15;
const MOST_LINES = 25;
const NOTE_BOX = { columns: 5, charactersInLine: 40 };

/** Left to itself, exceljs gives every note a box too small for two sentences. */
function noteModel(text: string, row: number, column: number): object {
  const lines = Math.ceil(text.length / NOTE_BOX.charactersInLine) + text.split("\n").length;
  return {
    ref: cellAddress(row - 1, column),
    anchor: { left: column + 1, right: column + 1 + NOTE_BOX.columns, top: row, bottom: row + lines },
    note: {
      texts: [{ text: escapeText(text) }],
      margins: { insetmode: "auto", inset: [0.13, 0.13, 0.25, 0.25] },
      protection: { locked: "True", lockText: "True" },
      editAs: "absolute",
    },
  };
}

/** Writes its rows' XML itself: exceljs's styled rows take half as long again, and keep every formula in memory. */
export class StreamingTab implements TabWriter {
  private rowCount = 0;
  private colorRules = 0;
  private readonly registry: Registry;

  constructor(
    private readonly sheet: PrivateSheet,
    private readonly widths: readonly number[],
  ) {
    const { styles, sharedStrings } = sheet.workbook as unknown as PrivateWorkbook;
    this.registry = {
      styleId: (style) => styles.addStyleModel(style),
      textId: (text) => sharedStrings.add(text),
    };
    sheet._writeRow({});
  }

  get name(): string {
    return this.sheet.name;
  }

  get nextRow(): number {
    return this.rowCount + 1;
  }

  addRow(
    contents: readonly Content[],
    styles: readonly (Style | undefined)[] = [],
    { height = this.heightFor(contents, styles), notes }: RowOptions = {},
  ): void {
    const row = ++this.rowCount;
    this.sheet.stream.write(rowXml({ row, height, contents, styles }, this.registry));
    const models = notes?.flatMap((note, column) => (note ? noteModel(note, row, column) : []));
    if (!models?.length) return;
    this.sheet.hasComments = true;
    this.sheet._sheetCommentsWriter.addComments(models);
  }

  validate(range: string, validation: Validation): void {
    this.sheet.dataValidations.add(range, validation);
  }

  colorWhere(range: string, formula: string, style: Style): void {
    const priority = ++this.colorRules;
    this.sheet.addConditionalFormatting({
      ref: range,
      rules: [{ type: "expression", formulae: [formula], style, priority }],
    });
  }

  defineName(name: string, range: string): void {
    this.sheet.workbook.definedNames.add(sheetPrefix(this.name) + range, name);
  }

  end(): void {
    this.sheet.commit();
  }

  /** LibreOffice does not grow a row to fit its wrapped text on opening. */
  private heightFor(
    contents: readonly Content[],
    styles: readonly (Style | undefined)[],
  ): number | undefined {
    let lines = 1;
    contents.forEach((content, i) => {
      if (typeof content !== "string" || !styles[i]?.alignment?.wrapText) return;
      lines = Math.max(lines, Math.ceil(content.length / (this.widths[i] ?? Infinity)));
    });
    return lines > 1 ? Math.min(lines, MOST_LINES) * LINE_HEIGHT : undefined;
  }
}

export class StreamingBook implements Book {
  private readonly workbook: ExcelJS.stream.xlsx.WorkbookWriter;

  constructor(private readonly stream: Writable) {
    this.workbook = new ExcelJS.stream.xlsx.WorkbookWriter({
      stream,
      useStyles: true,
      useSharedStrings: true,
    });
    this.workbook.creator = this.workbook.lastModifiedBy = "Party Sheet";
  }

  addTab(name: string, { widths, frozen, folds = [], isPage }: TabOptions): StreamingTab {
    const sheet = this.workbook.addWorksheet(name, {
      views: frozen
        ? [{ state: "frozen", xSplit: frozen.columns, ySplit: frozen.rows }]
        : [{ showGridLines: !isPage }],
      properties: folds.includes(true) ? FOLDING : {},
      pageSetup: { orientation: "landscape", fitToPage: isPage, fitToWidth: 1, fitToHeight: 0 },
    });
    sheet.columns = widths.map((width, i) => ({ width, outlineLevel: Number(folds[i] ?? false) }));
    // Left to itself, exceljs marks every group as folded though its columns show.
    for (const column of sheet.columns) Object.defineProperty(column, "collapsed", { value: false });
    return new StreamingTab(sheet as PrivateSheet, widths);
  }

  /** Lets the rows so far be compressed and written, so that they do not pile up in memory. */
  async flush(): Promise<void> {
    await (this.stream.writableNeedDrain ? once(this.stream, "drain") : setImmediate());
  }

  end(): Promise<void> {
    return this.workbook.commit();
  }
}
