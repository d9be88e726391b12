// One tab in AG Grid, which draws, scrolls, sorts and edits. Its free edition has no ranges and no clipboard, so those are here.

import {
  type CellFocusedEvent,
  type CellMouseOverEvent,
  CellStyleModule,
  ClientSideRowModelModule,
  ColumnApiModule,
  createGrid,
  type GridApi,
  type GridOptions,
  LargeTextEditorModule,
  PinnedRowModule,
  RenderApiModule,
  RowApiModule,
  RowAutoHeightModule,
  ScrollApiModule,
  SelectEditorModule,
  TextEditorModule,
  themeQuartz,
} from "ag-grid-community";
import type { Position } from "../../edits/spreadsheet/snapshot.js";
import type { TypedCell } from "../../edits/typing.js";
import { clipboardText, pastedRows } from "./clipboard.js";
import { type ColumnContext, columnDefinitions, type GridRow, ROW_NUMBERS } from "./columns.js";
import type { ShownTab } from "./shown-tab.js";

export interface GridEvents {
  readonly onSelect: (cell: Position) => void;
  readonly onType: (cells: readonly TypedCell[]) => void;
}

const MODULES = [
  ...[ClientSideRowModelModule, PinnedRowModule, RowAutoHeightModule, CellStyleModule],
  ...[TextEditorModule, LargeTextEditorModule, SelectEditorModule],
  ...[ColumnApiModule, RenderApiModule, RowApiModule, ScrollApiModule],
];

const THEME = themeQuartz.withParams({
  browserColorScheme: "inherit",
  backgroundColor: "var(--paper)",
  foregroundColor: "var(--ink)",
  accentColor: "var(--accent)",
  borderColor: "var(--line)",
  headerBackgroundColor: "var(--wash)",
  headerTextColor: "var(--quiet)",
  headerFontSize: 11,
  headerColumnResizeHandleColor: "var(--line)",
  rowHoverColor: "transparent",
  fontFamily: "inherit",
  fontSize: 13,
  spacing: 4,
  cellHorizontalPadding: 7,
  columnBorder: true,
  wrapperBorder: false,
  wrapperBorderRadius: 0,
});

const [ROW_PIXELS, HEADER_ROW_PIXELS, LETTERS_PIXELS] = [27, 40, 24];
const SPARE_ROWS = 40;
const MOST_FROZEN_ROWS = 4;
/** Drawn ahead of a scroll. Each adds to the time that an edit takes to paint. */
const ROWS_OUT_OF_SIGHT = 3;

const rowsBetween = (from: number, to: number): GridRow[] =>
  Array.from({ length: to - from }, (_, i) => ({ row: from + i }));

/** The items from one to another, whichever comes first. */
function stretch(items: readonly number[], from: number, to: number): number[] {
  const [a, b] = [items.indexOf(from), items.indexOf(to)];
  return items.slice(Math.min(a, b), Math.max(a, b) + 1);
}

/** That many from one on, going past the last where there are too few. */
function onward(items: readonly number[], from: number, length: number): number[] {
  const first = items.indexOf(from);
  return Array.from({ length }, (_, i) => items[first + i] ?? first + i);
}

export class Grid {
  private readonly api: GridApi<GridRow>;
  private readonly listening = new AbortController();
  /** The corner of the selection where it began. */
  private anchor: Position = { row: 0, column: 0 };
  /** Empty where only one cell is selected. In the order shown. */
  private range = { rows: new Set<number>(), columns: new Set<number>() };
  /** The columns in which the selection was last drawn. */
  private drawnColumns = [0];
  private isShiftDown = false;
  private shape = { columns: "", frozenRows: -1, height: -1 };

  constructor(
    private readonly root: HTMLElement,
    private shown: ShownTab,
    private readonly events: GridEvents,
  ) {
    this.api = createGrid(root, { ...this.options(), ...this.reshaped() }, { modules: MODULES });
    this.api.setGridAriaProperty("label", shown.view.name);
    const { signal } = this.listening;
    const noteShift = ({ shiftKey }: KeyboardEvent | MouseEvent): boolean => (this.isShiftDown = shiftKey);
    root.addEventListener("keydown", noteShift, { capture: true, signal });
    root.addEventListener("pointerdown", noteShift, { capture: true, signal });
    root.addEventListener("keydown", ({ key }) => this.clearOn(key), { signal });
    for (const type of ["copy", "cut", "paste"] as const)
      document.addEventListener(type, (event) => this.useClipboard(event), { signal });
  }

