import { tidy } from "../basics/numbers.js";
import { spokenLabel, type Stat } from "../declare/stat.js";
import { type Slot, toCell } from "../declare/value.js";
import { type Bindings, compile, entriesReader, entryAmount, pickedBy } from "./compile.js";
import type { Expression, Tally } from "./expression.js";
import { FUNCTIONS, JOINING, OPERATORS } from "./operations.js";
import { typeOf } from "./types.js";

const OPPOSITES: Readonly<Record<string, string>> = {
  "=": "≠",
  "≠": "=",
  "<": "≥",
  "≥": "<",
  ">": "≤",
  "≤": ">",
};
const TIGHTEST = 9;
const DIVISION = OPERATORS["/"].precedence;

type Writer = (expression: Expression) => string;

/** `formula` is the whole of what is written, where its value has been given already. */
function writersFor(
  formula: Expression | undefined,
  values: readonly Slot[],
  bindings: Bindings,
): { write: (expression: Expression, surrounding?: number) => string; fact: Writer } {
  const evaluate = (expression: Expression): number | string => compile(expression, bindings)(values);

  function shown(expression: Expression): string {
    const value = evaluate(expression);
    return String(typeof value === "number" ? tidy(Number(value.toFixed(3))) : value);
  }

  function stat(named: Stat): string {
    return `${spokenLabel(named)} ${toCell(values[bindings.slotOf(named)]) ?? "blank"}`;
  }

  /** The condition as it turned out, so that a false `a > b` reads `a ≤ b`. */
  function fact(condition: Expression): string {
    const holds = evaluate(condition) !== 0;
    if (condition.kind === "if") {
      const taken = evaluate(condition.condition) === 0 ? condition.otherwise : condition.then;
      return [condition.condition, ...(taken.kind === "literal" ? [] : [taken])].map(fact).join(" and ");
    }
    if (condition.kind === "tally" && condition.name === "HAS") return tally(condition);
    if (condition.kind === "is-blank")
      return `${spokenLabel(condition.stat)} is ${holds ? "blank" : "given"}`;
    if (condition.kind === "call" && ["AND", "OR", "NOT"].includes(condition.name)) {
      const deciding = condition.args.filter(
        (arg) => condition.name === "NOT" || (evaluate(arg) !== 0) === holds,
      );
      return deciding.map(fact).join(" and ");
    }
    if (
      condition.kind === "operation" &&
      condition.right.kind === "literal" &&
      typeOf(condition.right) === "text"
    ) {
      const isSame = holds === (condition.operator === "=");
      return isSame ? write(condition.left) : `${write(condition.left)} is not ${condition.right.value}`;
    }
    const symbol = condition.kind === "operation" ? OPERATORS[condition.operator].symbol : "";
    const opposite = OPPOSITES[symbol];
    if (condition.kind !== "operation" || !opposite) return `${write(condition)} is ${holds ? "not 0" : "0"}`;
    return `${write(condition.left)} ${holds ? symbol : opposite} ${write(condition.right)}`;
  }

  /** Follows a chain of IFs to the branch taken. */
  function branch(expression: Expression, facts: readonly string[] = []): string {
    if (expression.kind !== "if") return `${write(expression)}, as ${facts.join(" and ")}`;
    const taken = evaluate(expression.condition) === 0 ? expression.otherwise : expression.then;
    return branch(taken, [...facts, fact(expression.condition)]);
  }

  function tally(expression: Tally): string {
    const { name, list, entry } = expression;
    if (entry && name === "HAS")
      return `${spokenLabel(list)} ${evaluate(expression) === 0 ? "lacks" : "has"} ${shown(entry) || "no type"}`;
    if (entry) return `${shown(entry)} ${shown(expression)}`;
    const amountOf = entryAmount(expression, bindings);
    const all = entriesReader(expression, bindings)(values);
    const entries = expression.level ? all.filter((each) => amountOf(each, values) !== 0) : all;
    const parts = entries.map((each) =>
      name === "COUNT" ? each.name : `${each.text} (${tidy(amountOf(each, values))})`,
    );
    const working = parts.join(name === "COUNT" ? ", " : " + ") || "none";
    return `${name === "COUNT" ? "number" : "total"} of ${spokenLabel(list)} ${shown(expression)} [${working}]`;
  }

  function write(expression: Expression, surrounding = 0): string {
    const bracketed = (text: string, precedence: number): string =>
      precedence < surrounding ? `(${text})` : text;
    switch (expression.kind) {
      case "literal":
        return (
          expression.working?.(surrounding) ?? (expression.value === "" ? "blank" : String(expression.value))
        );
      case "stat":
        return stat(expression.stat);
      case "pick":
        return stat(
          pickedBy(String(toCell(values[bindings.slotOf(expression.selector)])), expression.candidates),
        );
      case "tally":
        return expression.name === "HAS" ? `${shown(expression)} [${tally(expression)}]` : tally(expression);
      case "index":
        return `${shown(expression)} [${expression.table.key}: ${write(expression.row)}, ${write(expression.column)}]`;
      case "reached":
        return `${shown(expression)} [${expression.table.key}: reached with ${write(expression.number)}]`;
      case "no-answer":
      case "dice":
      case "keep":
      case "label":
      case "dice-text":
        // These have no value, so a formula that came to one has no working either.
        return shown(expression);
      case "is-blank":
        return `(${fact(expression)})`;
      case "negation":
        return `−${write(expression.operand, TIGHTEST)}`;
      case "if": {
        const { condition, otherwise } = expression;
        // A column that counts as 0 while it is blank needs no explaining once it is filled.
        const isPlain =
          condition.kind === "is-blank" &&
          otherwise.kind === "stat" &&
          otherwise.stat.kind === "field" &&
          otherwise.stat.blankIsNone === true &&
          evaluate(condition) === 0;
        return isPlain ? write(otherwise, surrounding) : bracketed(branch(expression), 0);
      }
      case "operation": {
        const { symbol, precedence } = OPERATORS[expression.operator];
        return bracketed(
          `${write(expression.left, precedence)} ${symbol} ${write(expression.right, precedence + 1)}`,
          precedence,
        );
      }
      case "join":
        return bracketed(`${write(expression.left, JOINING)} & ${write(expression.right, JOINING)}`, JOINING);
      case "call": {
        const { spoken } = FUNCTIONS[expression.name];
        const [first, second] = expression.args;
        if (first && second && expression.name === "MOD")
          return `${spoken} (${write(first, DIVISION)} ÷ ${write(second, DIVISION + 1)})`;
        if (!first || !spoken.startsWith("rounded")) {
          return `${spoken} (${expression.args.map((arg) => write(arg, arg.kind === "if" ? 1 : 0)).join(", ")})`;
        }
        if (evaluate(first) === evaluate(expression)) return write(first, surrounding);
        const exact = first.kind === "stat" ? "" : ` = ${shown(first)}`;
        return bracketed(`${write(first, 1)}${exact}, ${spoken} to ${shown(expression)}`, 0);
      }
      case "lookup": {
        const table = bindings.table(expression.table);
        const value = evaluate(expression.row);
        const row = table.match(value);
        if (!row)
          return `${shown(expression) || "blank"} [${table.key} has no row for ${write(expression.row)}]`;
        const because = typeof value === "number" ? `, for ${write(expression.row)}` : "";
        // Where the look-up is the whole formula, its value has just been given.
        const found = expression === formula ? "" : ` ${shown(expression)}`;
        return `${expression.column.replace(/_/g, " ")}${found} [${table.key}: ${table.nameOf(row)}${because}]`;
      }
    }
  }

  return { write, fact };
}

/** Writes a formula out with one character's values in it: `(10 + RSIL 3) × heroic factor 5`. */
export function formulaWorking(
  formula: Expression,
  values: readonly Slot[],
  bindings: Bindings,
  surrounding = 0,
): string {
  return writersFor(surrounding > 0 ? undefined : formula, values, bindings).write(formula, surrounding);
}

/** Why a condition turned out as it did: `class Fighter and STR 9 < 13`. */
export function conditionWorking(condition: Expression, values: readonly Slot[], bindings: Bindings): string {
  return writersFor(condition, values, bindings).fact(condition);
}
