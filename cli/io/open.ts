// From paths and options to tabs, rules and tables.

import type { Campaign } from "../../src/campaign/campaign.js";
import type { Purpose } from "../../src/campaign/roster-tabs.js";
import type { Game } from "../../src/engine/declare/game.js";
import { Ruleset } from "../../src/engine/run/ruleset.js";
import { readTabs } from "../../src/files/read-tabs.js";
import type { FileTab } from "../../src/files/tab.js";
import type { HeldFile } from "../../src/hosts/file/held-file.js";
import { readCampaign, readRules } from "../../src/hosts/file/read-campaign.js";
import { type OpenTable, readTable, type TableChoice } from "../../src/hosts/file/read-table.js";
import { openSource } from "./source.js";
import { say } from "./terminal.js";

export interface RulesOptions {
  readonly rules?: string;
  readonly encoding?: string;
}

export interface ReadOptions extends RulesOptions {
  readonly sheet?: string;
}

export async function openTabs(path: string, encoding?: string): Promise<FileTab[]> {
  return readTabs(await openSource(path), encoding);
}

export async function openCampaign(path: string, encoding?: string): Promise<Campaign<FileTab>> {
  return readCampaign(await openSource(path), encoding, "roster");
}

/** The game under `--rules`, or as the book has it. */
export async function openRules(game: Game, { rules, encoding }: RulesOptions): Promise<Ruleset> {
  if (rules === undefined) return new Ruleset(game);
  const ruleset = await readRules(game, await openSource(rules), encoding);
  ruleset.houseRules.notices.forEach(say);
  return ruleset;
}

/** A workbook's own house rules are read with its tables. Those of `given` have been spoken of. */
export function sayRuleNotices(tables: readonly OpenTable[], given: Ruleset): void {
  const rulesets = tables.map(({ layout }) => layout.ruleset).filter((ruleset) => ruleset !== given);
  new Set(rulesets.flatMap(({ houseRules }) => houseRules.notices)).forEach(say);
}

/** `ruleset` is what `openRules` gave. */
export function choiceOf(ruleset: Ruleset, { rules, sheet, encoding }: ReadOptions): TableChoice {
  return { ruleset, hasGivenRules: rules !== undefined, sheet, encoding };
}

export async function openTable(
  path: string,
  ruleset: Ruleset,
  options: ReadOptions,
  purpose: Purpose,
): Promise<OpenTable> {
  const table = await readTable(await openSource(path), choiceOf(ruleset, options), purpose);
  sayRuleNotices([table], ruleset);
  return table;
}

export async function holdFile(path: string, { encoding }: RulesOptions): Promise<HeldFile> {
  // Most commands hold no file, and this brings in the libraries for workbooks.
  const { HeldFile } = await import("../../src/hosts/file/held-file.js");
  return HeldFile.open(await openSource(path), { encoding });
}
