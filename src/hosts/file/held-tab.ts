// One tab of a file, held in memory with what has been written to it.

import { HEAD_ROWS } from "../../campaign/tab.js";
import { tidy } from "../../engine/basics/numbers.js";
import { isBlank, isFormatted, type Area, type Cell } from "../../engine/reading/cell.js";
import type { FileTab, RowFormulas, StoredTab } from "../../files/tab.js";
import { isFormula, type Content } from "../../files/xlsx/cell-xml.js";
import { plainFormula, uncalculated } from "../../files/xlsx/formula-text.js";
import type { CellPatch, SheetChanges } from "../../files/xlsx/patch-sheet.js";
import type { Rows } from "../../roster/layout.js";

/** A row is replaced, never changed, so what has been worked out from one stays true. */
export interface HeldRow {
  /** A formula's cell holds its result. */
  readonly cells: readonly Cell[];
  readonly formulas?: RowFormulas;
  /** Where it differs from the file, by column. */
  readonly patches?: ReadonlyMap<number, CellPatch>;
}

/** Columns, by row. */
export type CellSet = Map<number, Set<number>>;

export function addCell(cells: CellSet, row: number, column: number): void {
  cells.set(row, (cells.get(row) ?? new Set<number>()).add(column));
}

const EMPTY_ROW: HeldRow = { cells: [] };

/** A program that recalculates may leave dust on a number. */
function isSameValue(stored: Cell | undefined, wanted: Cell | undefined): boolean {
  const value = isFormatted(stored) && !isFormatted(wanted) ? stored.stored.number : stored;
  if (typeof value === "number" && typeof wanted === "number") return tidy(value) === tidy(wanted);
  return (value ?? "") === (wanted ?? "");
}

/** `checksResult` is false where the rules give no value to compare, and a program may have saved any. */
export function holdsContent(
  { cells, formulas }: HeldRow,
  column: number,
  wanted: Content,
  checksResult = true,
): boolean {
  const formula = formulas?.[column];
  if (!isFormula(wanted)) return formula === undefined && isSameValue(cells[column], wanted);
  if (
    formula === undefined ||
    (formula !== wanted.formula && plainFormula(formula) !== plainFormula(wanted.formula))
  )
    return false;
  return !checksResult || isSameValue(cells[column], wanted.result);
}

export class HeldTab {
  /** Only the first rows, until the tab has been loaded. */
  rows: HeldRow[];
  isWhole: boolean;
  /** What has been written since the file was last recalculated. */
  recent: CellSet = new Map();
  /** Those of them that had a formula. */
  overwritten: CellSet = new Map();
  readonly merges: readonly Area[];
  private original: HeldRow[] = [];
  private loading: Promise<void> | undefined;
  private seen: FileTab | undefined;

  /** `read` is absent for a tab that the file has yet to get. */
  constructor(
    readonly id: number,
    readonly name: string | null,
    readonly read?: FileTab,
    private readonly stored = read?.stored,
  ) {
    this.rows = (read?.rows ?? []).map((cells) => this.heldRow(cells));
    this.isWhole = !read;
    this.merges = stored?.merges ?? [];
  }

  /** Refuses a tab that is past a limit. */
  load(): Promise<void> {
    return (this.loading ??= this.isWhole ? Promise.resolve() : this.readRows());
  }

  rowAt(row: number): HeldRow {
    return this.rows[row] ?? EMPTY_ROW;
  }

  originalAt(row: number): HeldRow {
    return this.original[row] ?? EMPTY_ROW;
  }

  /** Where the headers seem to be. It serves only to make new cells look like their neighbours. */
  get likelyHeaderRow(): number {
    const counts = this.rows
      .slice(0, HEAD_ROWS)
      .map(({ cells }) => cells.filter((cell) => !isBlank(cell)).length);
    return Math.max(
      0,
      counts.findIndex((count) => count * 2 > Math.max(...counts)),
    );
  }

