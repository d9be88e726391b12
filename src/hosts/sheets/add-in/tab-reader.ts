// Reads the spreadsheet for one run of the script. Each call to Google is slow, so no tab is read twice unchanged.

import { bearsOnRules, wiredTabNames } from "../../../campaign/house-rules.js";
import { HEAD_ROWS } from "../../../campaign/tab.js";
import { withEdit, type Edit } from "../../../edits/edit.js";
import { rangeNamesIn } from "../../../edits/spreadsheet/formula-text.js";
import {
  MOST_CELLS,
  tabFromWire,
  type RangeName,
  type Snapshot,
  type SpreadsheetContents,
  type WireCell,
  type WireTab,
} from "../../../edits/spreadsheet/snapshot.js";
import { formulasOn, type CellFormula } from "../../../edits/spreadsheet/spills.js";
import { Refusal } from "../../../engine/basics/errors.js";
import { regionOf, toWire, type GoogleBook, type Sheet, type SheetRange } from "./cells.js";
import type { Shortcut, TabName } from "./protocol.js";

function valuesIn(range: SheetRange): WireCell[][] {
  return range.getValues().map((cells) => cells.map(toWire));
}

function withoutTrailing<T>(items: T[], isEmpty: (item: T) => boolean): T[] {
  return items.slice(
    0,
    items.reduce((end, item, i) => (isEmpty(item) ? end : i + 1), 0),
  );
}

/** Nearly every cell has none, so the blanks at the ends are left off. */
function formulasIn(range: SheetRange): string[][] {
  const lines = range.getFormulas().map((line) => withoutTrailing(line, (formula) => formula === ""));
  return withoutTrailing(lines, (line) => line.length === 0);
}

/** What `ask` gives. A chart on a tab of its own has no cells, and throws at any question about them. */
function unlessChart<T>(sheet: Sheet, ask: () => T): T | undefined {
  try {
    return ask();
  } catch (error) {
    if (sheet.getType() === SpreadsheetApp.SheetType.GRID) throw error;
    return undefined;
  }
}

function readTab(sheet: Sheet, { id, name }: TabName, isWanted: boolean): WireTab {
  const height = unlessChart(sheet, () => sheet.getLastRow()) ?? 0;
  if (height === 0) return { id, name, rows: [], formulas: [], isWhole: true };
  const width = height > HEAD_ROWS ? sheet.getLastColumn() : 0;
  const isWhole = height <= HEAD_ROWS || (isWanted && height * width <= MOST_CELLS);
  const range = isWhole ? sheet.getDataRange() : sheet.getRange(1, 1, HEAD_ROWS, width);
  return { id, name, rows: valuesIn(range), formulas: formulasIn(range), isWhole };
}

/** A long tab that nobody asked for, as `readTab` would give it. */
function headOf(tab: WireTab): WireTab {
  if (tab.rows.length <= HEAD_ROWS) return tab;
  const formulas = withoutTrailing(tab.formulas.slice(0, HEAD_ROWS), (line) => line.length === 0);
  return { ...tab, rows: tab.rows.slice(0, HEAD_ROWS), formulas, isWhole: false };
}

export class TabReader {
  /** Each tab as it was first read. */
  readonly originals = new Map<number, WireTab>();
  private readonly sheets = new Map<number, Sheet>();
  private readonly tabs = new Map<number, WireTab>();

  constructor(readonly book: GoogleBook = SpreadsheetApp.getActive()) {}

  sheet(id: number): Sheet {
    const sheet = this.sheets.get(id) ?? this.book.getSheetById(id);
    if (!sheet) throw new Refusal("That tab has been deleted.");
    this.sheets.set(id, sheet);
    return sheet;
  }

  /** The whole of a tab, as the edits so far have left it. */
  tab(id: number): WireTab {
    const [known, sheet] = [this.tabs.get(id), this.sheet(id)];
    return known?.isWhole ? known : this.keep(readTab(sheet, known ?? { id, name: sheet.getName() }, true));
  }

