// A misspelt name in quotes would simply never match, and leave a wrong number in silence.

import { Refusal } from "../basics/errors.js";
import { fold, quoted, slipsBetween, suggestion } from "../basics/words.js";
import type { Stat } from "../declare/stat.js";
import type { Table } from "../declare/table.js";
import { walk, type Expression } from "../formula/expression.js";
import type { TableSource } from "../reading/cell-reader.js";

function checkOption({ format, key }: Stat, sought: Expression, tables: TableSource): void {
  if (!("options" in format) || sought.kind !== "literal" || sought.value === "") return;
  const [options, name] = [tables(format.options), String(sought.value)];
  const row = options.find(name);
  // A list's entry is found as its table finds it, but = overlooks only case.
  if (row && (format.type === "list" || options.nameOf(row).toLowerCase() === name.toLowerCase())) return;
  if (format.open && !options.names.some((known) => slipsBetween(fold(name), fold(known)) === 1)) return;
  throw new Refusal(`${key} never has ${quoted(name)}. ${suggestion(name, options.names)}`);
}

function checkRow(table: Table, name: number | string): void {
  if (table.match(name)) return;
  throw new Refusal(
    `${table.key} has no row for ${quoted(String(name))}. ${suggestion(String(name), table.names)}`,
  );
}

/** Only the GM's own choices and tables are held to this. Rules on the book's have always been free to name others. */
export function checkSpelling(formula: Expression, tables: TableSource): void {
  for (const node of walk(formula)) {
    if (node.kind === "tally" && node.entry) checkOption(node.list, node.entry, tables);
    if (node.kind === "operation") {
      const [stat, other] = node.left.kind === "stat" ? [node.left, node.right] : [node.right, node.left];
      if (stat.kind === "stat" && stat.stat.houseRule) checkOption(stat.stat, other, tables);
    }
    if (node.kind !== "lookup" || node.fallback || !node.table.declaration.houseRule) continue;
    const { table, row } = node;
    if (row.kind === "literal") checkRow(table, row.value);
    else if (table.rows.length === 0)
      throw new Refusal(
        `${table.key} has no rows yet. Add each as a rule: ${table.key}, a dot, and the row's name.`,
      );
  }
}
