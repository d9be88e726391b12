import type { Stat } from "../declare/stat.js";
import type { Table } from "../declare/table.js";
import { COMPARISON, OPERATORS, type FunctionName, type Operator } from "./operations.js";

/** Formula text, parsed and with its names resolved. Comparisons give 1 or 0, and `""` is a blank. */
export type Expression =
  | { readonly kind: "literal"; readonly value: number | string }
  | { readonly kind: "stat"; readonly stat: Stat }
  /** `stat = ""`, which also lets the formula run while that stat is blank. */
  | { readonly kind: "is-blank"; readonly stat: Stat }
  | { readonly kind: "negation"; readonly operand: Expression }
  | {
      readonly kind: "operation";
      readonly operator: Operator;
      readonly left: Expression;
      readonly right: Expression;
    }
  /** `left & right`, which is text. */
  | { readonly kind: "join"; readonly left: Expression; readonly right: Expression }
  | { readonly kind: "call"; readonly name: FunctionName; readonly args: readonly Expression[] }
  | {
      readonly kind: "if";
      readonly condition: Expression;
      readonly then: Expression;
      readonly otherwise: Expression;
    }
  /** `LOOKUP(table.column, row, [if not found])` */
  | {
      readonly kind: "lookup";
      readonly table: Table;
      readonly column: string;
      readonly row: Expression;
      readonly fallback?: Expression;
    }
  /** `PICK(selector, a, b, …)`: the candidate whose key the selector's text names. */
  | { readonly kind: "pick"; readonly selector: Stat; readonly candidates: readonly Stat[] }
  | Tally;

/** `COUNT(list)`, `LEVEL(list, name)` or `TOTAL(list, [table.column])`: a sum over a list's entries. */
export interface Tally {
  readonly kind: "tally";
  readonly name: "COUNT" | "LEVEL" | "TOTAL";
  readonly list: Stat;
  /** The name of the entries that LEVEL counts. */
  readonly entry?: Expression;
  /** What TOTAL multiplies each entry's level by. */
  readonly price?: TableColumn;
}

export interface TableColumn {
  readonly table: Table;
  readonly column: string;
}

function partsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "negation":
      return [expression.operand];
    case "operation":
    case "join":
      return [expression.left, expression.right];
    case "call":
      return expression.args;
    case "if":
      return [expression.condition, expression.then, expression.otherwise];
    case "lookup":
      return expression.fallback ? [expression.row, expression.fallback] : [expression.row];
    case "tally":
      return expression.entry ? [expression.entry] : [];
    default:
      return [];
  }
}

/** The expression and all that is nested in it. */
export function walk(expression: Expression, found: Expression[] = []): Expression[] {
  found.push(expression);
  for (const part of partsOf(expression)) walk(part, found);
  return found;
}

export function talliesIn(expression: Expression): Tally[] {
  return walk(expression).filter((node) => node.kind === "tally");
}

export interface Needs {
  /** While any of these is blank, so is the formula. */
  readonly required: readonly Stat[];
  /** The formula tests these for blankness itself, or they are lists, which are empty when blank. */
  readonly optional: readonly Stat[];
  /** Every stat named, which adds the candidates of a PICK. */
  readonly all: readonly Stat[];
}

export function needsOf(expression: Expression): Needs {
  const nodes = walk(expression);
  const optional = new Set(
    nodes.flatMap((node) =>
      node.kind === "is-blank" ? [node.stat] : node.kind === "tally" ? [node.list] : [],
    ),
  );
  const read = nodes.flatMap((node) =>
    node.kind === "stat" ? [node.stat] : node.kind === "pick" ? [node.selector] : [],
  );
  const candidates = nodes.flatMap((node) => (node.kind === "pick" ? node.candidates : []));
  return {
    required: [...new Set(read)].filter((stat) => !optional.has(stat)),
    optional: [...optional],
    all: [...new Set([...read, ...optional, ...candidates])],
  };
}

export function isBlankLiteral(expression: Expression): boolean {
  return expression.kind === "literal" && expression.value === "";
}

export function isComparison(
  expression: Expression,
): expression is Extract<Expression, { kind: "operation" }> {
  return expression.kind === "operation" && OPERATORS[expression.operator].precedence === COMPARISON;
}
