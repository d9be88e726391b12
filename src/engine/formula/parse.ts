import type jsep from "jsep";
import { Refusal } from "../basics/errors.js";
import { LIMITS } from "../basics/limits.js";
import { fold, quoted, suggestion } from "../basics/words.js";
import { namesOf, type Stat } from "../declare/stat.js";
import { isBlankLiteral, type Expression, type TableColumn, type Tally } from "./expression.js";
import { FUNCTIONS, isKeyOf, OPERATORS } from "./operations.js";
import type { Scope } from "./scope.js";
import { readSyntax, refuseForeignWord, type Syntax } from "./syntax.js";

const FUNCTION_NAMES = ["IF", ...Object.keys(FUNCTIONS), "LOOKUP", "PICK", "COUNT", "LEVEL", "TOTAL"];
const TALLY_FORMS = {
  COUNT: "COUNT(list)",
  LEVEL: 'LEVEL(list, "name")',
  TOTAL: "TOTAL(list, table.column)",
};

function unknown(what: string, name: string, known: readonly string[]): Refusal {
  return new Refusal(`There is no ${what} called ${quoted(name)}. ${suggestion(name, known)}`);
}

function usage(form: string): Refusal {
  return new Refusal(`The formula has the wrong arguments. Write ${form}.`);
}

function identifier(node: jsep.Expression | undefined): string | undefined {
  const syntax = node as Syntax | undefined;
  return syntax?.type === "Identifier" ? syntax.name : undefined;
}

/** Turns formula text into an expression over the stats and tables in `scope`. */
export function parseFormula(
  text: string,
  scope: Scope,
  longest: number = LIMITS.formulaCharacters,
): Expression {
  function stat(name: string): Stat {
    const found = scope.stat(name);
    if (found) return found;
    refuseForeignWord(name);
    throw unknown("column or setting", name, scope.stats.flatMap(namesOf));
  }

  function tableColumn(target: jsep.Expression | undefined, form: string): TableColumn {
    const member = target as Syntax | undefined;
    const isMember = member?.type === "MemberExpression" && !member.computed;
    const [tableName, columnName] = isMember ? [identifier(member.object), identifier(member.property)] : [];
    if (!tableName || !columnName) throw usage(form);
    const table = scope.table(tableName);
    if (!table)
      throw unknown(
        "table",
        tableName,
        scope.tables.map(({ key }) => key),
      );
    const columns = Object.keys(table.declaration.columns);
    const column = columns.find((key) => fold(key) === fold(columnName));
    if (column === undefined) throw unknown(`column of ${table.key}`, columnName, columns);
    return { table, column };
  }

  function lookup([target, row, fallback, ...extra]: readonly jsep.Expression[]): Expression {
    const form = "LOOKUP(table.column, row)";
    if (!row || extra.length > 0) throw usage(form);
    const source = tableColumn(target, form);
    return { kind: "lookup", ...source, row: convert(row), fallback: fallback && convert(fallback) };
  }

  function tally(name: Tally["name"], [first, second, ...extra]: readonly jsep.Expression[]): Tally {
    const [form, listName] = [TALLY_FORMS[name], identifier(first)];
    if (!listName || extra.length > 0 || name === (second ? "COUNT" : "LEVEL")) throw usage(form);
    const list = stat(listName);
    if (list.format.type !== "list") {
      const lists = scope.stats.filter(({ format }) => format.type === "list").map(({ key }) => key);
      throw new Refusal(`${name} reads a list, and ${list.key} is not one. ${suggestion(listName, lists)}`);
    }
    if (!second) return { kind: "tally", name, list };
    if (name === "TOTAL") return { kind: "tally", name, list, price: tableColumn(second, form) };
    const bare = identifier(second);
    if (bare !== undefined && !scope.stat(bare))
      throw new Refusal(`The name ${bare} needs quotes. Write LEVEL(${list.key}, "${bare}").`);
    return { kind: "tally", name, list, entry: convert(second) };
  }

  function pick(args: readonly jsep.Expression[]): Expression {
    const names = args.map(identifier).filter((name) => name !== undefined);
    const [selector, ...candidates] = names.map(stat);
    if (!selector || candidates.length === 0 || names.length < args.length)
      throw usage("PICK(choice, column, column, …)");
    return { kind: "pick", selector, candidates };
  }

  function call({ callee, arguments: nodes }: jsep.CallExpression): Expression {
    const name = identifier(callee)?.toUpperCase() ?? "";
    if (name === "LOOKUP") return lookup(nodes);
    if (name === "PICK") return pick(nodes);
    if (isKeyOf(TALLY_FORMS, name)) return tally(name, nodes);
    if (name === "IF") {
      const [condition, then, otherwise, ...extra] = nodes.map(convert);
      if (!condition || !then || !otherwise || extra.length > 0)
        throw usage("IF(condition, if true, if false)");
      return { kind: "if", condition, then, otherwise };
    }
    if (!isKeyOf(FUNCTIONS, name)) throw unknown("function", name, FUNCTION_NAMES);
    const { form, fewestArguments, mostArguments } = FUNCTIONS[name];
    if (nodes.length < fewestArguments || nodes.length > mostArguments) throw usage(`${name}(${form})`);
    return { kind: "call", name, args: nodes.map(convert) };
  }

  function operation(operator: keyof typeof OPERATORS, left: Expression, right: Expression): Expression {
    const tested = isBlankLiteral(right) ? left : isBlankLiteral(left) ? right : undefined;
    if (tested?.kind !== "stat" || (operator !== "=" && operator !== "<>")) {
      return { kind: "operation", operator, left, right };
    }
    const isBlank = { kind: "is-blank", stat: tested.stat } as const;
    return operator === "=" ? isBlank : { kind: "call", name: "NOT", args: [isBlank] };
  }

  function convert(node: jsep.Expression): Expression {
    const syntax = node as Syntax;
    switch (syntax.type) {
      case "Literal":
        if (typeof syntax.value !== "string" && !Number.isFinite(syntax.value)) break;
        return { kind: "literal", value: syntax.value as number | string };
      case "Identifier":
        return { kind: "stat", stat: stat(syntax.name) };
      case "CallExpression":
        return call(syntax);
      case "UnaryExpression":
        if (syntax.operator === "+") return convert(syntax.argument);
        if (syntax.operator === "-") return { kind: "negation", operand: convert(syntax.argument) };
        break;
      case "BinaryExpression":
        if (syntax.operator === "&")
          return { kind: "join", left: convert(syntax.left), right: convert(syntax.right) };
        if (!isKeyOf(OPERATORS, syntax.operator)) break;
        return operation(syntax.operator, convert(syntax.left), convert(syntax.right));
      case "ThisExpression":
        return { kind: "stat", stat: stat("this") };
      default:
    }
    throw new Refusal(
      `${quoted(text)} is not one formula. Join its parts with + - * or /, write names with _ for spaces, and decimals with a point.`,
    );
  }

  return convert(readSyntax(text, longest));
}
