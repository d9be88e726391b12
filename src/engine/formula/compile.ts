import { Fault } from "../basics/errors.js";
import { memoized } from "../basics/memoized.js";
import { tidy } from "../basics/numbers.js";
import { fold, joinWords, quoted } from "../basics/words.js";
import type { Stat } from "../declare/stat.js";
import type { TableValue } from "../declare/table.js";
import type { Entries, Entry, Slot } from "../declare/value.js";
import type { TableSource } from "../reading/cell-reader.js";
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
    const mayBeBlank = inner.kind === "if" || inner.kind === "lookup";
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
      return (values) => asText(left(values)) + asText(right(values));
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
    case "tally": {
      const slot = bindings.slotOf(expression.list);
      const amountOf = entryAmount(expression, bindings);
      return (values) => {
        const entries = values[slot] as Entries | null | undefined;
        let total = 0;
        if (entries !== null) for (const entry of entries ?? stop()) total += amountOf(entry, values);
        return total;
      };
    }
  }
}

/** What one entry adds to a tally. An entry without a number is at level 1. */
export function entryAmount(
  { name, list, entry, price }: Tally,
  bindings: Bindings,
): (entry: Entry, values: readonly Slot[]) => number {
  if (name === "COUNT") return () => 1;
  if (price) {
    const table = bindings.table(price.table);
    return (each) => (each.number ?? 1) * Number(table.get(each.name)[price.column]);
  }
  if (!entry || list.format.type !== "list") return ({ number }) => number ?? 1;
  const options = bindings.table(list.format.options);
  const wanted = compile(entry, bindings);
  // Entries are spelt as their table has them, and any others as they were typed.
  const testFor = memoized((typed): ((name: string) => boolean) => {
    const row = options.find(typed);
    const spelling = row && options.nameOf(row);
    return row ? (each) => each === spelling : (each) => fold(each) === fold(typed);
  });
  if (entry.kind !== "literal")
    return (each, values) => (testFor(String(wanted(values)))(each.name) ? (each.number ?? 1) : 0);
  const isWanted = testFor(String(entry.value));
  return (each) => (isWanted(each.name) ? (each.number ?? 1) : 0);
}

function ifFilled(value: TableValue): TableValue {
  return value === "" ? stop() : value;
}

function asText(value: TableValue): string {
  return String(typeof value === "number" ? tidy(value) : value);
}

function isSameText(left: TableValue, right: TableValue): boolean {
  return left === right || String(left).toLowerCase() === String(right).toLowerCase();
}
