import { fold } from "../../../engine/basics/words.js";
import type { Stat } from "../../../engine/declare/stat.js";
import { isBlankLiteral, isComparison, type Expression } from "../../../engine/formula/expression.js";
import { JOINING, OPERATORS } from "../../../engine/formula/operations.js";
import { typeOf } from "../../../engine/formula/types.js";
import { choose, FALSE, not, TRUE } from "./conditions.js";
import { lookUp } from "./look-up.js";
import type { Operands, Surroundings } from "./operands.js";
import { arrayOf, literal, Unwritable } from "./text.js";

export type Node<Kind> = Extract<Expression, { kind: Kind }>;

/** Text that a formula finds among names. The engine overlooks spacing, accents and aliases; MATCH does not. */
export interface NameSearch {
  readonly sought: Expression;
  /** The name that the engine takes the text for. */
  readonly find: (text: string) => string | undefined;
}

export const TIGHTEST = 9;
const ROUNDINGS = ["ROUND", "ROUNDUP", "ROUNDDOWN"];
const LOGIC = ["AND", "OR", "NOT"];

function isCondition(node: Expression): boolean {
  return (
    isComparison(node) || node.kind === "is-blank" || (node.kind === "call" && LOGIC.includes(node.name))
  );
}

export function comparesText({ left, right }: Node<"operation">): boolean {
  return typeOf(left) !== "number" || typeOf(right) !== "number";
}

/** Leaves out the ways in which an expression gives a blank. */
function neverBlank(node: Expression): Expression {
  if (node.kind === "lookup" && node.fallback) {
    const fallback = neverBlank(node.fallback);
    return { ...node, fallback: isBlankLiteral(fallback) ? undefined : fallback };
  }
  if (node.kind !== "if") return node;
  const [then, otherwise] = [neverBlank(node.then), neverBlank(node.otherwise)];
  return isBlankLiteral(then) ? otherwise : isBlankLiteral(otherwise) ? then : { ...node, then, otherwise };
}

function precedenceOf(node: Expression): number {
  if (node.kind === "operation" && !isCondition(node)) return OPERATORS[node.operator].precedence;
  if (node.kind === "join") return JOINING;
  const isNegative = node.kind === "negation" || (node.kind === "literal" && Number(node.value) < 0);
  return isNegative ? OPERATORS["+"].precedence : TIGHTEST;
}

/** A candidate's name as the selector's dropdown spells it. */
function pickName({ format }: Stat, { key, label }: Stat): string {
  const options = format.type === "choice" ? format.options.names : [];
  return options.find((name) => fold(name) === fold(key)) ?? label;
}

/** Writes an expression in spreadsheet syntax, for a row that has every value that it needs. */
export class Translator {
  readonly searches: NameSearch[] = [];

  constructor(
    private readonly surroundings: Surroundings,
    private readonly operands: Operands,
  ) {}

  /** Bracketed, unless it binds at least as tightly as `precedence`. */
  value(node: Expression, precedence = 0): string {
    if (node.kind === "if") {
      const condition = this.condition(node.condition);
      if (condition === TRUE || condition === FALSE)
        return this.value(condition === TRUE ? node.then : node.otherwise, precedence);
      return `IF(${condition},${this.value(node.then)},${this.value(node.otherwise)})`;
    }
    // A spreadsheet's TRUE is not the engine's 1: it shows as a word, and is greater than any number.
    if (isCondition(node)) return choose(this.condition(node), "1", "0");
    const text = this.bare(node);
    return precedenceOf(node) < precedence ? `(${text})` : text;
  }

  /** Where a number is wanted, a blank has been ruled out beforehand. */
  number(node: Expression, precedence = 0): string {
    return this.value(neverBlank(node), precedence);
  }

  condition(node: Expression): string {
    if (node.kind === "is-blank") return this.operands.of(node.stat).isBlank;
    if (node.kind === "operation" && isCondition(node)) return this.bare(node);
    if (node.kind !== "call" || !isCondition(node)) return `${this.number(node)}<>0`;
    const args = node.args.map((arg) => this.condition(arg)).join();
    return node.name === "NOT" ? not(args) : `${node.name}(${args})`;
  }

  /** An error where the table has no such row. */
  lookup({ table, column, row }: Node<"lookup">): string {
    const { layout, catalog } = this.surroundings;
    const ruled = layout.ruleset.calculator.table(table);
    const isNumber = typeOf(row) === "number";
    const find = (text: string): string | undefined => {
      const found = ruled.find(text);
      return found && ruled.nameOf(found);
    };
    const name = !isNumber && row.kind === "literal" ? find(String(row.value)) : undefined;
    if (!isNumber && name === undefined) this.searches.push({ sought: row, find });
    const text = name === undefined ? this.value(row) : literal(name);
    return lookUp(catalog, table, column, { text, isNumber });
  }

  private bare(node: Exclude<Expression, Node<"if">>): string {
    switch (node.kind) {
      case "literal":
        return literal(node.value);
      case "stat":
        return this.operands.of(node.stat).text;
      case "is-blank":
        return this.condition(node);
      case "negation":
        return `-${this.number(node.operand, TIGHTEST)}`;
      case "operation": {
        const { precedence } = OPERATORS[node.operator];
        const side = (part: Expression, binding: number): string =>
          comparesText(node) ? this.value(part, binding) : this.number(part, binding);
        // Spreadsheets disagree on which way a chain of powers groups.
        const left = side(node.left, node.operator === "^" ? TIGHTEST : precedence);
        return left + node.operator + side(node.right, precedence + 1);
      }
      case "join":
        return `${this.value(node.left, JOINING)}&${this.value(node.right, JOINING)}`;
      case "call": {
        const args = node.args.map((arg) => this.number(arg));
        if (ROUNDINGS.includes(node.name) && args.length === 1) args.push("0");
        // Spreadsheets disagree on whether INT and MOD overlook the hair by which 0.1 × 30 misses 3.
        if (node.name === "INT") return `INT(ROUND(${args.join()},9))`;
        if (node.name !== "MOD") return `${node.name}(${args.join()})`;
        const [number = "", divisor = ""] = node.args.map((arg) => this.number(arg, TIGHTEST));
        return `ROUND(${number}-${divisor}*INT(ROUND(${number}/${divisor},9)),9)`;
      }
      case "tally": {
        const amount = this.surroundings.tallies?.get(node);
        if (amount === undefined) throw new Unwritable();
        return amount < 0 ? `(${literal(amount)})` : literal(amount);
      }
      case "lookup":
        return node.fallback
          ? `IFERROR(${this.lookup(node)},${this.value(node.fallback)})`
          : this.lookup(node);
      case "pick":
        return this.pick(node);
      default:
        throw new Unwritable();
    }
  }

  private pick({ selector, candidates }: Node<"pick">): string {
    const names = candidates.map((candidate) => pickName(selector, candidate));
    const find = (text: string): string | undefined => names.find((name) => fold(name) === fold(text));
    this.searches.push({ sought: { kind: "stat", stat: selector }, find });
    const position = `MATCH(${this.operands.of(selector).text},${arrayOf(names)},0)`;
    return `CHOOSE(${position},${candidates.map((stat) => this.operands.of(stat).ifAny).join()})`;
  }
}
