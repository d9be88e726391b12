// What a spreadsheet program does after an edit, done for a held workbook.

import type { Campaign } from "../../campaign/campaign.js";
import { rulesAsWritten } from "../../campaign/rule-changes.js";
import { ABOUT_TAB, HEAD_ROWS, isDrawnTab, isOwnTab } from "../../campaign/tab.js";
import { rulesDigest } from "../../edits/write.js";
import { Refusal } from "../../engine/basics/errors.js";
import type { Game } from "../../engine/declare/game.js";
import { toCell } from "../../engine/declare/value.js";
import { isBlank } from "../../engine/reading/cell.js";
import type { FileTab } from "../../files/tab.js";
import { Catalog } from "../../files/workbook/catalog.js";
import { namedRows } from "../../files/workbook/drawn/drawn-tab.js";
import { redrawTabs } from "../../files/workbook/drawn/redraw.js";
import { isLive } from "../../files/workbook/own-formulas.js";
import { refreshHeaderNotes } from "../../files/workbook/roster/header-notes.js";
import { type IsClaimed, LiveRows } from "../../files/workbook/roster/live-rows.js";
import type { CellPatch } from "../../files/xlsx/patch-sheet.js";
import { areasByRow } from "../../roster/merges.js";
import { isLeftBlank } from "../../roster/stat-blocks.js";
import type { HeldFile } from "./held-file.js";
import { HeldRoster } from "./held-roster.js";
import { type HeldTab, holdsContent } from "./held-tab.js";
import { updateOwnTabs } from "./own-tabs.js";
import { naming } from "./read-campaign.js";
import type { TableChoice } from "./read-table.js";
import { dropStaleResults, type IsOurs } from "./stale-results.js";

export async function refuseOtherRules(
  file: HeldFile,
  { ruleset, hasGivenRules }: TableChoice,
): Promise<void> {
  if (!hasGivenRules || !isLive(await file.campaign(), ruleset.game)) return;
  throw new Refusal(
    `The formulas in ${file.label} follow its own house-rules tab. Put your rules there, and leave --rules out.`,
  );
}

export function oursIn(rosters: readonly HeldRoster[]): IsOurs {
  return ({ tab, row, column, text }) =>
    !!rosters.find((roster) => roster.tab === tab)?.reader.isOurs(row, column, text);
}

/** What the planner has just written is ours, but for a stat block's own numbers. */
function claimsIn({ tab, layout, reader }: HeldRoster, row: number): IsClaimed {
  const hasOurFormula = reader.hasOurFormula(row, tab.rowAt(row).formulas);
  return (index, isStatBlock) => {
    if (isStatBlock) return !tab.overwritten.get(row)?.has(index);
    const column = layout.columnAt(index);
    const isForTyping = !!column && layout.isForTyping(column);
    return !tab.recent.get(row)?.has(index) && (isForTyping || hasOurFormula);
  };
}

/** Writes our formulas in those rows again. `fillsAll` gives one to each cell that can have one. */
function renewFormulas(roster: HeldRoster, live: LiveRows, rows: readonly number[], fillsAll: boolean): void {
  const { layout, tab, table, reader } = roster;
  const { calculator } = layout.ruleset;
  const derived = [...layout.places.values()].filter(
    ({ column, isPresent }) => column.kind === "rule" && !isPresent,
  );
  const mergesAt = areasByRow(table.merges);
  for (const row of rows.filter((each) => each > layout.headerRow)) {
    const [before, typed, read] = [tab.rowAt(row), roster.typedAt(row), roster.characterAt(row)];
    const isSpare = [before, tab.originalAt(row)].some(({ formulas }) => reader.hasOurFormula(row, formulas));
    if (!read && !isSpare) continue;
    const character = read && reader.reader.derived.asItStands(read);
    const contents = live.contents(typed, row + 1, mergesAt(row), claimsIn(roster, row));
    // The planner leaves a new stat block's derived cells blank.
    const isNewBlock =
      !!read && layout.ruleset.isStatBlock(read.values) && tab.originalAt(row).cells.every(isBlank);
    const changes = derived.flatMap(({ column, index }): [number, CellPatch][] => {
      const isOurs = reader.isOurs(row, index, before.formulas?.[index]) || tab.recent.get(row)?.has(index);
      const isOpen = isOurs || fillsAll || (isNewBlock && isBlank(typed[index]));
      if (!isOpen || roster.isFormula(row, index) || roster.isCovered(row, index)) return [];
      const value = character?.values[calculator.slotOf(column)];
      // A rule that no formula can follow still has a value.
      const plain = character && isLeftBlank(layout.ruleset, character.values, column) ? null : toCell(value);
      const content = isBlank(typed[index]) ? (contents[index] ?? plain) : contents[index];
      if (holdsContent(before, index, content, value !== undefined)) return [];
      return [[index, { content, style: row > layout.headerRow + 1 ? "above" : undefined }]];
    });
    tab.set(row, changes);
  }
}

