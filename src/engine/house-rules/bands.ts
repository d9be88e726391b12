// Rows of a GM's own table that are named for a band of numbers: `3..5`.

import { Refusal } from "../basics/errors.js";
import { quoted } from "../basics/words.js";
import type { Table } from "../declare/table.js";
import { plainText } from "../reading/number.js";
import { rangeIn } from "./grammar.js";

/** The columns that hold a band's ends. */
export const BAND = { from: "band_from", upTo: "band_to" } as const;
export const BAND_COLUMNS: readonly string[] = Object.values(BAND);

/** Stands for an open end, since a workbook's cell cannot hold an infinite number. */
const FAR = 999_999_999_999;

export function isNumeral(name: string): boolean {
  return /^[+-]?\d+(\.\d+)?$/.test(plainText(name));
}

/** Percentile tables end in `96-00`, as the dice show 100. */
function withFullEnd(band: string): string {
  return band.replace(
    /^(0*[1-9]\d* ?(?:-|\.\.|to) ?)(00+)$/,
    (_, start: string, zeros: string) => `${start}1${zeros}`,
  );
}

/** The cells that follow from a band's name, which is given one spelling however it was typed. */
export function bandNamed(typed: string): { name: string; band_from: number; band_to: number } {
  const number = Number(plainText(typed));
  const range = isNumeral(typed) ? { min: number, max: number } : rangeIn(withFullEnd(plainText(typed)));
  if (!range)
    throw new Refusal(
      `${quoted(typed)} is not a number or a band, as the table's other rows are. Name it as in 8 or 3..5.`,
    );
  const { min, max } = range;
  const name =
    min === max ? String(min) : [min, max].map((end) => (Number.isFinite(end) ? end : "")).join("..");
  return { name, [BAND.from]: Math.max(min, -FAR), [BAND.upTo]: Math.min(max, FAR) };
}

/** The names of the first two bands that share a number. */
export function findOverlap({ rows, names }: Table): [string, string] | undefined {
  const at = rows.findIndex((row, i) => Number(row[BAND.from]) <= Number(rows[i - 1]?.[BAND.upTo]));
  return at < 0 ? undefined : [names[at - 1] ?? "", names[at] ?? ""];
}
