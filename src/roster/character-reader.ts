import { fold } from "../engine/basics/words.js";
import type { Finding } from "../engine/declare/check.js";
import { name } from "../engine/declare/common-fields.js";
import { valueFrom } from "../engine/declare/general-checks.js";
import type { Column, Field } from "../engine/declare/stat.js";
import { cellReader } from "../engine/reading/cell-reader.js";
import { type Cell, cellText } from "../engine/reading/cell.js";
import { splitRemark } from "../engine/reading/number.js";
import type { Values } from "../engine/run/calculator.js";
import { type Aside, asideOf } from "./asides.js";
import type { Character } from "./character.js";
import { DerivedCells, holdsValue, type IsTypedOver } from "./derived-cells.js";
import type { Layout, Rows } from "./layout.js";
import { readSkillColumns } from "./skill-columns.js";
import { type ColumnSource, sourcesIn } from "./sources.js";
import { withStatBlockOffer } from "./stat-blocks.js";
import { strayCellFinder, type StrayCellFinder } from "./stray-cells.js";

/** A new number keeps the old one's remark, unless that is a figure that was worked out from it, as in `14 (+2)`. */
function withRemarkOf(old: Cell | undefined, cell: Cell): Cell {
  const remark = typeof old === "string" && typeof cell === "number" ? splitRemark(old)?.remark : undefined;
  return remark && /\p{L}/u.test(remark) ? `${cellText(cell)} (${remark})` : cell;
}

/** Turns the rows under a header into characters. One bad row has no effect on any other. */
export class CharacterReader {
  readonly derived: DerivedCells;
  private readonly fields: readonly ColumnSource<Field>[];
  private readonly findStrayCells: StrayCellFinder;
  private readonly headed = new Map<string, Column>();

  constructor(readonly layout: Layout) {
    this.derived = new DerivedCells(layout);
    this.fields = sourcesIn<Field>(layout, "field");
    this.findStrayCells = strayCellFinder(layout);
    for (const [column, { index }] of layout.places)
      this.headed.set(fold(cellText(layout.header[index])), column);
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
    const { ruleset, skillColumns } = this.layout;
    const inputs: Values = ruleset.calculator.newValues();
    const findings: Finding[] = [];
    let isEmpty = true;
    for (const { column, index, slot, read } of this.fields) {
      const reading = read(cells[index]);
      if (reading === null) continue;
      isEmpty = false;
      inputs[slot] = valueFrom(column, reading, findings);
    }
    if (skillColumns.length > 0 && readSkillColumns(skillColumns, ruleset, cells, inputs, findings))
      isEmpty = false;
    if (isEmpty && !this.derived.hasAnyValue(cells)) return undefined;

    if (isTypedOver) this.derived.holdClaimed(inputs, cells, isTypedOver);
    const values = this.derived.workOut(inputs, cells, findings);
    const stray = this.findStrayCells(cells);
    if (stray) findings.push(stray);
    return {
      cells,
      name: ruleset.get(name, values) ?? "",
      inputs,
      values,
      readingFindings: findings,
      headed: this.headed,
    };
  }

  /** Every finding in the row, less what `waive` and house rules set aside. */
  check(character: Character): Finding[] {
    const { ruleset } = this.layout;
    const { cells, inputs, values, readingFindings } = character;
    const blanks = ruleset.findBlanks(inputs, (field) => {
      const substitute = this.layout.substituteFor(field);
      // A column that is absent is reported once, for the header.
      if (!substitute) return !this.layout.reads(field);
      return !field.exemption && holdsValue(cells[substitute.index]);
    });
    const disagreements = this.derived.findDisagreements(character);
    // Nearly every row ends here.
    if (blanks.length + disagreements.length === 0) return ruleset.judge(values, readingFindings);
    const missing = ruleset.isStatBlock(values) ? [] : blanks;
    return ruleset.judge(values, [
      ...readingFindings,
      ...disagreements,
      ...missing.map((finding) => withStatBlockOffer(finding, ruleset, character)),
    ]);
  }

  /** Whether the rows below the header, as far as they are given, are stat blocks and no other characters. */
  hasOnlyStatBlocks(rows: Rows): boolean {
    const { ruleset, headerRow } = this.layout;
    let hasAny = false;
    for (let row = headerRow + 1; row < rows.length; row++) {
      const character = this.read(rows[row] ?? []);
      if (character && !ruleset.isStatBlock(character.values)) return false;
      if (character) hasAny = true;
    }
    return hasAny;
  }

  /**
   * The cells to write so that a row has these changes: they, and the derived cells that follow from them.
   * A value that is the GM's, or that may be, stays and is built on. Current HP is written in place of HP Lost.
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
    const written = new Map<Column, Cell>();
    for (const [column, cell] of [
      ...this.derived.following(before, this.derived.workOut(inputs, cells)),
      ...changes,
    ]) {
      const place = this.layout.places.get(column);
      if (place) written.set(column, withRemarkOf(character.cells[place.index], cell));
      else if (!this.layout.has(column)) written.set(column, cell);
    }
    return written;
  }

  private asideOf(character: Character): Aside | undefined {
    return asideOf(this.layout, character, () => {
      const values = this.derived.derive(character.inputs, []);
      const isSet = this.layout.ruleset.calculator.holdsAny(character.inputs);
      return isSet || this.derived.findDisagreements({ ...character, values }).length > 0;
    });
  }
}
