// Carries out the changes that add a tab, or go to one.

import type { Spreadsheet } from "../../../edits/spreadsheet/spreadsheet.js";
import type { TabChange } from "../../../edits/write.js";
import { quoted } from "../../../engine/basics/words.js";
import { readHouseRules } from "../../../engine/house-rules/read.js";
import type { Sheet } from "./cells.js";
import { addHouseRulesTab, ensureHouseRules, type RulesTab } from "./house-rules-tab.js";
import { addPartyTab } from "./party-tab.js";
import { addTable, tabById } from "./tabs.js";

interface Opened {
  readonly sheet: Sheet;
  readonly notice?: string;
}

function rulesToWrite({ id, name }: RulesTab): Opened {
  return {
    sheet: tabById(id).activate(),
    notice: `Write your game in the value column of ${quoted(name)}, starting with its column. rules. Once they can be read, make a new party tab.`,
  };
}

export function openTab(change: TabChange, spreadsheet: Spreadsheet): Opened {
  if (change.kind === "table") {
    const active = SpreadsheetApp.getActiveSheet();
    const sheet = addTable(change.name, change.cells);
    if (change.isBehind) active.activate();
    return { sheet };
  }
  const game = spreadsheet.requireGame(change.gameId);
  if (change.kind === "game") {
    const example = game.examples?.[change.example ?? ""];
    const tab = addHouseRulesTab(game, example);
    return example ? addPartyTab(readHouseRules(game, tab.rows), tab) : rulesToWrite(tab);
  }
  // A book's new party plays by the game's usual rules, whatever those of the tab that the GM is on.
  const guide = change.kind === "party" && !game.isBlank ? undefined : change.tabId;
  const { tab, ruleset } = ensureHouseRules(change.gameId, spreadsheet, guide);
  if (change.kind === "houseRules") return { sheet: tabById(tab.id).activate() };
  return game.isBlank && ruleset.houseRules.inputs.length === 0
    ? rulesToWrite(tab)
    : addPartyTab(ruleset, tab);
}
