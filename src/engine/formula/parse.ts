// Gives the names in a formula their meaning.

import { Refusal } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { fold, nearest, quoted, suggestion, withThousands } from "../basics/words.js";
import { namesOf, type Stat } from "../declare/stat.js";
import type { Table } from "../declare/table.js";
import { listFormatOf } from "../reading/list.js";
import {
  type Expression,
  isBlankLiteral,
  type TableColumn,
  type Tally,
  withBlanksAsNone,
} from "./expression.js";
import { notARoll, refuseForeignWord } from "./mistakes.js";
import { FUNCTIONS, isKeyOf, type Operator } from "./operations.js";
import type { Scope } from "./scope.js";
import { type Advantage, type Grammar, readSyntax, type Syntax } from "./syntax.js";
import { typeOf } from "./types.js";

const TALLY_FORMS = {
  COUNT: "COUNT(list) or COUNT(list, level)",
  HAS: 'HAS(list, "name")',
  LEVEL: 'LEVEL(list, "name")',
  TOTAL: "TOTAL(list, table.column)",
};

const FUNCTION_NAMES = [
  "IF",
  "IFS",
  ...Object.keys({ ...FUNCTIONS, ...TALLY_FORMS }),
  "LOOKUP",
  "INDEX",
  "REACHED",
  "PICK",
];
const TRUTHS: Readonly<Record<string, number>> = { TRUE: 1, FALSE: 0 };

function unknown(what: string, name: string, known: readonly string[]): Refusal {
  return new Refusal(`There is no ${what} called ${quoted(name)}. ${suggestion(name, known)}`);
}

function usage(form: string): Refusal {
  return new Refusal(`The formula has the wrong arguments. Write ${form}.`);
}

function nameIn(syntax: Syntax | undefined): string | undefined {
  return syntax?.type === "name" ? syntax.name : undefined;
}

function atDot(name: string): [head: string, member?: string] {
  const dot = name.indexOf(".");
  return dot < 0 ? [name] : [name.slice(0, dot).trim(), name.slice(dot + 1).trim()];
}

class Resolver implements Grammar {
  constructor(
    private readonly scope: Scope,
    readonly hasDice: boolean,
  ) {}

  readonly isName = (name: string): boolean => {
    const [head, member] = atDot(name);
    return (
      this.find(name) !== undefined ||
      (member !== undefined && this.scope.table(head)?.columnCalled(member) !== undefined)
    );
  };

  readonly resolve = (syntax: Syntax): Expression => {
    const { resolve } = this;
    switch (syntax.type) {
      case "literal":
        return { kind: "literal", value: syntax.value };
      case "name": {
        const truth = this.find(syntax.name) ? undefined : TRUTHS[syntax.name.toUpperCase()];
        return truth === undefined
          ? { kind: "stat", stat: this.stat(syntax.name) }
          : { kind: "literal", value: truth };
      }
      case "call":
        return this.call(syntax.name.toUpperCase(), syntax.args);
      case "negation":
        return { kind: "negation", operand: resolve(syntax.operand) };
      case "binary":
        if (syntax.operator === "&")
          return { kind: "join", left: resolve(syntax.left), right: resolve(syntax.right) };
        return this.operation(syntax.operator, syntax.left, syntax.right);
      case "dice": {
        const { count, sides, rules, spelling } = syntax;
        return { kind: "dice", count: resolve(count), sides: resolve(sides), rules, spelling };
      }
      case "keep":
        return { kind: "keep", parts: syntax.parts.map(resolve), choice: syntax.choice };
      case "label":
        return { kind: "label", operand: resolve(syntax.operand), label: syntax.label };
    }
  };

  private find(name: string): Stat | undefined {
    const [head, member] = atDot(name);
    return member === undefined ? this.scope.stat(name) : this.scope.member(head, member);
  }

  private stat(name: string): Stat {
    const found = this.find(name);
    if (found) return found;
    const { scope } = this;
    if (this.hasDice && scope.stats.length === 0) throw notARoll(name);
    const [head, member] = atDot(name);
    const table =
      member === undefined
        ? scope.tables.find((each) => each.declaration.houseRule && each.columnCalled(name))
        : scope.table(head);
    if (table) throw this.entryOutsideLookup(table, member ?? name);
    if (member !== undefined && isKeyOf(MEMBER_OWNERS, fold(head))) {
      const known = scope.membersOf(head);
      if (known.length > 0) throw unknown(`column of the ${fold(head)}`, member, known);
      throw new Refusal(
        `${name} is known only in play. Use it in ${MEMBER_OWNERS[fold(head) as keyof typeof MEMBER_OWNERS]}.`,
      );
    }
    refuseForeignWord(name, this.hasDice);
    const holder = nearest(name, scope.stats.flatMap(namesOf))
      ? undefined
      : scope.stats.find(({ format }) => "options" in format && format.options.find(name));
    if (holder?.format.type === "list")
      throw new Refusal(
        `${name} is an entry of ${holder.key}, and no column. For its level, write LEVEL(${holder.key}, "${name}").`,
      );
    if (holder) throw new Refusal(`The name ${name} needs quotes. Write "${name}".`);
    throw unknown("column or setting", name, scope.stats.flatMap(namesOf));
  }

