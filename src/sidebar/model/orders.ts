// Turns what play's orders come to into changes to the spreadsheet.

import { placeOf } from "../../edits/roster-edits.js";
import { identityAt } from "../../edits/spreadsheet/identity.js";
import type { TabView } from "../../edits/spreadsheet/tab-view.js";
import type { LogChange, TableCells, Update, WrittenRecord } from "../../edits/write.js";
import type { Game } from "../../engine/declare/game.js";
import { cellText } from "../../engine/reading/cell.js";
import { LOG_HEADER } from "../../play/log.js";

/** For values that were worked out from a character's row. `undefined` where it has them already. */
export function updateFor(tab: TabView, row: number, changes: WrittenRecord): Update | undefined {
  const [who, typed] = [identityAt(tab, row), tab.tab.rows[row] ?? []];
  const held = (key: string): string => cellText(typed[placeOf(tab, key)?.index ?? -1]);
  const cells = Object.entries(changes)
    .map(([key, to]) => [key, { from: held(key), to }] as const)
    .filter(([, { from, to }]) => from !== String(to));
  return who && cells.length > 0 ? { who, cells: Object.fromEntries(cells), restsOnRow: true } : undefined;
}

export function logChange({ title }: Game, rows: TableCells): LogChange {
  return { kind: "log", name: `${title} log`, cells: [LOG_HEADER, ...rows] };
}

/** The GM's own time, to the minute, as the log has it. */
export function timeNow(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000)
    .toISOString()
    .slice(0, 16)
    .replace("T", " ");
}
