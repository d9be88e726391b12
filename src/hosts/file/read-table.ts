import { type Campaign, isSupportTab } from "../../campaign/campaign.js";
import { holdsStatBlocks, type Purpose, tabsFor } from "../../campaign/roster-tabs.js";
import { tabNames } from "../../campaign/tab.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { findHouseRulesHeader } from "../../engine/house-rules/lines.js";
import { type Area, type Cell, cellAddress, isBlank } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { SourceFile } from "../../files/source.js";
import type { FileTab, RowFormulas } from "../../files/tab.js";
import { findLogHeader } from "../../play/log.js";
import { findLayout, type Header, turnUpright } from "../../roster/header-search.js";
import type { Layout, Rows } from "../../roster/layout.js";
import { turnedArea } from "../../roster/merges.js";
import { type Batch, belowHeader, refuseLongFile, withMergesFilled } from "./below-header.js";
import { allRows, naming, readCampaign } from "./read-campaign.js";

/** A roster or a request in a file, with its header found and its house rules applied. */
export interface OpenTable {
  /** What messages call the file. */
  readonly file: string;
  readonly campaign: Campaign<FileTab>;
  readonly tab: FileTab;
  readonly isSideways: boolean;
  /** Whether anything stands before the header. */
  readonly hasTitles: boolean;
  readonly layout: Layout;
  readonly head: Rows;
  readonly merges: readonly Area[];
  readonly batches: AsyncIterable<Batch>;
  readonly progress: () => number;
  /** For a row that `batches` gave. */
  readonly formulasIn: (cells: readonly Cell[], row: number) => RowFormulas | undefined;
}

/** Which of a file's tables is meant, and how it is to be read. */
export interface TableChoice {
  readonly ruleset: Ruleset;
  /** The ruleset came from a file of house rules, and so goes before a workbook's own. */
  readonly hasGivenRules?: boolean;
  readonly sheet?: string;
  readonly encoding?: string;
}

/** The tab that `sheet` names, or else each that could be meant. */
export function chooseTabs(
  campaign: Campaign<FileTab>,
  { ruleset, sheet }: TableChoice,
  purpose: Purpose,
): [FileTab, ...FileTab[]] {
  const [text] = campaign.tabs.filter(({ name }) => name === null);
  if (!text) return sheet === undefined ? tabsFor(campaign, ruleset, purpose) : [campaign.tabCalled(sheet)];
  if (sheet !== undefined)
    throw new Refusal("--sheet is for workbooks, and this is a text file. Leave it out.");
  if (findHouseRulesHeader(text.rows)?.rule === 0)
    throw new Refusal(`This is a table of house rules, not a ${purpose}. Give it with --rules.`);
  return [text];
}

/** For a command that takes every roster in a file: those that could be the party, and the lists of stat blocks beside them. */
export function rosterTabs(campaign: Campaign<FileTab>, choice: TableChoice): FileTab[] {
  const chosen = chooseTabs(campaign, choice, "roster");
  if (choice.sheet !== undefined) return chosen;
  return campaign.tabs.filter(
    (tab) => chosen.includes(tab) || holdsStatBlocks(campaign, tab, choice.ruleset, choice.hasGivenRules),
  );
}

export function onlyTab([tab, ...others]: readonly [FileTab, ...FileTab[]], purpose: Purpose): FileTab {
  if (others.length === 0) return tab;
  throw new Refusal(
    `The tabs ${tabNames([tab, ...others])} could each be the ${purpose}. Choose one with --sheet.`,
  );
}

/** A form would be misread as a table. One with every required header in a row is none, and loads no importer. */
async function refuseForm(
  file: string,
  tab: FileTab,
  { isSideways, matches }: Header,
  ruleset: Ruleset,
): Promise<void> {
  const isWhole = ruleset.required.every((field) => matches.some((match) => match?.column === field));
  if (isWhole && !isSideways) return;
  const { isForm } = await import("../../import/forms.js");
  if (!isForm(tab.rows, ruleset)) return;
  throw new Refusal(
    `This is one character laid out as a form, and not a roster. To make one of it, run: partysheet import ${ruleset.game.id} ${file} -o party.xlsx`,
  );
}

