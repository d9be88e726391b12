// A held tab as the panels read it. Party Sheet's own formulas are shown as their results, since the planner writes
// those and `recalculate` does the rest.

import { HEAD_ROWS } from "../../campaign/tab.js";
import { MOST_CELLS, type WireCell, type WireTab } from "../../edits/spreadsheet/snapshot.js";
import { rulesDigest } from "../../edits/write.js";
import { toCell } from "../../engine/declare/value.js";
import { type Cell, cellText, isDate } from "../../engine/reading/cell.js";
import type { Character } from "../../roster/character.js";
import type { HeldRoster } from "./held-roster.js";
import type { HeldRow, HeldTab } from "./held-tab.js";

interface WireRow {
  readonly cells: readonly WireCell[];
  readonly formulas: readonly string[];
  readonly typedOver?: readonly number[];
}

function wireCell(cell: Cell | undefined): WireCell {
  if (isDate(cell)) return { date: cell.toJSON() };
  return typeof cell === "number" || typeof cell === "boolean" ? cell : cellText(cell);
}

/** The columns whose numbers are the GM's only because they stand where a formula of ours did. */
function typedOverIn(roster: HeldRoster, row: number, { inputs }: Character): number[] | undefined {
  const { ruleset, places } = roster.layout;
  const { calculator } = ruleset;
  const plain = calculator.holdsAny(inputs) ? roster.reader.reader.read(roster.typedAt(row)) : undefined;
  return (
    plain &&
    [...places.values()].flatMap(({ column, index }) =>
      column.kind === "rule" && calculator.isHeld(column, inputs) && !calculator.isHeld(column, plain.inputs)
        ? index
        : [],
    )
  );
}

function wireRow(
  { cells, formulas = [] }: HeldRow,
  row: number,
  width: number,
  roster?: HeldRoster,
): WireRow {
  const areOurs = Array.from(
    { length: width },
    (_, column) => formulas[column] !== undefined && !!roster?.reader.isOurs(row, column, formulas[column]),
  );
  const read = areOurs.includes(true) ? roster?.characterAt(row) : undefined;
  const character = read && roster?.reader.reader.derived.asItStands(read);
  // The saved result may be out of date, or missing.
  const resultAt = (index: number): Cell | undefined => {
    const column = roster?.layout.columnAt(index);
    return column && character && toCell(roster?.layout.ruleset.get(column, character.values));
  };
  return {
    cells: areOurs.map((isOurs, column) => wireCell(isOurs ? resultAt(column) : cells[column])),
    formulas: areOurs.map((isOurs, column) =>
      formulas[column] === undefined || isOurs ? "" : `=${formulas[column]}`,
    ),
    typedOver: roster && read && typedOverIn(roster, row, read),
  };
}

/** A tab or a row that has not changed is given as the same object, so that what was worked out from it is kept. */
export class WireTabs {
  private readonly tabs = new WeakMap<object, { readonly reading: string; readonly wire: WireTab }>();
  private readonly rows = new WeakMap<HeldRow, { readonly reading: string; readonly wire: WireRow }>();

  /** `roster` is the tab's, if its derived cells are live. */
  of(tab: HeldTab, roster?: HeldRoster): WireTab {
    const { layout } = roster ?? {};
    const width = tab.rows.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
    const isWhole = tab.isWhole && width * tab.rows.length <= MOST_CELLS;
    const reading = String([isWhole, width, layout && rulesDigest(layout.ruleset), layout?.keys()]);
    const known = this.tabs.get(tab.asFileTab);
    if (known?.reading === reading) return known.wire;

    const rows = tab.rows.slice(0, isWhole ? undefined : HEAD_ROWS).map((held, row) => {
      // A row under a merged cell rests on another.
      const kept = tab.merges.length === 0 ? this.rows.get(held) : undefined;
      const wire = kept?.reading === reading ? kept.wire : wireRow(held, row, width, roster);
      this.rows.set(held, { reading, wire });
      return wire;
    });
    const wire = {
      id: tab.id,
      name: tab.name ?? "",
      rows: rows.map(({ cells }) => cells),
      formulas: rows.map(({ formulas }) => formulas),
      typedOver: roster && rows.map(({ typedOver }) => typedOver),
      isWhole,
    };
    this.tabs.set(tab.asFileTab, { reading, wire });
    return wire;
  }
}
