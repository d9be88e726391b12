// A party tab's range names, such as `rsil`. A formula spills as far as a name reaches, so each fits the party.

import { callIn } from "../../../edits/spreadsheet/formula-text.js";
import type { Region } from "../../../edits/spreadsheet/snapshot.js";
import { joinWords } from "../../../engine/basics/words.js";
import { rangeAt, regionOf, type Sheet } from "./cells.js";
import type { Transaction } from "./transaction.js";

type NamedRange = GoogleAppsScript.Spreadsheet.NamedRange;

const LIKE_AN_ADDRESS = /^([a-z]{1,3}\d+|r\d*(c\d*)?|c\d*|true|false)$/i;
// It takes in the next character at once, and keeps a name alive when its only character's row is deleted.
const SPARE_ROWS = 1;
const MOST_EXAMPLES = 3;

type KeyedColumn = readonly [key: string, index: number];

/** Names columns, `height` rows down from the second. A name that is taken gets a number, and the answer says so. */
export function nameColumns(
  transaction: Transaction,
  sheet: Sheet,
  columns: readonly KeyedColumn[],
  height = 1 + SPARE_ROWS,
): string | undefined {
  const { book } = transaction.reader;
  const keys = columns.map(([key]) => key);
  const taken = new Set(book.getNamedRanges().map((range) => range.getName().toLowerCase()));
  const clashing = keys.filter((key) => taken.has(key));
  const numbered = (key: string, number: number): string => `${key}_${number}`;
  let number = 2;
  while (clashing.some((key) => taken.has(numbered(key, number)) || keys.includes(numbered(key, number))))
    number++;
  columns.forEach(([key, column]) => {
    if (LIKE_AN_ADDRESS.test(key)) return;
    const name = taken.has(key) ? numbered(key, number) : key;
    try {
      book.setNamedRange(name, rangeAt(sheet, { row: 1, column, height, width: 1 }));
      // A name outlives its tab.
      transaction.onTakeBack(`the range name ${name}`, () => book.removeNamedRange(name));
    } catch (error) {
      // Sheets does not list every name that it refuses, and the tab works without this one.
      console.warn(`The column ${key} has no range name: ${String(error)}`);
    }
  });
  if (clashing.length === 0) return undefined;
  const examples = clashing.slice(0, MOST_EXAMPLES);
  return `Range names such as ${joinWords(examples)} already mean another tab's columns. On this tab they end in _${number}: ${joinWords(examples.map((key) => numbered(key, number)))}.`;
}

/** A party tab's names are known by their shape: each is one input column, from row 2, as tall as the first. */
function partyNamesOn(sheet: Sheet): { columns: { name: NamedRange; area: Region }[]; height?: number } {
  const columns = sheet
    .getNamedRanges()
    .map((name) => ({ name, area: regionOf(name.getRange()) }))
    .filter(({ area }) => area.row === 1 && area.width === 1);
  return { columns, height: columns.find(({ area }) => area.column === 0)?.area.height };
}

/** Names the columns that a tab has gained, if its others have names. */
export function nameNewColumns(
  transaction: Transaction,
  sheet: Sheet,
  columns: readonly KeyedColumn[],
): void {
  const { height } = partyNamesOn(sheet);
  if (height !== undefined) nameColumns(transaction, sheet, columns, height);
}

/** How many inputs a party tab has, by the formulas of its first row. On any other tab it is less than 1. */
export function inputWidth(formulas: readonly string[]): number {
  return formulas.findIndex((formula) => callIn(formula)?.key === "check");
}

/** An unticked box is in every row. */
export function isUnfilled(cell: unknown): boolean {
  return cell === "" || cell === false;
}

export function growRangeNames(sheet: Sheet): void {
  const { columns, height } = partyNamesOn(sheet);
  if (height === undefined) return;
  const width = inputWidth(sheet.getRange("1:1").getFormulas()[0] ?? []);
  if (width < 1) return;
  const rows = rangeAt(sheet, { row: 0, column: 0, height: sheet.getLastRow(), width }).getValues();
  while (rows[rows.length - 1]?.every(isUnfilled)) rows.pop();
  const wanted = Math.min(rows.length + SPARE_ROWS, sheet.getMaxRows()) - 1;
  for (const { name, area } of columns) {
    if (wanted > height && area.height === height && area.column < width)
      name.setRange(rangeAt(sheet, { ...area, height: wanted }));
  }
  SpreadsheetApp.flush();
}
