import { Refusal } from "../engine/basics/errors.js";
import { memoized } from "../engine/basics/memoized.js";
import { fold, quoted, suggestion } from "../engine/basics/words.js";
import { STEP_VERBS } from "../engine/declare/play/actions.js";
import type { NewValues } from "../engine/declare/play/actor.js";
import type { Rule } from "../engine/declare/stat.js";
import type { Value } from "../engine/declare/value.js";
import { type Cell, cellText, isBlank, isDate } from "../engine/reading/cell.js";

export const VERBS = [...STEP_VERBS, "attack", "use", "rest"] as const;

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
  /** A derived number that the edits make the GM's own. */
  readonly holds?: readonly [Rule, Value];
  /** How much of a hit went past its pool. */
  readonly spilled?: number;
  /** What a hit dealt to a pool that takes hits, past any buffer. Below 0, it is what such a pool got back. */
  readonly harm?: number;
  /** The rule `game.no_recovery` has kept it from happening. */
  readonly isWithheld?: boolean;
  readonly total: number | null;
  /** Absent where the character's status afterwards says it best. */
  readonly outcome?: string;
  /** Where a roll with something to meet has decided it. */
  readonly isSuccess?: boolean;
  readonly working: string;
}

const verbCalled = memoized((text): Verb => {
  const action = VERBS.find((known) => known === fold(text));
  if (action) return action;
  throw new Refusal(`Action is ${text.trim() === "" ? "blank" : quoted(text)}. ${suggestion(text, VERBS)}`);
});

export function verbOf({ action }: Order): Verb {
  return verbCalled(cellText(action));
}

/** A cell's text. A spreadsheet may have made a date of `2 4 5` or `1-3`, and what was typed is then lost. */
export function textIn(order: Order, key: "what" | "amount" | "modifier" | "dice"): string {
  const cell = order[key];
  if (!isDate(cell)) return cellText(cell).trim();
  throw new Refusal(
    `The ${key} cell has been turned into a date. Format it as plain text, and type it again.`,
  );
}

/** Nothing that the GM types is ignored. */
export function refuseUnused(order: Order, ...keys: ("what" | "amount" | "modifier")[]): void {
  const key = keys.find((each) => !isBlank(order[each]));
  if (key)
    throw new Refusal(
      `The ${key} is ${quoted(textIn(order, key))}, but ${verbOf(order)} takes none. Clear it.`,
    );
}
