// Brings a workbook's own tabs into line with its house rules.

import type { Campaign } from "../../campaign/campaign.js";
import { ABOUT_TAB, SEED_LABEL, SETTINGS_TAB, TABLES_TAB } from "../../campaign/tab.js";
import { quoted } from "../../engine/basics/words.js";
import type { TableValue } from "../../engine/declare/table.js";
import { findHouseRulesHeader } from "../../engine/house-rules/lines.js";
import { cellText, isBlank } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { storedTabOf, type FileTab } from "../../files/tab.js";
import type { Book, TabWriter } from "../../files/workbook/book.js";
import type { Catalog } from "../../files/workbook/catalog.js";
import { sheetPrefix } from "../../files/workbook/formulas/text.js";
import { recordedFingerprints } from "../../files/workbook/own-formulas.js";
import type { Style } from "../../files/workbook/styles.js";
import { writeAboutTab } from "../../files/workbook/support/about-tab.js";
import { houseRuleRows, plainLine } from "../../files/workbook/support/house-rules-tab.js";
import { writeSettingsTab } from "../../files/workbook/support/settings-tab.js";
import { writeTablesTab } from "../../files/workbook/support/tables-tab.js";
import type { Content } from "../../files/xlsx/cell-xml.js";
import type { WorkbookPatch } from "../../files/xlsx/patch-workbook.js";
import { isSameContent } from "../../../cli/update/roster-tab.js";

/** A tab as it should be. */
class PlannedTab implements TabWriter {
  readonly rows: { contents: readonly Content[]; styles: readonly (Style | undefined)[] }[] = [];

  constructor(
    readonly name: string,
    readonly width: number,
    private readonly patch: WorkbookPatch,
  ) {}

  get nextRow(): number {
    return this.rows.length + 1;
  }

  addRow(contents: readonly Content[], styles: readonly (Style | undefined)[] = []): void {
    this.rows.push({ contents, styles });
  }

  defineName(name: string, range: string): void {
    this.patch.defineName(name, sheetPrefix(this.name) + range);
  }

  colorWhere(): void {
    // The tab keeps the colors that it was first written with.
  }

  end(): void {
    // Nothing is written until the plan has been compared with the file.
  }
}

/** Writes a tab again if any of our cells differs. What the GM has put to the right of our columns stays. */
function rewrite(tab: FileTab | undefined, patch: WorkbookPatch, fill: (book: Book) => void): string[] {
  if (!tab) return [];
  let planned = new PlannedTab("", 0, patch);
  fill({ addTab: (_, { widths }) => (planned = new PlannedTab(tab.name ?? "", widths.length, patch)) });
  const { part, formulasIn } = storedTabOf(tab);
  const isRight = ({ contents }: PlannedTab["rows"][number], row: number): boolean => {
    const stored = tab.rows[row] ?? [];
    const formulas = formulasIn(stored);
    return contents.every((content, i) => isSameContent(stored[i], formulas?.[i], content));
  };
  const hasLeftovers = tab.rows.slice(planned.rows.length).some(([first]) => !isBlank(first));
  if (planned.rows.every(isRight) && !hasLeftovers) return [];

  for (let row = 0; row < Math.max(planned.rows.length, tab.rows.length); row++) {
    const { contents = [], styles = [] } = planned.rows[row] ?? {};
    for (let column = 0; column < planned.width; column++) {
      const style = column < contents.length ? styles[column] : undefined;
      patch.setCell(part, row, column, {
        content: contents[column],
        style: style ? patch.styles?.idOf(style) : 0,
      });
    }
  }
  return [`rewrote the ${tab.name ?? ""} tab`];
}

/** Writes each rule on the house-rules tab as the Settings tab can find and read it, and adds those made elsewhere. */
function recordRules(tab: FileTab, ruleset: Ruleset, patch: WorkbookPatch): string[] {
  const { part, formulasIn } = storedTabOf(tab);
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
        (!isText || formulasIn(stored)?.[column] !== undefined)
      )
        continue;
      patch.setCell(part, row, column, { content, style: "above" });
      count++;
    }
  }
  return count === 0 ? [] : [`recorded your changes on ${quoted(tab.name ?? "")}`];
}

export interface OwnTabsJob {
  readonly campaign: Campaign<FileTab>;
  readonly ruleset: Ruleset;
  /** Absent for a workbook of plain values, as are its Settings and Tables tabs. */
  readonly catalog: Catalog | undefined;
  readonly fingerprints: readonly string[];
}

/** Answers with what it did. */
export function updateOwnTabs(
  { campaign, ruleset, catalog, fingerprints }: OwnTabsJob,
  patch: WorkbookPatch,
): string[] {
  const { game } = ruleset;
  const rulesTab = campaign.houseRulesTabOf(game);
  const provenance = {
    game,
    seed: campaign.fact(SEED_LABEL),
    // With no tab to hold them, changes on the other two tabs have to go on differing from the record.
    rules: rulesTab ? houseRuleRows(ruleset) : [],
    formulas: catalog && [...new Set([...recordedFingerprints(campaign), ...fingerprints])].sort(),
  };
  const about = rewrite(campaign.ownTab(ABOUT_TAB), patch, (book) => writeAboutTab(book, provenance));
  if (!catalog) return about;
  return [
    ...(rulesTab ? recordRules(rulesTab, ruleset, patch) : []),
    ...rewrite(campaign.ownTab(SETTINGS_TAB), patch, (book) =>
      writeSettingsTab(book, catalog, rulesTab?.name ?? undefined),
    ),
    ...rewrite(campaign.ownTab(TABLES_TAB), patch, (book) => writeTablesTab(book, catalog)),
    ...about,
  ];
}
