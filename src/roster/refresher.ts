import type { Column, Field } from "../engine/declare/stat.js";
import { toCell } from "../engine/declare/value.js";
import { cellReader, type CellReader } from "../engine/reading/cell-reader.js";
import { cellText, type Cell } from "../engine/reading/cell.js";
import { CharacterReader } from "./character-reader.js";
import type { Character } from "./character.js";
import { holdsValue } from "./derived-cells.js";
import { matchHeader } from "./headers.js";
import { Layout } from "./layout.js";

export interface RefreshOptions {
  /** How many columns are in use. Those that the roster lacks go after them. */
  readonly width: number;
  readonly keepsTyped?: boolean;
  /** Inputs that are to be written, and may need a column first. */
  readonly inputs?: readonly Field[];
}

/** The columns that a roster has yet to get: those inputs, and the derived columns that belong in it. */
export function missingColumns({ ruleset, places, header }: Layout, inputs: readonly Field[] = []): Column[] {
  const has = (column: Column): boolean => places.has(column) || inputs.some((input) => input === column);
  // A header that was the GM's own until now is not added a second time.
  const named = header.map((cell) => matchHeader(cell, ruleset.scope)?.column);
  const isAbsent = (column: Column): boolean =>
    !places.has(column) && !(ruleset.game.laterColumns.has(column) && named.includes(column));
  return [...inputs, ...ruleset.rulesFor(has)].filter(isAbsent);
}

/** Works out a roster's derived cells where they stand. No cell moves, and one that is right keeps its spelling. */
export class Refresher {
  /** With the missing columns. */
  readonly layout: Layout;
  readonly reader: CharacterReader;
  readonly added: readonly Column[];
  private readonly keepsTyped: boolean;
  private readonly derived: readonly { column: Column; index: number; slot: number; read: CellReader }[];

  constructor(before: Layout, { width, keepsTyped = false, inputs }: RefreshOptions) {
    const { ruleset, headerRow, address } = before;
    this.keepsTyped = keepsTyped;
    this.added = missingColumns(before, inputs);
    const header = Array.from(
      { length: this.added.length > 0 ? width : before.header.length },
      (_, i) => before.header[i] ?? null,
    );
    this.layout = new Layout(ruleset, [...header, ...this.added.map(({ label }) => label)], {
      headerRow,
      address,
    });
    this.reader = new CharacterReader(this.layout);
    this.derived = [...this.layout.places.values()]
      .filter(({ column }) => column.kind === "rule")
      .map(({ column, index }) => ({
        column,
        index,
        slot: ruleset.calculator.slotOf(column),
        read: cellReader(column, ruleset.calculator.table),
      }));
  }

  /** The character with some cells changed. An old derived value does not pass for one that the GM typed. */
  revised(before: Character, changes: ReadonlyMap<Column, Cell>): Character {
    const { calculator } = this.layout.ruleset;
    const cells = [...before.cells];
    for (const [column, cell] of changes) cells[this.layout.indexFor(column)] = cell;
    const typed = [...cells];
    for (const { column, index, slot } of this.derived) {
      const wasWorkedOut = before.values[slot] !== undefined && !calculator.isBlankFor(column, before.values);
      if (wasWorkedOut && !changes.has(column)) typed[index] = null;
    }
    return { ...(this.reader.readAsCharacter(typed) ?? before), cells };
  }

  /** The character's row with its derived cells right. One that cannot be worked out is left alone. */
  refreshed({ cells, values }: Character): Cell[] {
    const row = [...cells];
    for (const { index, slot, read } of this.derived) {
      const [cell, value] = [cells[index], values[slot]];
      if (value === undefined || (this.keepsTyped && holdsValue(cell))) continue;
      const isRight =
        typeof value === "string" ? cellText(cell).trim() === value.trim() : read(cell) === value;
      if (!isRight) row[index] = toCell(value);
    }
    return row;
  }
}
