import { fold } from "../../../engine/basics/words.js";
import type { Column, Stat } from "../../../engine/declare/stat.js";
import {
  type Expression,
  isBlankLiteral,
  isComparison,
  type Tally,
} from "../../../engine/formula/expression.js";
import { JOINING, OPERATORS } from "../../../engine/formula/operations.js";
import { typeOf } from "../../../engine/formula/types.js";
import { listFormatOf } from "../../../engine/reading/list.js";
import { choose, FALSE, not, TRUE } from "./conditions.js";
import { ListCell, type Sought } from "./lists.js";
import { lookUp, columnRange, reached } from "./look-up.js";
import type { Operands, Surroundings } from "./operands.js";
import { arrayOf, cellAt, literal, Unwritable } from "./text.js";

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
  readonly tallies = new Set<Tally>();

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
    const found = this.anyListed(node.kind === "call" && node.name === "OR" ? node.args : [node]);
    if (found !== undefined) return found;
    if (node.kind !== "call" || !isCondition(node)) return `${this.number(node)}<>0`;
    const args = node.args.map((arg) => this.condition(arg)).join();
    return node.name === "NOT" ? not(args) : `${node.name}(${args})`;
  }

  /** An error where the table has no such row. */
  lookup({ table, column, row }: Pick<Node<"lookup">, "table" | "column" | "row">): string {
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
      case "call":
        return this.call(node);
      case "tally":
        return this.tally(node);
      case "index": {
        const entry = this.byColumn(node, (column) => this.lookup({ ...node, column }));
        return typeOf(node) === "text" ? `(${entry}&"")` : entry;
      }
      case "reached":
        return this.byColumn(node, (column) =>
          reached(this.surroundings.catalog, node.table, column, this.number(node.number, TIGHTEST)),
        );
      case "no-answer":
        return "NA()";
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

  /** Spreadsheets disagree on whether INT and its like overlook the hair by which 0.1 × 30 misses 3. */
  private call({ name, args }: Node<"call">): string {
    const all = args.map((arg) => this.number(arg));
    const [number = "", second] = args.map((arg) => this.number(arg, TIGHTEST));
    const floor = (text: string): string => `INT(ROUND(${text},9))`;
    const unlessZero = (ifZero: string, text: string): string =>
      Number(second) ? text : `IF(${second ?? ""}=0,${ifZero},${text})`;
    switch (name) {
      case "INT":
        return floor(all.join());
      case "MOD":
        return `ROUND(${number}-${second ?? ""}*${floor(`${number}/${second ?? ""}`)},9)`;
      case "FLOOR":
      case "CEILING": {
        const sign = name === "CEILING" ? "-" : "";
        if (second === undefined) return `(${sign}${floor(sign + number)})`;
        return unlessZero("0", `(${sign}${floor(`${sign}${number}/${second}`)}*${second})`);
      }
      case "DEC2HEX": {
        const [bare, padded] = [`DEC2HEX(${number})`, `DEC2HEX(${all.join()})`];
        return `IF(${number}<0,NA(),${second === undefined ? bare : unlessZero(bare, padded)})`;
      }
      default:
        return `${name}(${all.join()}${ROUNDINGS.includes(name) && second === undefined ? ",0" : ""})`;
    }
  }

  /** One search of the list, where each node is a HAS of the same one. */
  private anyListed(nodes: readonly Expression[]): string | undefined {
    const [first] = nodes;
    if (first?.kind !== "tally" || this.surroundings.tallies) return undefined;
    const all = nodes.flatMap((node) =>
      node.kind === "tally" && node.name === "HAS" && node.list === first.list ? node : [],
    );
    if (all.length < nodes.length) return undefined;
    const [cell] = all.map((node) => this.listCell(node));
    return cell?.has(...all.flatMap(({ entry }) => (entry ? this.sought(entry) : [])));
  }

  private sought(entry: Expression): Sought {
    return entry.kind === "literal"
      ? { name: String(entry.value) }
      : { formula: this.value(entry, TIGHTEST) };
  }

  /** `undefined` where the roster has no such column. */
  private listCell(node: Tally): ListCell | undefined {
    const { layout, isForColor } = this.surroundings;
    const { list } = node;
    const [place, format] = [layout.places.get(list as Column), listFormatOf(list)];
    if (layout.ruleset.calculator.calculationOf(list) || !format) throw new Unwritable();
    if (!place) return undefined;
    if (isForColor) throw new Unwritable();
    this.tallies.add(node);
    return new ListCell(cellAt(place.index), {
      ...format,
      options: layout.ruleset.calculator.table(format.options),
    });
  }

  private tally(node: Tally): string {
    const { layout, catalog, tallies } = this.surroundings;
    const known = tallies?.get(node);
    if (known !== undefined) return known < 0 ? `(${literal(known)})` : literal(known);
    const { name, entry, level, price } = node;
    const { table } = layout.ruleset.calculator;
    const cell = this.listCell(node);
    if (!cell) return "0";
    if (entry) {
      const sought = this.sought(entry);
      return name === "HAS"
        ? `IF(${cell.has(sought)},1,0)`
        : name === "LEVEL"
          ? cell.level(sought)
          : cell.countNamed(sought);
    }
    if (name === "COUNT") return cell.count(level && this.number(level, TIGHTEST));
    if (!price) return cell.total();
    const range = (column: string): string => columnRange(catalog, price.table, column);
    return cell.pricedTotal(table(price.table), range(price.table.nameColumn), range(price.column));
  }

  /** What `write` gives for the column of a table that a formula names. */
  private byColumn({ table, column }: Node<"index" | "reached">, write: (key: string) => string): string {
    if (column.kind === "literal") return write(table.column(column.value));
    const keys = Object.keys(table.declaration.columns).slice(1);
    const names = keys.map((key) => key.replace("#", "").replaceAll("_", " "));
    this.searches.push({
      sought: column,
      find: (text) => names[keys.indexOf(table.columnCalled(text) ?? "")],
    });
    return `CHOOSE(MATCH(${this.value(column, TIGHTEST)}&"",${arrayOf(names)},0),${keys.map(write).join()})`;
  }

  private pick({ selector, candidates }: Node<"pick">): string {
    const names = candidates.map((candidate) => pickName(selector, candidate));
    const find = (text: string): string | undefined => names.find((name) => fold(name) === fold(text));
    this.searches.push({ sought: { kind: "stat", stat: selector }, find });
    const position = `MATCH(${this.operands.of(selector).text},${arrayOf(names)},0)`;
    return `CHOOSE(${position},${candidates.map((stat) => this.operands.of(stat).ifAny).join()})`;
  }
}
