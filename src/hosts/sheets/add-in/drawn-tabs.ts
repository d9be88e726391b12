// New GM screen and New character sheet: one custom formula, and the formatting of its drawing.

import { houseRulesRange, tabPrefix } from "../../../edits/spreadsheet/formula-text.js";
import { Spreadsheet } from "../../../edits/spreadsheet/spreadsheet.js";
import { Refusal } from "../../../engine/basics/errors.js";
import { quoted } from "../../../engine/basics/words.js";
import { name } from "../../../engine/declare/common-fields.js";
import { formulaName } from "../../../engine/declare/custom-formula.js";
import type { GameList } from "../../../engine/declare/game.js";
import { cellAddress, columnLetters } from "../../../engine/reading/cell.js";
import { type Drawing, type DrawnRow, type Look, placedCells, TONES } from "../../../exports/tabs/drawing.js";
import { screenDrawing } from "../../../exports/tabs/screen.js";
import { SHEET_VIEWS, sheetDrawing } from "../../../exports/tabs/sheet.js";
import { SCREEN_TAB, SHEET_TAB } from "../../../roster/drawn-tabs.js";
import { findLayout } from "../../../roster/header-search.js";
import { grow, type Sheet, type SheetRange } from "./cells.js";
import { ensureHouseRules } from "./house-rules-tab.js";
import { Transaction } from "./transaction.js";

/** How many lines of a screen are formatted, and how many rows a sheet keeps for columns that the GM may add. */
const [SCREEN_LINES, SPARE_ROWS] = [300, 10];
/** Play adds columns to a roster, so the formula takes in all that it could come to have. */
const WHOLE_TAB = "A:ZZ";

function paint(sheet: Sheet, look: Look, ranges: string[]): void {
  const list = sheet
    .getRangeList(ranges)
    .setFontSize(look.size)
    .setFontColor(look.color)
    .setFontWeight(look.isBold ? "bold" : "normal")
    .setBackground(look.fill ?? null)
    .setHorizontalAlignment(look.align ?? "left")
    .setVerticalAlignment("middle")
    .setWrap(look.wraps ?? false);
  const { SOLID, SOLID_MEDIUM } = SpreadsheetApp.BorderStyle;
  if (look.lineBelow) list.setBorder(null, null, true, null, null, true, look.lineBelow, SOLID);
  if (look.lineBeside) list.setBorder(null, true, null, true, null, null, look.lineBeside, SOLID_MEDIUM);
}

/** Answers with the addresses of the dropdowns. */
function format(sheet: Sheet, { widths, frozen, top, body, line }: Drawing, names: SheetRange): string[] {
  const last = body[body.length - 1];
  const spare = last?.isForGm ? Array<DrawnRow>(SPARE_ROWS).fill(last) : [];
  const rows = [...top, ...body, ...spare, ...(line ? [line] : [])];
  grow(sheet, rows.length + SCREEN_LINES, widths.length);
  const painted = new Map<Look, string[]>();
  const [dropdowns, tones]: [string[], GoogleAppsScript.Spreadsheet.ConditionalFormatRule[]] = [[], []];
  rows.forEach((row, y) => {
    const count = row === line ? SCREEN_LINES : 1;
    const rangeOf = (x: number, span: number): string =>
      `${cellAddress(y, x)}:${cellAddress(y + count - 1, x + span - 1)}`;
    sheet.setRowHeights(y + 1, count, row.height);
    for (const { column, span, look, says, chooses } of placedCells(row)) {
      painted.set(look, [...(painted.get(look) ?? []), rangeOf(column, span)]);
      if (span > 1) sheet.getRange(rangeOf(column, span)).merge();
      if (y >= top.length || typeof says !== "string") continue;
      const first = sheet.getRange(y + 1, column + 1).setValues([[says && `'${says}`]]);
      if (!chooses) continue;
      const rule = SpreadsheetApp.newDataValidation().setAllowInvalid(true);
      const list =
        chooses === "name"
          ? rule.requireValueInRange(names, true)
          : rule.requireValueInList([...SHEET_VIEWS], true);
      first.setDataValidation(list.build());
      dropdowns.push(cellAddress(y, column));
    }
    for (const { mark, fill, color } of row.statusColumn === undefined ? [] : Object.values(TONES)) {
      // With one argument, it needs no separator, and so reads the same in every locale.
      const rule = SpreadsheetApp.newConditionalFormatRule()
        .whenFormulaSatisfied(`=LEFT($${cellAddress(y, row.statusColumn ?? 0)})="${mark}"`)
        .setBackground(fill)
        .setFontColor(color);
      tones.push(rule.setRanges([sheet.getRange(rangeOf(0, widths.length))]).build());
    }
  });
  painted.forEach((ranges, look) => paint(sheet, look, ranges));
  widths.forEach((width, x) => sheet.setColumnWidth(x + 1, width));
  sheet.setConditionalFormatRules(tones);
  sheet.setHiddenGridlines(true);
  sheet.setFrozenRows(frozen.rows);
  sheet.setFrozenColumns(frozen.columns);
  return dropdowns;
}

function draw(kind: "screen" | "sheet", games: GameList, transaction: Transaction): void {
  const { reader } = transaction;
  const activeId = reader.book.getActiveSheet().getSheetId();
  const spreadsheet = new Spreadsheet(
    reader.readAll(() => false),
    games,
  );
  const rosters = spreadsheet.campaign.tabs.flatMap((tab) => {
    const game = spreadsheet.campaign.rosterGameOf(tab);
    return game ? { tab, game } : [];
  });
  const roster = rosters.length === 1 ? rosters[0] : rosters.find(({ tab }) => tab.id === activeId);
  if (!roster)
    throw new Refusal("Go to the tab of the characters that it should show, and choose this again.");
  const { tab, game } = roster;
  const rules = ensureHouseRules(game.id, spreadsheet, transaction, tab.id);
  if (rules.refusal) throw rules.refusal;
  const layout = findLayout(tab.rows, rules.ruleset);
  const place = layout.places.get(name);
  if (!place) throw new Refusal(`Give ${quoted(tab.name)} a column called Name first.`);

  const letters = columnLetters(place.index);
  const names = reader.sheet(tab.id).getRange(`${letters}${layout.headerRow + 2}:${letters}`);
  const drawing = kind === "screen" ? screenDrawing(layout) : sheetDrawing(layout);
  const sheet = transaction.addTab((kind === "screen" ? SCREEN_TAB : SHEET_TAB).name);
  const dropdowns = format(sheet, drawing, names);
  // Semicolons separate arguments in every locale.
  const args = [
    tabPrefix(tab.name) + WHOLE_TAB,
    ...dropdowns.slice(0, 1),
    houseRulesRange(rules.tab),
    ...dropdowns.slice(1),
  ];
  sheet.getRange(drawing.top.length + 1, 1).setFormula(`=${formulaName(game, kind)}(${args.join(";")})`);
  SpreadsheetApp.flush();
}

/** Draws the roster that the GM is on, or the only one that there is. The caller holds the lock. */
export function addDrawnTab(kind: "screen" | "sheet", games: GameList): void {
  const transaction = new Transaction();
  transaction.allOrNone(() => draw(kind, games, transaction));
}