  /** A table has a value in each row, so a formula has to say whose it wants. */
  private entryOutsideLookup(table: Table, typed: string): Refusal {
    const column = this.columnOf(table, typed);
    const chooser = this.scope.stats.find(({ format }) => "options" in format && format.options === table);
    const entry = `${table.key}.${column}`;
    const cure =
      chooser?.format.type === "list"
        ? `TOTAL(${chooser.key}, ${entry})`
        : `LOOKUP(${entry}, ${chooser?.key ?? "row"})`;
    return new Refusal(`${column} is a column of the table ${table.key}, so say which row. Write ${cure}.`);
  }

  private table(name: string): Table {
    const table = this.scope.table(name);
    if (table) return table;
    throw unknown(
      "table",
      name,
      this.scope.tables.map(({ key }) => key),
    );
  }

  private columnOf(table: Table, name: string): string {
    const column = table.columnCalled(name);
    if (column !== undefined) return column;
    throw unknown(`column of ${table.key}`, name, Object.keys(table.declaration.columns));
  }

  private tableColumn(syntax: Syntax | undefined, form: string): TableColumn {
    const [head, member] = atDot(nameIn(syntax) ?? "");
    if (member === undefined) throw usage(form);
    const table = this.table(head);
    return { table, column: this.columnOf(table, member) };
  }

  private operation(operator: Operator, first: Syntax, second: Syntax): Expression {
    const isEquality = operator === "=" || operator === "<>";
    const left = this.resolve(first);
    const bare = nameIn(second);
    const format = isEquality && left.kind === "stat" ? left.stat.format : undefined;
    if (
      left.kind === "stat" &&
      format?.type === "choice" &&
      bare !== undefined &&
      !this.find(bare) &&
      format.options.find(bare)
    )
      throw new Refusal(`The name ${bare} needs quotes. Write ${left.stat.key} ${operator} "${bare}".`);
    const right = this.resolve(second);
    const tested = isBlankLiteral(right) ? left : isBlankLiteral(left) ? right : undefined;
    if (tested?.kind !== "stat" || !isEquality) return { kind: "operation", operator, left, right };
    const isBlank = { kind: "is-blank", stat: tested.stat } as const;
    return operator === "=" ? isBlank : { kind: "call", name: "NOT", args: [isBlank] };
  }

  private call(name: string, args: readonly Syntax[]): Expression {
    if (name === "IF" || name === "IFS") return this.branches(name, args.map(this.resolve));
    if (name === "LOOKUP") return this.lookup(args);
    if (name === "INDEX" || name === "REACHED") return this.search(name, args);
    if (name === "PICK") return this.pick(args);
    if (name === "FACES") return this.faces(args);
    if (name === "ROLL") return this.thrownText(args);
    if (isKeyOf(TALLY_FORMS, name)) return this.tally(name, args);
    if (!isKeyOf(FUNCTIONS, name)) throw unknown("function", name, FUNCTION_NAMES);
    const { form, fewestArguments, mostArguments } = FUNCTIONS[name];
    if (args.length < fewestArguments || args.length > mostArguments) throw usage(`${name}(${form})`);
    return { kind: "call", name, args: args.map(this.resolve) };
  }

  private branches(name: "IF" | "IFS", [condition, then, ...rest]: readonly Expression[]): Expression {
    const [otherwise, extra] = rest;
    if (name === "IF") {
      if (!condition || !then || !otherwise || extra) throw usage("IF(condition, if true, if false)");
      return { kind: "if", condition, then, otherwise };
    }
    if (!condition || !then) throw usage("IFS(condition, value, condition, value, …)");
    if (condition.kind === "literal" && condition.value === 1 && !otherwise) return then;
    return {
      kind: "if",
      condition,
      then,
      otherwise: otherwise ? this.branches(name, rest) : { kind: "no-answer" },
    };
  }

  private lookup([target, row, fallback, extra]: readonly Syntax[]): Expression {
    const form = "LOOKUP(table.column, row)";
    if (!row || extra) throw usage(form);
    const source = this.tableColumn(target, form);
    return {
      kind: "lookup",
      ...source,
      row: this.resolve(row),
      fallback: fallback && this.resolve(fallback),
    };
  }

