// Which of a tab's characters are ticked for printing.

import { findRow, identityAt, type Identity } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";

export interface Ticks {
  /** Whether a character is ticked, unless among the exceptions. */
  readonly isEveryone: boolean;
  readonly exceptions: readonly Identity[];
}

export function rowsWithCharacters({ roster }: TabView): number[] {
  return roster?.characters.flatMap((character, row) => (character ? row : [])) ?? [];
}

export function tickedRows(tab: TabView, { isEveryone, exceptions }: Ticks): number[] {
  const excepted = new Set(exceptions.map((who) => findRow(tab, who)));
  return rowsWithCharacters(tab).filter((row) => excepted.has(row) !== isEveryone);
}

export function toggled(tab: TabView, ticks: Ticks, row: number): Ticks {
  const others = ticks.exceptions.filter((who) => findRow(tab, who) !== row);
  const who = others.length === ticks.exceptions.length ? identityAt(tab, row) : undefined;
  return { ...ticks, exceptions: who ? [...others, who] : others };
}
