// Plans the changes to a roster. Each either gives an edit, or is refused.

import { Refusal } from "../engine/basics/errors.js";
import { quoted } from "../engine/basics/words.js";
import { INITIATIVE } from "../engine/declare/play/rolls.js";
import type { Column } from "../engine/declare/stat.js";
import { cellAddress, cellText, isBlank, numberOrText } from "../engine/reading/cell.js";
import { matchHeader } from "../roster/headers.js";
import type { Place } from "../roster/layout.js";
import {
  cellOf,
  characterOf,
  type CharacterRecord,
  columnsOf,
  isEmpty,
  isSameCell,
  recordOf,
  written,
} from "../roster/record.js";
import { isUnlikelyBonus, unclearInitiative } from "../roster/unclear-initiative.js";
import { blocksOf, type Cells, type Edit, type Fill, type PlannedEdit, type Written } from "./edit.js";
import type { RosterGrid } from "./roster-grid.js";
import { type Identity, identityAt, nameOf, requireRow } from "./spreadsheet/identity.js";
import type { TabView } from "./spreadsheet/tab-view.js";
import type { CellChange, Update, WrittenRecord } from "./write.js";

/** Under a header with a unit of its own, a bare number would be misread. */
function inPlace({ column: { format }, unit }: Place, cell: Written): Written {
  return unit && typeof cell === "number" && format.type === "number" ? `${cell} ${format.unit ?? ""}` : cell;
}

export function placeOf({ layout }: TabView, key: string): Place | undefined {
  return [...(layout?.places.values() ?? [])].find(({ column }) => column.key === key);
}

/** Whether the row has a cell for that column that no formula fills, or is given one when it is needed. */
export function canHold(tab: TabView, row: number, key: string): boolean {
  const place = placeOf(tab, key);
  return place ? !tab.isFormula(row, place.index) : laterKeys(tab).includes(key);
}

/** The inputs that a tab need not have been made with: later ones, and those that house rules add. */
export function laterKeys({ ruleset: { fields, game } }: TabView): string[] {
  return fields
    .filter((field) => game.laterColumns.has(field) || field.houseRule !== undefined)
    .map(({ key }) => key);
}

function checkUpdate(
  tab: TabView,
  row: number,
  { who, cells, restsOnRow }: Update,
  record: CharacterRecord,
): void {
  if (restsOnRow && identityAt(tab, row)?.cells !== who.cells)
    throw new Refusal(`${nameOf(who)} has just been edited in the sheet.`);
  for (const [key, { from, to }] of Object.entries(cells)) {
    const place = placeOf(tab, key);
    // Where Current HP stands for HP Lost, the record has what was lost though no cell does.
    if (!place && key in record && ![from, to].some((value) => isSameCell(undefined, record[key], value)))
      throw new Refusal(`${nameOf(who)} has just been edited in the sheet.`);
    if (!place) continue;
    const { column, index } = place;
    const cell = `${cellAddress(row, index)} (${column.label})`;
    if (tab.isFormula(row, index)) continue;
    const holds = (value: Written): boolean =>
      [record[key], tab.tab.rows[row]?.[index]].some((now) => isSameCell(column, now, value));
    if (!holds(from) && !holds(to))
      throw new Refusal(`${cell} has been changed in the sheet, to ${quoted(cellText(record[key]))}.`);
  }
}

export function labelOfKey({ ruleset }: TabView, key: string): string {
  return ruleset.scope.stat(key)?.label ?? key;
}

/** The cells that give a row these values, by column key. Of its derived cells, those that were the rules' follow. */
export function planCells(tab: RosterGrid, row: number, values: WrittenRecord): Cells {
  const { layout, reader } = tab.requireRoster();
  const character = tab.characterAt(row);
  if (!character) throw new Refusal(`Row ${row + 1} of ${quoted(tab.name)} holds no character.`);
  const changes = new Map<Column, Written>();
  for (const [key, value] of Object.entries(values)) {
    const column = layout.ruleset.scope.stat(key);
    if (!column || column.kind === "setting" || !layout.has(column)) {
      if (value === "") continue;
      throw new Refusal(`${quoted(tab.name)} has no column for ${column?.label ?? key}.`);
    }
    const place = layout.places.get(column);
    changes.set(column, place ? inPlace(place, written(column, value)) : written(column, value));
  }

  const cells: Cells = [];
  for (const [column, cell] of reader.revision(character, changes)) {
    const place = layout.places.get(column);
    if (!place) continue;
    const { index, isPresent } = place;
    const isAsked = changes.has(column) || isPresent;
    const filler = tab.isFormula(row, index) ? "A formula" : tab.isCovered?.(row, index) && "A merged cell";
    if (filler && isAsked) {
      const what = `${cellText(layout.header[index])} of ${character.name || "that row"}`;
      const cure = filler === "A formula" ? "Type a value in its place" : "Unmerge it";
      throw new Refusal(
        `${filler} fills ${layout.address(row, index)} on ${quoted(tab.name)}, the ${what}. ${cure}, and try again.`,
      );
    }
    if (filler || cellText(character.cells[index]) === cellText(cell)) continue;
    // A cell that was left blank stays so, though the rules have a number for it.
    const wasLeftBlank =
      isBlank(character.cells[index]) && layout.ruleset.get(column, character.values) !== null;
    if (isAsked || !(wasLeftBlank || tab.ownColumns.has(column))) cells[index] = numberOrText(cell);
  }
  return cells;
}

