// Brings the Screen and Sheet tabs of a workbook that exists into line with its roster and its rules.

import { hasDrawingFormula } from "../../../campaign/tab.js";
import { quoted } from "../../../engine/basics/words.js";
import { type Cell, cellAddress, cellText, isBlank } from "../../../engine/reading/cell.js";
import { SCREEN_TAB, SHEET_TAB } from "../../../roster/drawn-tabs.js";
import type { EditableTab } from "../../xlsx/editable-tab.js";
import { type Content, type FormulaCell, isFormula } from "../../xlsx/cell-xml.js";
import { plainFormula } from "../../xlsx/formula-text.js";
import { withRowHeights, withSheetLayout, type WorksheetLayout } from "../../xlsx/patch-layout.js";
import type { NewTab, RowOptions, TabOptions, Validation } from "../book.js";
import { sheetPrefix } from "../formulas/text.js";
import type { Style } from "../styles.js";
import { canBeDrawn, type DrawnRoster, isDrawnFormula, writeScreenTab, writeSheetTab } from "./drawn-tab.js";

/** A drawn tab as it should be. */
class RecordedTab implements NewTab {
  readonly rows: { contents: readonly Content[]; styles: readonly (Style | undefined)[]; height?: number }[] =
    [];
  readonly merges: string[] = [];
  readonly dropdowns: { range: string; list: string }[] = [];
  readonly colors: { range: string; formula: string; style: Style }[] = [];

  constructor(
    readonly name: string,
    readonly options: TabOptions,
  ) {}

  get nextRow(): number {
    return this.rows.length + 1;
  }

  addRow(
    contents: readonly Content[],
    styles: readonly (Style | undefined)[] = [],
    { height }: RowOptions = {},
  ): void {
    this.rows.push({ contents, styles, height });
  }

  merge(range: string): void {
    this.merges.push(range);
  }

  validate(range: string, { formulae }: Validation): void {
    this.dropdowns.push({ range, list: String(formulae[0]) });
  }

  colorWhere(range: string, formula: string, style: Style): void {
    this.colors.push({ range, formula, style });
  }

  defineName(): void {
    throw new Error("A drawn tab names no range.");
  }

  end(): void {
    // Nothing is written until the record has been compared with the file.
  }
}

interface StoredCell {
  readonly row: number;
  readonly column: number;
  readonly value: Cell;
  /** In plain form. */
  readonly formula: string | undefined;
}

function storedCells({ rows }: EditableTab): StoredCell[] {
  return rows.flatMap(({ cells, formulas = [] }, row) => {
    return cells.flatMap((value, column) => {
      const formula = formulas[column];
      return formula === undefined && isBlank(value)
        ? []
        : { row, column, value, formula: formula && plainFormula(formula) };
    });
  });
}

function layoutOf(
  { options, merges, dropdowns, colors }: RecordedTab,
  { styles }: EditableTab,
): WorksheetLayout {
  return {
    columns: options.widths.map((width, i) => ({ width, isHidden: options.hidden?.[i] ?? false })),
    merges,
    dropdowns,
    colors: styles
      ? colors.map(({ style, ...rule }) => ({ ...rule, styleId: styles.conditionalIdOf(style) }))
      : [],
  };
}

/** Answers with what it did, or why it could not. */
function redraw(editable: EditableTab, roster: DrawnRoster): string[] {
  const [tab, cells] = [editable.seen, storedCells(editable)];
  const rosterCells = `(${plainFormula(sheetPrefix(roster.tabName))}$`;
  if (!cells.some(({ formula }) => formula?.includes(rosterCells))) return [];

  let drawn = new RecordedTab("", { widths: [] });
  const book = { addTab: (name: string, options: TabOptions) => (drawn = new RecordedTab(name, options)) };
  if (tab.rows[0]?.[0] === SCREEN_TAB.title) writeScreenTab(book, roster);
  else writeSheetTab(book, roster, (row, column) => cellText(tab.rows[row]?.[column]));
  const { rows, options } = drawn;
  const wanted = ({ row, column }: StoredCell): Content => rows[row]?.contents[column];
  const isOurs = (cell: StoredCell): boolean =>
    cell.formula === undefined ? typeof wanted(cell) === "string" : isDrawnFormula(cell.formula);
  const typed = cells.find(
    (cell) => !isOurs(cell) && cell.row < rows.length && cell.column < options.widths.length,
  );
  if (typed) {
    const place = cellAddress(typed.row, typed.column);
    return [
      `left ${quoted(tab.name ?? "")} as it is, since you have typed in ${place}; move that further right to have the tab drawn again`,
    ];
  }

  const formulas = cells.filter((cell) => cell.formula !== undefined && isOurs(cell));
  const isSame = (cell: StoredCell, content = wanted(cell)): boolean =>
    isFormula(content) && plainFormula(content.formula) === cell.formula;
  const isAsDrawn =
    formulas.length === rows.flatMap(({ contents }) => contents.filter(isFormula)).length &&
    formulas.every((cell) => isSame(cell));
  const heights = rows.map(({ height }) => height);
  if (isAsDrawn) {
    // A program that does not recalculate shows the results that were saved.
    const stale = formulas.filter(
      (cell) => String((wanted(cell) as FormulaCell).result) !== cellText(cell.value),
    );
    for (const cell of stale) editable.setCell(cell.row, cell.column, { content: wanted(cell) });
    if (stale.length > 0) editable.editXml("heights", (xml) => withRowHeights(xml, heights, "at least"));
    return [];
  }

  const width = Math.max(options.widths.length, ...formulas.map(({ column }) => column + 1));
  const height = Math.max(rows.length, ...formulas.map(({ row }) => row + 1));
  const kept = new Set(cells.flatMap((cell) => (isOurs(cell) ? [] : cellAddress(cell.row, cell.column))));
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const [content, style] = [rows[row]?.contents[column], rows[row]?.styles[column]];
      if (!kept.has(cellAddress(row, column)))
        editable.setCell(row, column, { content, style: style ? editable.styles?.idOf(style) : 0 });
    }
  }
  const layout = layoutOf(drawn, editable);
  editable.editXml("layout", (xml) => withRowHeights(withSheetLayout(xml, layout), heights, "exactly"));
  return [`redrew ${quoted(tab.name ?? "")}`];
}

/** Redraws each tab whose ordinary formulas read this roster, copies too. Answers with what it did. */
export function redrawTabs(tabs: readonly EditableTab[], roster: DrawnRoster): string[] {
  const isDrawn = ({ seen: tab }: EditableTab): boolean =>
    [SCREEN_TAB, SHEET_TAB].some(({ title }) => tab.rows[0]?.[0] === title) && !hasDrawingFormula(tab);
  return canBeDrawn(roster.layout) ? tabs.filter(isDrawn).flatMap((tab) => redraw(tab, roster)) : [];
}
