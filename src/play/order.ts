import { Refusal } from "../engine/basics/errors.js";
import { memoized } from "../engine/basics/memoized.js";
import { fold, quoted, suggestion } from "../engine/basics/words.js";
import type { NewValues } from "../engine/declare/play/actor.js";
import type { NumberFormat } from "../engine/declare/value.js";
import { cellText, isBlank, isDate, type Cell } from "../engine/reading/cell.js";
import { readNumber } from "../engine/reading/number.js";
import { Unreadable } from "../engine/reading/unreadable.js";

export const VERBS = ["roll", "hit", "heal", "spend", "rest", "award", "raise"] as const;

export type Verb = (typeof VERBS)[number];

/** What the GM asks for, as the cells of a log row have it. */
export interface Order {
  readonly action: Cell;
  readonly what?: Cell;
  readonly amount?: Cell;
  readonly modifier?: Cell;
  /** The faces rolled at the table. */
  readonly dice?: Cell;
  readonly date?: Cell;
}

/** What one kind of action comes to, before its edits are made. */
export interface Consequence {
  readonly edits: NewValues;
  readonly total: number | null;
  /** Absent where the character's status afterwards says it best. */
  readonly outcome?: string;
  readonly working: string;
}

const actionCalled = memoized((text): Verb => {
  const action = VERBS.find((known) => known === fold(text));
  if (action) return action;
  throw new Refusal(`Action is ${text.trim() === "" ? "blank" : quoted(text)}. ${suggestion(text, VERBS)}`);
});

export function verbOf({ action }: Order): Verb {
  return actionCalled(cellText(action));
}

/** A cell's text. A spreadsheet may have made a date of `2 4 5` or `1-3`, and what was typed is then lost. */
export function textIn(order: Order, key: "what" | "amount" | "modifier" | "dice"): string {
  const cell = order[key];
  if (!isDate(cell)) return cellText(cell).trim();
  throw new Refusal(
    `The ${key} cell has been turned into a date. Format it as plain text, and type it again.`,
  );
}

const ANY_NUMBER: NumberFormat = { type: "number", whole: false, min: -1e9, max: 1e9 };
const numberFrom = memoized((text) => readNumber(text, ANY_NUMBER, false));

export function numberIn(order: Order, key: "amount" | "modifier"): number | null {
  if (isBlank(order[key])) return null;
  const number = numberFrom(textIn(order, key));
  if (number instanceof Unreadable) throw new Refusal(number.describe(`The ${key}`));
  return number;
}

/** Nothing that the GM types is ignored. */
export function refuseUnused(order: Order, ...keys: ("what" | "amount" | "modifier")[]): void {
  const key = keys.find((each) => !isBlank(order[each]));
  if (key)
    throw new Refusal(
      `The ${key} is ${quoted(textIn(order, key))}, but ${verbOf(order)} takes none. Clear it.`,
    );
}