function updatedCells(tab: TabView, row: number, update: Update): Cells {
  const character = tab.characterAt(row);
  checkUpdate(tab, row, update, character ? recordOf(tab.requireRoster(), character) : {});
  return planCells(
    tab,
    row,
    Object.fromEntries(Object.entries(update.cells).map(([key, { to }]) => [key, to])),
  );
}

/** `row` is the first character's. */
export function planUpdates(tab: TabView, updates: readonly Update[]): PlannedEdit {
  tab.requireRoster();
  const grid: Cells[] = [];
  const rows = updates.map((update) => {
    const row = requireRow(tab, update.who);
    if (grid[row]) throw new Refusal(`${nameOf(update.who)} cannot be told from another of that name.`);
    grid[row] = updatedCells(tab, row, update);
    return row;
  });
  return { edit: { tabId: tab.id, blocks: blocksOf(0, grid) }, row: rows[0] ?? 0 };
}

export function planRemoval(tab: TabView, characters: readonly Identity[]): PlannedEdit {
  tab.requireRoster();
  const grid: Cells[] = [];
  const rows = characters.map((who) => {
    const row = requireRow(tab, who);
    if (identityAt(tab, row)?.cells !== who.cells) throw new Refusal(`${nameOf(who)} has been edited since.`);
    grid[row] = (tab.tab.rows[row] ?? []).map((cell, column) =>
      cell === "" || cell === false || tab.isFormula(row, column) ? undefined : "",
    );
    return row;
  });
  return { edit: { tabId: tab.id, blocks: blocksOf(0, grid) }, row: rows[0] ?? 0 };
}

/** Where that many new columns go. */
export type ColumnPlacer<Grid> = (tab: Grid, count: number) => number;

/** For a host that can move cells aside. */
export function besideInputs(tab: TabView): number {
  const { places, headerRow } = tab.requireRoster().layout;
  const inputs = [...places.values()].filter(({ index }) => !tab.isFormula(headerRow, index));
  if (inputs.length === 0)
    throw new Refusal(`A formula fills ${quoted(tab.name)}, so it can take no column.`);
  const lastInput = Math.max(...inputs.map(({ index }) => index));
  // A formula's range takes in a new column only where that goes in before the range's last.
  const isRead = tab.spills.all.some(({ row }) => row <= headerRow);
  return isRead && lastInput > 0 ? lastInput : lastInput + 1;
}

/** A new input would turn a tally of the GM's own, such as their XP Left, into a derived column. */
function refuseToTakeOver(tab: RosterGrid, inputs: readonly Column[]): void {
  const { layout } = tab.requireRoster();
  const { ruleset, header, headerRow, places } = layout;
  const derived: readonly Column[] = ruleset.rulesFor((column) => inputs.includes(column));
  header.forEach((cell, index) => {
    const isOwn = !layout.columnAt(index) && !tab.isFormula(headerRow, index);
    const column = isOwn ? matchHeader(cell, ruleset.scope)?.column : undefined;
    if (!column || places.has(column) || !derived.includes(column)) return;
    throw new Refusal(
      `The column ${quoted(cellText(cell))} is your own, and play would overwrite it with ${column.label}. Rename it.`,
    );
  });
}

export function planHeaders<Grid extends RosterGrid>(
  tab: Grid,
  labels: readonly string[],
  placer: ColumnPlacer<Grid>,
): Edit {
  if (labels.length === 0) return { tabId: tab.id };
  const before = placer(tab, labels.length);
  return {
    tabId: tab.id,
    newColumns: { before, count: labels.length },
    blocks: [{ row: tab.requireRoster().layout.headerRow, column: before, cells: [labels] }],
  };
}

/** Adds those of the columns that the tab lacks. */
export function planColumns<Grid extends RosterGrid>(
  tab: Grid,
  keys: readonly string[],
  placer: ColumnPlacer<Grid>,
): Edit {
  const { layout } = tab.requireRoster();
  const columns = columnsOf(layout.ruleset).filter(
    (column) => keys.includes(column.key) && !layout.has(column),
  );
  if (columns.length > 0) refuseToTakeOver(tab, columns);
  return planHeaders(
    tab,
    columns.map(({ label }) => label),
    placer,
  );
}

export function planHeader(tab: TabView, { from, to }: CellChange): PlannedEdit {
  const { header, headerRow: row } = tab.requireRoster().layout;
  const column = header.findIndex((cell, index) => cellText(cell) === from && !tab.isFormula(row, index));
  if (column < 0) throw new Refusal(`${quoted(tab.name)} no longer has the header ${quoted(String(from))}.`);
  return { edit: { tabId: tab.id, blocks: [{ row, column, cells: [[to]] }] }, row };
}

