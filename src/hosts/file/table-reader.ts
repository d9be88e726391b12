import type { Cell } from "../../engine/reading/cell.js";
import type { RowFormulas } from "../../files/tab.js";
import type { OwnCells } from "../../files/workbook/own-formulas.js";
import { CharacterReader } from "../../roster/character-reader.js";
import type { Character } from "../../roster/character.js";
import type { OpenTable } from "./read-table.js";

/** Reads a file's characters, knowing which formulas Party Sheet wrote and where the GM has typed over one. */
export class TableReader {
  readonly reader: CharacterReader;
  private readonly verdicts = new Map<string, boolean>();

  private constructor(
    readonly table: OpenTable,
    readonly own?: OwnCells,
  ) {
    this.reader = new CharacterReader(table.layout);
  }

  static async of(table: OpenTable): Promise<TableReader> {
    if (!table.tab.stored) return new TableReader(table);
    // A CSV file has no need of this.
    const { OwnCells } = await import("../../files/workbook/own-formulas.js");
    return new TableReader(table, new OwnCells(table.campaign, table.layout));
  }

  /** Whether Party Sheet filled that derived cell in, with that formula or with none. */
  isOurs(row: number, column: number, formula: string | undefined): boolean {
    const { own, table, verdicts } = this;
    if (!own || table.layout.columnAt(column)?.kind !== "rule") return false;
    if (formula === undefined) return own.has(row, column, formula);
    // Most formulas are their column's, but for the row's number.
    const key = formula.replaceAll(String(row + 1), "\0");
    const verdict = verdicts.get(key) ?? own.has(row, column, formula);
    verdicts.set(key, verdict);
    return verdict;
  }

  hasOurFormula(row: number, formulas: RowFormulas | undefined): boolean {
    return !!formulas?.some((formula, column) => formula && this.isOurs(row, column, formula));
  }

  /** The row without what Party Sheet put there, which leaves what the GM did. */
  typedIn(stored: readonly Cell[], row: number): readonly Cell[] {
    if (!this.own) return stored;
    const formulas = this.table.formulasIn(stored, row);
    return stored.map((cell, column) => (this.isOurs(row, column, formulas?.[column]) ? null : cell));
  }

  /** `stored` is the row as the table gave it. With `cells` from `typedIn`, the results of our formulas are passed over. */
  read(stored: readonly Cell[], row: number, cells = stored): Character | undefined {
    const { reader, table } = this;
    const character = reader.read(cells);
    const odd = this.own && character ? reader.derived.findDisagreements(character) : [];
    const formulas = odd.length > 0 ? table.formulasIn(stored, row) : undefined;
    if (!this.hasOurFormula(row, formulas)) return character;
    const indexes = odd.map(({ field }) => table.layout.indexFor(field));
    return reader.read(
      cells,
      (index) => indexes.includes(index) && !this.isOurs(row, index, formulas?.[index]),
    );
  }
}
