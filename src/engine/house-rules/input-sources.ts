// The options of a `column.` rule that name other columns or tables: `gets classes.kit`, `roll (level)d8` and `money gold`.

import { Refusal } from "../basics/errors.js";
import { fold, quoted, suggestion } from "../basics/words.js";
import type { Field } from "../declare/stat.js";
import type { Table } from "../declare/table.js";
import { parseAmount, readDice } from "../dice/code.js";
import { needsOf } from "../formula/expression.js";
import type { Scope } from "../formula/scope.js";
import { cellReader, type TableSource } from "../reading/cell-reader.js";
import { listed } from "../reading/list.js";
import { Unreadable } from "../reading/unreadable.js";
import type { InputLine } from "./added-inputs.js";
import { splitAt } from "./grammar.js";
import type { AddedInput, Gets, Gift } from "./house-rules.js";

export function isNothing(name: string): boolean {
  return ["", "none", "nothing"].includes(fold(name));
}

/** Reads `Rope, Sword|Axe, trinkets`. A word names a table only where the column has no such option. */
export function giftsIn(text: string, { format }: Field, scope: Scope): Gets {
  const giftOf = (name: string): Gift => {
    const [, key = name, level = ""] = /^(.*?)( [x+]?\d+)$/.exec(name) ?? [];
    const table = "options" in format && format.options.find(key) ? undefined : scope.table(key);
    return table ? { table, level } : name;
  };
  return listed(text).map((item) => splitAt(item, /\|/g).map(giftOf));
}

/** The choice among the table's rows or, for a second table about the same things, among rows of the same names. */
function chooserOf(table: Table, { stats }: Scope): Field | undefined {
  const choiceWhose = (test: (options: Table) => boolean): Field | undefined =>
    stats.find(
      (stat): stat is Field =>
        stat.kind === "field" && stat.format.type === "choice" && test(stat.format.options),
    );
  const hasSameNames = (options: Table): boolean =>
    table.rows.length > 0 && table.names.every((name) => options.find(name));
  return choiceWhose((options) => options === table) ?? choiceWhose(hasSameNames);
}

function withEntries(gift: Gift, scope: Scope): Gift {
  const [, key = "", typed = ""] = (typeof gift === "string" && /^([^.]+)\.(\S.*)$/.exec(gift)) || [];
  const table = scope.table(key);
  if (!table) return gift;
  const column = table.columnCalled(typed);
  if (column === undefined)
    throw new Refusal(
      `${quoted(typed)} is no column of ${table.key}. ${suggestion(typed, Object.keys(table.declaration.columns))}`,
    );
  const chooser = chooserOf(table, scope);
  if (chooser) return { table, column, chooser };
  throw new Refusal(
    `No column says which row of ${table.key} an NPC has. Add one with the value choice ${table.key}.`,
  );
}

/** Every name that the gift may come to. */
function namesOfGift(gift: Gift, field: Field, scope: Scope, tables: TableSource): readonly string[] {
  if (typeof gift === "string") return [gift];
  if ("level" in gift) return tables(gift.table).names;
  const entries = new Set(tables(gift.table).rows.map((row) => String(row[gift.column])));
  const gifts = new Set([...entries].flatMap((text) => giftsIn(text, field, scope).flat()));
  return [...gifts].flatMap((each) => namesOfGift(each, field, scope, tables));
}

function readGets(text: string, field: Field, scope: Scope, tables: TableSource): Gets {
  const gets = giftsIn(text, field, scope).map((gifts) => gifts.map((gift) => withEntries(gift, scope)));
  if (gets.length > 1 && field.format.type !== "list" && field.format.type !== "text")
    throw new Refusal(`${field.label} holds one value. Put | between those that an NPC may get.`);
  const read = cellReader(field, tables);
  for (const name of gets.flat().flatMap((gift) => namesOfGift(gift, field, scope, tables))) {
    const reading = isNothing(name) ? null : read(name);
    if (reading instanceof Unreadable) throw new Refusal(reading.describe("What an NPC gets"));
  }
  return gets;
}

function checkMoney(typed: string, { format }: Field, scope: Scope): void {
  const numbers = scope.stats.filter((stat) => stat.kind === "field" && stat.format.type === "number");
  if (!numbers.some((stat) => stat === scope.stat(typed)))
    throw new Refusal(
      `Its money, ${quoted(typed)}, is no column of numbers to fill in. Add column.${typed} with the value number; 0..`,
    );
  if (!("options" in format)) return;
  const { key, declaration } = format.options;
  if (!("price" in declaration.columns))
    throw new Refusal(
      "Its money buys things at their price. Give its table a column of numbers called price.",
    );
  if (typeof declaration.columns.price !== "number")
    throw new Refusal(
      `Its money needs a plain number for each price in the table ${key}. Write 25, and not $25 or 25 gp.`,
    );
}

function readRollFormula(text: string, field: Field, scope: Scope): AddedInput["rollFormula"] {
  const parsed = parseAmount(text, scope);
  const { all } = needsOf(parsed.expression);
  if (all.includes(field))
    throw new Refusal(`Its roll reads ${field.key} itself. Write it from other columns.`);
  // Plain dice come here only if they cannot be thrown, and this says why.
  if (all.length === 0 && !/lookup|index/i.test(text)) readDice(text);
  return { text, parsed };
}

/** The input with those options read. `scope` has every column. */
export function withNamedColumns(input: InputLine, scope: Scope, tables: TableSource): InputLine {
  const { field, options } = input;
  const [money, gets, roll] = ["money", "gets", "roll"].map((option) => options.get(option));
  if (money !== undefined) checkMoney(money, field, scope);
  return {
    ...input,
    gets: gets === undefined ? undefined : readGets(gets, field, scope, tables),
    rollFormula: roll === undefined || input.roll ? undefined : readRollFormula(roll, field, scope),
  };
}
