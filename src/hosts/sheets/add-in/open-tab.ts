// Carries out the changes that add a tab, or go to one.

import { SETTINGS_TAB } from "../../../campaign/tab.js";
import type { Spreadsheet } from "../../../edits/spreadsheet/spreadsheet.js";
import type { TabChange } from "../../../edits/write.js";
import { Refusal } from "../../../engine/basics/errors.js";
import { quoted } from "../../../engine/basics/words.js";
import type { Game } from "../../../engine/declare/game.js";
import { readHouseRules } from "../../../engine/house-rules/read.js";
import type { Sheet } from "./cells.js";
import { addHouseRulesTab, ensureHouseRules, type RulesTab } from "./house-rules-tab.js";
import { addLiveTable, addPartyTab } from "./party-tab.js";
import { addTable } from "./tabs.js";
import type { Transaction } from "./transaction.js";

interface Opened {
  readonly sheet: Sheet;
  readonly notice?: string;
}

function rulesToWrite({ id, name }: RulesTab, { reader }: Transaction): Opened {
  return {
    sheet: reader.sheet(id).activate(),
    notice: `Write your game in the value column of ${quoted(name)}, starting with its column. rules. Once they can be read, make a new party tab.`,
  };
}

function addTableFor(
  change: Extract<TabChange, { kind: "table" }>,
  spreadsheet: Spreadsheet,
  transaction: Transaction,
): Sheet {
  const { name, cells, roster } = change;
  // A formula cannot read a workbook's Settings and Tables tabs, so under those the numbers stay plain.
  if (!roster || spreadsheet.campaign.ownTab(SETTINGS_TAB)) return addTable(transaction, name, cells);
  const { tab, ruleset } = ensureHouseRules(roster.gameId, spreadsheet, transaction, roster.tabId);
  return addLiveTable(transaction, change, ruleset, tab);
}

function addMonsters(game: Game, name: string, { campaign }: Spreadsheet, transaction: Transaction): Opened {
  const example = game.examples?.[name];
  if (!example?.monsters) throw new Refusal(`${quoted(name)} has no monsters.`);
  const hasRules = campaign
    .ownGamesOf(game)
    .some(({ rows }) => rows.some((cells) => cells[0] === "game.title" && cells[1] === example.title));
  const rules = hasRules ? undefined : addHouseRulesTab(transaction, game, example);
  return {
    sheet: addTable(transaction, `${example.title} monsters`, example.monsters()),
    notice: rules && `The monsters play by the rules on the new tab ${quoted(rules.name)}.`,
  };
}

export function openTab(change: TabChange, spreadsheet: Spreadsheet, transaction: Transaction): Opened {
  if (change.kind === "table") {
    const active = transaction.reader.book.getActiveSheet();
    const sheet = addTableFor(change, spreadsheet, transaction);
    if (change.isBehind) active.activate();
    return { sheet };
  }
  const game = spreadsheet.requireGame(change.gameId);
  if (change.kind === "monsters") return addMonsters(game, change.example, spreadsheet, transaction);
  if (change.kind === "game") {
    const example = game.examples?.[change.example ?? ""];
    const tab = addHouseRulesTab(transaction, game, example);
    return example
      ? addPartyTab(transaction, readHouseRules(game, tab.rows), tab, example.party())
      : rulesToWrite(tab, transaction);
  }
  // A book's new party plays by the game's usual rules, whatever those of the tab that the GM is on.
  const guide = change.kind === "party" && !game.isBlank ? undefined : change.tabId;
  const { tab, ruleset, refusal } = ensureHouseRules(change.gameId, spreadsheet, transaction, guide);
  if (change.kind === "houseRules") return { sheet: transaction.reader.sheet(tab.id).activate() };
  if (refusal)
    throw new Refusal(
      `A party tab takes its columns from the house rules, so mend them first.\n${refusal.message}`,
    );
  return game.isBlank && ruleset.houseRules.inputs.length === 0
    ? rulesToWrite(tab, transaction)
    : addPartyTab(transaction, ruleset, tab);
}