  /** `INDEX(table, row, column)` or `REACHED(number, table, column)`. */
  private search(name: "INDEX" | "REACHED", [first, second, third, extra]: readonly Syntax[]): Expression {
    const [tableName, sought] = name === "INDEX" ? [nameIn(first), second] : [nameIn(second), first];
    const [head, member] = atDot(tableName ?? "");
    if (!tableName || !sought || extra || (member === undefined) === (third === undefined))
      throw usage(name === "INDEX" ? "INDEX(table, row, column)" : "REACHED(number, table, column)");
    const table = this.table(head);
    // A bare word is the table's own column, unless it is a column of the character's that can name one.
    const bare = member ?? nameIn(third);
    const isOwn =
      member !== undefined ||
      (bare !== undefined &&
        table.columnCalled(bare) !== undefined &&
        (this.find(bare)?.format.type ?? "number") === "number");
    const column: Expression = isOwn ? { kind: "literal", value: bare ?? "" } : this.resolve(third as Syntax);
    if (column.kind === "literal") this.columnOf(table, String(column.value));
    if (name === "REACHED") return { kind: "reached", table, number: this.resolve(sought), column };
    const row = this.resolve(sought);
    if (column.kind !== "literal") return { kind: "index", table, row, column };
    return { kind: "lookup", table, column: this.columnOf(table, String(column.value)), row };
  }

  private tally(name: Tally["name"], [first, second, extra]: readonly Syntax[]): Tally {
    const [form, listName] = [TALLY_FORMS[name], nameIn(first)];
    if (!listName || extra || (!second && (name === "LEVEL" || name === "HAS"))) throw usage(form);
    const list = this.stat(listName);
    if (!listFormatOf(list)) {
      const lists = this.scope.stats.filter(listFormatOf).map(({ key }) => key);
      throw new Refusal(`${name} reads a list, and ${list.key} is not one. ${suggestion(listName, lists)}`);
    }
    if (!second) return { kind: "tally", name, list };
    if (name === "TOTAL") return { kind: "tally", name, list, price: this.tableColumn(second, form) };
    if (name === "COUNT") {
      const wanted = this.resolve(second);
      return { kind: "tally", name, list, [typeOf(wanted) === "text" ? "entry" : "level"]: wanted };
    }
    const bare = nameIn(second);
    if (bare !== undefined && !this.find(bare))
      throw new Refusal(`The name ${bare} needs quotes. Write ${name}(${list.key}, "${bare}").`);
    return { kind: "tally", name, list, entry: this.resolve(second) };
  }

  private pick(args: readonly Syntax[]): Expression {
    const names = args.map(nameIn).filter((name) => name !== undefined);
    const [selector, ...candidates] = names.map((name) => this.stat(name));
    if (!selector || candidates.length === 0 || names.length < args.length)
      throw usage("PICK(choice, column, column, …)");
    return { kind: "pick", selector, candidates };
  }

  private faces([face, extra]: readonly Syntax[]): Expression {
    const number = face?.type === "negation" ? face.operand : face;
    if (number?.type !== "literal" || typeof number.value !== "number" || extra)
      throw usage("FACES(6), with the face in digits");
    const stat = this.scope.member("faces", String(number === face ? number.value : -number.value));
    if (stat) return { kind: "stat", stat };
    throw new Refusal("FACES counts the dice of a roll. Use it in an outcomes rule.");
  }

  private thrownText([text, extra]: readonly Syntax[]): Expression {
    if (!text || extra) throw usage("ROLL(text)");
    if (this.hasDice) return { kind: "dice-text", text: this.resolve(text) };
    throw new Refusal(
      "ROLL throws dice, and a formula always gives the same number. Put it in a dice rule, or in an action.",
    );
  }
}

/** Where each of the names with a dot has a meaning. */
const MEMBER_OWNERS = {
  target: "a dice rule or an action",
  weapon: "the roll of an attack, or action.attack",
};

function read(text: string, resolver: Resolver, longest: number): ParsedRoll {
  if (text.length > longest)
    throw new Refusal(`The formula is too long. Keep it within ${withThousands(longest)} characters.`);
  const { syntax, advantage } = readSyntax(text, resolver);
  return { expression: withBlanksAsNone(resolver.resolve(syntax)), advantage };
}

/** Turns formula text into an expression over the stats and tables in `scope`. */
export function parseFormula(
  text: string,
  scope: Scope,
  longest: number = LIMITS.formulaCharacters,
): Expression {
  return read(text, new Resolver(scope, false), longest).expression;
}

export interface ParsedRoll {
  readonly expression: Expression;
  readonly advantage: Advantage;
}

/** The same for a formula that may have dice, labels, and `adv` or `dis`. */
export function parseRoll(
  text: string,
  scope: Scope,
  longest: number = LIMITS.formulaCharacters,
): ParsedRoll {
  return read(text, new Resolver(scope, true), longest);
}
