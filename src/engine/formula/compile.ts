import { Fault } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { memoized } from "../basics/memoized.js";
import { tidy } from "../basics/numbers.js";
import { fold, joinWords, quoted, withThousands } from "../basics/words.js";
import type { Stat } from "../declare/stat.js";
import type { Row, TableValue } from "../declare/table.js";
import type { Entries, Entry, OptionsFormat, Slot } from "../declare/value.js";
import type { TableSource } from "../reading/cell-reader.js";
import { isSameItem, itemRow } from "../reading/items.js";
import { itemsIn, listFormatOf } from "../reading/list.js";
import type { Expression, Tally } from "./expression.js";
import { FUNCTIONS, OPERATORS } from "./operations.js";
import { typeOf } from "./types.js";

export type Evaluator = (values: readonly Slot[]) => TableValue;

/** Where a formula finds its stats among a character's values, and its tables. */
export interface Bindings {
  readonly slotOf: (stat: Stat) => number;
  readonly table: TableSource;
}

/** Thrown when a formula reaches a blank part-way, which leaves the whole formula blank. */
export const MET_BLANK = new Error("A formula met a blank.");

function stop(): never {
  throw MET_BLANK;
}

export function pickedBy(name: string, candidates: readonly Stat[]): Stat {
  const picked =
    candidates.find(({ label }) => label === name) ?? candidates.find(({ key }) => fold(key) === fold(name));
  if (picked) return picked;
  const labels = candidates.map(({ label }) => label);
  throw new Fault(`its formula cannot pick ${quoted(name)}`, `Use ${joinWords(labels, "or")}.`);
}

/** Builds closures, so that a formula is parsed once and never passed to `eval`. */
export function compile(expression: Expression, bindings: Bindings): Evaluator {
  const part = (inner: Expression): Evaluator => compile(inner, bindings);
  const numeric = (inner: Expression): ((values: readonly Slot[]) => number) => {
    const evaluate = part(inner);
    const mayBeBlank = inner.kind === "if" || inner.kind === "lookup" || inner.kind === "index";
    return (mayBeBlank ? (values) => ifFilled(evaluate(values)) : evaluate) as (
      values: readonly Slot[],
    ) => number;
  };

  switch (expression.kind) {
    case "literal": {
      const { value } = expression;
      return () => value;
    }
    case "stat": {
      const slot = bindings.slotOf(expression.stat);
      return (values) => (values[slot] ?? stop()) as TableValue;
    }
    case "is-blank": {
      const slot = bindings.slotOf(expression.stat);
      return (values) => Number(values[slot] === null);
    }
    case "negation": {
      const operand = numeric(expression.operand);
      return (values) => -operand(values);
    }
    case "operation": {
      if (typeOf(expression.left) === "number" && typeOf(expression.right) === "number") {
        const { apply } = OPERATORS[expression.operator];
        const [left, right] = [numeric(expression.left), numeric(expression.right)];
        return (values) => apply(left(values), right(values));
      }
      const [left, right] = [part(expression.left), part(expression.right)];
      const wantsSame = expression.operator === "=";
      return (values) => Number(isSameText(left(values), right(values)) === wantsSame);
    }
    case "join": {
      const [left, right] = [part(expression.left), part(expression.right)];
      return (values) => joined(asText(left(values)), asText(right(values)));
    }
    case "call": {
      const { apply } = FUNCTIONS[expression.name];
      const args = expression.args.map(numeric);
      // A formula never calls itself, so one array serves every character.
      const numbers = args.map(() => 0);
      return (values) => {
        for (let i = 0; i < args.length; i++) numbers[i] = args[i]?.(values) ?? 0;
        return apply(numbers);
      };
    }
    case "if": {
      const condition = numeric(expression.condition);
      const [then, otherwise] = [part(expression.then), part(expression.otherwise)];
      return (values) => (condition(values) === 0 ? otherwise(values) : then(values));
    }
    case "lookup": {
      const { column } = expression;
      const table = bindings.table(expression.table);
      const row = part(expression.row);
      const fallback = expression.fallback && part(expression.fallback);
      if (fallback) return (values) => table.match(row(values))?.[column] ?? fallback(values);
      return (values) => table.get(row(values))[column] ?? "";
    }
    case "pick": {
      const selector = part({ kind: "stat", stat: expression.selector });
      const slotFor = memoized((name) => bindings.slotOf(pickedBy(name, expression.candidates)));
      return (values) => (values[slotFor(String(selector(values)))] ?? stop()) as TableValue;
    }
    case "index": {
      const [table, row, column] = [
        bindings.table(expression.table),
        part(expression.row),
        part(expression.column),
      ];
      const type = typeOf(expression);
      return (values) => {
        const entry = table.get(row(values))[table.column(column(values))] ?? "";
        if (type === "text" || typeof entry === "number") return type === "text" ? asText(entry) : entry;
        throw new Fault(
          `its formula needs a number, and ${table.key} has ${quoted(entry)}`,
          "Name a column of numbers.",
        );
      };
    }
    case "reached": {
      const [table, number, column] = [
        bindings.table(expression.table),
        numeric(expression.number),
        part(expression.column),
      ];
      return (values) => {
        const name = table.nameOf(table.reached(number(values), table.column(column(values))));
        return table.hasNumbersForNames ? Number(name) : name;
      };
    }
    case "no-answer":
      return () => {
        throw new Fault(
          "no condition of its IFS holds",
          "End the IFS with TRUE and a value for every other case.",
        );
      };
    case "tally": {
      const [entriesOf, amountOf] = [entriesReader(expression, bindings), entryAmount(expression, bindings)];
      const most = expression.name === "HAS" ? 1 : Infinity;
      return (values) => {
        let total = 0;
        for (const entry of entriesOf(values)) total += amountOf(entry, values);
        return Math.min(total, most);
      };
    }
    case "dice":
    case "keep":
    case "label":
    case "dice-text":
      throw new Error("Dice are thrown by src/engine/dice, and never compiled.");
  }
}

