// Which of a tab's characters are ticked for printing.

import { findRow, identityAt, type Identity } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";

/** Once anyone is held back, only those known to be ticked are printed, so no edit of the sheet can let a secret out. */
export interface Ticks {
  readonly isEveryone: boolean;
  readonly only: readonly Identity[];
}

export function rowsWithCharacters({ roster }: TabView): number[] {
  return roster?.characters.flatMap((character, row) => (character ? row : [])) ?? [];
}

export function tickedRows(tab: TabView, { isEveryone, only }: Ticks): number[] {
  const ticked = new Set(only.map((who) => findRow(tab, who)));
  return rowsWithCharacters(tab).filter((row) => isEveryone || ticked.has(row));
}

export function toggled(tab: TabView, ticks: Ticks, row: number): Ticks {
  const before = tickedRows(tab, ticks);
  const rows = before.includes(row) ? before.filter((other) => other !== row) : [...before, row];
  return { isEveryone: false, only: rows.flatMap((each) => identityAt(tab, each) ?? []) };
}
