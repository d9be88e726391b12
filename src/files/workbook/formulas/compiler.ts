import type { Stat } from "../../../engine/declare/stat.js";
import {
  type Expression,
  needsOf,
  partsOf,
  talliesIn,
  type Tally,
} from "../../../engine/formula/expression.js";
import { typeOf } from "../../../engine/formula/types.js";
import type { Layout } from "../../../roster/layout.js";
import { choose, FALSE, holds, not, provided, TRUE } from "./conditions.js";
import { type Contingent, Operands, type Surroundings } from "./operands.js";
import { BLANK, rangesAt, Unwritable, withinFormulaLimits } from "./text.js";
import { comparesText, type NameSearch, TIGHTEST, Translator } from "./translator.js";

/** The stats that cannot be blank where the condition has that outcome. */
function filledWhen(condition: Expression, outcome: boolean): Stat[] {
  if (condition.kind === "is-blank") return outcome ? [] : [condition.stat];
  if (condition.kind !== "call") return [];
  const { name, args } = condition;
  if (name === "NOT") return args.flatMap((arg) => filledWhen(arg, !outcome));
  return name === (outcome ? "AND" : "OR") ? args.flatMap((arg) => filledWhen(arg, outcome)) : [];
}

/** The conditions of whichever way is taken. */
function eitherWay(condition: string, then: readonly string[], otherwise: readonly string[]): string[] {
  if (then.includes(FALSE)) return [not(condition), ...otherwise];
  if (otherwise.includes(FALSE)) return [condition, ...then];
  return [choose(condition, holds(then), holds(otherwise))];
}

export function hasAnyInput({ places }: Layout): string {
  const inputs = [...places.values()].filter(({ column }) => column.kind === "field");
  return inputs.length === 0 ? TRUE : `COUNTA(${rangesAt(inputs.map(({ index }) => index)).join()})>0`;
}

/**
 * Compiles a rule to a cell formula. A spreadsheet takes a blank for 0 and the engine never does,
 * so the arithmetic is wrapped in the conditions under which the engine gives a value.
 */
export class Compiler {
  readonly operands: Operands;
  private readonly translator: Translator;

  constructor(private readonly surroundings: Surroundings) {
    this.operands = new Operands(surroundings, (formula) => this.inline(formula));
    this.translator = new Translator(surroundings, this.operands);
  }

  /** What the formulas compiled so far look for by name. */
  get searches(): readonly NameSearch[] {
    return this.translator.searches;
  }

  /** The sums over lists in the formulas compiled so far. Each gives an error for a list that it cannot read. */
  get tallies(): readonly Tally[] {
    return [...this.translator.tallies];
  }

  cellFormula(formula: Expression): string {
    const conditions = [this.rowInUse(formula), ...this.conditions(formula, false)];
    return withinFormulaLimits(provided(conditions, this.translator.value(formula), BLANK));
  }

  /** True where the engine gives a number other than 0. */
  test(formula: Expression): string {
    return holds([
      this.rowInUse(formula),
      ...this.conditions(formula, true),
      this.translator.condition(formula),
    ]);
  }

  /** A formula's value, to be part of another. */
  inline(formula: Expression): Contingent {
    if (typeOf(formula) !== "text") {
      return {
        text: this.translator.number(formula, TIGHTEST),
        isFilled: holds(this.conditions(formula, true)),
      };
    }
    const text = this.translator.value(formula);
    return { text, isFilled: holds([...this.conditions(formula, false), `${text}<>""`]) };
  }

  /** Defaults alone would fill a spare row. */
  private rowInUse(formula: Expression): string {
    if (needsOf(formula).required.some((stat) => this.operands.isBlankInEmptyRow(stat))) return TRUE;
    return hasAnyInput(this.surroundings.layout);
  }

  private conditions(formula: Expression, wantsNumber: boolean): string[] {
    const { required, optional } = needsOf(formula);
    return [
      ...required.map((stat) => this.operands.of(stat).isFilled),
      ...optional.map((stat) => this.operands.of(stat).isReadable),
      ...this.alongTheWay(formula, required, wantsNumber),
    ];
  }

  /** The conditions for meeting no blank part-way. Where a number is wanted, `""` is one too. */
  private alongTheWay(node: Expression, filled: readonly Stat[], wantsNumber: boolean): string[] {
    const within = (parts: readonly Expression[], areNumbers: boolean): string[] =>
      parts.flatMap((part) => this.alongTheWay(part, filled, areNumbers));
    const branch = (part: Expression, alsoFilled: readonly Stat[] = []): string[] =>
      this.alongTheWay(part, [...filled, ...alsoFilled], wantsNumber);

    switch (node.kind) {
      case "literal":
        return wantsNumber && node.value === "" ? [FALSE] : [];
      case "is-blank":
      case "no-answer":
        return [];
      case "tally":
      case "index":
      case "reached":
        return partsOf(node).flatMap((part) => within([part], typeOf(part) === "number"));
      case "stat":
        return filled.includes(node.stat) ? [] : [this.operands.of(node.stat).isFilled];
      case "negation":
        return within([node.operand], true);
      case "call":
        return within(node.args, true);
      case "operation":
        return within([node.left, node.right], !comparesText(node));
      case "join":
        return within([node.left, node.right], false);
      case "if": {
        const { condition, then, otherwise } = node;
        const ifTrue = branch(then, filledWhen(condition, true));
        const ifFalse = branch(otherwise, filledWhen(condition, false));
        return [
          ...within([condition], true),
          ...eitherWay(this.translator.condition(condition), ifTrue, ifFalse),
        ];
      }
      case "lookup": {
        const found = this.translator.lookup(node);
        const isFound = typeOf(node) === "number" ? `ISNUMBER(${found})` : `NOT(ISERROR(${found}))`;
        // A list that cannot be read must not pass for a row that is missing.
        const areRead = (node.fallback ? talliesIn(node.row) : []).map(
          (tally) => `(${this.translator.value(tally)}*0=0)`,
        );
        return [
          ...within([node.row], false),
          ...areRead,
          ...eitherWay(isFound, [], node.fallback ? branch(node.fallback) : []),
        ];
      }
      case "pick": {
        const picked = this.translator.value(node);
        const isPicked = typeOf(node) === "number" ? `ISNUMBER(${picked})` : `${picked}<>""`;
        return [...within([{ kind: "stat", stat: node.selector }], false), isPicked];
      }
      default:
        throw new Unwritable();
    }
  }
}
