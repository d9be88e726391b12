// From a file to a campaign and its rules.

import { Campaign } from "../../campaign/campaign.js";
import { bearsOnRules, wiredTabNames } from "../../campaign/house-rules.js";
import { Refusal } from "../../engine/basics/errors.js";
import { LIMITS } from "../../engine/basics/limits.js";
import { memoizedFor } from "../../engine/basics/memoized.js";
import { withThousands } from "../../engine/basics/words.js";
import type { Game } from "../../engine/declare/game.js";
import { readHouseRules } from "../../engine/house-rules/read.js";
import { type Cell, isBlank } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import { readTabs } from "../../files/read-tabs.js";
import type { SourceFile } from "../../files/source.js";
import type { FileTab } from "../../files/tab.js";
import { allGames } from "../../games/index.js";
import type { Rows } from "../../roster/layout.js";

/** Puts the file's name before each line of a refusal that does not know it. */
export async function naming<T>(file: string, work: () => Promise<T> | T): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal) || error.message.startsWith(file)) throw error;
    throw new Refusal(error.message.replace(/^/gm, () => `${file}: `));
  }
}

export async function allRows(tab: FileTab, most: number, tooMany: string): Promise<Rows> {
  const rows: (readonly Cell[])[] = [];
  for await (const batch of tab.batches()) {
    for (const row of batch) {
      if (rows.length < most) rows.push(row);
      else if (!row.every(isBlank)) throw new Refusal(`${tooMany} The limit is ${withThousands(most)}.`);
    }
  }
  return rows;
}

const WHAT_IT_NEEDS = {
  roster: "A roster needs a header row, then a row for each character.",
  request: "A request needs a header row, then a row for each kind of NPC.",
  "house rules": "House rules need the headers rule and value, then a row for each rule.",
} as const;

export type TableKind = keyof typeof WHAT_IT_NEEDS;

export async function readCampaign(
  source: SourceFile,
  encoding: string | undefined,
  kind: TableKind,
): Promise<Campaign<FileTab>> {
  return campaignOf(source.label, await readTabs(source, encoding), kind);
}

/** The file's tabs, with those that bear on the rules read whole. */
export async function campaignOf(
  file: string,
  opened: readonly FileTab[],
  kind: TableKind,
): Promise<Campaign<FileTab>> {
  if (opened.length === 0) throw new Refusal(`${file} is empty. ${WHAT_IT_NEEDS[kind]}`);
  const wired = opened.flatMap((tab) => wiredTabNames(tab));
  const tabs: FileTab[] = [];
  for (const tab of opened)
    tabs.push(bearsOnRules(tab, wired) ? await naming(file, () => wholeTab(tab)) : tab);
  return new Campaign(tabs, allGames);
}

/** The same object for the same tab, so that its rules are read only once. */
const wholeTab = memoizedFor(async (tab: FileTab): Promise<FileTab> => {
  const rows = await ruleRows(tab);
  return { ...tab, rows, batches: () => [rows] };
});

function ruleRows(tab: FileTab): Promise<Rows> {
  return allRows(tab, 2 * LIMITS.houseRules, "There are too many rows of house rules.");
}

/** The game under the house rules in a file. */
export async function readRules(
  game: Game,
  source: SourceFile,
  encoding: string | undefined,
): Promise<Ruleset> {
  const campaign = await readCampaign(source, encoding, "house rules");
  return naming(source.label, async () => {
    const [only, other] = campaign.tabs;
    if (only && !other) return readHouseRules(game, await ruleRows(only), source.label);
    const ruleset = campaign.rulesetOf(game);
    if (campaign.houseRulesTabOf(game) ?? ruleset.houseRules.lines[0]) return ruleset;
    throw new Refusal("No tab has the headers rule and value. Add them to the house-rules tab.");
  });
}
