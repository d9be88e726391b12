// The workbooks that the page makes: a new campaign, and one that takes in some CSV files.

import { houseRulesTabName } from "../../campaign/house-rules.js";
import { ROSTER_TAB } from "../../campaign/tab.js";
import type { SheetTab } from "../../edits/spreadsheet/snapshot.js";
import { typedValue } from "../../edits/typing.js";
import type { Change, TableCells } from "../../edits/write.js";
import type { Game } from "../../engine/declare/game.js";
import { readHouseRules } from "../../engine/house-rules/read.js";
import { houseRulesTemplate } from "../../engine/house-rules/template.js";
import { cellText } from "../../engine/reading/cell.js";
import { Ruleset } from "../../engine/run/ruleset.js";
import { writeWorkbook } from "../../files/workbook/write.js";
import { plainWorkbook } from "../../files/xlsx/plain-workbook.js";
import type { Rows } from "../../roster/layout.js";
import { sampleRows } from "../../roster/sample.js";
import { startingRoster, withPlayColumns } from "../../roster/starting-roster.js";
import { rollNpcs, tableOf } from "../../sidebar/model/generation.js";

/** A workbook, and the tabs that are yet to be added to it. */
export interface NewWorkbook {
  readonly file: File;
  readonly changes: readonly Change[];
}

/** How many join the book's own sample character. */
const COMPANIONS = 3;

function workbookFile(title: string, bytes: Uint8Array): File {
  return new File([bytes as BlobPart], `${title.replace(/[*?:/\\<>|"]/g, "")}.xlsx`);
}

function bookParty(ruleset: Ruleset): Rows {
  const { sample } = ruleset.game;
  return tableOf(ruleset, [sample, ...rollNpcs(ruleset, [], COMPANIONS, "party", [cellText(sample.name)])]);
}

/** A live workbook with a sample party or, for the blank game with no example, only the tab to write the game on. */
export async function newCampaign(game: Game, exampleName = ""): Promise<NewWorkbook> {
  const example = game.examples?.[exampleName];
  if (game.isBlank && !example) {
    const bytes = plainWorkbook(houseRulesTabName(game), houseRulesTemplate(game));
    return { file: workbookFile("My game", bytes), changes: [] };
  }
  const ruleset = example ? readHouseRules(game, example.rules()) : new Ruleset(game);
  const party = example ? sampleRows(ruleset, undefined, example.party()) : bookParty(ruleset);
  // exceljs takes longer to set up than most files take to open.
  const book = new (await import("../../files/workbook/memory-book.js")).MemoryBook();
  const roster = startingRoster(ruleset, withPlayColumns(ruleset, party));
  await writeWorkbook(book, { ...roster, valuesOnly: false, notify: () => undefined });
  const monsters = example?.monsters?.();
  return {
    file: workbookFile(`${ruleset.game.title} campaign`, await book.bytes()),
    changes: monsters ? [{ kind: "table", name: "Monsters", cells: monsters, isBehind: true }] : [],
  };
}

function tableOn({ rows }: SheetTab): TableCells {
  return rows.map((cells) => cells.map((cell) => typedValue(cellText(cell))));
}

/** Every cell stays where it is, and each file becomes a tab. */
export function workbookOf(roster: SheetTab, others: readonly SheetTab[]): NewWorkbook {
  return {
    file: workbookFile(roster.name, plainWorkbook(ROSTER_TAB, tableOn(roster))),
    changes: others.map((tab) => ({ kind: "table", name: tab.name, cells: tableOn(tab), isBehind: true })),
  };
}
