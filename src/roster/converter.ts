import type { Rule } from "../engine/declare/stat.js";
import { toCell } from "../engine/declare/value.js";
import { isBlank, type Cell } from "../engine/reading/cell.js";
import type { Character } from "./character.js";
import { DerivedCells, holdsValue } from "./derived-cells.js";
import { Layout, type Rows } from "./layout.js";

/** Writes a roster's rows again with every derived column, leaving the GM's own columns, order and text alone. */
export class Converter {
  /** The GM's headers, then the derived columns that they lack. */
  readonly layout: Layout;
  private readonly kept: readonly number[];
  private readonly isKept: readonly boolean[];
  private readonly derived: readonly { readonly rule: Rule; readonly at: number; readonly slot: number }[];
  /** Only where typed values are kept. */
  private readonly cells: DerivedCells | undefined;

  /** Columns that are empty throughout `firstRows` are dropped. */
  constructor(layout: Layout, firstRows: Rows, keepsTyped: boolean) {
    this.cells = keepsTyped ? new DerivedCells(layout) : undefined;
    const { calculator } = layout.ruleset;
    const rows = [layout.header, ...firstRows.slice(layout.headerRow + 1)];
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    this.isKept = Array.from({ length: width }, (_, index) => rows.some((row) => !isBlank(row[index])));
    this.kept = this.isKept.flatMap((isKept, index) => (isKept ? [index] : []));

    const header = this.kept.map((index) => layout.header[index] ?? null);
    this.derived = layout.rules.map((rule) => {
      const place = layout.places.get(rule);
      return {
        rule,
        at: place ? this.kept.indexOf(place.index) : header.push(rule.label) - 1,
        slot: calculator.slotOf(rule),
      };
    });
    this.layout = new Layout(layout.ruleset, header);
  }

  /** `character` is absent for a row that has only the GM's own cells. */
  convert(cells: readonly Cell[], character: Character | undefined): Cell[] {
    const row = this.kept.map((index) => cells[index] ?? null);
    const following = character && this.cells?.following(character, character.values);
    for (const { rule, at, slot } of this.derived) {
      const value = character?.values[slot];
      const typed = holdsValue(row[at]) ? (row[at] ?? null) : null;
      const isKept = value === undefined || (typed !== null && following?.has(rule) === false);
      row[at] = isKept ? typed : toCell(value);
    }
    // What turns up later in a dropped column, or past the last, goes at the end rather than be lost.
    if (cells.length > this.kept.length || this.kept.length < this.isKept.length) {
      row.push(...cells.filter((cell, index) => !this.isKept[index] && !isBlank(cell)));
    }
    return row;
  }
}
