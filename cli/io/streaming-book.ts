// All that knows exceljs's streaming writer, including the private parts of the pinned version.

import { once } from "node:events";
import type { Writable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import ExcelJS from "exceljs";
import { cellAddress } from "../../src/engine/reading/cell.js";
import type { NewBook, NewTab, RowOptions, TabOptions } from "../../src/files/workbook/book.js";
import { addWorksheet, ExceljsTab } from "../../src/files/workbook/exceljs-tab.js";
import { type Registry, rowXml } from "../../src/files/workbook/row-xml.js";
import type { Style } from "../../src/files/workbook/styles.js";
import { type WorkbookJob, writeWorkbook } from "../../src/files/workbook/write.js";
import type { Content } from "../../src/files/xlsx/cell-xml.js";
import { escapeText } from "../../src/files/xlsx/text.js";

interface PrivateSheet extends ExcelJS.Worksheet {
  readonly stream: { write(xml: string): void };
  readonly _merges: string[];
  readonly _sheetCommentsWriter: { addComments(notes: readonly object[]): void };
  hasComments: boolean;
  /** The first call also starts the sheet's data. */
  _writeRow(row: object): void;
}

interface PrivateWorkbook {
  readonly styles: { addStyleModel(style: Style): number };
  readonly sharedStrings: { add(text: string): number };
}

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
class StreamingTab extends ExceljsTab {
  private readonly registry: Registry;

  constructor(
    protected override readonly sheet: PrivateSheet,
    widths: readonly number[],
  ) {
    super(sheet, widths);
    const { styles, sharedStrings } = sheet.workbook as unknown as PrivateWorkbook;
    this.registry = {
      styleId: (style) => styles.addStyleModel(style),
      textId: (text) => sharedStrings.add(text),
    };
    sheet._writeRow({});
  }

  merge(range: string): void {
    this.sheet._merges.push(range);
  }

  end(): void {
    this.sheet.commit();
  }

  protected writeRow(
    row: number,
    contents: readonly Content[],
    styles: readonly (Style | undefined)[],
    { height, notes }: RowOptions,
  ): void {
    this.sheet.stream.write(rowXml({ row, height, contents, styles }, this.registry));
    const models = notes?.flatMap((note, column) => (note ? noteModel(note, row, column) : []));
    if (!models?.length) return;
    this.sheet.hasComments = true;
    this.sheet._sheetCommentsWriter.addComments(models);
  }
}

class StreamingBook implements NewBook {
  private readonly workbook: ExcelJS.stream.xlsx.WorkbookWriter;

  constructor(private readonly stream: Writable) {
    this.workbook = new ExcelJS.stream.xlsx.WorkbookWriter({
      stream,
      useStyles: true,
      useSharedStrings: true,
    });
    this.workbook.creator = this.workbook.lastModifiedBy = "Party Sheet";
  }

  addTab(name: string, options: TabOptions): NewTab {
    return new StreamingTab(addWorksheet(this.workbook, name, options) as PrivateSheet, options.widths);
  }

  /** Lets the rows so far be compressed and written, so that they do not pile up in memory. */
  async flush(): Promise<void> {
    await (this.stream.writableNeedDrain ? once(this.stream, "drain") : setImmediate());
  }

  end(): Promise<void> {
    return this.workbook.commit();
  }
}

/** It ends the stream. */
export async function streamWorkbook(stream: Writable, job: WorkbookJob): Promise<void> {
  const book = new StreamingBook(stream);
  await writeWorkbook(book, job);
  await book.end();
}
