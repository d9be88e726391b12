// Brings a workbook's own tabs into line with its house rules.

import type { Campaign } from "../../campaign/campaign.js";
import { gapFrom, rulesOnAboutTab, type RowSpan, tableSpans } from "../../campaign/own-tab-rows.js";
import { ABOUT_TAB, type OwnTab, SEED_LABEL, SETTINGS_TAB, TABLES_TAB } from "../../campaign/tab.js";
import { quoted } from "../../engine/basics/words.js";
import type { Game } from "../../engine/declare/game.js";
import type { TableValue } from "../../engine/declare/table.js";
import { findHouseRulesHeader } from "../../engine/house-rules/lines.js";
import { cellText, isBlank } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { FileTab } from "../../files/tab.js";
import type { Book, TabWriter } from "../../files/workbook/book.js";
import { Catalog } from "../../files/workbook/catalog.js";
import { sheetPrefix } from "../../files/workbook/formulas/text.js";
import { isLive, recordedFingerprints } from "../../files/workbook/own-formulas.js";
import type { Style } from "../../files/workbook/styles.js";
import { writeAboutTab } from "../../files/workbook/support/about-tab.js";
import { houseRuleRows, plainLine } from "../../files/workbook/support/house-rules-tab.js";
import { writeSettingsTab } from "../../files/workbook/support/settings-tab.js";
import { writeTablesTab } from "../../files/workbook/support/tables-tab.js";
import type { Content } from "../../files/xlsx/cell-xml.js";
import type { CellPatch } from "../../files/xlsx/patch-sheet.js";
import type { Rows } from "../../roster/layout.js";
import type { HeldFile } from "./held-file.js";
import { type HeldRow, type HeldTab, holdsContent } from "./held-tab.js";

/** A tab as it should be. */
class PlannedTab implements TabWriter {
  readonly rows: { contents: readonly Content[]; styles: readonly (Style | undefined)[] }[] = [];

  constructor(
    readonly name: string,
    readonly width: number,
    private readonly file: HeldFile,
  ) {}

  get nextRow(): number {
    return this.rows.length + 1;
  }

  addRow(contents: readonly Content[], styles: readonly (Style | undefined)[] = []): void {
    this.rows.push({ contents, styles });
  }

  defineName(name: string, range: string): void {
    this.file.defineName(name, sheetPrefix(this.name) + range);
  }

  colorWhere(): void {
    // The tab keeps the colors that it was first written with.
  }

  end(): void {
    // Nothing is written until the plan has been compared with the file.
  }
}

/** What a row holds in our columns, to be written elsewhere. */
function contentsOf({ cells, formulas }: HeldRow, width: number): CellPatch[] {
  return Array.from({ length: width }, (_, column): CellPatch => {
    const formula = formulas?.[column];
    return formula ? { content: { formula, result: "" }, isStale: true } : { content: cells[column] };
  });
}

/**
 * Writes a tab again if any of our cells differs. What the GM has put to the right of our columns stays, and so do
 * their notes outside `ours`, which move below our rows if they are in the way.
 */
function rewrite(
  file: HeldFile,
  tab: HeldTab,
  ours: readonly RowSpan[],
  fill: (book: Book) => void,
): string[] {
  let planned = new PlannedTab("", 0, file);
  fill({ addTab: (_, { widths }) => (planned = new PlannedTab(tab.name ?? "", widths.length, file)) });
  const { rows, width } = planned;
  const isFilled = (row: number): boolean => !tab.rowAt(row).cells.slice(0, width).every(isBlank);
  const filled = [...tab.rows.keys()].filter(isFilled);
  const notes = filled.filter((row) => !ours.some(({ start, end }) => row >= start && row < end));
  const isRight = rows.every(({ contents }, row) =>
    contents.every((content, i) => holdsContent(tab.rowAt(row), i, content)),
  );
  if (isRight && filled.every((row) => row < rows.length || notes.includes(row))) return [];

  // An empty row keeps the notes from being read as ours.
  const firstFree = rows.findLastIndex(({ contents }) => contents.length > 0) + 2;
  const mustMove = notes.some((row) => row < firstFree);
  const moved = new Map(
    mustMove ? notes.map((row, i) => [firstFree + i, contentsOf(tab.rowAt(row), width)]) : [],
  );
  for (let row = 0; row < Math.max(firstFree + moved.size, tab.rows.length); row++) {
    if (!mustMove && notes.includes(row)) continue;
    const { contents = [], styles = [] } = rows[row] ?? {};
    const cells = Array.from({ length: width }, (_, column): [number, CellPatch] => {
      const style = column < contents.length ? styles[column] : undefined;
      return [
        column,
        {
          content: contents[column],
          ...moved.get(row)?.[column],
          style: style ? file.styles?.idOf(style) : 0,
        },
      ];
    });
    tab.set(row, cells);
  }
  return [`rewrote the ${tab.name ?? ""} tab`];
}

