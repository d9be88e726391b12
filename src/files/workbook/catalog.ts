import { tablesIn } from "../../engine/declare/inputs.js";
import type { Table } from "../../engine/declare/table.js";
import { talliesIn, walk } from "../../engine/formula/expression.js";
import { isProcedure, type Calculation } from "../../engine/run/calculator.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { settingValue, type Adjustable } from "../../engine/run/setting-value.js";

export const AS_WRITTEN = "as written";

/** The tables that a calculation reads in a way that no cell formula can follow. */
export function tablesWalkedBy({ method }: Calculation): Table[] {
  return isProcedure(method)
    ? tablesIn(method.inputs)
    : talliesIn(method).flatMap(({ price }) => price?.table ?? []);
}

export function tablesReadBy(calculation: Calculation): Table[] {
  const { method } = calculation;
  const lookedUp = isProcedure(method)
    ? []
    : walk(method).flatMap((node) => ("table" in node ? [node.table] : []));
  return [...tablesWalkedBy(calculation), ...lookedUp];
}

const LONGEST_INLINE_LIST = 255;

/** A fixed set of options as a dropdown holds it, unless it is too long or has a comma or a quote. */
export function inlineList({ key, names }: Table): string | undefined {
  const fits = names.join().length <= LONGEST_INLINE_LIST && !names.some((name) => /[,"]/.test(name));
  return key === "" && fits ? `"${names.join()}"` : undefined;
}

/** What a live workbook has on its Settings and Tables tabs, and the names by which formulas reach it. */
export class Catalog {
  readonly settings = new Map<Adjustable, string>();
  /** From the book's table to the range name of each column shown. */
  readonly tables = new Map<Table, ReadonlyMap<string, string>>();
  /** For each table that a procedure reads, the name of the cell that says whether it is as written. */
  readonly statusNames = new Map<Table, string>();
  private readonly taken = new Set<string>();

  constructor(readonly ruleset: Ruleset) {
    for (const stat of [...ruleset.fields, ...ruleset.game.settings]) {
      if (settingValue(ruleset, stat) === undefined) continue;
      // Without an underscore, a name such as max1 would be a cell's address.
      const prefix = stat.kind === "field" ? "default_" : stat.key.includes("_") ? "" : "setting_";
      this.settings.set(stat, this.claim(prefix + stat.key));
    }
    for (const table of ruleset.calculator.calculations.flatMap(tablesReadBy)) {
      if (table.key !== "") this.addTable(table, table.key, Object.keys(table.declaration.columns));
    }
    for (const table of new Set(ruleset.calculator.calculations.flatMap(tablesWalkedBy))) {
      if (table.key !== "") this.statusNames.set(table, this.claim(`status_of_${table.key}`));
    }
    for (const { key, format } of ruleset.fields) {
      if (format.type !== "choice" && format.type !== "list") continue;
      const { options } = format;
      const isListed = options.key !== "" || (format.type === "choice" && !inlineList(options));
      if (isListed) this.addTable(options, options.key || key, [options.nameColumn]);
    }
  }

  rangeName(table: Table, column: string): string | undefined {
    return this.tables.get(table)?.get(column);
  }

  private addTable(table: Table, prefix: string, columns: readonly string[]): void {
    if (this.tables.has(table)) return;
    this.tables.set(table, new Map(columns.map((column) => [column, this.claim(`${prefix}_${column}`)])));
  }

  private claim(wanted: string): string {
    let name = wanted.replace(/\W/g, "_");
    while (this.taken.has(name.toLowerCase())) name += "_";
    this.taken.add(name.toLowerCase());
    return name;
  }
}