  show(shown: ShownTab): void {
    const hasNewMistakes = shown.marks !== this.shown.marks && shown.ruleValues !== undefined;
    const typedRows = shown.rowsTypedSince(this.shown)?.map((row) => this.api.getRowNode(String(row)));
    const hasNewHeader = this.shown.headerRow < 0 && shown.headerRow >= 0;
    this.shown = shown;
    const changes = this.reshaped();
    if (Object.keys(changes).length > 0) this.api.updateGridOptions(changes);
    // The columns take the widths that suit their headers.
    if (hasNewHeader) this.api.resetColumnState();
    // A frozen row has no node to be found by its number.
    const rowNodes = typedRows?.every((node) => node !== undefined) ? typedRows : undefined;
    this.api.refreshCells({ rowNodes, force: hasNewMistakes && !this.isEditing });
  }

  /** Brings a cell into view, unless the selection began there already. */
  goTo(cell: Position, takesFocus: boolean): void {
    if (!takesFocus && cell.row === this.anchor.row && cell.column === this.anchor.column) return;
    const { api } = this;
    const [index, column] = [api.getRowNode(String(cell.row))?.rowIndex ?? undefined, String(cell.column)];
    [this.anchor, this.isShiftDown] = [cell, false];
    this.reach(cell);
    if (!api.getColumn(column)) return;
    if (index !== undefined) api.ensureIndexVisible(index);
    api.ensureColumnVisible(column);
    if (takesFocus) api.setFocusedCell(index ?? cell.row, column, index === undefined ? "top" : null);
  }

  destroy(): void {
    this.listening.abort();
    this.api.destroy();
  }

  private get isEditing(): boolean {
    return this.api.getEditingCells().length > 0;
  }

  /** Whether keys are meant for whole cells, and not for a header or the text of one. */
  private get isOnCell(): boolean {
    return (
      !!document.activeElement?.matches(".ag-cell") &&
      this.root.contains(document.activeElement) &&
      !this.isEditing
    );
  }

  private get rowOrder(): number[] {
    const { api, shape } = this;
    const body = Array.from(
      { length: api.getDisplayedRowCount() },
      (_, i) => api.getDisplayedRowAtIndex(i)?.data?.row ?? i,
    );
    return [...Array(shape.frozenRows).keys(), ...body];
  }

  private get columnOrder(): number[] {
    return this.api
      .getAllDisplayedColumns()
      .flatMap((column) => (column.getId() === ROW_NUMBERS ? [] : Number(column.getId())));
  }

  private get selected(): { rows: number[]; columns: number[] } {
    const { anchor, range } = this;
    return range.rows.size > 0
      ? { rows: [...range.rows], columns: [...range.columns] }
      : { rows: [anchor.row], columns: [anchor.column] };
  }

  private options(): GridOptions<GridRow> {
    return {
      theme: THEME,
      loadThemeGoogleFonts: false,
      headerHeight: LETTERS_PIXELS,
      rowHeight: ROW_PIXELS,
      getRowHeight: ({ data }) => (data?.row === this.shown.headerRow ? HEADER_ROW_PIXELS : ROW_PIXELS),
      getRowId: ({ data }) => String(data.row),
      defaultColDef: {
        cellDataType: false,
        suppressMovable: true,
        suppressKeyboardEvent: ({ event, editing }) =>
          !editing && ["Delete", "Backspace"].includes(event.key),
      },
      animateRows: false,
      rowBuffer: ROWS_OUT_OF_SIGHT,
      suppressMultiSort: true,
      suppressScrollOnNewData: true,

      stopEditingWhenCellsLoseFocus: true,
      enterNavigatesVerticallyAfterEdit: true,
      // Tab goes on to the next cell while the GM is typing. Otherwise it leaves the grid, which may have thousands.
      tabToNextCell: ({ editing, nextCellPosition }) => (editing && nextCellPosition) || false,
      tabToNextHeader: () => false,
      onCellFocused: (event) => this.onFocus(event),
      onCellMouseOver: (event) => this.onDrag(event),
      onSortChanged: () => this.reach(this.anchor),
    };
  }