/** The entries of a tally's list. Equipment is text, and is read as a list only here. */
export function entriesReader({ list }: Tally, bindings: Bindings): (values: readonly Slot[]) => Entries {
  const slot = bindings.slotOf(list);
  return (values) => {
    const value = values[slot];
    if (value === undefined) return stop();
    return typeof value === "string" ? itemsIn(value) : ((value ?? []) as Entries);
  };
}

/** What one entry adds to a tally. An entry without a number is at level 1. */
export function entryAmount(
  { name, list, entry, level, price }: Tally,
  bindings: Bindings,
): (entry: Entry, values: readonly Slot[]) => number {
  const { options: listed, isCounted, isFreeForm } = listFormatOf(list) as OptionsFormat;
  if (level) {
    const wanted = compile(level, bindings);
    return ({ number }, values) => Number((number ?? 1) === wanted(values));
  }
  if (name === "COUNT" && !entry) return () => 1;
  if (price) {
    const table = bindings.table(price.table);
    // Anything may be carried, so an item that the table lacks is no mistake.
    const rowOf = (each: Entry): Row | undefined =>
      isCounted ? itemRow(table, each.name) : isFreeForm ? table.find(each.name) : table.get(each.name);
    return (each) => (each.number ?? 1) * Number(rowOf(each)?.[price.column] ?? 0);
  }
  if (!entry) return ({ number }) => number ?? 1;

  const options = bindings.table(listed);
  const wanted = compile(entry, bindings);
  // Entries are spelt as their table has them, and any others as they were typed.
  const testFor = memoized((typed): ((name: string) => boolean) => {
    const row = options.find(typed);
    const spelling = row && options.nameOf(row);
    if (isCounted) return (each) => isSameItem(each, spelling ?? typed);
    return row ? (each) => each === spelling : (each) => fold(each) === fold(typed);
  });
  if (name === "HAS" && entry.kind === "stat" && entry.stat.key === "damage_type")
    return (each, values) => Number(namesKind(each.name, String(wanted(values))));
  const amountOf = ({ number }: Entry): number => (name === "LEVEL" ? (number ?? 1) : 1);
  if (entry.kind !== "literal")
    return (each, values) => (testFor(String(wanted(values)))(each.name) ? amountOf(each) : 0);
  const isWanted = testFor(String(entry.value));
  return (each) => (isWanted(each.name) ? amountOf(each) : 0);
}

/** Books list kinds of damage in phrases, as in "piercing and slashing from nonmagical attacks". */
function namesKind(phrase: string, kind: string): boolean {
  const [kinds = ""] = phrase.split(/\b(?:from|except|but|not)\b/i);
  return kind !== "" && [phrase, ...kinds.split(/[ &/]/)].map(fold).includes(fold(kind));
}

function joined(left: string, right: string): string {
  if (left.length + right.length <= LIMITS.cellCharacters) return left + right;
  throw new Fault(
    `its formula gives text past the limit of ${withThousands(LIMITS.cellCharacters)} characters`,
    "Join less.",
  );
}

function ifFilled(value: TableValue): TableValue {
  return value === "" ? stop() : value;
}

function asText(value: TableValue): string {
  return String(typeof value === "number" ? tidy(value) : value);
}

function isSameText(left: TableValue, right: TableValue): boolean {
  if (left === right) return true;
  const [first, second] = [String(left), String(right)];
  return first.length === second.length && first.toLowerCase() === second.toLowerCase();
}
