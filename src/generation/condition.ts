import { fold, quoted } from "../engine/basics/words.js";
import { equipment } from "../engine/declare/common-fields.js";
import type { Column } from "../engine/declare/stat.js";
import { toCell, type Entries, type Slot, type Value } from "../engine/declare/value.js";
import {
  cellReader,
  type CellReader,
  type Reading,
  type TableSource,
} from "../engine/reading/cell-reader.js";
import { cellText, type Cell } from "../engine/reading/cell.js";
import { splitList } from "../engine/reading/list.js";
import { plainText, readNumber } from "../engine/reading/number.js";
import { rangeText, readRange, splitRange, type Range } from "../engine/reading/range.js";
import { Unreadable, unreadable } from "../engine/reading/unreadable.js";

/** One way to meet a condition: `a|b` has two. */
export type Alternative = Given | ({ readonly kind: "range" } & Range) | { readonly kind: "any" | "none" };

export interface Given {
  readonly kind: "value";
  /** A list must hold these entries, and with `only` no others. */
  readonly value: Value;
  readonly only?: boolean;
  /** For each entry of a list, any range that its number must lie in. */
  readonly ranges?: readonly (Range | undefined)[];
}

/** One cell of a request. Meeting any one of its alternatives meets it. */
export interface Condition {
  readonly column: Column;
  readonly alternatives: readonly Alternative[];
}

const ONLY = /^only ?:/i;
// Names are matched whatever their punctuation, so `!human` would otherwise ask for a human.
const NEGATION = /^(!|<>|≠)/;
const LIST_THEM = "List the values that will do, as in a|b.";
const MOST_ALTERNATIVES = 100;
const LONGEST_RANGE = 100;

const readLevel = (cell: Cell | undefined): Reading =>
  readNumber(cellText(cell), { type: "number", whole: true }, true);

/** A list, any of whose entries may have a range in place of its number: `Firearms >=2; Stealth`. */
function readEntries(text: string, read: CellReader, only: boolean): Alternative | Unreadable | null {
  const items = (splitList(text) ?? []).map((item) =>
    item.length < LONGEST_RANGE ? splitRange(plainText(item)) : [item],
  );
  const ranges: (Range | undefined)[] = [];
  for (const [, typed] of items) {
    const range = typed === undefined ? undefined : readRange(typed, readLevel, true);
    if (range instanceof Unreadable) return range;
    ranges.push(range);
  }
  if (!ranges.some(Boolean)) return valueOf(read(text), only);
  const value = read(items.map(([plain], i) => (ranges[i] ? plain : items[i]?.join(" "))).join("; "));
  return value === null || value instanceof Unreadable ? value : { kind: "value", value, only, ranges };
}

function valueOf(value: Reading, only: boolean): Alternative | Unreadable | null {
  if (value === null) return only ? { kind: "none" } : null;
  return value instanceof Unreadable ? value : { kind: "value", value, only };
}

function readAlternative(cell: Cell, column: Column, read: CellReader): Alternative | Unreadable | null {
  const { format } = column;
  const text = typeof cell === "string" && cell.length < LONGEST_RANGE ? plainText(cell) : "";
  const word = text.toLowerCase();
  if (word === "any" || word === "none") return { kind: word };
  if (format.type !== "text" && NEGATION.test(text))
    return unreadable(`is ${quoted(text)}, but a request cannot rule a value out.`, LIST_THEM);
  if ("options" in format && /^[<>≤≥]/.test(text))
    return unreadable(`is ${quoted(text)}, but only numbers can be compared.`, LIST_THEM);
  const range = format.type === "number" ? readRange(text, read, format.whole) : undefined;
  if (range instanceof Unreadable) return range;
  if (range) return /^=[^<>]/.test(text) ? valueOf(range.min, false) : { kind: "range", ...range };
  if (typeof cell !== "string" || (format.type !== "list" && column !== equipment))
    return valueOf(read(cell), false);
  const [only, list] = [ONLY.test(cell.trim()), cell.trim().replace(ONLY, "")];
  return format.type === "list" ? readEntries(list, read, only) : valueOf(read(list), only);
}

export function conditionReader(
  column: Column,
  tables: TableSource,
  unit?: string,
): (cell: Cell) => Condition | Unreadable | null {
  const read = cellReader(column, tables, unit);
  return (cell) => {
    const parts = typeof cell === "string" ? cell.split("|") : [cell];
    if (parts.length > MOST_ALTERNATIVES)
      return unreadable("has too many choices.", `Keep to ${MOST_ALTERNATIVES}.`);
    const alternatives: Alternative[] = [];
    for (const part of parts) {
      const alternative = readAlternative(part, column, read);
      if (alternative instanceof Unreadable) return alternative;
      if (alternative) alternatives.push(alternative);
    }
    return alternatives.length === 0 ? null : { column, alternatives };
  };
}

function holdsEntries(list: Entries, { value, only, ranges }: Given): boolean {
  const wanted = value as Entries;
  const isHeld = wanted.every(({ name, number }, i) => {
    const { min, max } = ranges?.[i] ?? { min: number ?? -Infinity, max: number ?? Infinity };
    return list.some((held) => held.name === name && (held.number ?? 1) >= min && (held.number ?? 1) <= max);
  });
  return isHeld && !(only && list.length > wanted.length);
}

/** How far a value is from meeting an alternative: 0 when it does. */
export function missBy(alternative: Alternative, value: Slot): number {
  const isBlank = toCell(value) === null;
  if (alternative.kind !== "range" && alternative.kind !== "value")
    return Number(isBlank !== (alternative.kind === "none"));
  const { min, max } =
    alternative.kind === "range" ? alternative : { min: alternative.value, max: alternative.value };
  if (typeof min === "number" && typeof max === "number") {
    return typeof value === "number" ? Math.max(0, min - value, value - max) : Number.MAX_SAFE_INTEGER;
  }
  if (isBlank) return 1;
  if (typeof min === "string") return Number(min !== value && fold(min) !== fold(String(toCell(value))));
  return Number(!holdsEntries(value as Entries, alternative as Given));
}

export function conditionMissBy({ alternatives }: Condition, value: Slot): number {
  let least = Infinity;
  for (const alternative of alternatives) least = Math.min(least, missBy(alternative, value));
  return least;
}

function alternativeText(alternative: Alternative): string {
  if (alternative.kind !== "value")
    return alternative.kind === "range" ? rangeText(alternative) : alternative.kind;
  const { value, only, ranges } = alternative;
  const entries = ranges?.map(
    (range, i) => `${(value as Entries)[i]?.text ?? ""}${range ? ` ${rangeText(range)}` : ""}`,
  );
  return `${only ? "only: " : ""}${entries?.join("; ") ?? toCell(value) ?? ""}`;
}

/** The same however the cell was typed, so that it can seed the dice as well as appear in messages. */
export function conditionText({ alternatives }: Condition): string {
  return alternatives.map(alternativeText).join("|");
}
