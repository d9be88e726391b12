import { LIMITS } from "../basics/limits.js";
import { memoized } from "../basics/memoized.js";
import { fold, nearest, quoted, suggestion, withThousands } from "../basics/words.js";
import { namesOf, type Stat } from "../declare/stat.js";
import type { Table } from "../declare/table.js";
import type { Format, NumberFormat, Value } from "../declare/value.js";
import {
  type Cell,
  cellText,
  type FormattedNumber,
  isBroken,
  isDate,
  isFormatted,
  plainWhole,
} from "./cell.js";
import { listReader } from "./list.js";
import { DATE_FIX, plainText, readNumber, splitRemark } from "./number.js";
import { isConvertible } from "./units.js";
import { Unreadable, unreadable } from "./unreadable.js";

export type Reading = Value | Unreadable | null;
export type CellReader = (cell: Cell | undefined) => Reading;

/** Gives a table with house rules applied. */
export type TableSource = (table: Table) => Table;

export const SPREADSHEET_ERROR =
  /^(#(REF!|N\/A|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|ERROR!|SPILL!|CALC!)|Loading(\.\.\.|…))$/;

/** What a workbook's derived cell shows once it can no longer vouch for its value. */
export const NEEDS_UPDATE = "needs update";

const COUNTING_WORD = /^(pts?|points?|years?|yrs?|xp)$/;
const DASH = /^[-–—−]+$/;
const MOST_REMEMBERED_PER_COLUMN = 1_000;

function readChoice(text: string, options: Table, open: boolean): Reading {
  const row = options.find(text);
  if (row) return options.nameOf(row);
  if (open) return text;
  const message = `is ${quoted(text)}, which is unknown.`;
  const replacement = nearest(text, options.names);
  return new Unreadable([
    { code: "unknown-name", message, fix: suggestion(text, options.names), replacement },
  ]);
}

/** A number may carry a remark in brackets, as in `7 (2d6)`. A unit there is no remark: `6 (ft)` is not 6 cm. */
function withoutRemark(text: string, { unit }: NumberFormat): string {
  const { amount = text, remark = "" } = (/^[+\-−.]?[\d¼-¾⅐-⅞]/.test(text) && splitRemark(text)) || {};
  return isConvertible(remark.toLowerCase(), unit) ? `${amount} ${remark}` : amount;
}

function readNumbers(text: string, count: number): Reading {
  const numbers = plainText(text)
    .split(/[ ,;]+/)
    .map(Number);
  if (numbers.length === count && numbers.every(Number.isSafeInteger)) return numbers;
  return unreadable(`is ${quoted(text)}.`, `Type ${count} whole numbers, separated by semicolons.`);
}

function textReader(
  format: Exclude<Format, { type: "number" }>,
  tables: TableSource,
): (text: string) => Reading {
  switch (format.type) {
    case "text":
      return (text) => text;
    case "numbers":
      return (text) => readNumbers(text, format.count);
    case "list":
      return listReader(tables(format.options), format.open, format.isCounted);
    case "choice": {
      const options = tables(format.options);
      return (text) => readChoice(text, options, format.open);
    }
  }
}

/** The one way that a cell becomes a value, for rosters, requests, house rules and formula arguments. */
export function cellReader(stat: Stat, tables: TableSource, headerUnit?: string): CellReader {
  const { format } = stat;
  const isNumeric = format.type === "number";
  let read: (typed: number | string) => Reading;
  if (format.type === "number") {
    const mustBeWhole = format.whole && stat.kind !== "rule";
    read = (typed) =>
      readNumber(
        typeof typed === "number" ? typed : withoutRemark(typed, format),
        format,
        mustBeWhole,
        headerUnit,
      );
  } else {
    const readText = textReader(format, tables);
    read = (typed) => readText(String(typed));
  }

  /** GMs mark an empty cell with a dash, and an empty list or choice with "none" too. */
  function meansBlank(text: string): boolean {
    if (text.length > 4 || format.type === "text") return false;
    return (
      DASH.test(text) || ("options" in format && /^none$/i.test(text) && !tables(format.options).find(text))
    );
  }

  function readTyped(typed: string): Reading {
    const text = typed.trim();
    if (text.length > LIMITS.cellCharacters) {
      return unreadable("is too long.", `Keep it within ${withThousands(LIMITS.cellCharacters)} characters.`);
    }
    if ((text[0] === "#" || text[0] === "L") && SPREADSHEET_ERROR.test(text)) {
      return unreadable(
        `shows ${text} in place of a value.`,
        "Mend the cell's formula or let it finish, or type the value.",
      );
    }
    return text === "" || meansBlank(text) ? null : read(text);
  }

  /** The unit that a format shows is read as if it had been typed, unless it only says what the column does. */
  function readFormatted({ text, amount, stored }: FormattedNumber, ownUnit: string | undefined): Reading {
    if (!amount) return unreadable(`has been turned into a time, ${text}.`, DATE_FIX);
    const unit = fold(amount.unit);
    const saysNothing = COUNTING_WORD.test(unit) || namesOf(stat).some((name) => fold(name) === unit);
    if (amount.unit === "" || (ownUnit === undefined && saysNothing)) return read(stored.number);
    return read(`${amount.number} ${amount.unit}`);
  }

  // Numbers and choices repeat down a column; free text and whole lists seldom do.
  const repeats = isNumeric || format.type === "choice";
  const readOther = repeats ? memoized(readTyped, MOST_REMEMBERED_PER_COLUMN) : readTyped;
  const readingsOfWholes: (Reading | undefined)[] = [];

  function readString(text: string): Reading {
    const whole = plainWhole(text);
    return whole >= 0 ? (readingsOfWholes[whole] ??= readTyped(text)) : readOther(text);
  }

  return (cell) => {
    if (cell === undefined || cell === null || cell === "") return null;
    if (typeof cell === "string") return readString(cell);
    if (typeof cell === "number") return read(cell);
    if (isBroken(cell)) return unreadable(cell.message, cell.fix);
    if (isNumeric && isDate(cell))
      return unreadable(`has been turned into a date, ${cellText(cell)}.`, DATE_FIX);
    if (isNumeric && isFormatted(cell)) return readFormatted(cell, format.unit);
    return readString(cellText(cell));
  };
}
