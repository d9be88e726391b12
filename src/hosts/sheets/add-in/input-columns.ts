// What a column that the GM types in is given: a width, a note, a dropdown and a range name.

import type { TabView } from "../../../edits/spreadsheet/tab-view.js";
import type { Field } from "../../../engine/declare/stat.js";
import type { Format } from "../../../engine/declare/value.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import { failureOf, type Sheet, SIGNED } from "./cells.js";
import { nameNewColumns } from "./range-names.js";
import type { Transaction } from "./transaction.js";

export const WIDTHS = { number: 90, numbers: 130, choice: 130, text: 180, list: 260 };
const MOST_DROPDOWN_ITEMS = 500;

export interface InputColumn {
  readonly field: Field;
  readonly index: number;
}

export function noteOn({ summary, format, required }: Field): string {
  const advice = format.type === "list" ? " Separate entries with semicolons." : "";
  return `${summary}${advice}${required ? "" : " May be left blank."}`;
}

/** The signed format would round a fraction. */
export function isSigned(format: Format): boolean {
  return format.type === "number" && !!format.signed && format.whole;
}

export function formatInputs(
  sheet: Sheet,
  columns: readonly InputColumn[],
  { calculator }: Ruleset,
  headerRow = 0,
): void {
  const [top, height] = [headerRow + 2, sheet.getMaxRows() - headerRow - 1];
  for (const {
    field: { format },
    index,
  } of columns) {
    sheet.setColumnWidth(index + 1, WIDTHS[format.type]);
    if (format.type === "number")
      sheet.getRange(top - 1, index + 1, height + 1, 1).setHorizontalAlignment("center");
    if (isSigned(format)) sheet.getRange(top, index + 1, height, 1).setNumberFormat(SIGNED);
    const names = format.type === "choice" ? calculator.table(format.options).names : [];
    if (names.length === 0 || names.length > MOST_DROPDOWN_ITEMS) continue;
    // Other text is let in: house rules add options later, and the checks say what is unknown.
    const rule = SpreadsheetApp.newDataValidation()
      .requireValueInList([...names], true)
      .setAllowInvalid(true);
    sheet.getRange(top, index + 1, height, 1).setDataValidation(rule.build());
  }
}

/** A table's typed column may refuse any of this, and the column works without it. */
export function dressNewColumns(transaction: Transaction, before: TabView, { id, layout }: TabView): void {
  if (!layout) return;
  const { places, headerRow, ruleset } = layout;
  const sheet = transaction.reader.sheet(id);
  const columns = [...places.values()].flatMap(({ column: field, index }) =>
    field.kind === "field" && !before.layout?.places.has(field) ? [{ field, index }] : [],
  );
  for (const column of columns) {
    failureOf(() => {
      sheet.getRange(headerRow + 1, column.index + 1).setNotes([[noteOn(column.field)]]);
      formatInputs(sheet, [column], ruleset, headerRow);
    });
  }
  failureOf(() =>
    nameNewColumns(
      transaction,
      sheet,
      columns.map(({ field, index }) => [field.key, index]),
    ),
  );
}
