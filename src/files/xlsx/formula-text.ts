// The text of a cell formula, as other programs hand it back.

import { type BrokenCell, columnIndex, columnLetters } from "../../engine/reading/cell.js";
import { attribute, type XmlElement } from "./xml.js";

/** Text in quotes, which may hold anything, or else a cell's address. */
const QUOTED_OR_ADDRESS = /"[^"]*"|'[^']*'|(?<![\w.$])(\$?)([A-Z]{1,3})(\$?)(\d+)(?![\w(!])/g;
const QUOTED_OR_CODE = /("[^"]*")|[^"]+/g;

export interface CellReference {
  /** Both count from 0. */
  readonly row: number;
  readonly column: number;
  /** `$` where that part stays put when the formula is copied, and otherwise empty. */
  readonly rowMark: string;
  readonly columnMark: string;
}

export function replaceReferences(formula: string, replace: (reference: CellReference) => string): string {
  return formula.replace(
    QUOTED_OR_ADDRESS,
    (token, columnMark: string, letters: string | undefined, rowMark: string, digits: string) =>
      letters === undefined
        ? token
        : replace({ row: Number(digits) - 1, column: columnIndex(letters), rowMark, columnMark }),
  );
}

export function referenceText({ row, column, rowMark, columnMark }: CellReference): string {
  return `${columnMark}${columnLetters(column)}${rowMark}${row + 1}`;
}

/** The formula as it reads when copied that many rows down and columns across. */
export function copiedFormula(formula: string, down: number, across: number): string {
  return replaceReferences(formula, (cell) =>
    referenceText({
      ...cell,
      row: cell.rowMark ? cell.row : cell.row + down,
      column: cell.columnMark ? cell.column : cell.column + across,
    }),
  );
}

/** Without what programs change on saving: spaces, case, the brackets of TRUE() and the spelling of numbers. */
export function plainFormula(formula: string): string {
  return formula.replace(
    QUOTED_OR_CODE,
    (code, text: string | undefined) =>
      text ??
      code
        .toUpperCase()
        .replace(/\s+|'|(?<=TRUE|FALSE)\(\)/g, "")
        .replace(/(?<![\w.$])\d[\d.]*[.E][+-]?\d*/g, (number) => String(Number(number))),
  );
}

export function uncalculated(formula: string): BrokenCell {
  return {
    text: `=${formula}`,
    message: "holds a formula with no result.",
    fix: "Open the workbook in a spreadsheet program and save it again, or type the value.",
  };
}

/** A file may give one cell a formula, and have others say only that they share it. */
export class SharedFormulas {
  private readonly firsts = new Map<string, { text: string; row: number; column: number }>();

  /** Takes each `<f>` in the file's order, and gives the means to write it out. */
  read(formula: XmlElement, row: number, column: number): string | (() => string) {
    const { text } = formula;
    const id = attribute(formula, "si");
    if (id === undefined) return text;
    if (text !== "") this.firsts.set(id, { text, row, column });
    const first = this.firsts.get(id);
    return text === "" && first
      ? () => copiedFormula(first.text, row - first.row, column - first.column)
      : text;
  }
}
