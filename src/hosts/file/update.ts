// Refreshes the rosters of a file where they stand.

import { blocksOf, type Cells } from "../../edits/edit.js";
import { planHeaders } from "../../edits/roster-edits.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { counted, joinWords, quoted } from "../../engine/basics/words.js";
import { type Cell, isBlank } from "../../engine/reading/cell.js";
import { paddingFor, patchCsv } from "../../files/csv/patch.js";
import { tooWide } from "../../files/limits.js";
import { isWorkbook } from "../../files/read-tabs.js";
import type { Chunks, SourceFile } from "../../files/source.js";
import { isLive } from "../../files/workbook/own-formulas.js";
import { CharacterReader } from "../../roster/character-reader.js";
import { Layout } from "../../roster/layout.js";
import type { Listener } from "./findings.js";
import { usedWidth } from "./free-columns.js";
import { HeldFile } from "./held-file.js";
import { HeldRoster } from "./held-roster.js";
import { type OpenTable, readTable, type TableChoice } from "./read-table.js";
import { recalculate, refuseOtherRules } from "./recalculate.js";
import { type RefreshOptions, RefreshSurvey, RosterRefresh } from "./refresh.js";

interface UpdateReport {
  /** What was done, in words that follow the file's name. Empty where nothing was. */
  readonly done: readonly string[];
  /** Whether a value was replaced that the GM may have typed. */
  readonly hasReplaced: boolean;
}

export interface UpdatedFile {
  readonly bytes: Chunks;
  /** How much of them has been read, from 0 to 1; 0 where that is unknown. */
  readonly progress: () => number;
  /** It is whole only once the bytes have been read. */
  readonly report: () => UpdateReport;
}

type Update = TableChoice & RefreshOptions;

function summaryOf(columns: number, cells: number, tabName: string | null): string[] {
  const parts = [
    ...(columns > 0 ? [`added ${counted(columns, "column")}`] : []),
    ...(cells > 0 ? [`refreshed ${counted(cells, "cell")}`] : []),
  ];
  return parts.length === 0 ? [] : [joinWords(parts) + (tabName === null ? "" : ` on ${quoted(tabName)}`)];
}

function replaceableIn(roster: HeldRoster, row: number): (index: number) => boolean {
  return (index) => !roster.isFormula(row, index) && !roster.isCovered(row, index);
}

async function refreshRoster(
  before: HeldRoster,
  options: Update,
  listener: Listener,
): Promise<{ added: number; hasReplaced: boolean }> {
  const survey = new RefreshSurvey(before.table, before.reader.reader, options);
  for (const row of before.rowNumbers)
    survey.watch(before.typedAt(row), () => before.characterAt(row), replaceableIn(before, row));
  const labels = survey.missingColumns(before.requireRoster().rows).map(({ label }) => label);
  const roster = await before.widened(planHeaders(before, labels, HeldRoster.placer));

  const refresh = new RosterRefresh(roster.table, roster.reader.reader, options, listener);
  const hasOurFormulas = isLive(roster.table.campaign, roster.layout.ruleset.game);
  const rows: Cells[] = [];
  for (const row of roster.rowNumbers) {
    const cells = refresh.cellsFor(
      row,
      roster.typedAt(row),
      roster.characterAt(row),
      replaceableIn(roster, row),
    );
    const formulas = roster.formulasAt(row);
    // Our formulas are left for `recalculate`, where the workbook still has the tabs that they read.
    rows[row] =
      formulas && hasOurFormulas
        ? cells.map((cell, i) => (formulas[i] === undefined ? cell : undefined))
        : cells;
  }
  refresh.finish();
  roster.carryOut({ tabId: roster.id, blocks: blocksOf(0, rows) });
  return { added: labels.length, hasReplaced: refresh.hasReplaced };
}

