// Calculates formulas that are one call of a script function, or of TRANSPOSE. Any other formula keeps the value that it was given.

import { transposed } from "../../../src/roster/header-search.js";
import { type Area, areaOf, type FakeTab, mapArea, type StoredCell, type Value } from "./tab.js";

export type CustomFunction = (...args: unknown[]) => unknown;

const CALL = /^=(\w+)\((.*)\)$/s;
const QUOTED_OR_SEPARATOR = /"(?:[^"]|"")*"|'(?:[^']|'')*'|[;,]/g;

/** Google's own functions. One that spills is enough to stand for them all. */
const BUILT_IN: Partial<Record<string, CustomFunction>> = {
  TRANSPOSE: (range) => transposed(Array.isArray(range) ? (range as Value[][]) : [[range as Value]]),
};

function splitArguments(text: string, separators: string): string[] {
  const marked = text.replace(QUOTED_OR_SEPARATOR, (token) => (separators.includes(token) ? "\0" : token));
  return text.trim() === "" ? [] : marked.split("\0").map((argument) => argument.trim());
}

/** What formulas read of a spreadsheet. */
interface CalculatedBook {
  readonly tabs: readonly FakeTab[];
  readonly names: ReadonlyMap<string, Area>;
  readonly hasDecimalComma: boolean;
  findTab(name: string): FakeTab | undefined;
  findFunction(name: string): CustomFunction | undefined;
}

function readArgument(book: CalculatedBook, home: FakeTab, text: string): Value | Value[][] {
  if (text === "") return "";
  if (/^".*"$/s.test(text)) return text.slice(1, -1).replaceAll('""', '"');
  const number = book.hasDecimalComma ? /^-?\d+(,\d+)?$/ : /^-?\d+(\.\d+)?$/;
  if (number.test(text)) return Number(text.replace(",", "."));
  const [, numerator, denominator] = /^\((\d+)\/(\d+)\)$/.exec(text) ?? [];
  if (denominator) return Number(numerator) / Number(denominator);

  const [, tabName, a1 = text] = /^'?(.+?)'?!([^!]+)$/.exec(text) ?? [];
  const tab = tabName === undefined ? home : book.findTab(tabName.replaceAll("''", "'"));
  const area = book.names.get(text.toLowerCase()) ?? (tab && areaOf(tab, a1));
  if (!area) throw new SyntaxError(text);
  const values = mapArea(area, (row, column) => area.tab.valueAt(row, column));
  return area.height * area.width === 1 ? (values[0]?.[0] ?? "") : values;
}

/** `false` where the result would cover something. */
function spill(tab: FakeTab, row: number, column: number, result: Value[][]): boolean {
  const isBlocked = result.some((line, y) =>
    line.some((_, x) => x + y > 0 && tab.isOccupied(row + y, column + x)),
  );
  if (isBlocked) return false;
  result.forEach((line, y) =>
    line.forEach((value, x) => ((tab.spilled[row + y] ??= [])[column + x] = value)),
  );
  tab.maxRows = Math.max(tab.maxRows, row + result.length);
  tab.maxColumns = Math.max(tab.maxColumns, column + (result[0]?.length ?? 0));
  return true;
}

const lastCalls = new WeakMap<StoredCell, { readonly asked: string; readonly result: unknown }>();

/** As in Sheets, a function is called again only when its arguments have changed. */
function resultOf(cell: StoredCell, call: CustomFunction, args: readonly unknown[]): unknown {
  const asked = JSON.stringify([cell.formula, args]);
  if (lastCalls.get(cell)?.asked !== asked) lastCalls.set(cell, { asked, result: call(...args) });
  return lastCalls.get(cell)?.result;
}

function calculateCell(book: CalculatedBook, tab: FakeTab, row: number, column: number): void {
  const cell = tab.cell(row, column);
  const [, name = "", text = ""] = CALL.exec(cell.formula ?? "") ?? [];
  const call = BUILT_IN[name.toUpperCase()] ?? book.findFunction(name.toUpperCase());
  if (!call) return;
  try {
    const texts = splitArguments(text, book.hasDecimalComma ? ";" : ";,");
    const args = texts.map((argument) => readArgument(book, tab, argument));
    const result = resultOf(cell, call, args) as Value | Value[][];
    cell.value = Array.isArray(result) ? (spill(tab, row, column, result) ? "" : "#REF!") : result;
  } catch {
    cell.value = "#ERROR!";
  }
}

/** One pass, in reading order: a formula sees the spills of those before it. */
export function calculate(book: CalculatedBook): void {
  for (const tab of book.tabs) {
    tab.spilled = [];
    tab.cells.forEach((line, row) =>
      line?.forEach((cell, column) => {
        if (cell?.formula) calculateCell(book, tab, row, column);
      }),
    );
  }
}
