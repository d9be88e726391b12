import { Refusal } from "../engine/basics/errors.js";
import { quoted } from "../engine/basics/words.js";
import type { Column, Field } from "../engine/declare/stat.js";
import { cellText } from "../engine/reading/cell.js";
import { matchHeader } from "../roster/headers.js";
import type { Layout } from "../roster/layout.js";
import type { CharacterInPlay } from "./party.js";

/** The cells that play has changed in a member's row. `null` clears one. */
export function changedCells({ ruleset, changes }: CharacterInPlay): Map<Column, number | string | null> {
  return new Map(
    Object.entries(changes).map(([key, cell]) => [
      ruleset.scope.stat(key) as Column,
      cell === "" ? null : cell,
    ]),
  );
}

/**
 * The inputs that play has written for a table's members, for which it may need new columns.
 * It refuses where one of those would turn a tally of the GM's own into a derived column, and overwrite it.
 */
export function writtenInputs(layout: Layout, members: Iterable<CharacterInPlay>): Field[] {
  const { ruleset, header, places } = layout;
  const keys = new Set([...members].flatMap(({ changes }) => Object.keys(changes)));
  const inputs = ruleset.fields.filter(({ key }) => keys.has(key));
  const derived: readonly Column[] = ruleset.rulesFor((column) => inputs.some((input) => input === column));
  header.forEach((cell, index) => {
    const column = layout.columnAt(index) ? undefined : matchHeader(cell, ruleset.scope)?.column;
    if (!column || places.has(column) || !derived.includes(column)) return;
    throw new Refusal(
      `The column ${quoted(cellText(cell))} is your own, and play would overwrite it with ${column.label}. Rename it.`,
    );
  });
  return inputs;
}
