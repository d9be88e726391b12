/** What a table of the GM's holds, whether it came from a range, a CSV or a workbook. */
export type Cell = string | number | boolean | null | Date | BrokenCell | FormattedNumber;

/** A cell whose file does not say what it holds, such as a formula that was never calculated. */
export interface BrokenCell {
  /** What to carry into a converted file, so that nothing typed is lost. */
  readonly text: string;
  /** Completes a sentence that starts with the column's label: "holds a formula with no result." */
  readonly message: string;
  readonly fix: string;
}

/** A number whose format changes what it says: 25%, 19:30, 007, 67 in. */
export interface FormattedNumber {
  /** As the spreadsheet shows it. */
  readonly text: string;
  /** What that means: 25 and "%". A time of day is no amount. */
  readonly amount?: { readonly number: number; readonly unit: string };
  readonly stored: { readonly number: number; readonly format: string };
}

export function isBroken(cell: Cell | undefined): cell is BrokenCell {
  return typeof cell === "object" && cell !== null && "fix" in cell;
}

export function isFormatted(cell: unknown): cell is FormattedNumber {
  return typeof cell === "object" && cell !== null && "stored" in cell;
}

/** Dates made in another JavaScript context, as Apps Script's are, fail `instanceof`. */
export function isDate(cell: unknown): cell is Date {
  return Object.prototype.toString.call(cell) === "[object Date]";
}

export function isBlank(cell: Cell | undefined): boolean {
  return cell === undefined || cell === null || (typeof cell === "string" && cell.trim() === "");
}

export function cellText(cell: Cell | undefined): string {
  if (typeof cell === "string") return cell;
  if (cell === undefined || cell === null) return "";
  if (typeof cell === "number") return String(cell);
  if (typeof cell === "boolean") return cell ? "TRUE" : "FALSE";
  if (!isDate(cell)) return cell.text;
  return Number.isNaN(cell.getTime()) ? "" : cell.toISOString().replace(/T00:00:00\.000Z$|\.000Z$/, "");
}

export function numberOrText(cell: Cell | undefined): number | string {
  return typeof cell === "number" ? cell : cellText(cell);
}

/** The number from 0 to 999 that is spelt just so, or else NaN. Most cells are one, and need no closer look. */
export function plainWhole(text: string): number {
  if (text.length === 0 || text.length > 3 || (text.length > 1 && text[0] === "0")) return NaN;
  let whole = 0;
  for (let i = 0; i < text.length; i++) {
    const digit = text.charCodeAt(i) - 48;
    if (digit < 0 || digit > 9) return NaN;
    whole = whole * 10 + digit;
  }
  return whole;
}

/** Column 0 is A, and 26 is AA. */
export function columnLetters(column: number): string {
  const last = String.fromCharCode(65 + (column % 26));
  return column < 26 ? last : columnLetters(Math.floor(column / 26) - 1) + last;
}

/** The column, from 0, of letters in capitals or of an address that starts with them. */
export function columnIndex(address: string): number {
  let column = 0;
  for (let i = 0; address.charCodeAt(i) >= 65; i++) column = column * 26 + address.charCodeAt(i) - 64;
  return column - 1;
}

/** A1 form, from a row and a column that count from 0. */
export function cellAddress(row: number, column: number): string {
  return `${columnLetters(column)}${row + 1}`;
}

/** A rectangle of cells. Rows and columns count from 0, and the last of each belongs to it. */
export interface Area {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}
