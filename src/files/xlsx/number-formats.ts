// A workbook stores a date, a time and a percentage as a bare number. Only its format tells them apart.

import { format as show, getFormatDateInfo, isDateFormat, tokenize } from "numfmt";
import { memoized } from "../../engine/basics/memoized.js";
import { tidy } from "../../engine/basics/numbers.js";
import type { Cell, FormattedNumber } from "../../engine/reading/cell.js";
import { attribute, child, children, type XmlElement } from "./xml.js";

export type NumberReader = (number: number, isFrom1904: boolean) => Cell;

/** The formats that a workbook refers to by number alone, where they do more than lay digits out. */
const BUILT_IN: Readonly<Record<string, string>> = {
  9: "0%",
  10: "0.00%",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  20: "h:mm",
  21: "h:mm:ss",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
};
const BUILT_IN_DATE = /^(1[4-7]|2[27-9]|3[016]|5[0-8])$/;

const MILLISECONDS_IN_DAY = 86_400_000;
/** The day number of 1 January 1970, and what it lacks in a workbook that counts from 1904. */
const EPOCH = 25_569;
const DAYS_TO_1904 = 1_462;

export function dayNumber(date: Date, isFrom1904 = false): number {
  return EPOCH - (isFrom1904 ? DAYS_TO_1904 : 0) + date.getTime() / MILLISECONDS_IN_DAY;
}

function readDate(number: number, isFrom1904: boolean): Cell {
  const date = new Date(Math.round((number - dayNumber(new Date(0), isFrom1904)) * MILLISECONDS_IN_DAY));
  if (!Number.isNaN(date.getTime())) return date;
  return {
    text: "#VALUE!",
    message: "is formatted as a date, but cannot be one.",
    fix: "Format the cell as a number.",
  };
}

/** The words or signs that a format sets beside a positive number. */
function unitOf(format: string): string {
  const tokens = tokenize(format);
  const end = tokens.findIndex(({ type }) => type === "BREAK");
  const words = tokens.slice(0, end < 0 ? undefined : end).map(({ type, value }) => {
    if (type === "LOCALE") return value.replace(/-.*/, "");
    return ["STRING", "ESCAPED", "CHAR", "PERCENT"].includes(type) ? value : "";
  });
  return words.join("").replace(/^[\s+-]+|[\s()]+/g, "");
}

function readerFor(format: string): NumberReader | undefined {
  const shown = (number: number): FormattedNumber => ({
    text: show(format, number, { throws: false, nbsp: false }).trim(),
    stored: { number, format },
  });
  if (isDateFormat(format)) {
    const { year, month, day } = getFormatDateInfo(format);
    if (year || month || day) return readDate;
    // Programs format a time typed as 19:30 with seconds.
    return (number) => ({ ...shown(number), text: shown(number).text.replace(/(:\d\d):00\b/, "$1") });
  }
  const unit = unitOf(format);
  if (unit === "" && !/^00/.test(format)) return undefined;
  return (number) => ({
    ...shown(number),
    amount: { number: unit === "%" ? tidy(number * 100) : number, unit },
  });
}

/** For each of the workbook's cell styles, how to read a number in it. Most leave it as it is. */
export function numberFormats(styles: XmlElement | undefined): (NumberReader | undefined)[] {
  const own = new Map(
    children(child(styles, "numFmts"), "numFmt").map((each) => [
      attribute(each, "numFmtId"),
      attribute(each, "formatCode"),
    ]),
  );
  const readerOf = memoized((id): NumberReader | null => {
    const format = own.get(id) ?? BUILT_IN[id] ?? (BUILT_IN_DATE.test(id) ? "yyyy-mm-dd" : "General");
    try {
      return readerFor(format) ?? null;
    } catch {
      // Spreadsheets, too, show the bare number for a format that they cannot parse.
      return null;
    }
  });
  return children(child(styles, "cellXfs"), "xf").map(
    (style) => readerOf(attribute(style, "numFmtId") ?? "0") ?? undefined,
  );
}
