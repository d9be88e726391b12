import { houseRulesTitle, isNamedFor, wiredTabNames } from "../../../campaign/house-rules.js";
import type { SheetTab } from "../../../edits/spreadsheet/snapshot.js";
import type { Spreadsheet } from "../../../edits/spreadsheet/spreadsheet.js";
import type { Refusal } from "../../../engine/basics/errors.js";
import type { ExampleGame, Game } from "../../../engine/declare/game.js";
import { houseRulesTemplate } from "../../../engine/house-rules/template.js";
import type { Ruleset } from "../../../engine/run/ruleset.js";
import { PLAIN_TEXT } from "./cells.js";
import { addTable } from "./tabs.js";
import type { Transaction } from "./transaction.js";

export type RulesTab = Pick<SheetTab, "id" | "name" | "rows">;

const HEADER_NOTES = [
  "What to change: a setting, a derived column, add.your_column, table.row.column or check.code.",
  "Your rule: a number, a word, or a formula without its = sign. A blank keeps the book's rule.",
  "The book's rule, for reference.",
  "For your own notes. No rule reads this column.",
];
const MESSAGE_NOTE = "What a require. rule says when it is not met.";
const COLUMN_WIDTHS = [220, 240, 240, 480];

export function addHouseRulesTab(transaction: Transaction, game: Game, example?: ExampleGame): RulesTab {
  const rows = example?.rules() ?? houseRulesTemplate(game);
  const sheet = addTable(transaction, example ? `${example.title} rules` : houseRulesTitle(game), rows);
  sheet.getRange("B2:B").setNumberFormat(PLAIN_TEXT).setBackground("#fffbe8");
  sheet.getRange("C2:D").setWrap(true).setFontColor("#5f5a6b");
  const notes = (rows[0] ?? []).map((header, i) =>
    header === "message" ? MESSAGE_NOTE : (HEADER_NOTES[i] ?? ""),
  );
  sheet.getRange(1, 1, 1, notes.length).setNotes([notes]);
  COLUMN_WIDTHS.forEach((width, column) => sheet.setColumnWidth(column + 1, width));
  return { id: sheet.getSheetId(), name: sheet.getName(), rows };
}

/** The house-rules tab for a roster or a game, added if there is none, and its rules or why they cannot be read. */
export function ensureHouseRules(
  gameId: string,
  spreadsheet: Spreadsheet,
  transaction: Transaction,
  rosterId?: number,
): { tab: RulesTab; ruleset: Ruleset; refusal?: Refusal } {
  const { campaign } = spreadsheet;
  const game = spreadsheet.requireGame(gameId);
  const roster =
    spreadsheet.ownRulesFor(gameId) ?? (rosterId === undefined ? undefined : spreadsheet.findTab(rosterId));
  const found = campaign.houseRulesTabOf(game, roster);
  const { ruleset, refusal } = spreadsheet.rulesOn(roster, game);
  const isRead = campaign.tabs.some((tab) => wiredTabNames(tab, game).includes(found?.name ?? ""));
  // A plain "House rules" tab that this game cannot read belongs to another game.
  const isOurs = found && (!refusal || game.isBlank === true || isRead || isNamedFor(found, game));
  return isOurs ? { tab: found, ruleset, refusal } : { tab: addHouseRulesTab(transaction, game), ruleset };
}
