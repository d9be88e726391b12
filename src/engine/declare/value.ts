import { signed } from "../basics/words.js";
import type { Table } from "./table.js";

/** One item of a list cell, such as `Firearms 3 (Rifles)`. */
export interface Entry {
  /** Spelt as its table has it, where it is in one. */
  readonly name: string;
  readonly number: number | null;
  /** What stood in brackets, split at commas. */
  readonly details: readonly string[];
  /** A dice code after the name, which no rule reads: the `2D` of `Sense of Direction 2D`. */
  readonly strayDice?: string;
  /** The whole entry as typed. */
  readonly text: string;
}

export type Entries = readonly Entry[];
export type Value = number | string | Entries | readonly number[];

/** A character's value for one stat: `null` when blank, `undefined` when it rests on an unreadable cell. */
export type Slot = Value | null | undefined;

export interface NumberFormat {
  readonly type: "number";
  readonly whole: boolean;
  /** Shown with its plus sign. */
  readonly signed?: boolean;
  /** May be typed beside the number. Other lengths convert to "cm", and other weights to "kg". */
  readonly unit?: string;
  /** Beyond these a number makes no sense at all. What the book merely forbids is a check. */
  readonly min?: number;
  readonly max?: number;
  /** How far apart its values are, and so what one raise adds. */
  readonly step?: number;
  /** Lower-case words that stand for a number. */
  readonly words?: Readonly<Record<string, number>>;
}

export interface OptionsFormat {
  readonly type: "choice" | "list";
  readonly options: Table;
  /** The options are suggestions, and any other name is kept as typed. */
  readonly open: boolean;
  /** A list of things, whose numbers say how many: `Torch x6`. */
  readonly isCounted?: boolean;
  /** Its entries may be anything, so one that a table lacks is no mistake, and adds 0 to a TOTAL. */
  readonly isFreeForm?: boolean;
  /** The key of the column that pays for what is bought. The price is in the table. */
  readonly money?: string;
}

/** A fixed count of numbers, such as a spread to share out. */
interface NumbersFormat {
  readonly type: "numbers";
  readonly count: number;
}

export type Format = NumberFormat | OptionsFormat | NumbersFormat | { readonly type: "text" };

export function entry(name: string, number: number | null = null, details: readonly string[] = []): Entry {
  const brackets = details.length > 0 ? ` (${details.join(", ")})` : "";
  return { name, number, details, text: `${name}${number === null ? "" : ` ${number}`}${brackets}` };
}

/** A value as it is written to a cell. */
export function toCell(value: Slot): number | string | null {
  if (typeof value !== "object") return value ?? null;
  if (value === null || value.length === 0) return null;
  return value.map((item) => (typeof item === "number" ? item : item.text)).join("; ");
}

/** A value as it is shown in a message or on a card. */
export function show(value: Slot, format: Format): string {
  if (typeof value === "number" && format.type === "number" && format.signed) return signed(value);
  return String(toCell(value) ?? "");
}
