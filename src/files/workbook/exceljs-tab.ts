// A new tab through exceljs. Its streaming writer takes the same settings as a workbook in memory, but for the rows.

import type ExcelJS from "exceljs";
import { columnLetters } from "../../engine/reading/cell.js";
import type { Content } from "../xlsx/cell-xml.js";
import type { NewTab, RowOptions, TabOptions, Validation } from "./book.js";
import { sheetPrefix } from "./formulas/text.js";
import type { Style } from "./styles.js";

/** The button that folds a group stands over the column to its left. */
const FOLDING = { outlineLevelCol: 1, outlineProperties: { summaryRight: false, summaryBelow: true } };
const MARGINS = { left: 0.4, right: 0.4, top: 0.4, bottom: 0.4, header: 0.2, footer: 0.2 };
const LINE_HEIGHT = 15;
const MOST_LINES = 25;

function pageSetupOf({
  frozen,
  isPage,
  print = isPage ? { pagesWide: 1, pagesTall: 0 } : {},
}: TabOptions): Partial<ExcelJS.PageSetup> {
  const { isUpright, pagesWide = 0, pagesTall = 0, repeatsFrozen } = print;
  const { rows = 0, columns = 0 } = (repeatsFrozen && frozen) || {};
  return {
    orientation: isUpright ? "portrait" : "landscape",
    margins: MARGINS,
    fitToPage: pagesWide + pagesTall > 0,
    fitToWidth: pagesWide,
    fitToHeight: pagesTall,
    ...(rows > 0 && { printTitlesRow: `1:${rows}` }),
    ...(columns > 0 && { printTitlesColumn: `A:${columnLetters(columns - 1)}` }),
  };
}

export function addWorksheet(
  workbook: ExcelJS.Workbook,
  name: string,
  options: TabOptions,
): ExcelJS.Worksheet {
  const { widths, frozen, folds = [], hidden = [], isPage } = options;
  const panes = frozen && ({ state: "frozen", xSplit: frozen.columns, ySplit: frozen.rows } as const);
  const sheet = workbook.addWorksheet(name, {
    views: [{ ...panes, showGridLines: !isPage }],
    properties: folds.includes(true) ? FOLDING : {},
    pageSetup: pageSetupOf(options),
  });
  sheet.columns = widths.map((width, i) => ({
    width,
    outlineLevel: Number(folds[i] ?? false),
    hidden: hidden[i] ?? false,
  }));
  // Left to itself, exceljs marks every group as folded though its columns show.
  for (const column of sheet.columns) Object.defineProperty(column, "collapsed", { value: false });
  return sheet;
}

export abstract class ExceljsTab implements NewTab {
  private rowCount = 0;
  private colorRules = 0;

  constructor(
    protected readonly sheet: ExcelJS.Worksheet,
    private readonly widths: readonly number[],
  ) {}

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
    this.writeRow(++this.rowCount, contents, styles, { height, notes });
  }

  validate(range: string, validation: Validation): void {
    // Its public interface takes one cell at a time.
    const { dataValidations } = this.sheet as unknown as {
      dataValidations: { add(at: string, rule: Validation): void };
    };
    dataValidations.add(range, validation);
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

  abstract merge(range: string): void;

  abstract end(): void;

  protected abstract writeRow(
    row: number,
    contents: readonly Content[],
    styles: readonly (Style | undefined)[],
    options: RowOptions,
  ): void;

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