/** Refreshes every roster of the game in a held file, or the one that is chosen. */
async function updateHeld(file: HeldFile, options: Update, listener: Listener): Promise<UpdateReport> {
  await refuseOtherRules(file, options);
  const results = [];
  const rosters = await HeldRoster.allIn(file, options);
  const ownRules = rosters
    .map(({ layout }) => layout.ruleset)
    .filter((ruleset) => ruleset !== options.ruleset);
  for (const notice of new Set(ownRules.flatMap(({ houseRules }) => houseRules.notices)))
    listener.say(notice);
  for (const roster of rosters)
    results.push({ tab: roster.tab, ...(await refreshRoster(roster, options, listener)) });
  const ofOwnTabs = await recalculate(
    file,
    options,
    results.map(({ tab }) => tab),
  );
  const ofRosters = results.flatMap(({ tab, added }) => {
    const patches = [...tab.changes.values()].flatMap((cells) => [...cells.values()]);
    return summaryOf(added, patches.filter(({ content }) => content !== undefined).length - added, tab.name);
  });
  const done = [...ofRosters, ...ofOwnTabs];
  return {
    done: done.length === 0 && file.isChanged ? ["mended its range names and saved results"] : done,
    hasReplaced: results.some(({ hasReplaced }) => hasReplaced),
  };
}

/** Reads the file twice, and holds only a few rows at a time. */
async function updateStreaming(
  source: SourceFile,
  table: OpenTable,
  options: Update,
  listener: Listener,
): Promise<UpdatedFile> {
  const { ruleset, header, headerRow } = table.layout;
  const before = new CharacterReader(table.layout);
  const survey = new RefreshSurvey(table, before, options);
  // A stray cell far down must not end up under a new header.
  let width = usedWidth(header);
  let height = 1;
  for await (const { firstRow, rows } of table.batches) {
    height = firstRow + rows.length;
    for (const cells of rows) {
      width = Math.max(width, usedWidth(cells));
      survey.watch(cells, () => before.read(cells));
    }
  }
  const labels = survey.missingColumns(table.head).map(({ label }) => label);
  if (width + labels.length > LIMITS.columns) throw tooWide();
  const wider =
    labels.length === 0 ? header : [...Array.from({ length: width }, (_, i) => header[i] ?? null), ...labels];
  const reader = new CharacterReader(new Layout(ruleset, wider, { headerRow }));
  const refresh = new RosterRefresh({ ...table, layout: reader.layout }, reader, options, listener);

  let [count, rowsDone] = [0, 0];
  function changesTo(row: number, typed: readonly Cell[]): Map<number, Cell> | undefined {
    rowsDone = row;
    if (row <= headerRow)
      return row === headerRow ? new Map(labels.map((label, i) => [width + i, label])) : undefined;
    const changes = new Map<number, Cell>();
    refresh.cellsFor(row, typed, reader.read(typed)).forEach((cell, column) => {
      if (cell !== undefined && cell !== (typed[column] ?? "")) changes.set(column, cell);
    });
    count += changes.size;
    const isInTable = changes.size > 0 || (typed.length >= header.length && !typed.every(isBlank));
    // A stray cell shows for itself, and an empty one too many only by the row's length.
    const oldWidth = isBlank(typed.at(-1)) ? header.length : Math.max(width, header.length);
    const padding = isInTable && labels.length > 0 ? paddingFor(typed.length, oldWidth, wider.length) : [];
    for (const column of padding) if (!changes.has(column)) changes.set(column, null);
    return changes;
  }
  async function* bytes(): AsyncGenerator<Uint8Array> {
    yield* patchCsv(source, { encoding: options.encoding, changesTo });
    refresh.finish();
  }
  return {
    bytes: bytes(),
    progress: () => rowsDone / height,
    report: () => ({ done: summaryOf(labels.length, count, null), hasReplaced: refresh.hasReplaced }),
  };
}

export async function updateFile(
  source: SourceFile,
  options: Update,
  listener: Listener,
): Promise<UpdatedFile> {
  const table = (await isWorkbook(source)) ? undefined : await readTable(source, options, "roster");
  if (table && !table.isSideways) return updateStreaming(source, table, options, listener);
  const file = await HeldFile.open(source, options);
  const report = await updateHeld(file, options, listener);
  return { bytes: file.bytes(), progress: () => 0, report: () => report };
}