  isCovered(row: number, column: number): boolean {
    return this.merges.some(
      ({ top, left, bottom, right }) =>
        row >= top && row <= bottom && column >= left && column <= right && (row > top || column > left),
    );
  }

  set(row: number, changes: Iterable<readonly [column: number, CellPatch]>): void {
    const [before, original] = [this.rowAt(row), this.originalAt(row)];
    const [cells, formulas, patches] = [
      [...before.cells],
      [...(before.formulas ?? [])],
      new Map(before.patches),
    ];
    let isChanged = false;
    for (const [column, patch] of changes) {
      const { content, style, isStale } = patch;
      const isRestyled = typeof style === "number";
      if (!isStale && !isRestyled && holdsContent(before, column, content)) continue;
      isChanged = true;
      addCell(this.recent, row, column);
      if (formulas[column] !== undefined) addCell(this.overwritten, row, column);
      while (cells.length < column) cells.push(null);
      if (isFormula(content) || !isStale) formulas[column] = isFormula(content) ? content.formula : undefined;
      cells[column] = isStale
        ? uncalculated(formulas[column] ?? "")
        : isFormula(content)
          ? content.result
          : (content ?? null);
      if (isStale) patches.set(column, { ...patches.get(column), ...patch });
      else if (isRestyled || !holdsContent(original, column, content)) patches.set(column, patch);
      else patches.delete(column);
    }
    if (!isChanged) return;
    while (this.rows.length < row) this.rows.push(EMPTY_ROW);
    this.rows[row] = {
      cells,
      formulas: formulas.some((formula) => formula !== undefined) ? formulas : undefined,
      patches,
    };
    this.seen = undefined;
  }

  /** Has an unchanged row read as if the file had those cells. They are not saved. */
  readAs(row: number, cells: readonly Cell[]): void {
    this.rows[row] = { cells };
    this.original[row] = { cells };
    this.seen = undefined;
  }

  /** All that differs from the file. */
  get changes(): SheetChanges {
    const changes = new Map<number, ReadonlyMap<number, CellPatch>>();
    this.rows.forEach(({ patches }, row) => patches?.size && changes.set(row, patches));
    return changes;
  }

  /** Answers with the means to make the tab again as it is now. */
  checkpoint(): () => void {
    const rows = this.rows.slice();
    return () => {
      [this.rows, this.seen] = [rows.slice(), undefined];
      this.forgetRecent();
    };
  }

  forgetRecent(): void {
    this.recent = new Map();
    this.overwritten = new Map();
  }

  /** The tab as it is now, to be read as any file's is. It is the same object until the tab changes. */
  get asFileTab(): FileTab {
    return (this.seen ??= this.newFileTab());
  }

  private newFileTab(): FileTab {
    const formulasOf = new WeakMap<readonly Cell[], RowFormulas | undefined>();
    // A reader fills merged cells in, in place.
    const cellsOf = ({ cells, formulas }: HeldRow): readonly Cell[] => {
      const row = this.merges.length > 0 ? [...cells] : cells;
      if (formulas) formulasOf.set(row, formulas);
      return row;
    };
    const allRows = async (): Promise<Rows> => (await this.load(), this.rows.map(cellsOf));
    const head = this.rows.slice(0, HEAD_ROWS);
    const stored: StoredTab | undefined = this.stored && {
      ...this.stored,
      formulasIn: (cells) => formulasOf.get(cells),
    };
    return {
      name: this.name,
      hidden: this.read?.hidden,
      rows: head.map(cellsOf),
      formulas: head.map(({ formulas }) => formulas),
      async *batches() {
        yield await allRows();
      },
      progress: () => 0,
      stored,
    };
  }

  private heldRow(cells: readonly Cell[]): HeldRow {
    return { cells, formulas: this.stored?.formulasIn(cells) };
  }

  private async readRows(): Promise<void> {
    const rows: HeldRow[] = [];
    for await (const batch of this.read?.batches() ?? [])
      for (const cells of batch) rows.push(this.heldRow(cells));
    [this.original, this.rows, this.isWhole] = [rows, rows.slice(), true];
  }
}