  /** The tab once an edit has been made. Only where it has formulas is there anything new to learn from Google. */
  tabAfter(edit: Edit): WireTab {
    const [before, sheet] = [this.tab(edit.tabId), this.sheet(edit.tabId)];
    if (edit.newColumns || edit.fills?.length || edit.formula) return this.keep(readTab(sheet, before, true));
    const rows = before.formulas.length > 0 ? valuesIn(sheet.getDataRange()) : withEdit(before, edit).rows;
    return this.keep({ ...before, rows });
  }

  /** Has every tab read afresh. */
  forget(): void {
    this.tabs.clear();
  }

  /**
   * Reads whole the wanted tabs and those that bear on the rules, and the first rows of the others.
   * `planned` are formulas that are not in a cell yet, whose range names matter too.
   */
  readAll(isWanted: (tab: TabName) => boolean, planned: readonly CellFormula[] = []): SpreadsheetContents {
    const read = this.book.getSheets().map((sheet) => {
      const id = sheet.getSheetId();
      this.sheets.set(id, sheet);
      const known = this.tabs.get(id);
      if (known) return known;
      const named = { id, name: sheet.getName() };
      return this.keep(readTab(sheet, named, isWanted(named)));
    });
    const wired = read.flatMap((tab) => wiredTabNames(tab));
    const tabs = read.map((tab) =>
      isWanted(tab) || bearsOnRules(tabFromWire(tab), wired) ? this.tab(tab.id) : headOf(tab),
    );
    return { tabs, names: this.readNames([...planned, ...tabs.flatMap(formulasOn)]) };
  }

  /** Reads only the tabs of a shortcut. It has no answer where one has gone, or a roster now reads other rules. */
  readOnly({ rosters, ruleTabs, logs }: Shortcut): SpreadsheetContents | undefined {
    const byName = ({ name }: TabName): Sheet | null => this.book.getSheetByName(name);
    const tabs = [
      ...rosters.map((tab) => this.readKnown(tab, this.book.getSheetById(tab.id), () => true)),
      ...ruleTabs.map((tab) => this.readKnown(tab, byName(tab), () => false)),
      // An entry goes below the last, where only a formula that shows a blank could be in its way.
      ...logs.map((tab) => this.readKnown(tab, byName(tab), (last) => last.every((cell) => cell === ""))),
    ];
    if (!tabs.every((tab) => tab !== undefined)) return undefined;
    const isRead = (name: string): boolean => ruleTabs.some((tab) => tab.name === name);
    return tabs.flatMap((tab) => wiredTabNames(tab)).every(isRead) ? { tabs, names: [] } : undefined;
  }

  snapshot(watched: readonly number[]): Snapshot {
    const active = this.book.getActiveSheet();
    const [tabId, cell] = [active.getSheetId(), unlessChart(active, () => active.getCurrentCell())];
    const contents = this.readAll(({ id }) => id === tabId || watched.includes(id));
    return {
      ...contents,
      hiddenTabs: contents.tabs.flatMap(({ id, rows }) =>
        id !== tabId && rows.length > 0 && this.sheet(id).isSheetHidden() ? id : [],
      ),
      selection: { tabId, row: (cell?.getRow() ?? 1) - 1, column: (cell?.getColumn() ?? 1) - 1 },
    };
  }

  private readKnown(
    { id, name }: TabName,
    sheet: Sheet | null,
    needsFormulas: (lastRow: readonly WireCell[]) => boolean,
  ): WireTab | undefined {
    const range = sheet && unlessChart(sheet, () => sheet.getDataRange());
    if (!sheet || !range) return undefined;
    const rows = valuesIn(range);
    const formulas = needsFormulas(rows[rows.length - 1] ?? []) ? formulasIn(range) : [];
    this.sheets.set(id, sheet);
    return this.keep({ id, name, rows, formulas, isWhole: true });
  }

  private keep(tab: WireTab): WireTab {
    if (!this.originals.get(tab.id)?.isWhole) this.originals.set(tab.id, tab);
    this.tabs.set(tab.id, tab);
    return tab;
  }

  private readNames(formulas: readonly CellFormula[]): RangeName[] {
    const names = new Set(formulas.flatMap(({ formula }) => rangeNamesIn(formula.toLowerCase())));
    return [...names].flatMap((name) => {
      const range = this.book.getRangeByName(name);
      return range ? [{ name, tabId: range.getSheet().getSheetId(), ...regionOf(range) }] : [];
    });
  }
}
