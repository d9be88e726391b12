import type { Campaign } from "../../campaign/campaign.js";
import type { Edit } from "../../edits/edit.js";
import type { RosterGrid } from "../../edits/roster-grid.js";
import type { Column } from "../../engine/declare/stat.js";
import type { Cell } from "../../engine/reading/cell.js";
import type { FileTab, RowFormulas } from "../../files/tab.js";
import type { Character } from "../../roster/character.js";
import type { Layout, Rows } from "../../roster/layout.js";
import type { Roster } from "../../roster/roster.js";
import { freeColumns, freeRow } from "./free-columns.js";
import type { HeldFile } from "./held-file.js";
import type { HeldTab } from "./held-tab.js";
import { naming } from "./read-campaign.js";
import { rosterTabs, tableOn, type OpenTable, type TableChoice } from "./read-table.js";
import { TableReader } from "./table-reader.js";

/**
 * A held file's roster as it was when opened, upright. The planner is not shown Party Sheet's own formulas: it writes
 * plain values, and `recalculate` makes formulas of them again.
 */
export class HeldRoster implements RosterGrid {
  readonly id: number;
  readonly name: string;
  readonly table: OpenTable;
  readonly layout: Layout;
  readonly ownColumns: ReadonlySet<Column> = new Set();
  private readonly characters = new Map<number, Character | undefined>();
  private typedRows: Rows | undefined;

  private constructor(
    readonly file: HeldFile,
    readonly tab: HeldTab,
    readonly reader: TableReader,
    /** From the top of the tab, as the file has them. */
    readonly rows: Rows,
    private readonly choice: TableChoice,
  ) {
    [this.id, this.name] = [tab.id, tab.name ?? file.label];
    [this.table, this.layout] = [reader.table, reader.table.layout];
  }

  static async open(
    file: HeldFile,
    tab: HeldTab,
    choice: TableChoice,
    known?: Campaign<FileTab>,
  ): Promise<HeldRoster> {
    const campaign = known ?? (await file.campaign());
    return naming(file.label, async () => {
      const seen = campaign.tabs.find(({ name }) => name === tab.name) ?? tab.asFileTab;
      const table = await tableOn(file.label, campaign, seen, choice, "roster");
      let rows = table.head.slice(0, table.layout.headerRow + 1);
      for await (const batch of table.batches) rows = rows.concat(batch.rows);
      return new HeldRoster(file, tab, await TableReader.of(table), rows, choice);
    });
  }

  /** Every roster of the game in a file, or the one that is chosen. */
  static async allIn(file: HeldFile, choice: TableChoice): Promise<HeldRoster[]> {
    const campaign = await file.campaign();
    const rosters: HeldRoster[] = [];
    for (const tab of await naming(file.label, () => rosterTabs(campaign, choice)))
      rosters.push(await HeldRoster.open(file, file.held(tab), choice, campaign));
    return rosters;
  }

  /** The numbers of the rows below the header. */
  get rowNumbers(): number[] {
    return [...this.rows.keys()].slice(this.layout.headerRow + 1);
  }

  requireRoster(): Pick<Roster, "layout" | "reader" | "rows"> {
    const typedRows = (): Rows => (this.typedRows ??= this.rows.map((_, row) => this.typedAt(row)));
    return {
      layout: this.layout,
      reader: this.reader.reader,
      get rows() {
        return typedRows();
      },
    };
  }

  typedAt(row: number): readonly Cell[] {
    const stored = this.rows[row] ?? [];
    return row > this.layout.headerRow ? this.reader.typedIn(stored, row) : stored;
  }

  formulasAt(row: number): RowFormulas | undefined {
    return this.table.formulasIn(this.rows[row] ?? [], row);
  }

  characterAt(row: number): Character | undefined {
    const stored = row > this.layout.headerRow ? this.rows[row] : undefined;
    if (stored && !this.characters.has(row))
      this.characters.set(row, this.reader.read(stored, row, this.typedAt(row)));
    return this.characters.get(row);
  }

  /** Whether the cell has a formula of the GM's. */
  isFormula(row: number, column: number): boolean {
    const formula = this.formulasAt(row)?.[column];
    return formula !== undefined && !this.reader.isOurs(row, column, formula);
  }

  formulaAt(row: number, column: number): string | undefined {
    return (this.isFormula(row, column) && this.formulasAt(row)?.[column]) || undefined;
  }

  isSpilled(row: number, column: number): boolean {
    return this.formulasAt(row)?.[column] === "";
  }

  isCovered(row: number, column: number): boolean {
    return this.tab.isCovered(...this.onTab(row, column));
  }

  /** Where the tab has one of the roster's cells, or the other way about. */
  onTab(row: number, column: number): [row: number, column: number] {
    return this.table.isSideways ? [column, row] : [row, column];
  }

  /** Where that many new columns can go. */
  static readonly placer = ({ tab, table, layout }: HeldRoster, count: number): number =>
    table.isSideways ? freeRow(tab) : freeColumns(tab, layout.headerRow, count);

  carryOut(edit: Edit): void {
    this.file.carryOut(edit, this.table.isSideways);
  }

  /** The roster as it is now. */
  reopened(): Promise<HeldRoster> {
    return HeldRoster.open(this.file, this.tab, this.choice);
  }

  /** Carries out an edit that may add columns, and answers with the roster that has them. */
  async widened(edit: Edit): Promise<HeldRoster> {
    if (!edit.newColumns) return this;
    this.carryOut(edit);
    return this.reopened();
  }
}
