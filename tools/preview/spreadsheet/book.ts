import { calculate, type CustomFunction } from "./formulas.js";
import { areaOf, FakeTab, mapArea, type Area, type StoredCell, type Value } from "./tab.js";
import { typedInto } from "./typing.js";

/** An in-memory spreadsheet. Its methods are what a GM does by hand; the script reaches it through `services`. */
export class FakeBook {
  readonly tabs: FakeTab[] = [];
  /** By name in lower case. */
  readonly names = new Map<string, Area>();
  active: FakeTab;
  /** As in a German or French spreadsheet, where a comma does not separate arguments. */
  hasDecimalComma = false;
  /** What a script's formula shows to the script until the script has waited, as "Loading..." does in English. */
  loadingText: string | undefined;
  /** The cells that are showing it. */
  readonly loading = new Set<StoredCell | undefined>();
  /** What the script has said in the corner of the window. */
  readonly toasts: string[] = [];
  /** What the next flush throws. */
  pendingError: string | undefined;
  /** Its formulas have yet to be calculated again. */
  isStale = false;
  private nextId = 0;

  constructor(readonly findFunction: (name: string) => CustomFunction | undefined) {
    this.active = this.addTab("Sheet1");
  }

  findTab(name: string): FakeTab | undefined {
    return this.tabs.find((tab) => tab.name.toLowerCase() === name.toLowerCase());
  }

  /** Adds a tab, makes it the active one, and types `rows` into it. */
  addTab(name: string, rows: readonly (readonly Value[])[] = []): FakeTab {
    if (this.findTab(name)) throw new Error(`A sheet with the name "${name}" already exists.`);
    const tab = new FakeTab(this.nextId++, name);
    this.tabs.push(tab);
    this.active = tab;
    rows.forEach((cells, row) => {
      tab.maxRows = Math.max(tab.maxRows, row + 1);
      tab.maxColumns = Math.max(tab.maxColumns, cells.length);
      cells.forEach((input, column) => this.enter(tab.cell(row, column), input));
    });
    return tab;
  }

  /** Adds a chart on a tab of its own, and makes it the active one. */
  addChart(name = `Chart${this.nextId}`): FakeTab {
    return Object.assign(this.addTab(name), { isChart: true });
  }

  /** Finds `B2` on the active tab, or `Party!B2`. */
  area(reference: string): Area {
    const [, tabName, a1 = reference] = /^(.+)!([^!]+)$/.exec(reference) ?? [];
    const tab = tabName === undefined ? this.active : this.findTab(tabName);
    const area = tab && areaOf(tab, a1);
    if (!area) throw new Error(`Range not found: ${reference}`);
    return area;
  }

  select(reference: string): void {
    const { tab, row, column } = this.area(reference);
    this.active = tab;
    tab.selection = { row, column };
  }

  cell(reference: string): StoredCell {
    const { tab, row, column } = this.area(reference);
    return tab.cell(row, column);
  }

  /** `result` is what a formula shows that this spreadsheet cannot calculate. */
  type(reference: string, input: Value, result?: Value): void {
    const cell = this.cell(reference);
    this.enter(cell, input);
    if (result !== undefined) cell.value = result;
  }

  enter(cell: StoredCell, input: Value): void {
    Object.assign(cell, typedInto(cell, input));
    if (/^=\w+_/.test(cell.formula ?? "") && this.loadingText !== undefined) this.loading.add(cell);
    this.isStale = true;
  }

  setName(name: string, area: Area): void {
    this.names.set(name.toLowerCase(), area);
    this.isStale = true;
  }

  flush(): void {
    const error = this.pendingError;
    this.pendingError = undefined;
    if (error !== undefined) throw new Error(error);
  }

  recalculate(): void {
    if (this.isStale) calculate(this);
    this.isStale = false;
  }

  value(reference: string): Value {
    const { tab, row, column } = this.area(reference);
    this.recalculate();
    return tab.valueAt(row, column);
  }

  /** All that a tab shows. */
  values(tab = this.active): Value[][] {
    this.recalculate();
    return mapArea({ tab, row: 0, column: 0, ...tab.extent() }, (row, column) => tab.valueAt(row, column));
  }
}
