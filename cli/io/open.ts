// From paths and options to tabs, rules and tables.

import type { Campaign, Purpose } from "../../src/campaign/campaign.js";
import type { Game } from "../../src/engine/declare/game.js";
import { Ruleset } from "../../src/engine/run/ruleset.js";
import { readTabs } from "../../src/files/read-tabs.js";
import type { FileTab } from "../../src/files/tab.js";
import { readCampaign, readRules } from "../../src/hosts/file/read-campaign.js";
import {
  chooseTabs,
  readTable,
  tableOn,
  type OpenTable,
  type TableChoice,
} from "../../src/hosts/file/read-table.js";
import { openSource } from "./source.js";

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
  return rules === undefined ? new Ruleset(game) : readRules(game, await openSource(rules), encoding);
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
  return readTable(await openSource(path), choiceOf(ruleset, options), purpose);
}

export async function openRosters(
  path: string,
  ruleset: Ruleset,
  options: ReadOptions,
): Promise<OpenTable[]> {
  const [campaign, choice] = [await openCampaign(path, options.encoding), choiceOf(ruleset, options)];
  return Promise.all(
    chooseTabs(campaign, choice, "roster").map((tab) => tableOn(path, campaign, tab, choice, "roster")),
  );
}
