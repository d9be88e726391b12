import { ROSTER_TAB } from "../../../campaign/tab.js";
import { name, waive } from "../../../engine/declare/common-fields.js";
import type { Column } from "../../../engine/declare/stat.js";
import { NEEDS_UPDATE } from "../../../engine/reading/cell-reader.js";
import { type Cell, columnLetters, isBlank } from "../../../engine/reading/cell.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import { isForCreation } from "../../../roster/column-order.js";
import type { Layout, Rows } from "../../../roster/layout.js";
import { isFormula } from "../../xlsx/cell-xml.js";
import type { NewBook, NewTab } from "../book.js";
import type { Catalog } from "../catalog.js";
import { hasAnyInput } from "../formulas/compiler.js";
import { inRow, rangesAt } from "../formulas/text.js";
import {
  cellStyle,
  headerStyle,
  HIGHLIGHTS,
  IN_USE,
  type FilledBy,
  spareStyle,
  type Style,
} from "../styles.js";
import { headerWidth, widthFor } from "../widths.js";
import { headerNote } from "./header-notes.js";
import { findHighlights } from "./highlights.js";
import { rowRewriter } from "./inputs.js";
import { LiveRows } from "./live-rows.js";
import { validationFor } from "./validation.js";
import { isAlwaysWhole } from "./whole-numbers.js";

const FIRST_ROW = 2;
const HEADER_HEIGHT = 33;
const MOST_FROZEN_COLUMNS = 3;
export const ROWS_TO_SIZE_BY = 200;
const MOST_ROWS_ON_A_PAGE = 12;
const WIDTHS = { widestNumber: 10, text: 12, list: 28, name: 20, widest: 44 };

function columnWidth(
  header: Cell | undefined,
  column: Column | undefined,
  cells: readonly (Cell | undefined)[],
): number {
  const least = headerWidth(header);
  if (!column) return widthFor(cells, least, WIDTHS.widest);
  const { format } = column;
  if (format.type === "number") return widthFor(cells, least, Math.max(least, WIDTHS.widestNumber));
  if (format.type === "choice") return widthFor([...cells, ...format.options.names], least, WIDTHS.widest);
  const room =
    column === name ? WIDTHS.name : format.type === "list" && column !== waive ? WIDTHS.list : WIDTHS.text;
  return widthFor(cells, Math.max(least, room), WIDTHS.widest);
}

/** Steps on the way to other numbers start folded away. What is typed stays in sight, as do the budgets. */
function startsFolded(column: Column | undefined, ruleset: Ruleset): boolean {
  const { game } = ruleset;
  const isBudget = game.budgets.some(({ spent, left }) => spent === column || left === column);
  return column?.kind === "rule" && !column.houseRule && !isBudget && isForCreation(ruleset, column);
}

/** The first tab. With a `catalog` its derived cells are formulas, and without one they are values. */
export class RosterTab {
  private readonly sheet: NewTab;
  private readonly rewrite: (cells: readonly Cell[]) => Cell[];
  private readonly live: LiveRows | undefined;
  private readonly mayGoStale: readonly boolean[];
  private readonly styles: readonly Style[];
  /** For each derived column, the style of a value that stands in place of its formula. */
  private readonly fixedStyles: readonly (Style | undefined)[];

  private readonly spareStyles: readonly Style[];
  private firstSpareRow: number | undefined;

