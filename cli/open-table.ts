import type { Campaign, Purpose } from "../src/campaign/campaign.js";
import { tabNames } from "../src/campaign/tab.js";
import { Refusal } from "../src/engine/basics/errors.js";
import { LIMITS } from "../src/engine/basics/limits.js";
import { findHouseRulesHeader } from "../src/engine/house-rules/lines.js";
import { cellAddress, isBlank, type Area, type Cell } from "../src/engine/reading/cell.js";
import type { Ruleset } from "../src/engine/run/ruleset.js";
import type { FileTab, RowFormulas } from "../src/files/tab.js";
import { findLayout, turnUpright } from "../src/roster/header-search.js";
import type { Layout, Rows } from "../src/roster/layout.js";
import { turnedArea } from "../src/roster/merges.js";
import { belowHeader, refuseLongFile, withMergesFilled, type Batch } from "./below-header.js";
import { allRows, fileLabel, naming, openCampaign } from "./open-campaign.js";
import type { ReadOptions } from "./options.js";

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

/** The tab that `--sheet` names, or else each that could be meant. */
function chooseTabs(
  campaign: Campaign<FileTab>,
  ruleset: Ruleset,
  purpose: Purpose,
  sheet?: string,
): [FileTab, ...FileTab[]] {
  const [text] = campaign.tabs.filter(({ name }) => name === null);
  if (!text) return sheet === undefined ? campaign.tabsFor(ruleset, purpose) : [campaign.tabCalled(sheet)];
  if (sheet !== undefined)
    throw new Refusal("--sheet is for workbooks, and this is a text file. Leave it out.");
  if (findHouseRulesHeader(text.rows)?.rule === 0)
    throw new Refusal(`This is a table of house rules, not a ${purpose}. Give it with --rules.`);
  return [text];
}

interface Source {
  readonly path: string;
  readonly campaign: Campaign<FileTab>;
  readonly options: ReadOptions;
  readonly purpose: Purpose;
}

async function openTab(
  { path, campaign, options, purpose }: Source,
  tab: FileTab,
  ruled: Ruleset,
): Promise<OpenTable> {
  const file = fileLabel(path);
  const isWorkbook = tab.name !== null;
  const ruleset = isWorkbook && options.rules === undefined ? campaign.rulesetOf(ruled.game, tab) : ruled;
  const found = campaign.headerOf(tab, ruleset.scope);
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
  if (!isWorkbook && !turned) await refuseLongFile(path, options.encoding, layout, file);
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

/** `ruled` is what `openRules` gave, which `--rules` puts before a workbook's own house rules. */
export async function openTable(
  path: string,
  ruled: Ruleset,
  options: ReadOptions,
  purpose: Purpose,
): Promise<OpenTable> {
  const campaign = await openCampaign(path, options.encoding, purpose);
  return naming(fileLabel(path), () => {
    const tabs = chooseTabs(campaign, ruled, purpose, options.sheet);
    if (tabs.length === 1) return openTab({ path, campaign, options, purpose }, tabs[0], ruled);
    throw new Refusal(`The tabs ${tabNames(tabs)} could each be the ${purpose}. Choose one with --sheet.`);
  });
}

/** Every roster of the game in a file, or the one that `--sheet` names. */
export async function openRosters(path: string, ruled: Ruleset, options: ReadOptions): Promise<OpenTable[]> {
  const campaign = await openCampaign(path, options.encoding, "roster");
  return naming(fileLabel(path), async () => {
    const tables: OpenTable[] = [];
    for (const tab of chooseTabs(campaign, ruled, "roster", options.sheet))
      tables.push(await openTab({ path, campaign, options, purpose: "roster" }, tab, ruled));
    return tables;
  });
}
