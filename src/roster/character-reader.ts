import type { Finding } from "../engine/declare/check.js";
import { name } from "../engine/declare/common-fields.js";
import { valueFrom } from "../engine/declare/general-checks.js";
import type { Column, Field } from "../engine/declare/stat.js";
import { cellReader } from "../engine/reading/cell-reader.js";
import type { Cell } from "../engine/reading/cell.js";
import type { Values } from "../engine/run/calculator.js";
import { asideOf, type Aside } from "./asides.js";
import type { Character } from "./character.js";
import { DerivedCells, holdsValue, type IsTypedOver } from "./derived-cells.js";
import type { Layout } from "./layout.js";
import { sourcesIn, type ColumnSource } from "./sources.js";
import { strayCellFinder, type StrayCellFinder } from "./stray-cells.js";

/** Turns the rows under a header into characters. One bad row has no effect on any other. */
export class CharacterReader {
  readonly derived: DerivedCells;
  private readonly fields: readonly ColumnSource<Field>[];
  private readonly findStrayCells: StrayCellFinder;

  constructor(readonly layout: Layout) {
    this.derived = new DerivedCells(layout);
    this.fields = sourcesIn<Field>(layout, "field");
    this.findStrayCells = strayCellFinder(layout);
  }

  /** `undefined` for a row that holds no character. */
  read(cells: readonly Cell[], isTypedOver?: IsTypedOver): Character | undefined {
    const character = this.readAsCharacter(cells, isTypedOver);
    return character && !this.asideOf(character) ? character : undefined;
  }

  /** For a row that `read` passed over: what it was taken as, unless it has nothing in the game's columns. */
  asideIn(cells: readonly Cell[]): Aside | undefined {
    const character = this.readAsCharacter(cells);
    return character && this.asideOf(character);
  }

  /** For cells that are known to be meant as a character, however little is in them. */
  readAsCharacter(cells: readonly Cell[], isTypedOver?: IsTypedOver): Character | undefined {
    const { ruleset } = this.layout;
    const inputs: Values = ruleset.calculator.newValues();
    const findings: Finding[] = [];
    let isEmpty = true;
    for (const { column, index, slot, read } of this.fields) {
      const reading = read(cells[index]);
      if (reading === null) continue;
      isEmpty = false;
      inputs[slot] = valueFrom(column, reading, findings);
    }
    if (isEmpty && !this.derived.hasAnyValue(cells)) return undefined;

    if (isTypedOver) this.derived.holdClaimed(inputs, cells, isTypedOver);
    const values = this.derived.derive(inputs, cells, findings);
    const stray = this.findStrayCells(cells);
    if (stray) findings.push(stray);
    return { cells, name: ruleset.get(name, values) ?? "", inputs, values, readingFindings: findings };
  }

  /** Every finding in the row, less what `waive` and house rules set aside. */
  check(character: Character): Finding[] {
    const { ruleset } = this.layout;
    const { cells, inputs, values, readingFindings } = character;
    const blanks = ruleset.findBlanks(inputs, (field) => {
      const substitute = this.layout.substituteFor(field);
      // A column that is absent is reported once, for the header.
      if (!substitute) return !this.layout.places.has(field);
      return !field.exemption && holdsValue(cells[substitute.index]);
    });
    return ruleset.judge(values, [
      ...readingFindings,
      ...this.derived.findDisagreements(character),
      ...blanks,
    ]);
  }

  /**
   * The cells to write so that a row has these changes: they, and the derived cells that follow from them.
   * A value that is the GM's, or that may be, stays and is built on.
   */
  revision(character: Character, changes: ReadonlyMap<Column, Cell>): Map<Column, Cell> {
    const { calculator } = this.layout.ruleset;
    const before = this.derived.asItStands(character);
    const [inputs, cells] = [before.inputs.slice(), this.derived.typedCells(before)];
    for (const [column, cell] of changes) {
      const place = this.layout.places.get(column);
      if (place) cells[place.index] = cell;
      const value = valueFrom(column, cellReader(column, calculator.table, place?.unit)(cell), []);
      if (column.kind === "field" || calculator.isHeld(column, inputs))
        inputs[calculator.slotOf(column)] = value;
    }
    return new Map([...this.derived.following(before, this.derived.derive(inputs, cells)), ...changes]);
  }

  private asideOf(character: Character): Aside | undefined {
    return asideOf(this.layout, character, () => {
      const values = this.derived.derive(character.inputs, []);
      const isSet = this.layout.ruleset.calculator.holdsAny(character.inputs);
      return isSet || this.derived.findDisagreements({ ...character, values }).length > 0;
    });
  }
}
