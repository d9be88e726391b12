// A party tab's range names, such as `rsil`. A formula spills as far as a name reaches, so each fits the party.

import { callIn } from "../../../edits/spreadsheet/formula-text.js";
import { joinWords } from "../../../engine/basics/words.js";
import { rangeAt, regionOf, type Sheet } from "./cells.js";
import { locked } from "./lock.js";

const LIKE_AN_ADDRESS = /^([a-z]{1,3}\d+|r\d*(c\d*)?|c\d*|true|false)$/i;
// It takes in the next character at once, and keeps a name alive when its only character's row is deleted.
const SPARE_ROWS = 1;
const MOST_EXAMPLES = 3;

/** Names the columns of a tab with one character. A name that is taken gets a number, and the answer says so. */
export function nameColumns(sheet: Sheet, keys: readonly string[]): string | undefined {
  const book = SpreadsheetApp.getActive();
  const taken = new Set(book.getNamedRanges().map((range) => range.getName().toLowerCase()));
  const clashing = keys.filter((key) => taken.has(key));
  const numbered = (key: string, number: number): string => `${key}_${number}`;
  let number = 2;
  while (clashing.some((key) => taken.has(numbered(key, number)) || keys.includes(numbered(key, number))))
    number++;
  keys.forEach((key, column) => {
    if (LIKE_AN_ADDRESS.test(key)) return;
    try {
      const range = rangeAt(sheet, { row: 1, column, height: 1 + SPARE_ROWS, width: 1 });
      book.setNamedRange(taken.has(key) ? numbered(key, number) : key, range);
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
export function growRangeNames(sheet: Sheet): void {
  const columns = sheet
    .getNamedRanges()
    .map((name) => ({ name, area: regionOf(name.getRange()) }))
    .filter(({ area }) => area.row === 1 && area.width === 1);
  const height = columns.find(({ area }) => area.column === 0)?.area.height;
  if (height === undefined) return;
  const [formulas = []] = sheet.getRange(1, 1, 1, sheet.getMaxColumns()).getFormulas();
  const width = formulas.findIndex((formula) => callIn(formula)?.key === "check");
  if (width < 1) return;
  const rows = rangeAt(sheet, { row: 0, column: 0, height: sheet.getLastRow(), width }).getValues();
  while (rows[rows.length - 1]?.every((cell) => cell === "" || cell === false)) rows.pop();
  const wanted = Math.min(rows.length + SPARE_ROWS, sheet.getMaxRows()) - 1;
  for (const { name, area } of columns) {
    if (wanted > height && area.height === height && area.column < width)
      name.setRange(rangeAt(sheet, { ...area, height: wanted }));
  }
}

/** Sheets calls this after every edit by hand, so it leaves at once unless a name ends at or above the edit. */
export function growNamesAfterEdit({ range }: GoogleAppsScript.Events.SheetsOnEdit): void {
  const sheet = range.getSheet();
  if (sheet.getNamedRanges().some((name) => name.getRange().getLastRow() <= range.getLastRow()))
    locked(() => growRangeNames(sheet));
}
