// The workbooks that the page makes: a new campaign, and one that takes in some CSV files.

import { houseRulesTabName } from "../../campaign/house-rules.js";
import { ROSTER_TAB } from "../../campaign/tab.js";
import type { SheetTab } from "../../edits/spreadsheet/snapshot.js";
import { typedValue } from "../../edits/typing.js";
import type { TableCells } from "../../edits/write.js";
import type { Game } from "../../engine/declare/game.js";
import { readHouseRules } from "../../engine/house-rules/read.js";
import { houseRulesTemplate } from "../../engine/house-rules/template.js";
import { cellText } from "../../engine/reading/cell.js";
import { Ruleset } from "../../engine/run/ruleset.js";
import { joinedBytes, sourceOf } from "../../files/source.js";
import type { NewBook } from "../../files/workbook/book.js";
import { PAGE } from "../../files/workbook/styles.js";
import { widthFor } from "../../files/workbook/widths.js";
import { writeWorkbook } from "../../files/workbook/write.js";
import { plainWorkbook } from "../../files/xlsx/plain-workbook.js";
import { HeldFile } from "../../hosts/file/held-file.js";
import type { Rows } from "../../roster/layout.js";
import { sampleRows } from "../../roster/sample.js";
import { startingRoster, withPlayColumns } from "../../roster/starting-roster.js";
import { rollNpcs, tableOf } from "../../sidebar/model/generation.js";

/** How many join the book's own sample character. */
const COMPANIONS = 3;
const WIDEST_COLUMN = 44;
/** For typing in a spreadsheet program. The page needs none, and each slows every save. */
const SPARE_ROWS = 12;

function workbookFile(title: string, bytes: Uint8Array): File {
  return new File([bytes as BlobPart], `${title.replace(/[*?:/\\<>|"]/g, "")}.xlsx`);
}

function bookParty(ruleset: Ruleset): Rows {
  const { sample } = ruleset.game;
  return tableOf(ruleset, [sample, ...rollNpcs(ruleset, [], COMPANIONS, "party", [cellText(sample.name)])]);
}

/** A live workbook with a sample party or, for the blank game with no example, only the tab to write the game on. */
export async function newCampaign(game: Game, exampleName = ""): Promise<File> {
  const example = game.examples?.[exampleName];
  if (game.isBlank && !example)
    return workbookFile("My game", plainWorkbook(houseRulesTabName(game), houseRulesTemplate(game)));
  const ruleset = example ? readHouseRules(game, example.rules()) : new Ruleset(game);
  const party = example ? sampleRows(ruleset, undefined, example.party()) : bookParty(ruleset);
  // exceljs takes longer to set up than most files take to open.
  const book = new (await import("../../files/workbook/memory-book.js")).MemoryBook();
  const roster = startingRoster(ruleset, withPlayColumns(ruleset, party));
  await writeWorkbook(book, { ...roster, spareRows: SPARE_ROWS, valuesOnly: false, notify: () => undefined });
  if (example?.monsters) addTable(book, "Monsters", example.monsters());
  return workbookFile(`${ruleset.game.title} campaign`, await book.bytes());
}

function addTable(book: NewBook, name: string, table: TableCells): void {
  const [header = [], ...rows] = table;
  const widths = header.map((_, column) =>
    widthFor(
      table.map((cells) => cells[column]),
      0,
      WIDEST_COLUMN,
    ),
  );
  const tab = book.addTab(name, { widths, frozen: { rows: 1, columns: 1 } });
  tab.addRow(
    header,
    header.map(() => PAGE.header),
  );
  for (const cells of rows) tab.addRow(cells);
  tab.end();
}

function cellsOn({ rows }: SheetTab): TableCells {
  return rows.map((cells) => cells.map((cell) => typedValue(cellText(cell))));
}

/** Every cell stays where it is, and each file becomes a tab. */
export async function workbookOf(roster: SheetTab, others: readonly SheetTab[]): Promise<File> {
  const file = await HeldFile.open(sourceOf(roster.name, plainWorkbook(ROSTER_TAB, cellsOn(roster))));
  for (const tab of others)
    file.carryOut({ tabId: file.addTab(tab.name).id, blocks: [{ row: 0, column: 0, cells: cellsOn(tab) }] });
  return workbookFile(roster.name, await joinedBytes(file.bytes()));
}
