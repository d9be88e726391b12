// The changes that add a tab, or go to one, as plain tables for a file.

import { gameTitleOn, houseRulesTabName } from "../../campaign/house-rules.js";
import type { Spreadsheet } from "../../edits/spreadsheet/spreadsheet.js";
import type { TabChange, TableCells } from "../../edits/write.js";
import { Refusal } from "../../engine/basics/errors.js";
import { quoted } from "../../engine/basics/words.js";
import { readHouseRules } from "../../engine/house-rules/read.js";
import { houseRulesTemplate } from "../../engine/house-rules/template.js";
import { numberOrText } from "../../engine/reading/cell.js";
import type { Ruleset } from "../../engine/run/ruleset.js";
import type { Rows } from "../../roster/layout.js";
import { sampleRows } from "../../roster/sample.js";
import { startingRoster, withPlayColumns } from "../../roster/starting-roster.js";

export interface PlainTab {
  readonly name: string;
  readonly cells: TableCells;
}

export interface TabOpening {
  /** The GM goes to the last of them or, if there is none, to `tabId`. */
  readonly tabs: readonly PlainTab[];
  readonly tabId?: number;
  readonly notice?: string;
}

function partyTab(ruleset: Ruleset, party?: Rows): PlainTab {
  const { layout, batches } = startingRoster(
    ruleset,
    withPlayColumns(ruleset, sampleRows(ruleset, undefined, party)),
  );
  const cells = [layout.header, ...batches.flat()].map((row) => row.map(numberOrText));
  return { name: `${ruleset.game.title} party`, cells };
}

function firstLesson(name: string): string {
  return `Write your game in the value column of ${quoted(name)}, starting with its column. rules. Once they can be read, make a new party tab.`;
}

export function tabsToOpen(change: TabChange, spreadsheet: Spreadsheet): TabOpening {
  if (change.kind === "table") return { tabs: [change] };
  const game = spreadsheet.requireGame(change.gameId);
  const template = { name: houseRulesTabName(game), cells: houseRulesTemplate(game) };
  if (change.kind === "monsters") {
    const example = game.examples?.[change.example];
    if (!example?.monsters) throw new Refusal(`${quoted(change.example)} has no monsters.`);
    const hasRules = spreadsheet.campaign.ownGamesOf(game).some((tab) => gameTitleOn(tab) === example.title);
    const rules = hasRules ? [] : [{ name: `${example.title} rules`, cells: example.rules() }];
    return { tabs: [...rules, { name: `${example.title} monsters`, cells: example.monsters() }] };
  }
  if (change.kind === "game") {
    const example = game.examples?.[change.example ?? ""];
    if (!example) return { tabs: [template], notice: firstLesson(template.name) };
    const cells = example.rules();
    return {
      tabs: [
        { name: `${example.title} rules`, cells },
        partyTab(readHouseRules(game, cells), example.party()),
      ],
    };
  }
  // A book's new party plays by the game's usual rules, whatever those of the tab that the GM is on.
  const guideId = change.kind === "party" && !game.isBlank ? undefined : change.tabId;
  const guide =
    spreadsheet.ownRulesFor(change.gameId) ??
    (guideId === undefined ? undefined : spreadsheet.findTab(guideId));
  const rules = spreadsheet.campaign.houseRulesTabOf(game, guide);
  const toRules = { tabs: rules ? [] : [template], tabId: rules?.id };
  if (change.kind === "houseRules") return toRules;
  const ruleset = spreadsheet.campaign.rulesetOf(game, guide);
  const isBare = game.isBlank && ruleset.houseRules.inputs.length === 0;
  return isBare
    ? { ...toRules, notice: firstLesson(rules?.name ?? template.name) }
    : { tabs: [partyTab(ruleset)] };
}
