import type { Stat } from "../declare/stat.js";
import type { Table } from "../declare/table.js";
import type { Choice, DiceRules } from "./dice-syntax.js";
import { COMPARISON, type FunctionName, type Operator, OPERATORS } from "./operations.js";

/** Formula text, parsed and with its names resolved. Comparisons give 1 or 0, and `""` is a blank. */
export type Expression =
  | Literal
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
  /** `INDEX(table, row, column)`, where the column is worked out. */
  | { readonly kind: "index"; readonly table: Table; readonly row: Expression; readonly column: Expression }
  /** `REACHED(number, table, column)`: the name of the last row whose entry is at most the number. */
  | {
      readonly kind: "reached";
      readonly table: Table;
      readonly number: Expression;
      readonly column: Expression;
    }
  /** The end of an `IFS` in which no condition holds. */
  | { readonly kind: "no-answer" }
  | Tally
  | Throwing;

export interface Literal {
  readonly kind: "literal";
  readonly value: number | string;
  /** How the value came about, where it stands for a formula. It is bracketed if it binds less tightly than `surrounding`. */
  readonly working?: (surrounding: number) => string;
}

export interface DiceNode {
  readonly kind: "dice";
  readonly count: Expression;
  readonly sides: Expression;
  readonly rules: DiceRules;
  /** As typed, where that has no formula in it. */
  readonly spelling?: string;
}

/** What only a roll may have in it. */
type Throwing =
  | DiceNode
  /** `{d8, d6}kh1`. Without a choice, all the parts count. */
  | { readonly kind: "keep"; readonly parts: readonly Expression[]; readonly choice?: Choice }
  /** `1d6 fire` */
  | { readonly kind: "label"; readonly operand: Expression; readonly label: string }
  /** `ROLL(text)` */
  | { readonly kind: "dice-text"; readonly text: Expression };

/** `COUNT`, `HAS`, `LEVEL` or `TOTAL`: a sum over a list's entries. */
export interface Tally {
  readonly kind: "tally";
  readonly name: "COUNT" | "HAS" | "LEVEL" | "TOTAL";
  readonly list: Stat;
  /** The name of the entries that are looked for, if not all. */
  readonly entry?: Expression;
  /** The level of the entries that COUNT counts, if not any. */
  readonly level?: Expression;
  /** What TOTAL multiplies each entry's level by. */
  readonly price?: TableColumn;
}

export interface TableColumn {
  readonly table: Table;
  readonly column: string;
}

/** The properties of each kind of node that hold further expressions, in the order in which they are written. */
const PART_KEYS: Partial<Record<Expression["kind"], readonly string[]>> = {
  negation: ["operand"],
  operation: ["left", "right"],
  join: ["left", "right"],
  call: ["args"],
  if: ["condition", "then", "otherwise"],
  lookup: ["row", "fallback"],
  index: ["row", "column"],
  reached: ["number", "column"],
  tally: ["entry", "level"],
  dice: ["count", "sides"],
  keep: ["parts"],
  label: ["operand"],
  "dice-text": ["text"],
};

type Holder = Record<string, Expression | Expression[] | undefined>;

export function partsOf(expression: Expression): readonly Expression[] {
  return (PART_KEYS[expression.kind] ?? []).flatMap((key) => (expression as unknown as Holder)[key] ?? []);
}

/** A copy of the node in which each of its parts, taken in order, has been changed. */
export function mapParts<E extends Expression>(expression: E, change: (part: Expression) => Expression): E {
  const copy = { ...expression } as unknown as Holder;
  for (const key of PART_KEYS[expression.kind] ?? []) {
    const part = copy[key];
    if (part) copy[key] = Array.isArray(part) ? part.map((each) => change(each)) : change(part);
  }
  return copy as unknown as E;
}

/** A copy with some nodes swapped for others. What is swapped in is left as it is. */
function substituted(expression: Expression, swap: (node: Expression) => Expression | undefined): Expression {
  return swap(expression) ?? mapParts(expression, (part) => substituted(part, swap));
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

/** The formula with 0 for a blank in each column where that means none, unless it tests for the blank itself. */
export function withBlanksAsNone(expression: Expression): Expression {
  const columns: readonly Stat[] = needsOf(expression).required.filter(
    (stat) => stat.kind === "field" && stat.blankIsNone,
  );
  if (columns.length === 0) return expression;
  return substituted(expression, (node) =>
    node.kind === "stat" && columns.includes(node.stat)
      ? {
          kind: "if",
          condition: { kind: "is-blank", stat: node.stat },
          then: { kind: "literal", value: 0 },
          otherwise: node,
        }
      : undefined,
  );
}

export function isBlankLiteral(expression: Expression): boolean {
  return expression.kind === "literal" && expression.value === "";
}

export function isComparison(
  expression: Expression,
): expression is Extract<Expression, { kind: "operation" }> {
  return expression.kind === "operation" && OPERATORS[expression.operator].precedence === COMPARISON;
}
