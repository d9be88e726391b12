// Ranges of numbers, in every spelling that requests and house rules take: `>=12`, `12+`, `12 or more`, `10..14`, `10-14`.

import { quoted } from "../basics/words.js";
import type { CellReader } from "./cell-reader.js";
import { Unreadable } from "./unreadable.js";

/** Both ends belong to it, and one may be infinite. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

const COMPARISON = /^(>=|=>|≥|<=|=<|≤|>|<|=) ?(.+)$/;
const BETWEEN = /^([^.].*?|\.\d.*?) ?\.{2,3} ?([^.].*|\.\d.*)$/;
// Makes `> 1.5` exclusive in a column that takes decimals.
const SMALLEST_STEP = 0.001;

/** Everyday spellings, each with its form in signs. Two dashes between digits would be a date. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [
    /^(?:at least|min(?:imum|\.)?) (.+)$|^(.*\d.*?) ?(?:\+|(?:or|and) (?:more|over|up|above|higher|older))$/i,
    ">=$1$2",
  ],
  [
    /^(?:at most|up to|max(?:imum|\.)?) (.+)$|^(.+) (?:or|and) (?:less|fewer|under|below|lower|younger)$/i,
    "<=$1$2",
  ],
  [/^(.*\d) ?\.{2,3}$/, ">=$1"],
  [/^\.{2,3} ?([^.].*)$/, "<=$1"],
  [/^(?:more than|over|above) (.+)$/i, ">$1"],
  [/^(?:less than|fewer than|under|below) (.+)$/i, "<$1"],
  [/^([+-]?\$?\d[^-]*?)(?: ?- ?| to )([+-]?\$?\d[^-]*)$/i, "$1..$2"],
];

/** Both ends are numbers, but the higher comes first. */
export class BackwardsRange extends Unreadable {}

/** `undefined` where the text is no range. `read` reads each end, with its unit. */
export function readRange(typed: string, read: CellReader, isWhole: boolean): Range | Unreadable | undefined {
  const spelling = BETWEEN.test(typed) ? undefined : SPELLINGS.find(([pattern]) => pattern.test(typed));
  const text = spelling ? typed.replace(...spelling) : typed;
  const [, sign = "", bound] = COMPARISON.exec(text) ?? [];
  const readings = (bound === undefined ? BETWEEN.exec(text)?.slice(1) : [bound])?.map(read) ?? [];
  const [first, second] = readings;
  if (typeof first !== "number" || second instanceof Unreadable)
    return readings.find((end) => end instanceof Unreadable);
  if (typeof second === "number") {
    if (first <= second) return { min: first, max: second };
    const [message, fix] = [`is ${quoted(typed)}, which runs backwards.`, `Type ${second}..${first}.`];
    return new BackwardsRange([{ code: "unreadable", message, fix }]);
  }
  const step = sign === ">" || sign === "<" ? (isWhole ? 1 : SMALLEST_STEP) : 0;
  return {
    min: /[<≤]/.test(sign) ? -Infinity : first + step,
    max: /[>≥]/.test(sign) ? Infinity : first - step,
  };
}

const RANGED_ENTRY =
  /^([^([<>≤≥]+?) ?((?:[<>≤≥]|=[<>]| (?:at least|at most) )[^([]+?| [+-]?\d+ ?(?:\+|(?:\.{2,3}|-|to) ?[+-]?\d+|(?:or|and) \w+)) ?([([].*)?$/i;

/** Takes `Firearms >=2 (Rifles)` apart, into `Firearms (Rifles)` and `>=2`. */
export function splitRange(entry: string): readonly [entry: string, range?: string] {
  const [, name, range, brackets = ""] = RANGED_ENTRY.exec(entry) ?? [];
  return name === undefined || range === undefined ? [entry] : [`${name} ${brackets}`.trim(), range.trim()];
}

export function rangeText({ min, max }: Range): string {
  return max === Infinity ? `>=${min}` : min === -Infinity ? `<=${max}` : `${min}..${max}`;
}
