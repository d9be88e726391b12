// A view of a roster as a table, for CSV, JSON and workbooks.

import { Refusal } from "../engine/basics/errors.js";
import { quoted } from "../engine/basics/words.js";
import { toCell } from "../engine/declare/value.js";
import { type Cell, isBlank, isBroken } from "../engine/reading/cell.js";
import type { Character } from "../roster/character.js";
import { Layout } from "../roster/layout.js";
import { mayHaveSlipped } from "../roster/slipped-cells.js";
import type { ShownColumn, View } from "./view.js";

export function shownLayout({ layout, isWhole, columns }: View): Layout {
  if (isWhole) return layout;
  const matches = columns.map(({ column }) => column && (layout.places.get(column) ?? { column }));
  const header = columns.map((shown) => shown.header);
  return new Layout(layout.ruleset, header, {
    matches: matches.map((match) => match && { ...match, isLoose: false }),
    isRequest: true,
  });
}

export function shownCell(view: View, { cells, values }: Character, { column, index }: ShownColumn): Cell {
  if (index === undefined) return column ? toCell(view.layout.ruleset.get(column, values)) : null;
  // A formula that has no result is carried as its text, which may say more than the result would.
  return view.name !== "gm" && isBroken(cells[index]) ? null : (cells[index] ?? null);
}

/** A character's cells under `shownLayout`. */
export function shownCells(view: View, character: Character): Cell[] {
  return view.columns.map((shown) => shownCell(view, character, shown));
}

/** The same for a row whose derived cells may be out of date: each has the character's value, as on their card. */
export function cellsInForce(view: View, character: Character): Cell[] {
  const { calculator } = view.layout.ruleset;
  return view.columns.map((shown) => {
    const value =
      shown.column?.kind === "rule" ? character.values[calculator.slotOf(shown.column)] : undefined;
    return value === undefined ? shownCell(view, character, shown) : toCell(value);
  });
}

/** Refuses to show anyone but the GM a row in which a secret may have moved under another header. */
export function checkUnslipped({ name, layout }: View, character: Character): void {
  if (name === "gm" || !mayHaveSlipped(character.cells, layout)) return;
  throw new Refusal(
    `The cells of ${quoted(character.name)} may have slipped to the right, which could show a secret. Put each under its header, with no space before it.`,
  );
}

/** A row that holds only what the view hides is a note of the GM's, and no character to show. */
export function isSeen(view: View, character: Character): boolean {
  const isTyped = ({ column, index }: ShownColumn): boolean =>
    column?.kind !== "rule" && index !== undefined && !isBlank(character.cells[index]);
  return view.name === "gm" || view.columns.some(isTyped);
}