/** The rosters whose derived cells are formulas, or are to become so. One that follows other house rules has none. */
export async function liveRosters(
  file: HeldFile,
  campaign: Campaign<FileTab>,
  choice: TableChoice,
  refreshed: readonly HeldTab[] = [],
): Promise<HeldRoster[]> {
  const { game } = choice.ruleset;
  if (!isLive(campaign, game)) return [];
  const rosters: HeldRoster[] = [];
  for (const seen of campaign.tabs.filter((tab) => !isOwnTab(tab) && !isDrawnTab(tab))) {
    const tab = file.held(seen);
    const isToBeLive = refreshed.includes(tab) || !tab.read;
    const head = Array.from({ length: HEAD_ROWS }, (_, row) => [tab.rowAt(row), tab.originalAt(row)]);
    if (!isToBeLive && !head.flat().some(({ formulas }) => formulas)) continue;
    if (campaign.houseRulesTabOf(game, seen) !== campaign.houseRulesTabOf(game)) continue;
    // Any tab may have formulas, and be no roster.
    const roster = await HeldRoster.open(file, tab, choice, campaign).catch((error: unknown) => {
      if (error instanceof Refusal) return undefined;
      throw error;
    });
    if (!roster || roster.table.isSideways) continue;
    const hasOurs = head.some((versions, row) =>
      versions.some(({ formulas }) => roster.reader.hasOurFormula(row, formulas)),
    );
    if (isToBeLive || hasOurs) rosters.push(roster);
  }
  return rosters;
}

function hasNewRules(campaign: Campaign<FileTab>, game: Game): boolean {
  const written = rulesAsWritten(game, campaign.ownTab(ABOUT_TAB)?.rows ?? []);
  return !written || rulesDigest(written) !== rulesDigest(campaign.rulesetOf(game));
}

/**
 * Brings Party Sheet's formulas up to date in the rows that have been written, or in all rows if the house rules have
 * changed or the tab is among those `refreshed`. It answers with what it did to the workbook's own tabs.
 */
export async function recalculate(
  file: HeldFile,
  choice: TableChoice,
  refreshed: readonly HeldTab[] = [],
): Promise<string[]> {
  if (!file.workbook) return [];
  const { game } = choice.ruleset;
  const campaign = await file.campaign();
  const rosters = await liveRosters(file, campaign, choice, refreshed);
  const isBehind = rosters.length > 0 && (await naming(file.label, () => hasNewRules(campaign, game)));
  const done: string[] = [];
  const fingerprints: string[] = [];
  for (const roster of rosters) {
    const { layout, tab, reader } = roster;
    const isWhole = refreshed.includes(tab) || isBehind;
    if (!isWhole && tab.recent.size === 0) continue;
    // What house rules add is made anew each time that they are read, so it needs a catalog of its own reading.
    const catalog = new Catalog(layout.ruleset);
    const live = new LiveRows(layout, catalog);
    renewFormulas(
      roster,
      live,
      isWhole ? roster.rowNumbers : [...tab.recent.keys()].sort((a, b) => a - b),
      refreshed.includes(tab),
    );
    fingerprints.push(...live.fingerprints);
    if (isWhole)
      done.push(
        ...refreshHeaderNotes(file.editable(tab), { layout, written: reader.own?.written ?? layout, live }),
      );
    const rows = namedRows(layout, roster.requireRoster().rows.slice(layout.headerRow + 1));
    done.push(
      ...redrawTabs(
        file.tabs.map((each) => file.editable(each)),
        { tabName: roster.name, layout, catalog, rows },
      ),
    );
  }
  const ownsTabs = !choice.hasGivenRules && campaign.isWrittenFor(game, campaign.houseRulesTabOf(game));
  const isDue = refreshed.length > 0 || isBehind || fingerprints.length > 0;
  if (ownsTabs && isDue) done.push(...updateOwnTabs(file, { campaign, game, fingerprints }));
  // A formula that has only now been written is not yet among those that the readers know.
  const isOurs = oursIn(rosters);
  const isJustWritten: IsOurs = ({ tab, row, column }) =>
    rosters.some((roster) => roster.tab === tab) && !!tab.recent.get(row)?.has(column);
  dropStaleResults(file, (formula) => isJustWritten(formula) || isOurs(formula));
  return done;
}
