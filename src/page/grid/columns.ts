// How the grid draws, sorts and edits each column.

import type { CellClassRules, CellEditorSelectorResult, ColDef, ICellEditorParams } from "ag-grid-community";
import { HEAD_ROWS } from "../../campaign/tab.js";
import type { TypedCell } from "../../edits/typing.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { cellText, columnLetters, isBlank } from "../../engine/reading/cell.js";
import { headerWidth, widthFor } from "../../files/workbook/widths.js";
import type { ShownTab } from "./shown-tab.js";

/** The grid holds only the numbers of rows, and asks for each cell as it draws it. */
export interface GridRow {
  readonly row: number;
}

export interface ColumnContext {
  readonly shown: () => ShownTab;
  readonly isSelected: (row: number, column: number) => boolean;
  readonly isAnchor: (row: number, column: number) => boolean;
  readonly onType: (cells: readonly TypedCell[]) => void;
}

export const ROW_NUMBERS = "row";
const SPARE_COLUMNS = 3;
const MOST_FROZEN_COLUMNS = 2;
const [PIXELS_PER_CHARACTER, MOST_CHARACTERS, RULE_VALUES_PIXELS, ROW_NUMBER_PIXELS] = [7.5, 32, 480, 48];
/** A longer text is edited in a box of several lines. */
const LONGEST_ON_ONE_LINE = 60;

const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const rowOf = ({ data }: { data?: GridRow }): number => data?.row ?? 0;

/** Blanks stay last, and the header and what is above it stay first, whichever way the rest is sorted. */
function comparing(shown: ShownTab, column: number, a: number, b: number, isDescending: boolean): number {
  const rank = (row: number): number =>
    row <= shown.headerRow ? 0 : isBlank(shown.valueAt(row, column)) ? 2 : 1;
  if (rank(a) !== 1 || rank(b) !== 1) return (rank(a) - rank(b) || a - b) * (isDescending ? -1 : 1);
  const [first = "", second = ""] = [a, b].map((row) => cellText(shown.valueAt(row, column)));
  const difference = Number(first) - Number(second);
  return Number.isNaN(difference) ? collator.compare(first, second) : difference;
}

/** Typing replaces the cell, with any text. Enter or a double click offers its choices, or all of its text. */
function editorFor(
  shown: ShownTab,
  column: number,
  edit: ICellEditorParams<GridRow>,
): CellEditorSelectorResult {
  const text = cellText(shown.cellAt(rowOf(edit), column));
  const choices = shown.choicesAt(rowOf(edit), column);
  const params = { maxLength: LIMITS.cellCharacters };
  if (edit.eventKey?.length === 1) return { component: "agTextCellEditor", params };
  if (choices.length > 0) {
    const values = [...new Set(["", text, ...choices])];
    // The list drops down at once only if Enter seems to have opened it.
    return {
      component: "agSelectCellEditor",
      params: { values, valueListMaxHeight: 300, eventKey: "Enter" },
    };
  }
  return text.length > LONGEST_ON_ONE_LINE || text.includes("\n")
    ? { component: "agLargeTextCellEditor", params: { ...params, rows: 6 }, popup: true }
    : { component: "agTextCellEditor", params };
}

/** A rule's value, with its mistake under it. */
function ruleValue(shown: ShownTab, row: number, column: number): HTMLElement {
  const [element, mark] = [document.createElement("div"), shown.markAt(row, column)];
  element.append(shown.textAt(row, column));
  if (mark)
    element.append(
      Object.assign(document.createElement("p"), { className: "mistake", textContent: mark.text }),
    );
  return element;
}

function classesFor({ shown, isSelected, isAnchor }: ColumnContext, column: number): CellClassRules<GridRow> {
  const where = (holds: (tab: ShownTab, row: number) => boolean) => (cell: { data?: GridRow }) =>
    holds(shown(), rowOf(cell));
  return {
    "is-header": where((tab, row) => row === tab.headerRow),
    "is-prose": where(
      (tab, row) =>
        (tab.headerRow < 0 || row < tab.headerRow || tab.isComment(row, column)) &&
        isBlank(tab.cellAt(row, column + 1)) &&
        isBlank(tab.cellAt(row, column + 2)),
    ),
    "is-derived": where((tab) => tab.isDerived(column)),
    "is-number": where(
      (tab, row) =>
        tab.columnAt(column)?.format.type === "number" ||
        (tab.ruleValues === undefined && typeof tab.valueAt(row, column) === "number"),
    ),
    "is-choice": where((tab, row) => tab.choicesAt(row, column).length > 0),
    "is-formula": where((tab, row) => tab.formulaAt(row, column) !== ""),
    "is-stale": where((tab, row) => tab.isStale(row, column)),
    "has-error": where((tab, row) => tab.markAt(row, column)?.severity === "error"),
    "has-warning": where((tab, row) => tab.markAt(row, column)?.severity === "warning"),
    "is-anchor": where((_, row) => isAnchor(row, column)),
    "is-selected": where((_, row) => isSelected(row, column)),
  };
}

