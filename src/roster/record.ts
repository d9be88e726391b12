import type { Finding } from "../engine/declare/check.js";
import type { Column } from "../engine/declare/stat.js";
import { toCell } from "../engine/declare/value.js";
import { cellText, isBlank, type Cell } from "../engine/reading/cell.js";
import type { Ruleset } from "../engine/run/ruleset.js";
import { CharacterReader } from "./character-reader.js";
import type { Character } from "./character.js";
import { Layout } from "./layout.js";
import { isLeftBlank } from "./stat-blocks.js";

/** A character apart from any tab: its inputs by column key, and any derived value that is typed in their place. */
export type CharacterRecord = Readonly<Record<string, Cell>>;

const PLAIN_NUMBER = /^\s*[+-]?\d+(\.\d+)?\s*$/;
const readers = new WeakMap<Ruleset, CharacterReader>();

export function columnsOf({ fields, rules }: Ruleset): Column[] {
  return [...fields, ...rules];
}

function readerFor(ruleset: Ruleset): CharacterReader {
  const keys = (): string[] => columnsOf(ruleset).map(({ key }) => key);
  const reader = readers.get(ruleset) ?? new CharacterReader(new Layout(ruleset, keys()));
  readers.set(ruleset, reader);
  return reader;
}

/** The record with everything worked out. */
export function characterOf(ruleset: Ruleset, record: CharacterRecord): Character {
  const cells = columnsOf(ruleset).map(({ key }) => record[key] ?? null);
  const character = readerFor(ruleset).readAsCharacter(cells);
  if (character) return character;
  // An empty form still has its defaults and its budgets.
  const [inputs, values] = [ruleset.calculator.newValues(), ruleset.calculator.newValues()];
  ruleset.derive(values, []);
  return { cells, name: "", inputs, values, readingFindings: [] };
}

export function findingsOf(ruleset: Ruleset, character: Character): Finding[] {
  return readerFor(ruleset).check(character);
}

export function isEmpty(record: CharacterRecord): boolean {
  return Object.values(record).every(isBlank);
}

export function recordOf(
  { layout }: { readonly layout: Layout },
  { cells, inputs, values }: Character,
): CharacterRecord {
  const { calculator, fields } = layout.ruleset;
  const pairs = [...layout.places.values()].flatMap(({ column, index, unit }): [string, Cell][] => {
    const cell = cells[index] ?? null;
    const isWorkedOut =
      column.kind === "rule" &&
      inputs[calculator.slotOf(column)] === null &&
      !calculator.isBlankFor(column, values);
    if (isWorkedOut || isBlank(cell)) return [];
    // Under "Height (in)" a bare number is in inches, which the form has no header to say.
    return [[column.key, unit && PLAIN_NUMBER.test(cellText(cell)) ? `${cellText(cell)} ${unit}` : cell]];
  });
  // What Current HP says has been lost, and the skills that have columns of their own.
  const gathered = fields.flatMap((field): [string, Cell][] => {
    const isGathered =
      layout.skillColumns.some(({ list }) => list === field) ||
      (layout.has(field) && !layout.places.has(field));
    const cell = isGathered ? toCell(inputs[calculator.slotOf(field)]) : null;
    return cell === null ? [] : [[field.key, cell]];
  });
  return Object.fromEntries([...pairs, ...gathered]);
}

/**
 * A stat block to copy. It keeps the numbers that the rules give too, where they cannot be a formula's results or
 * are in a column that is meant to be typed in.
 */
export function recordToCopy(layout: Layout, character: Character): CharacterRecord {
  const typed = [...layout.places.values()].flatMap(({ column, index }): [string, Cell][] => {
    const cell = character.cells[index] ?? null;
    const isTyped =
      column.kind === "rule" && (layout.isText || column.isTyped || cellText(cell).includes("("));
    return isTyped && !isBlank(cell) && !layout.ruleset.isState(column) ? [[column.key, cell]] : [];
  });
  return { ...Object.fromEntries(typed), ...recordOf({ layout }, character) };
}

/** What to write for a column: a number where one was typed in a column of numbers, or else the text. */
export function written({ format }: Column, cell: Cell | undefined): number | string {
  const text = cellText(cell).trim();
  return format.type === "number" && PLAIN_NUMBER.test(text) ? Number(text) : text;
}

/** Whether two cells would be written alike, as `5` and `" 5"` are. */
export function isSameCell(column: Column | undefined, a: Cell | undefined, b: Cell | undefined): boolean {
  const [first, second] = [a, b].map((cell) => (column ? written(column, cell) : cellText(cell).trim()));
  return first === second;
}

/** An input or a number of the GM's as it was typed, or a derived value as it is worked out, if that may be written. */
export function cellOf(
  ruleset: Ruleset,
  record: CharacterRecord,
  { inputs, values }: Character,
  column: Column,
): number | string {
  const isAsTyped =
    (ruleset.calculator.isHeld(column, inputs) && !isBlank(record[column.key])) ||
    isLeftBlank(ruleset, values, column);
  const derived = column.kind === "rule" && !isAsTyped ? toCell(ruleset.get(column, values)) : null;
  return derived ?? written(column, record[column.key]);
}
