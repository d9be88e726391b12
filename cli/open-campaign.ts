// From a path to a campaign and its rules.

import { Campaign } from "../src/campaign/campaign.js";
import { bearsOnRules, wiredTabNames } from "../src/campaign/house-rules.js";
import { Refusal } from "../src/engine/basics/errors.js";
import { LIMITS } from "../src/engine/basics/limits.js";
import { withThousands } from "../src/engine/basics/words.js";
import type { Game } from "../src/engine/declare/game.js";
import { readHouseRules } from "../src/engine/house-rules/read.js";
import { isBlank, type Cell } from "../src/engine/reading/cell.js";
import { Ruleset } from "../src/engine/run/ruleset.js";
import { allGames } from "../src/games/index.js";
import type { Rows } from "../src/roster/layout.js";
import { openTabs } from "./io/open-tabs.js";
import type { FileTab } from "../src/files/tab.js";
import type { RulesOptions } from "./options.js";

export function fileLabel(path: string): string {
  return path === "-" ? "stdin" : path;
}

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

/** A file's tabs, with those that bear on the rules read whole. */
export async function openCampaign(
  path: string,
  encoding: string | undefined,
  kind: keyof typeof WHAT_IT_NEEDS,
): Promise<Campaign<FileTab>> {
  const opened = await openTabs(path, encoding);
  if (opened.length === 0) throw new Refusal(`${fileLabel(path)} is empty. ${WHAT_IT_NEEDS[kind]}`);
  const wired = opened.flatMap((tab) => wiredTabNames(tab));
  const tabs: FileTab[] = [];
  for (const tab of opened) {
    const rows = bearsOnRules(tab, wired) && (await naming(fileLabel(path), () => ruleRows(tab)));
    tabs.push(rows ? { ...tab, rows, batches: () => [rows] } : tab);
  }
  return new Campaign(tabs, allGames);
}

function ruleRows(tab: FileTab): Promise<Rows> {
  return allRows(tab, 2 * LIMITS.houseRules, "There are too many rows of house rules.");
}

/** The game under `--rules`, or as the book has it. */
export async function openRules(game: Game, { rules, encoding }: RulesOptions): Promise<Ruleset> {
  if (rules === undefined) return new Ruleset(game);
  const campaign = await openCampaign(rules, encoding, "house rules");
  return naming(fileLabel(rules), async () => {
    const [only, other] = campaign.tabs;
    if (only && !other) return readHouseRules(game, await ruleRows(only), fileLabel(rules));
    const ruleset = campaign.rulesetOf(game);
    if (campaign.houseRulesTabOf(game) ?? ruleset.houseRules.lines[0]) return ruleset;
    throw new Refusal("No tab has the headers rule and value. Add them to the house-rules tab.");
  });
}
