// What `_STATS` shows lags behind a write until Sheets has calculated it, and must not pass for a number of the GM's.

import { toCell } from "../../engine/declare/value.js";
import type { Character } from "../../roster/character.js";
import type { Roster } from "../../roster/roster.js";
import type { Spills } from "./spills.js";

/** The roster with each cell of a `_STATS` formula as the rules now give it. */
export function withCurrentStats(roster: Roster, spills: Spills): Roster {
  const { places, headerRow: row, ruleset } = roster.layout;
  const shown = [...places.values()]
    .filter(({ column, index }) => column.kind === "rule" && spills.covering({ row, column: index })?.isStats)
    .map(({ column, index }) => ({ index, slot: ruleset.calculator.slotOf(column) }));
  if (shown.length === 0) return roster;

  function refreshed(character: Character): Character {
    const cells = [...character.cells];
    for (const { index, slot } of shown) {
      const value = character.values[slot];
      if (value !== undefined) cells[index] = toCell(value) ?? "";
    }
    return { ...character, cells };
  }
  const everyone = roster.everyone.map((character) => character && refreshed(character));
  return {
    ...roster,
    everyone,
    characters: roster.characters.map((character, i) => character && everyone[i]),
  };
}
