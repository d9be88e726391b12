import { needsOf, type Expression } from "../../../src/engine/formula/expression.js";
import { typeOf } from "../../../src/engine/formula/types.js";
import type { Stat } from "../../../src/engine/stat.js";
import { Operands, type Surroundings } from "./operands.js";
import { allOf, BLANK, choose, FALSE, provided, rangesAt, TRUE, withinLimits } from "./text.js";
import { Translator, type NameSearch } from "./translator.js";

/** The stats that cannot be blank where the condition has that outcome. */
function filledWhen(condition: Expression, outcome: boolean): Stat[] {
  if (condition.kind === "is-blank") return outcome ? [] : [condition.stat];
  if (condition.kind !== "call") return [];
  const { name, args } = condition;
  if (name === "NOT") return args.flatMap((arg) => filledWhen(arg, !outcome));
  return name === (outcome ? "AND" : "OR") ? args.flatMap((arg) => filledWhen(arg, outcome)) : [];
}

const NUMBER_TEST = /^ISNUMBER\(([A-Z]+\0)\)$/;

/** `allOf`, with one COUNT in place of several ISNUMBERs. */
function compactly(conditions: readonly string[]): string {
  const distinct = [...new Set(conditions)];
  const cells = distinct.flatMap((condition) => NUMBER_TEST.exec(condition)?.[1] ?? []);
  if (cells.length < 2) return allOf(distinct);
  const others = distinct.filter((condition) => !NUMBER_TEST.test(condition));
  return allOf([`COUNT(${cells.join()})=${cells.length}`, ...others]);
}

/**
 * Compiles a rule to a cell formula. A spreadsheet takes a blank for 0 and the engine never does,
 * so the arithmetic is wrapped in the conditions under which the engine gives a value.
 */
export class Compiler {
  readonly operands: Operands;
  private readonly translator: Translator;

  constructor(private readonly surroundings: Surroundings) {
    this.operands = new Operands(surroundings, (formula) =>
      // A bare column is blank when it is blank, and needs no wrapping.
      formula.kind === "stat"
        ? this.operands.of(formula.stat).text
        : provided(this.conditions(formula), this.translator.term(formula), BLANK),
    );
    this.translator = new Translator(surroundings, this.operands);
  }

  /** What the formulas compiled so far look for by name. */
  get searches(): readonly NameSearch[] {
    return this.translator.searches;
  }

  cellFormula(formula: Expression): string {
    const conditions = this.conditions(formula, this.rowInUse(formula));
    return withinLimits(provided(conditions, this.translator.value(formula), BLANK));
  }

  /** True where the engine gives a number other than 0. */
  test(formula: Expression): string {
    const conditions = this.conditions(formula, this.rowInUse(formula));
    return provided(conditions, this.translator.condition(formula), FALSE);
  }

  /** Defaults alone would fill a spare row. */
  private rowInUse(formula: Expression): string {
    if (needsOf(formula).required.some((stat) => this.operands.isBlankInEmptyRow(stat))) return TRUE;
    const inputs = [...this.surroundings.layout.places.values()].filter(
      ({ column }) => column.kind === "field",
    );
    return inputs.length === 0 ? TRUE : `COUNTA(${rangesAt(inputs.map(({ index }) => index)).join()})>0`;
  }

  private conditions(formula: Expression, rowInUse = TRUE): string[] {
    const { required, optional } = needsOf(formula);
    const atStart = compactly([
      rowInUse,
      ...required.map((stat) => this.operands.of(stat).isFilled),
      ...optional.map((stat) => this.operands.of(stat).isReadable),
    ]);
    return [atStart, ...this.alongTheWay(formula, required, false)];
  }

  /** The conditions for meeting no blank part-way. Where a number is wanted, `""` is one too. */
  private alongTheWay(node: Expression, filled: readonly Stat[], wantsNumber: boolean): string[] {
    const within = (parts: readonly Expression[], areNumbers: boolean): string[] =>
      parts.flatMap((part) => this.alongTheWay(part, filled, areNumbers));
    const branch = (part: Expression, alsoFilled: readonly Stat[] = []): string =>
      provided(this.alongTheWay(part, [...filled, ...alsoFilled], wantsNumber), TRUE, FALSE);

    switch (node.kind) {
      case "literal":
        return wantsNumber && node.value === "" ? [FALSE] : [];
      case "is-blank":
        return [];
      case "stat":
        return filled.includes(node.stat) ? [] : [this.operands.of(node.stat).isFilled];
      case "negation":
        return within([node.operand], true);
      case "call":
        return within(node.args, true);
      case "operation": {
        const sides = [node.left, node.right];
        return within(
          sides,
          sides.every((side) => typeOf(side) === "number"),
        );
      }
      case "if": {
        const { condition, then, otherwise } = node;
        const ways = [
          branch(then, filledWhen(condition, true)),
          branch(otherwise, filledWhen(condition, false)),
        ] as const;
        return [...within([condition], true), choose(this.translator.condition(condition), ...ways)];
      }
      case "lookup": {
        const ifMissing = node.fallback ? branch(node.fallback) : TRUE;
        return [
          ...within([node.row], false),
          choose(`ISERROR(${this.translator.lookup(node)})`, ifMissing, TRUE),
        ];
      }
      case "pick": {
        const picked = this.translator.value(node);
        const isPicked = typeOf(node) === "number" ? `ISNUMBER(${picked})` : `${picked}<>""`;
        return [...within([{ kind: "stat", stat: node.selector }], false), isPicked];
      }
    }
  }
}