/** Writes each rule on the house-rules tab as the Settings tab can find and read it, and adds those made elsewhere. */
function recordRules(held: HeldTab, tab: FileTab, ruleset: Ruleset): string[] {
  const header = findHouseRulesHeader(tab.rows) ?? { rule: 0, value: 1 };
  const wanted = new Map<number, readonly [rule: string, value: TableValue]>();
  const lines = ruleset.houseRules.lines.map((line) => ({
    row: line.row - 1,
    cells: plainLine(ruleset, line),
  }));
  const emptyRowFor = (rule: string): number =>
    tab.rows.findIndex(
      (cells, row) => cells[header.rule] === rule && !lines.some((line) => line.row === row),
    );
  for (const { row, cells } of lines) {
    // The Settings tab reads only the first row that has a setting's name.
    const earlier = ruleset.game.scope.stat(cells[0]) && !cells[0].includes(".") ? emptyRowFor(cells[0]) : -1;
    const isMoved = earlier >= 0 && earlier < row;
    if (isMoved && row < tab.rows.length) wanted.set(row, [cells[0], ""]);
    wanted.set(isMoved ? earlier : row, cells);
  }

  let count = 0;
  for (const [row, [rule, value]] of wanted) {
    const stored = tab.rows[row] ?? [];
    for (const [column, content] of [
      [header.rule, rule],
      [header.value, value],
    ] as const) {
      const isText =
        typeof content === "number" && typeof stored[column] === "string" && ruleset.game.scope.stat(rule);
      if (
        cellText(stored[column]).trim() === String(content) &&
        (!isText || held.rowAt(row).formulas?.[column] !== undefined)
      )
        continue;
      held.set(row, [[column, { content, style: "above" }]]);
      count++;
    }
  }
  return count === 0 ? [] : [`recorded your changes on ${quoted(tab.name ?? "")}`];
}

export interface OwnTabsJob {
  readonly campaign: Campaign<FileTab>;
  readonly game: Game;
  /** Of the formulas that have just been written. */
  readonly fingerprints: readonly string[];
}

/** Answers with what it did. */
export function updateOwnTabs(file: HeldFile, { campaign, game: book, fingerprints }: OwnTabsJob): string[] {
  const ruleset = campaign.rulesetOf(book);
  const { game } = ruleset;
  const rulesTab = campaign.houseRulesTabOf(game);
  // A workbook of plain values has no Settings or Tables tab.
  const catalog = isLive(campaign, game) ? new Catalog(ruleset) : undefined;
  const record = rulesOnAboutTab(book, campaign.ownTab(ABOUT_TAB)?.rows ?? []);
  const renew = (kind: OwnTab, findOurs: (rows: Rows) => RowSpan[], fill: (book: Book) => void): string[] => {
    const tab = campaign.ownTab(kind);
    return tab ? rewrite(file, file.held(tab), findOurs(tab.rows), fill) : [];
  };
  const provenance = {
    game,
    seed: campaign.fact(SEED_LABEL),
    // With no tab to hold them, changes on the other two tabs have to go on differing from the record.
    rules: rulesTab ? houseRuleRows(ruleset) : [],
    formulas: catalog && [...new Set([...recordedFingerprints(campaign), ...fingerprints])].sort(),
  };
  const about = renew(
    ABOUT_TAB,
    (rows) => [{ start: 0, end: record?.end ?? rows.length }],
    (to) => writeAboutTab(to, provenance),
  );
  if (!catalog) return about;
  const ofSettings = (rows: Rows): RowSpan[] => [{ start: 0, end: gapFrom(rows, gapFrom(rows, 0) + 1) }];
  const ofTables = (rows: Rows): RowSpan[] => [
    { start: 0, end: gapFrom(rows, 0) },
    ...tableSpans(rows, record?.ruleset ?? ruleset),
  ];
  return [
    ...(rulesTab ? recordRules(file.held(rulesTab), rulesTab, ruleset) : []),
    ...renew(SETTINGS_TAB, ofSettings, (to) => writeSettingsTab(to, catalog, rulesTab?.name ?? undefined)),
    ...renew(TABLES_TAB, ofTables, (to) => writeTablesTab(to, catalog)),
    ...about,
  ];
}