/** The row after the last that has a character, or anything typed. Formulas and unticked boxes use no row. */
function firstFreeRow(tab: RosterGrid): number {
  const { layout, rows } = tab.requireRoster();
  const isUsed = (row: number): boolean =>
    !!tab.characterAt(row)?.name ||
    !!rows[row]?.some((cell, column) => (cell ?? "") !== "" && cell !== false && !tab.isFormula(row, column));
  let row = rows.length;
  while (row > layout.headerRow + 1 && !isUsed(row - 1)) row--;
  return row;
}

/** Whether a formula is its column's, and no one character's sum such as `=80-12`: another row has it too, or there is none. */
function isShared(tab: RosterGrid, row: number, index: number): boolean {
  const shapeAt = (y: number): string | undefined => tab.formulaAt(y, index)?.replace(/([A-Z]\$?)\d+/g, "$1");
  const [shape, top] = [shapeAt(row), tab.requireRoster().layout.headerRow + 1];
  if (!shape || !/\p{L}/u.test(shape)) return false;
  let isAlone = true;
  for (let y = row - 1; y >= top; y--) {
    if (shapeAt(y) === shape) return true;
    isAlone &&= !tab.characterAt(y);
  }
  return isAlone;
}

/** Continues each derived column that has a formula in its rows, from where its formulas end. */
function planFills(tab: RosterGrid, first: number, end: number): Fill[] {
  const { places, headerRow } = tab.requireRoster().layout;
  const derived = [...places.values()].filter(({ column }) => column.kind === "rule");
  // A row of totals or a footnote may stand under the last character.
  let last = first - 1;
  while (last > headerRow && !tab.characterAt(last)) last--;
  return derived.reduce<Fill[]>((fills, { index }) => {
    let toRow = first;
    while (toRow < end && tab.formulaAt(toRow, index)) toRow++;
    let height = 0;
    while (toRow + height < end && !tab.isFormula(toRow + height, index)) height++;
    // A formula that waits in an empty row is meant for whoever comes.
    const isWaiting = toRow > first;
    const row = isWaiting ? toRow - 1 : last;
    if (height === 0 || row === headerRow || !(isWaiting || isShared(tab, row, index))) return fills;
    const before = fills[fills.length - 1];
    if (before?.toRow === toRow && before.height === height && before.column + before.width === index)
      return [...fills.slice(0, -1), { ...before, width: before.width + 1 }];
    return [...fills, { row, column: index, width: 1, toRow, height }];
  }, []);
}

/** The Initiative column, where it may hold places in a fight's order, among which a bare bonus would pass for one. */
function orderColumnOf(tab: RosterGrid): Column | undefined {
  const { layout, rows } = tab.requireRoster();
  const column = layout.ruleset.scope.stat(INITIATIVE);
  const isUnclear = (_: unknown, row: number): boolean => {
    const character = tab.characterAt(row);
    return !!character && unclearInitiative(layout, character) !== undefined;
  };
  return column?.kind === "rule" && layout.places.has(column) && rows.some(isUnclear) ? column : undefined;
}

export function planAppend(tab: RosterGrid, records: readonly CharacterRecord[]): PlannedEdit {
  const { ruleset, places } = tab.requireRoster().layout;
  const first = firstFreeRow(tab);
  const fills = planFills(tab, first, first + records.length);
  const isFilled = (index: number): boolean =>
    fills.some(({ column, width }) => index >= column && index < column + width);
  const open = [...places.values()].filter(
    ({ column, index }) => !isFilled(index) && !tab.ownColumns.has(column),
  );
  const order = orderColumnOf(tab);
  const rows = records.map((record, i) => {
    const character = characterOf(ruleset, record);
    const cells: Cells = [];
    for (const place of open) {
      const { column, index } = place;
      // A stat block's `7 (2d6)` says more than its number does.
      const hasRemark =
        column.format.type === "number" &&
        typeof record[column.key] === "string" &&
        cellText(record[column.key]).includes("(");
      const cell = hasRemark
        ? written(column, record[column.key])
        : cellOf(ruleset, record, character, column);
      if (tab.isFormula(first + i, index)) continue;
      const isBonus =
        column === order && typeof cell === "number" && !isUnlikelyBonus(ruleset, column, character.values);
      cells[index] = isBonus ? `${cell} (bonus)` : inPlace(place, cell);
    }
    return cells;
  });
  if (rows.some((cells) => cells.every(isBlank))) {
    throw new Refusal(
      records.some(isEmpty)
        ? "The character is empty."
        : `${quoted(tab.name)} has no cell that can take this: its columns are missing, or a formula fills them.`,
    );
  }
  const isWritten = (column: Column): boolean => rows[0]?.[places.get(column)?.index ?? -1] !== undefined;
  const leftOut = columnsOf(ruleset)
    .filter((column) => !isWritten(column) && records.some((record) => !isBlank(record[column.key])))
    .map(({ key }) => key);
  return { edit: { tabId: tab.id, blocks: blocksOf(first, rows), fills }, row: first, leftOut };
}
