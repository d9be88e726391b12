import { bearsOnRules, wiredTabNames } from "../../../campaign/house-rules.js";
import { HEAD_ROWS } from "../../../campaign/tab.js";
import { rangeNamesIn } from "../../../edits/spreadsheet/formula-text.js";
import {
  MOST_CELLS,
  tabFromWire,
  type RangeName,
  type Snapshot,
  type SpreadsheetContents,
  type WireTab,
} from "../../../edits/spreadsheet/snapshot.js";
import { formulasOn, type CellFormula } from "../../../edits/spreadsheet/spills.js";
import { regionOf, toWire, type Sheet } from "./cells.js";
import { allTabs } from "./tabs.js";

function readTab(sheet: Sheet, isWanted: boolean): WireTab {
  const [height, width] = [sheet.getLastRow(), sheet.getLastColumn()];
  const isWhole = height <= HEAD_ROWS || (isWanted && height * width <= MOST_CELLS);
  const range = height > 0 ? sheet.getRange(1, 1, isWhole ? height : HEAD_ROWS, width) : undefined;
  return {
    id: sheet.getSheetId(),
    name: sheet.getName(),
    rows: range?.getValues().map((cells) => cells.map(toWire)) ?? [],
    formulas: range?.getFormulas() ?? [],
    isWhole,
  };
}

function readNames(formulas: readonly CellFormula[]): RangeName[] {
  const names = new Set(formulas.flatMap(({ formula }) => rangeNamesIn(formula.toLowerCase())));
  return [...names].flatMap((name) => {
    const range = SpreadsheetApp.getActive().getRangeByName(name);
    return range ? [{ name, tabId: range.getSheet().getSheetId(), ...regionOf(range) }] : [];
  });
}

/**
 * Reads whole the wanted tabs and those that bear on the rules, and the first rows of the others.
 * `planned` are formulas that are not in a cell yet, whose range names matter too.
 */
export function readContents(
  isWanted: (sheet: Sheet) => boolean,
  planned: readonly CellFormula[] = [],
): SpreadsheetContents {
  const read = allTabs().map((sheet) => ({ sheet, tab: readTab(sheet, isWanted(sheet)) }));
  const wired = read.flatMap(({ tab }) => wiredTabNames(tab));
  const tabs = read.map(({ sheet, tab }) =>
    !tab.isWhole && bearsOnRules(tabFromWire(tab), wired) ? readTab(sheet, true) : tab,
  );
  return { tabs, names: readNames([...planned, ...tabs.flatMap(formulasOn)]) };
}

export function takeSnapshot(watched: readonly number[]): Snapshot {
  const active = SpreadsheetApp.getActiveSheet();
  const [tabId, cell] = [active.getSheetId(), active.getCurrentCell()];
  return {
    ...readContents((sheet) => [tabId, ...watched].includes(sheet.getSheetId())),
    selection: { tabId, row: (cell?.getRow() ?? 1) - 1, column: (cell?.getColumn() ?? 1) - 1 },
  };
}
