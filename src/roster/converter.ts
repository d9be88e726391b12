import type { Rule } from "../engine/declare/stat.js";
import { type Slot, toCell } from "../engine/declare/value.js";
import { cellReader } from "../engine/reading/cell-reader.js";
import { type Cell, isBlank, plainWhole } from "../engine/reading/cell.js";
import { CharacterReader } from "./character-reader.js";
import type { Character } from "./character.js";
import { DerivedCells, holdsValue } from "./derived-cells.js";
import { Layout, type Rows } from "./layout.js";
import { isBestiary } from "./roster.js";
import { isLeftBlank, restsOnTyped } from "./stat-blocks.js";

/**
 * What converted rows are for: a roster of `plain` values, a `live` workbook, whose formulas fill a stat block's blanks,
 * or a `report`, which is only read.
 */
export type Destination = "plain" | "live" | "report";

interface Conversion {
  readonly destination?: Destination;
  /** A list of stat blocks gains no column. */
  readonly keepsShape?: boolean;
}

/**
 * The derived columns that a table should have, judged by these rows from its top. A list of stat blocks gets none
 * that would be blank for them all, or that would say only what a default does.
 */
function derivedColumnsFor(layout: Layout, rows: Rows, keepsShape: boolean): readonly Rule[] {
  const { ruleset, places, headerRow } = layout;
  if (!isBestiary(layout, rows)) return layout.rules;
  const reader = new CharacterReader(layout);
  const blocks = rows.slice(headerRow + 1).flatMap((cells) => reader.read(cells) ?? []);
  const ofBudgets = ruleset.game.budgets.flatMap(({ spent, left }): Rule[] => [spent, left]);
  const isWanted = (rule: Rule): boolean =>
    !keepsShape &&
    !ofBudgets.includes(rule) &&
    (!ruleset.isState(rule) ||
      ruleset.game.play.pools.some(({ fields }) => fields.some((field) => places.has(field)))) &&
    blocks.some((block) => ruleset.get(rule, block.values) !== null && restsOnTyped(ruleset, block, rule));
  return layout.rules.filter((rule) => places.has(rule) || isWanted(rule));
}

/** A table that is held whole, from its header down, as the rows of its characters with their derived columns. */
export function convertedRoster(
  layout: Layout,
  rows: Rows,
  destination?: Destination,
): { layout: Layout; rows: Cell[][] } {
  const converter = new Converter(layout, rows, false, { destination });
  const reader = new CharacterReader(layout);
  const converted = rows
    .slice(layout.headerRow + 1)
    .map((cells) => converter.convert(cells, reader.read(cells)));
  return { layout: converter.layout, rows: converted };
}

/** Writes a roster's rows again with every derived column, leaving the GM's own columns, order and text alone. */
export class Converter {
  /** The GM's headers, then the derived columns that they lack. */
  readonly layout: Layout;
  private readonly isReport: boolean;
  private readonly kept: readonly number[];
  private readonly isKept: readonly boolean[];
  private readonly derived: readonly { readonly rule: Rule; readonly at: number; readonly slot: number }[];
  /** Only where typed values are kept. */
  private readonly cells: DerivedCells | undefined;

  /** Columns that are empty throughout `firstRows` are dropped. */
  constructor(
    layout: Layout,
    firstRows: Rows,
    keepsTyped: boolean,
    { destination = "report", keepsShape = false }: Conversion = {},
  ) {
    this.isReport = destination === "report";
    this.cells = keepsTyped ? new DerivedCells(layout) : undefined;
    const { calculator } = layout.ruleset;
    const rows = [layout.header, ...firstRows.slice(layout.headerRow + 1)];
    const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
    this.isKept = Array.from({ length: width }, (_, index) => rows.some((row) => !isBlank(row[index])));
    this.kept = this.isKept.flatMap((isKept, index) => (isKept ? [index] : []));

    const header = this.kept.map((index) => layout.header[index] ?? null);
    this.derived = derivedColumnsFor(layout, firstRows, keepsShape || destination === "plain").map((rule) => {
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
    const { ruleset } = this.layout;
    const block =
      !this.isReport && character && ruleset.isStatBlock(character.values) ? character : undefined;
    for (const { rule, at, slot } of this.derived) {
      const value = character?.values[slot];
      const cell = row[at] ?? null;
      // Nearly every cell is a small number that is right already.
      if (!following && typeof cell === "string" && plainWhole(cell) === value) {
        row[at] = value;
        continue;
      }
      const typed = holdsValue(cell) ? cell : null;
      const isKept =
        value === undefined ||
        (block && typed === null && isLeftBlank(ruleset, block.values, rule)) ||
        (typed !== null && following?.has(rule) === false) ||
        (typeof typed === "string" && this.saysMore(typed, rule, value, character));
      row[at] = isKept ? typed : toCell(value);
    }
    // What turns up later in a dropped column, or past the last, goes at the end rather than be lost.
    if (cells.length > this.kept.length || this.kept.length < this.isKept.length) {
      row.push(...cells.filter((cell, index) => !this.isKept[index] && !isBlank(cell)));
    }
    return row;
  }

  /** Whether a cell that has the right number has more in it than we would write: a remark, or the GM's own sign. */
  private saysMore(typed: string, rule: Rule, value: Slot, character: Character | undefined): boolean {
    const { calculator } = this.layout.ruleset;
    const isOwn =
      typed.includes("(") ||
      typed.includes("[") ||
      (!!character && calculator.isHeld(rule, character.inputs));
    return isOwn && typed !== String(toCell(value)) && cellReader(rule, calculator.table)(typed) === value;
  }
}