function widthOf(shown: ShownTab, column: number): number {
  const { headerRow, ruleValues } = shown;
  if (column === ruleValues) return Math.min(RULE_VALUES_PIXELS, innerWidth - ROW_NUMBER_PIXELS);
  const cells = Array.from({ length: HEAD_ROWS }, (_, i) => shown.textAt(headerRow + 1 + i, column));
  const least = headerRow < 0 || column >= shown.width ? 10 : headerWidth(shown.cellAt(headerRow, column));
  return (widthFor(cells, least, MOST_CHARACTERS) + 1) * PIXELS_PER_CHARACTER;
}

/** The header shows a letter, as in an address. A screen reader is given the column's name too. */
function headerOf(letters: string, spoken: string): Pick<ColDef, "headerName" | "headerComponentParams"> {
  class Letters {
    getGui(): HTMLElement {
      const element = Object.assign(document.createElement("span"), { textContent: letters });
      element.append(
        Object.assign(document.createElement("span"), { className: "unseen", textContent: ` ${spoken}` }),
      );
      return element;
    }
  }
  return { headerName: `${letters} ${spoken}`, headerComponentParams: { innerHeaderComponent: Letters } };
}

function columnDefinition(context: ColumnContext, column: number): ColDef<GridRow, string> {
  const { shown } = context;
  const { headerRow, nameColumn, ruleValues } = shown();
  const isFrozen = column === nameColumn || (column < nameColumn && nameColumn < MOST_FROZEN_COLUMNS);
  return {
    colId: String(column),
    ...headerOf(columnLetters(column), shown().textAt(headerRow, column)),
    initialWidth: widthOf(shown(), column),
    pinned: isFrozen && headerRow >= 0 && ruleValues === undefined ? "left" : null,
    valueGetter: (cell) => cellText(shown().valueAt(rowOf(cell), column)),
    valueFormatter: (cell) =>
      shown().isDerived(column) ? shown().textAt(rowOf(cell), column) : (cell.value ?? ""),
    valueSetter(cell) {
      context.onType([{ row: rowOf(cell), column, text: cell.newValue ?? "" }]);
      return true;
    },
    editable: (cell) => shown().formulaAt(rowOf(cell), column) === "",
    cellEditorSelector: (edit) => editorFor(shown(), column, edit),
    comparator: (_a, _b, a, b, isDescending) => comparing(shown(), column, rowOf(a), rowOf(b), isDescending),
    cellClassRules: classesFor(context, column),
    ...(column === ruleValues && {
      cellClass: "rule-value",
      cellRenderer: (cell: { data?: GridRow }) => ruleValue(shown(), rowOf(cell), column),
      autoHeight: true,
    }),
  };
}

export function columnDefinitions(context: ColumnContext): ColDef<GridRow, string>[] {
  const worst = (cell: { data?: GridRow }): string | undefined => context.shown().marks.rows.get(rowOf(cell));
  const numbers: ColDef<GridRow, string> = {
    colId: ROW_NUMBERS,
    ...headerOf("", "Row"),
    width: ROW_NUMBER_PIXELS,
    pinned: "left",
    sortable: false,
    resizable: false,
    suppressNavigable: true,
    valueGetter: (cell) => String(rowOf(cell) + 1),
    cellClass: "row-number",
    cellClassRules: {
      "has-error": (cell) => worst(cell) === "error",
      "has-warning": (cell) => worst(cell) === "warning",
    },
  };
  const length = Math.min(context.shown().width + SPARE_COLUMNS, LIMITS.columns);
  return [numbers, ...Array.from({ length }, (_, column) => columnDefinition(context, column))];
}
