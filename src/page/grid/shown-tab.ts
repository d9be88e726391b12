// What the grid shows of a tab at one moment, cell by cell. It knows nothing of the grid's library.

import { HEAD_ROWS } from "../../campaign/tab.js";
import { tabFromWire, type WireTab } from "../../edits/spreadsheet/snapshot.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import { type TypedCell, typedValue } from "../../edits/typing.js";
import { name } from "../../engine/declare/common-fields.js";
import type { Column } from "../../engine/declare/stat.js";
import { show } from "../../engine/declare/value.js";
import { findHouseRulesHeader } from "../../engine/house-rules/lines.js";
import { type Cell, cellAddress, cellText, isBlank } from "../../engine/reading/cell.js";
import { findLogHeader } from "../../play/log.js";
import type { Rows } from "../../roster/layout.js";
import type { TypedAhead } from "../open-campaign.js";
import { type Mark, type Marks, ruleValuesColumn } from "./marks.js";

const FORMULA = "This formula is kept, but only a spreadsheet program can work it out or change it:";
const STALE = "This may be out of date, since a cell that it reads has changed.";

export class ShownTab {
  /** -1 where the tab is no table that Party Sheet knows. */
  readonly headerRow: number;
  readonly ruleValues: number | undefined;
  private readonly rows: Rows;

  /** `view` and `marks` may be a moment older than the cells. */
  constructor(
    private readonly tab: WireTab,
    readonly view: TabView,
    private readonly typedAhead: readonly TypedAhead[],
    readonly marks: Marks,
    private readonly staleResults?: Readonly<Record<string, string>>,
  ) {
    this.rows = tabFromWire(tab).rows;
    this.ruleValues = ruleValuesColumn(view);
    const head = this.rows.slice(0, HEAD_ROWS);
    this.headerRow = view.layout?.headerRow ?? (findHouseRulesHeader(head) ?? findLogHeader(head))?.row ?? -1;
  }

  get height(): number {
    return Math.max(this.rows.length, ...this.typedAhead.map(({ rows }) => rows.length));
  }

  get width(): number {
    return this.rows[0]?.length ?? 0;
  }

  get nameColumn(): number {
    return this.view.layout?.places.get(name)?.index ?? 0;
  }

  /** The rows that may look different from `before`, where nothing but typing has come between. */
  rowsTypedSince(before: ShownTab): number[] | undefined {
    const isSameTab = this.tab === before.tab && this.staleResults === before.staleResults;
    if (!isSameTab || this.view !== before.view || this.marks !== before.marks) return undefined;
    return [...before.typedAhead, ...this.typedAhead].flatMap(({ rows }) => rows.flatMap((_, row) => row));
  }

  cellAt(row: number, column: number): Cell {
    const typed = this.typedAhead.findLast(({ rows }) => rows[row]?.[column] !== undefined);
    return typed?.rows[row]?.[column] ?? this.rows[row]?.[column] ?? "";
  }

  rowAt(row: number): Cell[] {
    return Array.from({ length: this.width }, (_, column) => this.cellAt(row, column));
  }

  /** What the GM edits, copies and sorts by. */
  valueAt(row: number, column: number): Cell {
    const stale = this.isStale(row, column) ? this.staleResults?.[cellAddress(row, column)] : undefined;
    return stale ?? this.cellAt(row, column);
  }

  /** What the GM typed is shown as typed, and a derived number with any sign. */
  textAt(row: number, column: number): string {
    const text = cellText(this.valueAt(row, column));
    const format = this.isDerived(column) ? this.columnAt(column)?.format : undefined;
    return format ? show(typedValue(text), format) : text;
  }

  columnAt(column: number): Column | undefined {
    return this.view.layout?.columnAt(column);
  }

  isDerived(column: number): boolean {
    const known = this.columnAt(column);
    return known?.kind === "rule" && !this.view.layout?.places.get(known)?.isPresent;
  }

  isComment(row: number, column: number): boolean {
    return this.ruleValues !== undefined && cellText(this.cellAt(row, column)).startsWith("#");
  }

  /** A formula of the GM's. Party Sheet's own are shown as plain values. */
  formulaAt(row: number, column: number): string {
    return this.tab.formulas[row]?.[column] ?? "";
  }

  /** A formula with no result to trust stands in its own cell. */
  isStale(row: number, column: number): boolean {
    const formula = this.formulaAt(row, column);
    return formula !== "" && formula === this.rows[row]?.[column];
  }

  /** What is typed to empty those cells. The GM's formulas among others are passed over, so that a row with one can go. */
  emptying(rows: readonly number[], columns: readonly number[]): TypedCell[] {
    const cells = rows.flatMap((row) => columns.map((column) => ({ row, column, text: "" })));
    return cells.filter(({ row, column }) => cells.length === 1 || this.formulaAt(row, column) === "");
  }

  markAt(row: number, column: number): Mark | undefined {
    return this.marks.cells.get(cellAddress(row, column));
  }

  choicesAt(row: number, column: number): readonly string[] {
    const format = row > this.headerRow ? this.columnAt(column)?.format : undefined;
    return format?.type === "choice" && !this.isDerived(column)
      ? this.view.ruleset.calculator.table(format.options).names
      : [];
  }

  /** What the GM may want to know of a cell that has no mark. */
  aboutCell(row: number, column: number): string {
    const [formula, known] = [this.formulaAt(row, column), this.columnAt(column)];
    if (formula) return `${this.isStale(row, column) ? `${STALE} ` : ""}${FORMULA} ${formula}`;
    // The column that explains a rule is mostly out of sight.
    if (this.ruleValues !== undefined && row > this.headerRow)
      return cellText(this.cellAt(row, this.rowAt(this.headerRow).indexOf("about")));
    if (!known) return "";
    const owner = this.cellAt(row, this.nameColumn);
    const whose = row > this.headerRow && !isBlank(owner) ? `${cellText(owner)}, ` : "";
    return `${whose}${known.label}. ${known.summary}`;
  }
}
