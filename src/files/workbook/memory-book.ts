// A new workbook that is built in memory, for a browser. The command line streams its own, which may be far larger.

import ExcelJS from "exceljs";
import { cellText, isDate, isFormatted } from "../../engine/reading/cell.js";
import { isFormula, type Content } from "../xlsx/cell-xml.js";
import { escapeText } from "../xlsx/text.js";
import type { NewBook, NewTab, RowOptions, TabOptions } from "./book.js";
import { addWorksheet, ExceljsTab } from "./exceljs-tab.js";
import { withOwnFormat, type Style } from "./styles.js";

function cellValue(content: Content): ExcelJS.CellValue {
  if (isFormula(content)) return { ...content };
  if (isFormatted(content)) return content.stored.number;
  if (typeof content === "number" || typeof content === "boolean" || isDate(content)) return content;
  return escapeText(cellText(content)) || null;
}

class MemoryTab extends ExceljsTab {
  private readonly merges: string[] = [];

  merge(range: string): void {
    this.merges.push(range);
  }

  /** Writing to a cell that is already merged would write to the first of its range. */
  end(): void {
    for (const range of this.merges) this.sheet.mergeCells(range);
  }

  protected writeRow(
    number: number,
    contents: readonly Content[],
    styles: readonly (Style | undefined)[],
    { height, notes }: RowOptions,
  ): void {
    const row = this.sheet.getRow(number);
    if (height !== undefined) row.height = height;
    for (let i = 0; i < contents.length; i++) {
      const [cell, note] = [row.getCell(i + 1), notes?.[i]];
      cell.value = cellValue(contents[i]);
      cell.style = withOwnFormat(styles[i], contents[i]) ?? {};
      if (note) cell.note = escapeText(note);
    }
  }
}

export class MemoryBook implements NewBook {
  private readonly workbook = Object.assign(new ExcelJS.Workbook(), {
    creator: "Party Sheet",
    lastModifiedBy: "Party Sheet",
  });

  addTab(name: string, options: TabOptions): NewTab {
    return new MemoryTab(addWorksheet(this.workbook, name, options), options.widths);
  }

  /** The file, once every tab has been written. */
  async bytes(): Promise<Uint8Array> {
    return new Uint8Array(await this.workbook.xlsx.writeBuffer());
  }
}
