// A workbook or a CSV file, held in memory. It carries out the planner's edits, and gives its bytes back with
// nothing else changed.

import type { Campaign } from "../../campaign/campaign.js";
import type { Edit, Fill } from "../../edits/edit.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { quoted } from "../../engine/basics/words.js";
import { type Cell, cellAddress, isBlank } from "../../engine/reading/cell.js";
import { paddingFor, patchCsv } from "../../files/csv/patch.js";
import { cellTooLong, tooManyRows, tooWide } from "../../files/limits.js";
import { readTabs } from "../../files/read-tabs.js";
import type { SourceFile } from "../../files/source.js";
import type { FileTab } from "../../files/tab.js";
import { textOf } from "../../files/xlsx/archive.js";
import type { EditableTab } from "../../files/xlsx/editable-tab.js";
import { copiedFormula, plainFormula } from "../../files/xlsx/formula-text.js";
import type { CellPatch } from "../../files/xlsx/patch-sheet.js";
import { StylePatcher } from "../../files/xlsx/patch-styles.js";
import type { WorkbookPatch } from "../../files/xlsx/patch-workbook.js";
import type { DefinedName, Workbook } from "../../files/xlsx/workbook.js";
import { HeldTab } from "./held-tab.js";
import { campaignOf } from "./read-campaign.js";
import { workbookBytes } from "./save-workbook.js";

/** A larger tab is read only if it is needed. */
const LARGEST_UNASKED_BYTES = 20_000_000;
const LONGEST_TAB_NAME = 31;

export interface HoldOptions {
  readonly encoding?: string;
  /** The id of its first tab, where several files are held together. */
  readonly firstId?: number;
  /** What a CSV file's one tab is called, if anything. */
  readonly textName?: string;
}

export class HeldFile {
  readonly workbook: Workbook | undefined;
  readonly styles: StylePatcher | undefined;
  /** Those that are new or have moved, by name in lower case. */
  names = new Map<string, DefinedName>();
  /** What is to be changed in a workbook besides its cells. */
  patches: ReadonlyMap<string, (patch: WorkbookPatch) => void> = new Map();

  private constructor(
    private readonly source: SourceFile,
    private readonly options: HoldOptions,
    public tabs: readonly HeldTab[],
  ) {
    this.workbook = tabs[0]?.read?.stored?.workbook;
    this.styles = this.workbook?.styles && new StylePatcher(textOf(this.workbook.styles));
  }

  /** An empty file is a CSV file with no rows. */
  static async open(source: SourceFile, options: HoldOptions = {}): Promise<HeldFile> {
    const { encoding, firstId = 0, textName = null } = options;
    const chunks: Uint8Array[] = [];
    async function* keeping(): AsyncGenerator<Uint8Array> {
      for await (const chunk of source.bytes()) yield (chunks.push(chunk), chunk);
    }
    const read = await readTabs({ ...source, bytes: keeping }, encoding);
    const tabs = read.map((tab, i) => new HeldTab(firstId + i, tab.name ?? textName, tab));
    for (const tab of tabs) {
      const part = tab.read?.stored?.part;
      if (!part) await tab.load();
      // A tab that is past a limit is refused once it is needed, and is otherwise in nobody's way.
      else if (part.size <= LARGEST_UNASKED_BYTES) await tab.load().catch(() => undefined);
    }
    return new HeldFile(
      { ...source, bytes: () => chunks },
      options,
      tabs.length > 0 ? tabs : [new HeldTab(firstId, textName)],
    );
  }

  get label(): string {
    return this.source.label;
  }

  get isChanged(): boolean {
    const isChanged = (tab: HeldTab): boolean =>
      (!tab.read && !!this.workbook) || tab.rows.some(({ patches }) => patches?.size);
    return this.names.size + this.patches.size > 0 || this.tabs.some(isChanged);
  }

  /** The file as it is now. */
  campaign(): Promise<Campaign<FileTab>> {
    const tabs = this.tabs.filter(({ rows }) => !!this.workbook || rows.length > 0);
    return campaignOf(
      this.label,
      tabs.map(({ asFileTab }) => asFileTab),
      "roster",
    );
  }

  /** The held tab that one of the campaign's was read from. */
  held({ name }: Pick<FileTab, "name">): HeldTab {
    const tab = this.tabs.find((each) => each.name === name);
    if (!tab) throw new Error(`${this.label} has no tab ${String(name)}.`);
    return tab;
  }