/** A log has a Name, and a list of rules or settings names many columns. A command would write a roster's into them. */
function refuseOtherKind(tab: FileTab, { ruleset: { required }, places }: Layout): void {
  const present = required.filter((field) => places.has(field)).length;
  const hasNumbers = [...places.keys()].some(({ format }) => format.type === "number");
  const isLog = present === 0 && !hasNumbers && findLogHeader(tab.rows) !== undefined;
  const isSupport = tab.name !== null && isSupportTab(tab) && (present === 0 || present < required.length);
  if (!isLog && !isSupport) return;
  throw new Refusal(
    `${tab.name === null ? "This" : tabNames([tab])} is ${isLog ? "a log" : "a tab that Party Sheet reads or fills"}, and not a roster. Name another.`,
  );
}

export async function tableOn(
  file: string,
  campaign: Campaign<FileTab>,
  tab: FileTab,
  { ruleset: ruled, hasGivenRules }: TableChoice,
  purpose: Purpose,
): Promise<OpenTable> {
  const isWorkbook = tab.name !== null;
  const ruleset = isWorkbook && !hasGivenRules ? campaign.rulesetOf(ruled.game, tab) : ruled;
  const found = campaign.headerOf(tab, ruleset.scope);
  if (purpose === "roster") await refuseForm(file, tab, found, ruleset);
  const sideways =
    found.isSideways &&
    (await allRows(tab, LIMITS.columns, "The sideways table has too many rows of stats."));
  const turned = sideways ? turnUpright(sideways, found, ruleset.scope) : undefined;
  const sidewaysFormulas = sideways ? sideways.map((cells) => tab.stored?.formulasIn(cells)) : undefined;
  const head = turned?.rows ?? tab.rows;
  const layout = findLayout(head, ruleset, {
    header: turned?.header ?? found,
    games: campaign.games,
    address: turned && ((row, column) => cellAddress(column, row)),
    isRequest: purpose === "request",
    isText: !isWorkbook && !turned,
  });
  if (purpose === "roster") refuseOtherKind(tab, layout);
  const limit = isWorkbook ? LIMITS.xlsxRows : LIMITS.csvRows;
  const merges = tab.stored?.merges.map((area) => (turned ? turnedArea(area) : area)) ?? [];
  const batches = belowHeader(turned ? [turned.rows] : tab.batches(), layout, file, limit);
  return {
    file,
    campaign,
    tab,
    isSideways: found.isSideways,
    hasTitles:
      (turned?.hadTitles ?? false) || head.slice(0, layout.headerRow).some((cells) => !cells.every(isBlank)),
    layout,
    head,
    merges,
    batches: withMergesFilled(batches, layout, merges),
    progress: tab.progress,
    formulasIn: (cells, row) => sidewaysFormulas?.map((line) => line?.[row]) ?? tab.stored?.formulasIn(cells),
  };
}

/** The one roster or request that is meant. Its rows stream. */
export async function readTable(
  source: SourceFile,
  choice: TableChoice,
  purpose: Purpose,
): Promise<OpenTable> {
  const campaign = await readCampaign(source, choice.encoding, purpose);
  return naming(source.label, async () => {
    const tabs = chooseTabs(campaign, choice, purpose);
    // Each of several forms could be the roster, but choosing one is no cure.
    if (tabs.length > 1 && purpose === "roster")
      await refuseForm(
        source.label,
        tabs[0],
        campaign.headerOf(tabs[0], choice.ruleset.scope),
        choice.ruleset,
      );
    const tab = onlyTab(tabs, purpose);
    const table = await tableOn(source.label, campaign, tab, choice, purpose);
    if (table.layout.isText) await refuseLongFile(source, choice.encoding, table.layout);
    return table;
  });
}
