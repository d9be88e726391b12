// Pieces of spreadsheet formula text.

import { cellText, columnLetters, isDate, isFormatted, type Cell } from "../../../engine/reading/cell.js";
import { escapeText } from "../../xlsx/text.js";

/** Stands for the row's number, so that a column's formula is compiled once. No literal can hold it. */
const ROW = "\0";

export const BLANK = '""';

// Excel's limits, which are the tightest.
const LONGEST_FORMULA = 8_192;
const LONGEST_LITERAL = 255;
const DEEPEST_NESTING = 64;
const LONGEST_ROW_NUMBER = "100000";

/** A rule that no cell formula can express, so that its cell holds a value instead. */
export class Unwritable extends Error {}

export function unlessUnwritable<T>(write: () => T): T | undefined {
  try {
    return write();
  } catch (error) {
    if (error instanceof Unwritable) return undefined;
    throw error;
  }
}

export function inRow(formula: string, row: number | string): string {
  return formula.replaceAll(ROW, String(row));
}

/** The formula as another tab has it, for the roster's row whose number is in a cell. */
export function inRowOf(formula: string, rosterPrefix: string, rowCell: string): string {
  return formula.replace(
    new RegExp(`([A-Z]+)${ROW}`, "g"),
    (_, letters: string) => `INDEX(${rosterPrefix}$${letters}:$${letters},${rowCell})`,
  );
}

export function withinFormulaLimits(formula: string): string {
  let depth = 0;
  for (const character of formula.replace(/"[^"]*"/g, "")) {
    depth += character === "(" ? 1 : character === ")" ? -1 : 0;
    if (depth > DEEPEST_NESTING) throw new Unwritable();
  }
  if (inRow(formula, LONGEST_ROW_NUMBER).length >= LONGEST_FORMULA) throw new Unwritable();
  return formula;
}

export function literal(value: number | string): string {
  if (typeof value === "number") return String(value).toUpperCase();
  if (value.length > LONGEST_LITERAL || escapeText(value) !== value) throw new Unwritable();
  return `"${value.replaceAll('"', '""')}"`;
}

/** Text of any length, with its line breaks, as pieces joined by `&`. */
export function longLiteral(value: number | string): string {
  if (typeof value === "number" || value === "") return literal(value);
  const pieces = value.match(/[\r\n]|[^\r\n]{1,120}/gu) ?? [];
  return pieces
    .map((piece) => (/^[\r\n]$/.test(piece) ? `CHAR(${piece.charCodeAt(0)})` : literal(piece)))
    .join("&");
}

/** The condition that a cell holds what it holds now. */
export function stillHolds(cell: string, content: Cell | undefined): string {
  const value = isFormatted(content) ? content.stored.number : (content ?? "");
  if (typeof value === "number" || value === "") return `${cell}=${literal(value)}`;
  return isDate(value) ? `ISNUMBER(${cell})` : `EXACT(${cell},${longLiteral(cellText(value))})`;
}

export function arrayOf(names: readonly string[]): string {
  return `{${names.map(literal).join()}}`;
}

/** Each `from` is formula text, and each `to` what stands between the quotes of some. */
export function withSubstitutions(
  text: string,
  changes: readonly (readonly [from: string, to: string])[],
): string {
  return changes.reduce((inner, [from, to]) => `SUBSTITUTE(${inner},${from},"${to}")`, text);
}

export function cellAt(column: number): string {
  return columnLetters(column) + ROW;
}

/** The row's cells in those columns, with neighbours joined into ranges. */
export function rangesAt(columns: readonly number[]): string[] {
  const all = new Set(columns);
  const starts = [...all].filter((column) => !all.has(column - 1)).sort((a, b) => a - b);
  return starts.map((first) => {
    let last = first;
    while (all.has(last + 1)) last++;
    return last === first ? cellAt(first) : `${cellAt(first)}:${cellAt(last)}`;
  });
}

export function sheetPrefix(name: string): string {
  return /^[A-Za-z]+$/.test(name) ? `${name}!` : `'${name.replaceAll("'", "''")}'!`;
}
