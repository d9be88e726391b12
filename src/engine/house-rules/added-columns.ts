// `add.initiative`, and the derived columns that budgets and pools add.

import { Refusal } from "../basics/errors.js";
import { rule, textRule } from "../declare/rule.js";
import type { Description, Rule } from "../declare/stat.js";
import { parseFormula } from "../formula/parse.js";
import type { Scope } from "../formula/scope.js";
import { typeOf } from "../formula/types.js";
import { namesIn, NAMING_OPTIONS, splitComparison, withOptions } from "./grammar.js";
import type { RuleLine } from "./house-rules.js";

/** A derived column whose type is not yet known, since its formula may rest on others like it. */
export interface AddedColumn extends Description {
  readonly line: RuleLine;
  readonly formula: string;
  readonly signed?: boolean;
  /** A budget or a pool is a number, whatever its formula gives. */
  readonly isNumber?: boolean;
}

export function readAddedColumn(line: RuleLine): AddedColumn {
  const [formula, options] = withOptions(line.value, [...NAMING_OPTIONS, "signed", "typed"]);
  const summary = `A house rule: ${formula}`;
  return { ...namesIn(line, options), line, formula, summary, signed: options.has("signed") };
}

export interface BudgetLine {
  readonly line: RuleLine;
  readonly label: string;
  readonly spent: AddedColumn;
  readonly left: AddedColumn;
  /** Written with `=`, so that all of it has to be spent. */
  readonly isExact: boolean;
}

/** Reads `str + dex <= 30`. */
export function readBudget(line: RuleLine): BudgetLine {
  const [text, options] = withOptions(line.value.replace(/^=/, ""), ["secret"]);
  const [cost, sign, limit] = splitComparison(text);
  if ((sign !== "<=" && sign !== "=") || cost === "" || limit === "")
    throw new Refusal(
      "A budget is what is spent, then <=, then the limit. Write it as in str + dex + wil <= 30.",
    );
  const { key, label, secret, houseRule } = namesIn(line, options);
  const column = (end: string, formula: string, summary: string): AddedColumn => ({
    ...{ line, secret, houseRule, formula, summary, isNumber: true },
    key: `${key}_${end.toLowerCase()}`,
    label: `${label} ${end}`,
  });
  return {
    line,
    label,
    spent: column("Spent", cost, `A house rule: ${cost}`),
    left: column("Left", `(${limit}) - ${key}_spent`, `A house rule: what is left of ${limit}.`),
    isExact: sign === "=",
  };
}

function givesText({ formula, isNumber }: AddedColumn, scope: Scope): boolean {
  try {
    return !isNumber && typeOf(parseFormula(formula, scope)) === "text";
  } catch (error) {
    // It is reported with its row once every column's type is known.
    if (error instanceof Refusal) return false;
    throw error;
  }
}

/** Makes a rule of each column. One gives text if its formula does. `scope` has every other name that they may use. */
export function declareAddedColumns(
  columns: readonly AddedColumn[],
  scope: Scope,
  textual = new Set<AddedColumn>(),
): Map<AddedColumn, Rule> {
  const rules = new Map<AddedColumn, Rule>(
    columns.map((column) => [
      column,
      textual.has(column) ? textRule(column) : rule({ ...column, decimal: true }),
    ]),
  );
  const whole = scope.with([...rules.values()]);
  const found = columns.filter((column) => !textual.has(column) && givesText(column, whole));
  return found.length === 0 ? rules : declareAddedColumns(columns, scope, new Set([...textual, ...found]));
}
