import { oneOf } from "../engine/declare/table.js";
import { entry, toCell, type Entries } from "../engine/declare/value.js";
import { cellReader } from "../engine/reading/cell-reader.js";
import { cellText, isBlank, type Cell } from "../engine/reading/cell.js";
import { listReader } from "../engine/reading/list.js";
import { Unreadable } from "../engine/reading/unreadable.js";
import { CharacterReader } from "../roster/character-reader.js";
import type { Character } from "../roster/character.js";
import type { Layout } from "../roster/layout.js";
import { statOf } from "./card-plan.js";
import type { Document } from "./document.js";
import { shownCell } from "./table.js";
import type { ShownColumn, View } from "./view.js";

type Scalar = string | number | boolean | null;

export interface ListEntry {
  readonly name: string;
  readonly number: number | null;
  readonly details: readonly string[];
  readonly text: string;
}

function scalarOf(cell: Cell | undefined): Scalar {
  if (cell === undefined || isBlank(cell)) return null;
  return typeof cell === "object" ? cellText(cell) : cell;
}

/** JSON has numbers of its own, so "+3" and "170 cm" become them, and known names take their table's spelling. */
function valueReaders({ places, ruleset }: Layout): ((cell: Cell | undefined) => Cell | undefined)[] {
  const readers: ReturnType<typeof valueReaders> = [];
  for (const { column, index, unit } of places.values()) {
    if (column.format.type === "text") continue;
    const read = cellReader(column, ruleset.calculator.table, unit);
    readers[index] = (cell) => {
      const reading = read(cell);
      return typeof reading === "number" || typeof reading === "string" ? reading : cell;
    };
  }
  return readers;
}

/** An array of objects, one a line. No object is ever built, so `__proto__` and `7` are keys like any other. */
function arrayDocument<Item>(pairsOf: (item: Item) => string[]): Document<Item> {
  let count = 0;
  return {
    opening: "[",
    add: (items) =>
      items.map((item) => `${count++ === 0 ? "\n" : ",\n"}{${pairsOf(item).join(",")}}`).join(""),
    closing: () => (count === 0 ? "]\n" : "\n]\n"),
  };
}

/** The cells as they stand. */
export function jsonDocument(layout: Layout): Document<readonly Cell[]> {
  const prefixes = layout.keys().map((key) => `${JSON.stringify(key)}:`);
  const readers = valueReaders(layout);
  return arrayDocument((cells) => {
    const pairs = prefixes.map(
      (prefix, i) => prefix + JSON.stringify(scalarOf(readers[i]?.(cells[i]) ?? cells[i])),
    );
    for (let i = prefixes.length; i < cells.length; i++)
      pairs.push(`"column ${i + 1}":${JSON.stringify(scalarOf(cells[i]))}`);
    return pairs;
  });
}

/**
 * Fills in the facts of a character's identity that a blank cell leaves to the rules, such as a starting age,
 * which a script cannot work out. `undefined` where the game has none.
 */
export function identityFiller(layout: Layout): ((cells: readonly Cell[]) => Cell[]) | undefined {
  const { ruleset } = layout;
  const identity = ruleset.game.card.identity.map(statOf);
  const places = [...layout.places.values()].filter(
    ({ column }) =>
      identity.includes(column) && column.kind === "field" && column.defaultFormula !== undefined,
  );
  if (places.length === 0) return undefined;
  const reader = new CharacterReader(layout);
  return (cells) => {
    const values = reader.read(cells)?.values ?? [];
    const row = [...cells];
    for (const { column, index } of places) row[index] ??= toCell(ruleset.get(column, values));
    return row;
  };
}

/** A list that the game cannot read is still a list to a script. */
function entriesAsTyped(text: string): Entries {
  const entries = listReader(oneOf([]), true)(text);
  return entries instanceof Unreadable ? [entry(text)] : (entries ?? []);
}

/** The value in force, with a list as its entries. A cell that cannot be read is given as it was typed. */
export function structuredValue(view: View, character: Character, shown: ShownColumn): Scalar | ListEntry[] {
  const { column } = shown;
  const cell = shownCell(view, character, shown);
  const value = column && character.values[view.layout.ruleset.calculator.slotOf(column)];
  if (column?.format.type !== "list") return scalarOf(value === undefined ? cell : toCell(value));
  const entries = value === undefined ? entriesAsTyped(cellText(cell)) : ((value ?? []) as Entries);
  return entries.map(({ name, number, details, text }) => ({ name, number, details, text }));
}

export function structuredDocument(view: View): Document {
  return arrayDocument((character) =>
    view.columns.map(
      (shown) => `${JSON.stringify(shown.key)}:${JSON.stringify(structuredValue(view, character, shown))}`,
    ),
  );
}
