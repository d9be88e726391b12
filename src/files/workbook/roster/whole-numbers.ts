import type { Stat } from "../../../engine/declare/stat.js";
import type { Table } from "../../../engine/declare/table.js";
import { isComparison, partsOf, type Expression } from "../../../engine/formula/expression.js";
import { isProcedure } from "../../../engine/run/calculator.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";

const ALWAYS_WHOLE = ["INT", "AND", "OR", "NOT"];
const WHOLE_WITH_ONE_ARGUMENT = ["ROUND", "ROUNDUP", "ROUNDDOWN", "FLOOR", "CEILING"];
const KEEPS_WHOLE = ["MIN", "MAX", "SUM", "ABS", "MOD", "+", "-", "*"];

/** Whether a stat can never have a fraction, which the number format for a sign would hide. */
export function isAlwaysWhole(stat: Stat, { calculator, houseRules }: Ruleset): boolean {
  const known = new Map<Stat, boolean>();
  const hasNoFraction = (value: unknown): boolean => typeof value !== "number" || Number.isInteger(value);
  const ofTable = (table: Table, column?: string): boolean =>
    calculator
      .table(table)
      .rows.every((row) => (column ? [row[column]] : Object.values(row)).every(hasNoFraction));

  function ofStat(each: Stat): boolean {
    const method = each.kind === "rule" ? calculator.calculationOf(each)?.method : undefined;
    const isDeclared = each.format.type !== "number" || each.format.whole;
    const isBooks = (): boolean =>
      ![...calculator.sourcesOf(each)].some((source) => houseRules.formulas.has(source));
    const answer =
      known.get(each) ??
      (each.kind === "setting"
        ? hasNoFraction(houseRules.settings.get(each) ?? each.default)
        : !method || isProcedure(method) || isBooks()
          ? isDeclared
          : ofFormula(method));
    known.set(each, answer);
    return answer;
  }

  function ofFormula(node: Expression): boolean {
    const ofParts = (): boolean => partsOf(node).every(ofFormula);
    switch (node.kind) {
      case "literal":
        return hasNoFraction(node.value);
      case "stat":
        return ofStat(node.stat);
      case "operation":
        return KEEPS_WHOLE.includes(node.operator) ? ofParts() : isComparison(node);
      case "call":
        if (KEEPS_WHOLE.includes(node.name)) return ofParts();
        return (
          ALWAYS_WHOLE.includes(node.name) ||
          (WHOLE_WITH_ONE_ARGUMENT.includes(node.name) && node.args.length === 1)
        );
      case "if":
        return ofFormula(node.then) && ofFormula(node.otherwise);
      case "lookup":
        return ofTable(node.table, node.column) && (!node.fallback || ofFormula(node.fallback));
      case "index":
      case "reached":
        return ofTable(node.table);
      case "tally":
        return !node.price || ofTable(node.price.table, node.price.column);
      case "pick":
        return node.candidates.every(ofStat);
      default:
        return ofParts();
    }
  }

  return ofStat(stat);
}
