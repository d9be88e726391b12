import { LIMITS } from "../../src/engine/basics/limits.js";
import { counted, joinWords, quoted } from "../../src/engine/basics/words.js";
import type { Column, Field } from "../../src/engine/declare/stat.js";
import type { Cell } from "../../src/engine/reading/cell.js";
import { tooWide } from "../../src/files/limits.js";
import { findingLine, headerFindings, reportOn } from "../../src/hosts/file/findings.js";
import type { OpenTable } from "../../src/hosts/file/read-table.js";
import { AsideNotices } from "../../src/roster/asides.js";
import type { Character } from "../../src/roster/character.js";
import type { Layout } from "../../src/roster/layout.js";
import { Refresher } from "../../src/roster/refresher.js";
import { say, TERMINAL } from "../io/terminal.js";

/** Changes that a command makes to characters before their derived cells are worked out. */
export interface Revision {
  /** The inputs that it writes. */
  readonly inputs: readonly Field[];
  /** A row's new inputs, or typed values that stand in for them, if it has any. `row` counts from 0. */
  readonly of: (row: number) => ReadonlyMap<Column, Cell> | undefined;
}

export interface UpdateJob {
  readonly table: OpenTable;
  readonly keepsTyped: boolean;
  readonly revision?: Revision;
}

const OWN_FORMULA = "Your formula there has been kept. To get ours, clear the cell and update again.";

/** One roster being brought up to date, whatever its file's format. It reports what the GM should know as it goes. */
export class TableUpdate {
  readonly refresher: Refresher;
  changedCells = 0;
  private readonly setAside: AsideNotices;

  constructor(
    private readonly job: UpdateJob,
    width: number,
  ) {
    const { table, keepsTyped, revision } = job;
    this.refresher = new Refresher(table.layout, { width, keepsTyped, inputs: revision?.inputs });
    this.setAside = new AsideNotices(this.refresher.reader);
    if (this.layout.header.length > LIMITS.columns) throw tooWide();
    for (const finding of headerFindings(table)) say(findingLine(finding));
  }

  get layout(): Layout {
    return this.refresher.layout;
  }

  /** The headers to add, by column. */
  get newHeaders(): Map<number, Cell> {
    const { added, layout } = this.refresher;
    return new Map(added.map(({ label }, i) => [layout.header.length - added.length + i, label]));
  }

  /** The row as it should be, or `undefined` where it holds no character. `typed` is what the GM put in it. */
  refreshed(
    typed: readonly Cell[],
    row: number,
    isReplaceable: (column: number) => boolean = () => true,
  ): { cells: Cell[]; character: Character } | undefined {
    const { table, keepsTyped, revision } = this.job;
    const { reader, layout } = this.refresher;
    const before = reader.read(typed);
    if (!before) {
      this.setAside.watch(row, typed);
      return undefined;
    }
    const disagreements = keepsTyped ? [] : reader.derived.findDisagreements(before);
    const replaced = disagreements.filter(({ field }) => isReplaceable(layout.indexFor(field)));
    const left = disagreements
      .filter((finding) => !replaced.includes(finding))
      .map((finding) => ({ ...finding, fix: OWN_FORMULA }));
    reportOn(TERMINAL, { ...table, layout }, row, before, replaced, left);
    const inputs = revision?.of(row);
    const character = inputs?.size ? this.refresher.revised(before, inputs) : before;
    return { cells: this.refresher.refreshed(character), character };
  }

  /** Once every row has been seen. */
  tellRowsPassedOver(): void {
    for (const sentence of this.setAside.sentences) say(`${this.job.table.file}: ${sentence}`);
  }

  /** What was done, in words that follow the file's name. Empty where nothing was. */
  get summary(): string {
    const { added } = this.refresher;
    const { name } = this.job.table.tab;
    const parts = [
      ...(added.length > 0 ? [`added ${counted(added.length, "column")}`] : []),
      ...(this.changedCells > 0 ? [`refreshed ${counted(this.changedCells, "cell")}`] : []),
    ];
    return parts.length === 0 ? "" : joinWords(parts) + (name === null ? "" : ` on ${quoted(name)}`);
  }
}
