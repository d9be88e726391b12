// Sheets calls this after every edit by hand, against a daily quota. So it finds out in a few calls whether it has work.

import { wiredTabNames } from "../../../campaign/house-rules.js";
import { HEAD_ROWS } from "../../../campaign/tab.js";
import { callIn } from "../../../edits/spreadsheet/formula-text.js";
import type { Region } from "../../../edits/spreadsheet/snapshot.js";
import { formulasOn } from "../../../edits/spreadsheet/spills.js";
import { orRefusal, Refusal } from "../../../engine/basics/errors.js";
import { allGames } from "../../../games/index.js";
import { rangeAt, regionOf, type Sheet } from "./cells.js";
import { locked } from "./lock.js";
import { growRangeNames, inputWidth, isUnfilled } from "./range-names.js";
import { Writer } from "./write.js";

/** Moves what was typed over `_STATS` to Overrides, and says so. */
function claim(sheet: Sheet, gameId: string, area: Region, ruleTabNames: readonly string[]): void {
  const writer = new Writer(allGames);
  const { book } = writer.reader;
  const roster = { id: sheet.getSheetId(), name: sheet.getName() };
  const ruleTabs = [...new Set(ruleTabNames)].map((name) => ({
    name,
    id: book.getSheetByName(name)?.getSheetId() ?? -1,
  }));
  const write = { changes: [{ kind: "claim", tabId: roster.id, gameId, area }] } as const;
  const landings = orRefusal(() =>
    locked(() => writer.make(write, { rosters: [roster], ruleTabs, logs: [], rules: [] })),
  );
  const message =
    landings instanceof Refusal
      ? `What you typed stays where it is. ${landings.message}`
      : landings[0]?.notice;
  if (message) book.toast(message, "Party Sheet");
}

/** Whether the edit's last row had a character before it, who is then within the range names already. */
function wasInUse(sheet: Sheet, edited: Region, width: number): boolean {
  const row = edited.row + edited.height - 1;
  const [cells = []] = rangeAt(sheet, { row, column: 0, height: 1, width }).getValues();
  return cells.some(
    (cell, column) => !isUnfilled(cell) && (column < edited.column || column >= edited.column + edited.width),
  );
}

/** Google leaves `oldValue` out where the cell was empty, or several were edited. */
export function onEdit({
  range,
  oldValue = "",
}: {
  range: GoogleAppsScript.Spreadsheet.Range;
  oldValue?: string;
}): void {
  const [sheet, edited] = [range.getSheet(), regionOf(range)];
  const top = sheet.getRange(`1:${Math.min(edited.row + 1, HEAD_ROWS)}`);
  const formulas = top.getFormulas();

  const stats = formulasOn({ formulas }).filter(
    ({ formula, column }) => callIn(formula)?.key === "stats" && column < edited.column + edited.width,
  );
  const shown = stats.length > 0 ? top.getValues() : [];
  const blocked = stats.find(({ row, column }) => shown[row]?.[column] === "#REF!");
  if (blocked) claim(sheet, callIn(blocked.formula)?.prefix ?? "", edited, wiredTabNames({ formulas }));

  const width = inputWidth(formulas[0] ?? []);
  // Ticking a box changes a cell that was there, and may still be the first thing in its row.
  const wasFilled = !["", "false"].includes(oldValue.toLowerCase());
  if (edited.column < width && !wasFilled && !wasInUse(sheet, edited, width))
    locked(() => growRangeNames(sheet));
}