  /** Its name is made one that a workbook can have, and numbered if it is taken. */
  addTab(wanted: string): HeldTab {
    const { workbook, tabs, options } = this;
    if (!workbook)
      throw new Refusal(`${this.label} is a text file, which has no tabs. Use an .xlsx workbook.`);
    const name = wanted.replace(/[*?:/\\[\]\p{Cc}]/gu, "").replace(/^['\s]+/, "") || "Sheet";
    const cut = (ending: string): string =>
      name.slice(0, LONGEST_TAB_NAME - ending.length).replace(/['\s]+$/, "") + ending;
    const taken = [...workbook.tabNames, ...tabs.map((tab) => tab.name ?? "")].map((each) =>
      each.toLowerCase(),
    );
    let free = cut("");
    for (let number = 2; taken.includes(free.toLowerCase()); number++) free = cut(` ${number}`);
    const stored = { workbook, merges: [], formulasIn: () => undefined };
    const tab = new HeldTab((options.firstId ?? 0) + tabs.length, free, undefined, stored);
    this.tabs = [...tabs, tab];
    return tab;
  }

  editable(tab: HeldTab): EditableTab {
    return {
      seen: tab.asFileTab,
      rows: tab.rows,
      styles: this.styles,
      setCell: (row, column, change) => tab.set(row, [[column, change]]),
      editXml: (name, edit, part = tab.read?.stored?.part) => {
        if (part)
          this.patches = new Map(this.patches).set(`${tab.id} ${name}`, (patch) =>
            patch.editPart(part, edit),
          );
      },
    };
  }

  defineName(name: string, range: string): void {
    const plain = (text = ""): string => plainFormula(text).replace(/(\$\w+\$\d+):\1$/, "$1");
    const key = name.toLowerCase();
    const known = this.workbook?.names.find((each) => !each.isLocal && each.name.toLowerCase() === key);
    if (plain(known?.range) === plain(range)) this.names.delete(key);
    else this.names.set(key, { name, range });
  }

  /** New columns must have been planned where nothing stands. In a sideways table, the edit's rows are columns. */
  carryOut({ tabId, newColumns, blocks = [], fills = [], formula }: Edit, isSideways = false): void {
    const tab = this.tabs.find(({ id }) => id === tabId);
    if (!tab?.isWhole) throw new Error(`The tab ${tabId} is not held.`);
    if (formula) throw new Refusal("Party Sheet's own formulas work only in Google Sheets.");
    const headerRow = tab.likelyHeaderRow;
    const rows = new Map<number, [number, CellPatch][]>();
    for (const block of blocks) {
      block.cells.forEach((line, y) =>
        line.forEach((content, x) => {
          const [row, column] = isSideways
            ? [block.column + x, block.row + y]
            : [block.row + y, block.column + x];
          if (content !== "") this.checkRoom(tab, row, column, content);
          const style = isSideways
            ? undefined
            : newColumns
              ? "left"
              : row > headerRow + 1
                ? "above"
                : undefined;
          if (!rows.get(row)?.push([column, { content, style }]))
            rows.set(row, [[column, { content, style }]]);
        }),
      );
    }
    for (const [row, cells] of rows) tab.set(row, cells);
    for (const fill of isSideways ? [] : fills) fillDown(tab, fill);
  }

  /** Answers with the means to make the file again as it is now. */
  checkpoint(): () => void {
    const [tabs, names, patches] = [this.tabs, new Map(this.names), this.patches];
    const restorers = tabs.filter(({ isWhole }) => isWhole).map((tab) => tab.checkpoint());
    return () => {
      [this.tabs, this.names, this.patches] = [tabs, new Map(names), patches];
      for (const restore of restorers) restore();
    };
  }

  async *bytes(): AsyncGenerator<Uint8Array> {
    const { source, workbook, tabs, options } = this;
    if (!this.isChanged || workbook) {
      yield* workbook && this.isChanged ? workbookBytes(workbook, this) : source.bytes();
      return;
    }
    for (const tab of tabs) {
      const headerRow = tab.likelyHeaderRow;
      const [width, oldWidth] = [tab.rowAt(headerRow).cells.length, tab.originalAt(headerRow).cells.length];
      const changesTo = (row: number, before: readonly Cell[]): Map<number, Cell> => {
        const { cells, patches = new Map<number, CellPatch>() } = tab.rowAt(row);
        const isInTable =
          row > headerRow && (patches.size > 0 || (before.length >= oldWidth && !before.every(isBlank)));
        const padding = isInTable ? paddingFor(before.length, oldWidth, width) : [];
        return new Map([...padding, ...patches.keys()].map((column) => [column, cells[column] ?? null]));
      };
      yield* patchCsv(source, { encoding: options.encoding, changesTo, height: tab.rows.length });
    }
  }

  /** What is written must be seen, and must be read again. */
  private checkRoom(tab: HeldTab, row: number, column: number, content: Cell): void {
    const limit = this.workbook ? LIMITS.xlsxRows : LIMITS.csvRows;
    if (column >= LIMITS.columns) throw tooWide();
    if (row > limit && row > limit + tab.likelyHeaderRow)
      throw tooManyRows(`${this.label}, once changed,`, limit);
    if (typeof content === "string" && content.length > LIMITS.cellCharacters)
      throw cellTooLong(this.label, `cell ${cellAddress(row, column)}`);
    if (tab.isCovered(row, column))
      throw new Refusal(
        `${cellAddress(row, column)} on ${quoted(tab.name ?? "")} is under a merged cell. Unmerge it.`,
      );
  }
}

/** The copies have no result until a spreadsheet program works them out. */
function fillDown(tab: HeldTab, { row, column, width, toRow, height }: Fill): void {
  const formulas = tab.rowAt(row).formulas?.slice(column, column + width) ?? [];
  for (let y = toRow; y < toRow + height; y++) {
    const copy = (formula: string): CellPatch => ({
      content: { formula: copiedFormula(formula, y - row, 0), result: "" },
      style: "above",
      isStale: true,
    });
    tab.set(
      y,
      formulas.flatMap((formula, x) => (formula ? [[column + x, copy(formula)] as const] : [])),
    );
  }
}
