import type { Budget } from "../declare/budget.js";
import type { Check, Severity } from "../declare/check.js";
import type { Field, Stat } from "../declare/stat.js";
import type { Table } from "../declare/table.js";
import type { Value } from "../declare/value.js";
import type { DiceCode } from "../dice/code.js";
import type { Expression } from "../formula/expression.js";
import type { ParsedRoll } from "../formula/parse.js";
import type { Range } from "../reading/range.js";

/** One row of the house-rules table, as typed. */
export interface RuleLine {
  /** The row's number in its table, from 1. */
  readonly row: number;
  readonly rule: string;
  readonly value: string;
  /** The cell after the value, which is the message of a `require`. */
  readonly message: string;
  /** What the GM wrote in the further columns. */
  readonly notes: readonly string[];
  /** How a message names the rule, where the GM typed it otherwise: `"dice.{skills}", for Stealth (row 9)`. */
  readonly origin?: string;
}

export type Gift =
  | string
  /** Any row of a table. `level` follows its name, as in `skills 4`. */
  | { readonly table: Table; readonly level: string }
  /** An entry of the row that one of the NPC's choices names. */
  | { readonly table: Table; readonly column: string; readonly chooser: Field };

/** An NPC gets one gift of each inner list. */
export type Gets = readonly (readonly Gift[])[];

/** An input that a house rule adds. For a list, the range is that of each level, and the roll gives its length. */
export interface AddedInput {
  readonly field: Field;
  readonly range?: Range;

  readonly roll?: DiceCode;
  /** In place of that, a roll that reads other columns. */
  readonly rollFormula?: { readonly text: string; readonly parsed: ParsedRoll };
  /** What an NPC starts with. */
  readonly gets?: Gets;
}

/** What a `require` or a `budget` asks of every character. */
export interface Requirement {
  readonly code: string;
  readonly line: RuleLine;
  /** Gives 0 for a character who does not meet it. */
  readonly formula: Expression;
  readonly creation: boolean;
  readonly budget?: Budget;
}

/** How one table's game differs from the book. A line that only repeats the book changes nothing here. */
export interface HouseRules {
  readonly settings: ReadonlyMap<Stat, Value>;
  /** For derived columns, added columns and the defaults of fields. */
  readonly formulas: ReadonlyMap<Stat, Expression>;
  /** From the book's table to the changed one. */
  readonly tables: ReadonlyMap<Table, Table>;
  /** As `table.row`. */
  readonly changedRows: ReadonlySet<string>;
  readonly severities: ReadonlyMap<string, Severity | "off">;
  /** NPCs are made from these. */
  readonly inputs: readonly AddedInput[];
  readonly requirements: readonly Requirement[];
  /** Of the inputs' ranges, and of the requirements. */
  readonly checks: readonly Check[];
  /** What NPCs are called, where the GM says. */
  readonly names: readonly string[];
  readonly surnames: readonly string[];
  /** There is no book, so the working has no need to point them out. */
  readonly areWholeGame?: boolean;
  /** `game.stat_block`: it gives 1 for a row whose numbers are taken as typed. */
  readonly statBlock?: Expression;
  /** `game.no_recovery`: its value holds of a character whom no healing or rest helps, and its message says why. */
  readonly noRecovery?: RuleLine;
  /** Rules that were read, but seem not to do what the GM meant. Each is a whole message, with its row. */
  readonly notices: readonly string[];
  /** Every line that has a value, for files that record their house rules. */
  readonly lines: readonly RuleLine[];
}

export const NO_HOUSE_RULES: HouseRules = {
  settings: new Map(),
  formulas: new Map(),
  tables: new Map(),
  changedRows: new Set(),
  severities: new Map(),
  inputs: [],
  requirements: [],
  checks: [],
  names: [],
  surnames: [],
  notices: [],
  lines: [],
};
