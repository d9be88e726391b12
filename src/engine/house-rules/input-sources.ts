// The options of a `column.` rule that name other columns or tables: `gets classes.kit` and `money gold`.

import { Refusal } from "../basics/errors.js";
import { fold, quoted, suggestion } from "../basics/words.js";
import type { Field } from "../declare/stat.js";
import type { Scope } from "../formula/scope.js";
import { cellReader, type TableSource } from "../reading/cell-reader.js";
import { listed } from "../reading/list.js";
import { Unreadable } from "../reading/unreadable.js";
import type { InputLine } from "./added-inputs.js";
import { splitAt } from "./grammar.js";
import type { Gets, Gift } from "./house-rules.js";

export function isNothing(name: string): boolean {
  return ["", "none", "nothing"].includes(fold(name));
}

/** Reads `Rope, Sword|Axe, trinkets`. A word names a table only where the column has no such option. */
export function giftsIn(
  text: string,
  { format }: Field,
  scope: Scope,
): (string | Extract<Gift, { kind: "table" }>)[][] {
  const isOption = (name: string): boolean => "options" in format && format.options.find(name) !== undefined;
  return listed(text).map((item) =>
    splitAt(item, /\|/g).map((name) => (isOption(name) ? name : (scope.table(name) ?? name))),
  );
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
  const chooser = scope.stats.find(
    (stat): stat is Field =>
      stat.kind === "field" && stat.format.type === "choice" && stat.format.options === table,
  );
  if (chooser) return { table, column, chooser };
  throw new Refusal(
    `No column says which row of ${table.key} an NPC has. Add one with the value choice ${table.key}.`,
  );
}

/** Every name that the gift may come to. */
function namesOfGift(gift: Gift, field: Field, scope: Scope, tables: TableSource): readonly string[] {
  if (typeof gift === "string") return [gift];
  if ("kind" in gift) return tables(gift).names;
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
  if ("options" in format && typeof format.options.declaration.columns.price !== "number")
    throw new Refusal(
      "Its money buys things at their price. Give its table a column of numbers called price.",
    );
}

/** The input with those options read. `scope` has every column. */
export function withNamedColumns(input: InputLine, scope: Scope, tables: TableSource): InputLine {
  const { field, options } = input;
  const [money, gets] = [options.get("money"), options.get("gets")];
  if (money !== undefined) checkMoney(money, field, scope);
  return gets === undefined ? input : { ...input, gets: readGets(gets, field, scope, tables) };
}
