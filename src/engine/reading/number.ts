import { round, tidy } from "../basics/numbers.js";
import { quoted, withThousands } from "../basics/words.js";
import type { NumberFormat } from "../declare/value.js";
import { convert, readFeetAndInches } from "./units.js";
import { unreadable, type Unreadable } from "./unreadable.js";

const LARGEST = 1e15;
const LONGEST_TEXT = 40;
const NOT_PLAIN = /[^ -~]| {2}/;
const AMOUNT_AND_UNIT = /^([+-]?) ?(\$?)([\d.,](?:[\d., ]*\d)?\.?) ?(\D*)$/;
// A narrow column makes a spreadsheet save a large number this way.
const SCIENTIFIC = /^[+-]?\d(\.\d+)?e[+-]\d{1,2}$/;
const DATE = /^\d{1,4}[-/.]\d{1,2}[-/.]\d{1,4}|^\d{1,2}[- ][a-z]{3}(?:[- ]\d+)?$|^[a-z]{3}-\d{1,4}$/;

const FRACTION = /^(?:(\d{1,6}) )?(\d{1,2}) ?[/⁄] ?(\d{1,2})$/;
const REMARK = /^([^([]*[^([\s])\s?[([](.*)[)\]]$/s;

export const DATE_FIX = "Set the cell's format to Number, and type the number again.";

/** Full-width digits, typographic minus signs and quotes, and odd spaces, as their plain forms. */
export function plainText(text: string): string {
  const trimmed = text.trim();
  if (!NOT_PLAIN.test(trimmed)) return trimmed;
  return trimmed
    .normalize("NFKC")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[“”]|′′/g, '"')
    .replace(/[‘’′]/g, "'")
    .replace(/[\u200b\u200e\u200f]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** The two parts of `7 (2d6)`. */
export function splitRemark(text: string): { amount: string; remark: string } | undefined {
  const [, amount, remark = ""] = REMARK.exec(text.trim().replace(/\s+/g, " ")) ?? [];
  return amount === undefined ? undefined : { amount, remark: remark.trim() };
}

/** `1/4` or `1 1/2`. Anything like `12/8` is two numbers, and no fraction. */
function readFraction(text: string): number | undefined {
  const [, whole = "0", above, below] = FRACTION.exec(text) ?? [];
  return Number(above) < Number(below) ? tidy(Number(whole) + Number(above) / Number(below)) : undefined;
}

/** What a run of digits, points, commas and spaces may mean: nothing, one number, or two. */
function readingsOf(digits: string, whole: boolean): number[] {
  const readings: number[] = [];
  if (/^[1-9]\d{0,2}([, ]\d{3})+(\.\d+)?$/.test(digits)) {
    readings.push(Number(digits.replace(/[, ]/g, "")));
    if (whole) return readings;
  }
  if (/^(\d+[.,]?\d*|[.,]\d+)$/.test(digits)) readings.push(Number(digits.replace(",", ".")));
  else if (readings.length === 0 && /^[1-9]\d{0,2}([. ]\d{3})+(,\d+)?$/.test(digits)) {
    readings.push(Number(digits.replace(/[. ]/g, "").replace(",", ".")));
  }
  return readings;
}

function wanted({ whole, unit, min, max, words = {} }: NumberFormat): string {
  const bounds = [min, max].map((bound) => (bound === undefined ? "" : withThousands(bound)));
  const [from = "", to = ""] = bounds;
  const range =
    from && to ? ` from ${from} to ${to}` : from ? `, ${from} or more` : to ? `, ${to} or less` : "";
  const spoken = Object.keys(words).filter((word) => /[a-z]/.test(word));
  const alternatives = spoken.map((word) => `, or "${word}"`).join("");
  return `Type a ${whole ? "whole " : ""}number${unit ? ` (${unit})` : ""}${range}${alternatives}.`;
}

function readAmount(
  typed: string,
  format: NumberFormat,
  headerUnit: string | undefined,
): number | Unreadable {
  const text =
    typed.length > LONGEST_TEXT * 10 ? "" : plainText(typed.replace(/[¼-¾⅐-⅞]/, " $&")).toLowerCase();
  const word = Object.entries(format.words ?? {}).find(([spelling]) => spelling === text);
  const known =
    word?.[1] ??
    (format.unit === "cm"
      ? readFeetAndInches(text)
      : format.whole || headerUnit
        ? undefined
        : readFraction(text));
  if (known !== undefined) return known;
  if (SCIENTIFIC.test(text)) return readNumber(Number(text), format, false, headerUnit);

  const [, sign, currency, digits = "", suffix] = AMOUNT_AND_UNIT.exec(text.slice(0, LONGEST_TEXT)) ?? [];
  const unit = currency || suffix || headerUnit;
  const [amount, rival] = text.length > LONGEST_TEXT ? [] : readingsOf(digits, format.whole && !suffix);
  if (amount !== undefined && rival !== undefined) {
    return unreadable(
      `is ${quoted(typed)}, which could be ${amount} or ${rival}.`,
      `Type ${amount} or ${rival}.`,
    );
  }
  const size = amount !== undefined && unit ? convert(amount, unit, format.unit) : amount;
  if (size !== undefined) return sign === "-" ? 0 - size : size;
  if (DATE.test(text)) return unreadable(`is ${quoted(typed)}, which looks like a date.`, DATE_FIX);
  return unreadable(`is ${quoted(typed)}, which is not a number.`, wanted(format));
}

/**
 * Reads a number as GMs type them. `headerUnit` is the unit that the column's header gives its bare numbers.
 * `mustBeWhole` is false for derived columns, which a house rule may make fractional.
 */
export function readNumber(
  cell: number | string,
  format: NumberFormat,
  mustBeWhole: boolean,
  headerUnit?: string,
): number | Unreadable {
  let number: number | Unreadable;
  if (typeof cell === "number") {
    number =
      format.words?.[cell] ?? (headerUnit ? convert(cell, headerUnit, format.unit) : undefined) ?? cell;
  } else number = readAmount(cell, format, headerUnit);
  if (typeof number !== "number") return number;

  if (format.unit === "cm" && number > 0 && number < 3) {
    const centimetres = round(number * 100);
    return unreadable(`is ${number}, which looks like metres.`, `Type ${centimetres}.`, centimetres);
  }
  if (!(number >= (format.min ?? -LARGEST) && number <= (format.max ?? LARGEST))) {
    return unreadable(`is ${number}, which is out of range.`, wanted(format));
  }
  if (mustBeWhole && !Number.isInteger(number))
    return unreadable(`is ${number}, which is not whole.`, wanted(format));
  return number + 0;
}