  /** `start` is the first rows, or all where there are few. */
  constructor(
    book: NewBook,
    private readonly layout: Layout,
    private readonly catalog: Catalog | undefined,
    start: Rows,
    hasNotes = true,
  ) {
    const { header, ruleset, places } = layout;
    const columns = header.map((_, i) => layout.columnAt(i));
    this.rewrite = rowRewriter(layout);
    this.live = catalog && new LiveRows(layout, catalog);
    const roles = columns.map((column) => this.roleOf(column));
    const styleAt = (role: FilledBy, i: number): Style =>
      cellStyle(role, columns[i]?.format, columns[i]?.kind !== "rule" || isAlwaysWhole(columns[i], ruleset));
    this.styles = roles.map(styleAt);
    this.spareStyles = this.styles.map(spareStyle);
    const sample = start.slice(0, ROWS_TO_SIZE_BY);
    this.mayGoStale = columns.map((column) => column?.kind === "rule" && !!this.live?.mayGoStale(column));
    this.fixedStyles = roles.map((role, i) => (role === "derived" ? styleAt("fixed", i) : undefined));

    const throughName = (places.get(name)?.index ?? -1) + 1;
    this.sheet = book.addTab(ROSTER_TAB, {
      widths: columns.map((column, i) =>
        Math.max(
          columnWidth(
            header[i],
            column,
            sample.map((row) => row[i]),
          ),
          this.mayGoStale[i] ? NEEDS_UPDATE.length : 0,
        ),
      ),
      folds: columns.map((column) => !!column && isForCreation(ruleset, column)),
      hidden: columns.map((column) => !!catalog && startsFolded(column, ruleset)),
      // A party's spare rows would otherwise be printed as pages of nothing but headers.
      print: { repeatsFrozen: true, pagesTall: catalog && start.length <= MOST_ROWS_ON_A_PAGE ? 1 : 0 },
      frozen: { rows: 1, columns: throughName <= MOST_FROZEN_COLUMNS ? throughName : 0 },
    });
    this.sheet.addRow(
      header,
      roles.map((role, i) => headerStyle(role, columns[i]?.format.type === "number")),
      {
        height: HEADER_HEIGHT,
        notes: columns.map((column, i) =>
          column && hasNotes ? headerNote(ruleset, column, roles[i] === "fixed") : undefined,
        ),
      },
    );
  }

  /** `undefined` where the cells are plain values. */
  get fingerprints(): string[] | undefined {
    return this.live && [...this.live.fingerprints].sort();
  }

  addRow(typed: readonly Cell[]): void {
    const cells = this.rewrite(typed);
    if (this.live) this.addLiveRow(cells, this.live);
    else this.sheet.addRow(cells, this.styles);
  }

  end(): void {
    if (this.catalog) this.guardCells(this.catalog);
    this.sheet.end();
  }

  private addLiveRow(cells: readonly Cell[], live: LiveRows): void {
    const isSpare = cells.every(isBlank);
    this.firstSpareRow = isSpare ? (this.firstSpareRow ?? this.sheet.nextRow) : undefined;
    const contents = live.contents(cells, this.sheet.nextRow);
    contents.length = Math.max(contents.length, this.styles.length);
    const styles = (isSpare ? this.spareStyles : this.styles).map((style, i) =>
      isFormula(contents[i]) || isBlank(cells[i]) ? style : (this.fixedStyles[i] ?? style),
    );
    this.sheet.addRow(contents, styles);
  }

  private roleOf(column: Column | undefined): FilledBy {
    if (column?.kind !== "rule") return column ? "input" : "own";
    return this.live?.isFixed(column) ? "fixed" : "derived";
  }

  private guardCells(catalog: Catalog): void {
    const lastRow = Math.max(FIRST_ROW + 1, this.sheet.nextRow - 1);
    const range = (index: number): string =>
      `${columnLetters(index)}${FIRST_ROW}:${columnLetters(index)}${lastRow}`;
    for (const place of this.layout.places.values()) {
      const validation = validationFor(place, catalog);
      if (validation) this.sheet.validate(range(place.index), validation);
    }
    this.mayGoStale.forEach((may, index) => {
      if (may)
        this.sheet.colorWhere(
          range(index),
          `${columnLetters(index)}${FIRST_ROW}="${NEEDS_UPDATE}"`,
          HIGHLIGHTS.warning,
        );
    });
    for (const { index, formula, severity } of findHighlights(this.layout, catalog))
      this.sheet.colorWhere(range(index), inRow(formula, FIRST_ROW), HIGHLIGHTS[severity]);
    const derived = [...this.layout.places.values()].filter(
      ({ column }) => this.roleOf(column) === "derived",
    );
    if (this.firstSpareRow === undefined) return;
    const isUsed = inRow(hasAnyInput(this.layout).replace(/[A-Z]+\0/g, "$$$&"), this.firstSpareRow);
    for (const run of rangesAt(derived.map(({ index }) => index))) {
      const [first = "", last = first] = run.split(":");
      this.sheet.colorWhere(`${inRow(first, this.firstSpareRow)}:${inRow(last, lastRow)}`, isUsed, IN_USE);
    }
  }
}
