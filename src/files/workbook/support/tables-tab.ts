import { TABLE_HEADING, TABLES_TAB } from "../../../campaign/tab.js";
import type { Table, TableValue } from "../../../engine/declare/table.js";
import { NEEDS_UPDATE } from "../../../engine/reading/cell-reader.js";
import { columnLetters } from "../../../engine/reading/cell.js";
import type { FormulaCell } from "../../xlsx/cell-xml.js";
import type { Book } from "../book.js";
import { AS_WRITTEN, type Catalog } from "../catalog.js";
import { allOf, TRUE } from "../formulas/conditions.js";
import { cellAt, inRow, stillHolds, unlessUnwritable } from "../formulas/text.js";
import { PAGE } from "../styles.js";
import { widthFor } from "../widths.js";
import { addHeader, addPage, UPDATE } from "./page.js";

interface Block {
  readonly table: Table;
  /** Each column's range name. */
  readonly names: ReadonlyMap<string, string>;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly TableValue[])[];
}

function summaryOf({ key, declaration: { summary, band, standIn } }: Table): string {
  return [
    key === "" ? "The choices of a dropdown. They are fixed." : summary,
    band && `Keep the rows in order of ${"from" in band ? band.from : band.upTo}, lowest first.`,
    standIn === true
      ? "A stand-in, not the book's."
      : standIn && `Stand-ins, not the book's: ${standIn.join(", ")}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

const ROWS_ABOVE_ENTRIES = 3;

function status(condition: string): FormulaCell {
  return { formula: `IF(${condition},"${AS_WRITTEN}","changed")`, result: AS_WRITTEN };
}

/** The values that were worked out from a table can be trusted only while each of its rows is as written. */
function rowStatus(values: readonly TableValue[], row: number): FormulaCell {
  const tests = values.map((value, i) => unlessUnwritable(() => stillHolds(cellAt(i), value)) ?? TRUE);
  return status(inRow(allOf(tests), row));
}

function tableStatus(column: number, first: number, count: number): FormulaCell {
  const letters = columnLetters(column);
  // The range takes in the rows just outside the table, so that it grows with a row inserted at either end.
  const range = `${letters}${first - 1}:${letters}${first + count}`;
  return status(`AND(COUNTIF(${range},"${AS_WRITTEN}")=${count},ROWS(${range})=${count + 2})`);
}

/** The tables stand one above another, so that a row can be inserted in one without harming the rest. */
export function writeTablesTab(book: Book, { ruleset, tables, statusNames }: Catalog): void {
  const blocks = [...tables].map(([table, names]): Block => {
    const columns = [...names.keys()];
    const rows = ruleset.calculator
      .table(table)
      .rows.map((row) => columns.map((column) => row[column] ?? ""));
    // A named range cannot be empty.
    return { table, names, columns, rows: rows.length > 0 ? rows : [columns.map(() => "")] };
  });
  const lines = blocks.flatMap(({ columns, rows }) => [columns, ...rows]);
  const width = Math.max(...blocks.map(({ columns }) => columns.length + 1), 8);
  const widths = Array.from({ length: width }, (_, i) =>
    widthFor(
      lines.map((line) => line[i]),
      i === 0 ? 22 : 12,
      i === 0 ? 44 : 24,
    ),
  );
  const sheet = addPage(book, TABLES_TAB, widths, [
    "The roster's formulas and dropdowns read these, and follow a change at once. To add a row, insert it between two others.",
    `${UPDATE} turns your changes into house rules. Purple columns of the roster that rest on a changed table say "${NEEDS_UPDATE}" until then.`,
  ]);

  for (const { table, names, columns, rows } of blocks) {
    const statusName = statusNames.get(table);
    // A GM's own table may have taken the name of the book's.
    const isNamed = ruleset.scope.table(table.key) === table;
    const heading = TABLE_HEADING + (isNamed ? table.key : [...names.values()].join());
    const first = sheet.nextRow + ROWS_ABOVE_ENTRIES;
    if (statusName) sheet.defineName(statusName, `$${columnLetters(columns.length)}$${sheet.nextRow}`);
    sheet.addRow(
      statusName
        ? [heading, ...columns.slice(1).map(() => null), tableStatus(columns.length, first, rows.length)]
        : [heading],
      [PAGE.heading, ...columns.map(() => PAGE.remark)],
    );
    sheet.addRow([summaryOf(table)], [PAGE.remark]);
    addHeader(sheet, columns);
    const styles = [...columns.map(() => PAGE.entry), PAGE.remark];
    for (const row of rows) sheet.addRow(statusName ? [...row, rowStatus(row, sheet.nextRow)] : row, styles);
    [...names.values()].forEach((name, i) => {
      const letters = columnLetters(i);
      sheet.defineName(name, `$${letters}$${first}:$${letters}$${sheet.nextRow - 1}`);
    });
    sheet.addRow([]);
  }
  sheet.end();
}