  /** The options that the tab's shape has put out of date. */
  private reshaped(): Pick<GridOptions<GridRow>, "columnDefs" | "pinnedTopRowData" | "rowData"> {
    const { shown, shape: before } = this;
    const { headerRow, nameColumn, ruleValues, width } = shown;
    const columns = JSON.stringify([width, nameColumn, ruleValues, headerRow >= 0 && shown.rowAt(headerRow)]);
    const frozenRows = headerRow < MOST_FROZEN_ROWS ? headerRow + 1 : 0;
    // New rows would put a sorted view in order again under the GM's hands, so they come seldom.
    const height = shown.height + SPARE_ROWS / 4 > before.height ? shown.height + SPARE_ROWS : before.height;
    this.shape = { columns, frozenRows, height };
    const context: ColumnContext = {
      shown: () => this.shown,
      isSelected: (row, column) => this.range.rows.has(row) && this.range.columns.has(column),
      isAnchor: (row, column) => row === this.anchor.row && column === this.anchor.column,
      onType: this.events.onType,
    };
    return {
      ...(columns !== before.columns && {
        columnDefs: columnDefinitions(context),
      }),
      ...(frozenRows !== before.frozenRows && { pinnedTopRowData: rowsBetween(0, frozenRows) }),
      ...((frozenRows !== before.frozenRows || height !== before.height) && {
        rowData: rowsBetween(frozenRows, height),
      }),
    };
  }

  private onFocus({ rowIndex, rowPinned, column }: CellFocusedEvent<GridRow>): void {
    const id = typeof column === "string" ? column : column?.getId();
    if (rowIndex === null || id === undefined) return;
    const row = rowPinned ? rowIndex : (this.api.getDisplayedRowAtIndex(rowIndex)?.data?.row ?? 0);
    const order = this.columnOrder;
    const cell = { row, column: id === ROW_NUMBERS ? (order[0] ?? 0) : Number(id) };
    if (!this.isShiftDown || this.isEditing) this.events.onSelect((this.anchor = cell));
    this.reach(id === ROW_NUMBERS ? { row, column: order[this.shown.width - 1] ?? 0 } : cell);
  }

  private onDrag({ event, data, column }: CellMouseOverEvent<GridRow>): void {
    if (
      data &&
      event instanceof MouseEvent &&
      event.buttons === 1 &&
      column.getId() !== ROW_NUMBERS &&
      this.isOnCell
    )
      this.reach({ row: data.row, column: Number(column.getId()) });
  }

  /** Selects from the anchor to a cell. */
  private reach({ row, column }: Position): void {
    const { anchor } = this;
    const isOne = row === anchor.row && column === anchor.column;
    this.range = {
      rows: new Set(isOne ? [] : stretch(this.rowOrder, anchor.row, row)),
      columns: new Set(isOne ? [] : stretch(this.columnOrder, anchor.column, column)),
    };
    const { columns } = this.selected;
    this.api.refreshCells({ columns: [...new Set([...this.drawnColumns, ...columns])].map(String) });
    this.drawnColumns = columns;
  }

  private fill(
    rows: readonly number[],
    columns: readonly number[],
    textAt: (y: number, x: number) => string | undefined,
  ): void {
    const cells = rows.flatMap((row, y) =>
      columns.flatMap((column, x) => {
        const text = textAt(y, x);
        return text === undefined ? [] : { row, column, text };
      }),
    );
    this.events.onType(cells);
  }

  private clearOn(key: string): void {
    const { rows, columns } = this.selected;
    if (["Delete", "Backspace"].includes(key) && this.isOnCell)
      this.events.onType(this.shown.emptying(rows, columns));
  }

  private useClipboard(event: ClipboardEvent): void {
    const { clipboardData, type } = event;
    if (!clipboardData || !this.isOnCell) return;
    event.preventDefault();
    const { rows, columns } = this.selected;
    if (type === "paste") return this.paste(pastedRows(clipboardData.getData("text/plain")));
    clipboardData.setData(
      "text/plain",
      clipboardText(rows.map((row) => columns.map((column) => this.shown.valueAt(row, column)))),
    );
    if (type === "cut") this.events.onType(this.shown.emptying(rows, columns));
  }

  /** One value fills the selection. More go from its first cell on. */
  private paste(pasted: readonly (readonly string[])[]): void {
    const { rows, columns } = this.selected;
    const width = pasted.reduce((widest, { length }) => Math.max(widest, length), 0);
    if (pasted.length * width === 1) return this.fill(rows, columns, () => pasted[0]?.[0]);
    this.fill(
      onward(this.rowOrder, rows[0] ?? 0, pasted.length),
      onward(this.columnOrder, columns[0] ?? 0, width),
      (y, x) => pasted[y]?.[x],
    );
  }
}
