import { Refusal } from "../basics/errors.js";
import { quoted } from "../basics/words.js";
import type { Stat } from "../declare/stat.js";
import { type Table, type TableValue, WEIGHT } from "../declare/table.js";
import { type Expression, partsOf, type TableColumn } from "./expression.js";
import { FUNCTIONS } from "./operations.js";

/** "blank" is the type of `""`, which may stand beside either of the others. */
export type ValueType = "number" | "text" | "blank";

export function typeOfStat({ format, key }: Stat): ValueType {
  if (format.type === "number") return "number";
  if (format.type === "text" || format.type === "choice") return "text";
  throw new Refusal(
    format.type === "list"
      ? `${key} is a list, which a formula cannot read whole. Use COUNT(${key}), LEVEL(${key}, "name"), HAS(${key}, "name"), TOTAL(${key}) or TOTAL(${key}, table.column).`
      : `${key} is a list, which a formula cannot read. Use a derived column that adds it up.`,
  );
}

function common(first: ValueType, second: ValueType, where: string): ValueType {
  if (first === second || second === "blank") return first;
  if (first === "blank") return second;
  throw new Refusal(`${where} mixes a number with text. Use numbers on both sides, or text on both.`);
}

function holdsNumbers({ table, column }: TableColumn): boolean {
  return typeof table.declaration.columns[column] === "number";
}

function textColumnRefusal({ table, column }: TableColumn): Refusal {
  const row = table.rows.find((each) => Number.isNaN(Number(each[column])));
  const example = row ? `: its row ${table.nameOf(row)} has ${quoted(String(row[column]))}` : "";
  return new Refusal(
    `The formula needs a number, but ${table.key}.${column} holds text${example}. Use a column of numbers.`,
  );
}

/** The columns that INDEX may be asked for. Those that only steer NPCs are left out. */
function indexedColumns({ declaration, nameColumn, hasNamedBands }: Table): TableValue[] {
  const isIndexed = (key: string): boolean =>
    ![nameColumn, WEIGHT, "favor"].includes(key) && !(hasNamedBands && key.startsWith("band_"));
  return Object.entries(declaration.columns).flatMap(([key, blank]) => (isIndexed(key) ? [blank] : []));
}

export function expectNumber(expression: Expression): "number" {
  if (typeOf(expression) === "number") return "number";
  if (expression.kind === "lookup") throw textColumnRefusal(expression);
  if (expression.kind === "if")
    [expression.then, expression.otherwise].filter((part) => typeOf(part) === "text").forEach(expectNumber);
  const culprit = expression.kind === "stat" ? expression.stat.key : "text";
  throw new Refusal(
    `The formula uses ${culprit} where it needs a number. Compare text with =, or look it up.`,
  );
}

/** Finds what a formula gives, and refuses one that would do arithmetic on text. */
export function typeOf(expression: Expression): ValueType {
  switch (expression.kind) {
    case "literal":
      return typeof expression.value === "number" ? "number" : expression.value === "" ? "blank" : "text";
    case "stat":
      return typeOfStat(expression.stat);
    case "is-blank":
      return "number";
    case "negation":
      return expectNumber(expression.operand);
    case "call":
      expression.args.forEach(expectNumber);
      return "givesText" in FUNCTIONS[expression.name] ? "text" : "number";
    case "dice":
    case "keep":
    case "label":
      partsOf(expression).forEach(expectNumber);
      return "number";
    case "dice-text":
      typeOf(expression.text);
      return "number";
    case "no-answer":
      return "blank";
    case "index":
      partsOf(expression).forEach(typeOf);
      return indexedColumns(expression.table).some((blank) => typeof blank === "number") ? "number" : "text";
    case "reached":
      expectNumber(expression.number);
      typeOf(expression.column);
      return expression.table.hasNumbersForNames ? "number" : "text";
    case "operation":
      if (expression.operator === "=" || expression.operator === "<>") {
        common(typeOf(expression.left), typeOf(expression.right), "A comparison");
      } else [expression.left, expression.right].forEach(expectNumber);
      return "number";
    case "join":
      [expression.left, expression.right].forEach(typeOf);
      return "text";
    case "if":
      expectNumber(expression.condition);
      return common(typeOf(expression.then), typeOf(expression.otherwise), "An IF");
    case "lookup": {
      typeOf(expression.row);
      const type = holdsNumbers(expression) ? "number" : "text";
      return expression.fallback ? common(type, typeOf(expression.fallback), "A LOOKUP") : type;
    }
    case "tally":
      if (expression.entry && typeOf(expression.entry) !== "text")
        throw new Refusal(
          `${expression.name} takes an entry's name. Write ${expression.name}(${expression.list.key}, "name").`,
        );
      if (expression.level) expectNumber(expression.level);
      if (expression.price && !holdsNumbers(expression.price)) throw textColumnRefusal(expression.price);
      return "number";
    case "pick":
      return expression.candidates.map(typeOfStat).reduce((first, second) => common(first, second, "A PICK"));
  }
}
