import { Command } from "commander";
import { SEED_LABEL } from "../../src/campaign/tab.js";
import { type Cell, isBlank } from "../../src/engine/reading/cell.js";
import { keepsOtherRows } from "../../src/exports/formats.js";
import { gameById } from "../../src/games/index.js";
import { findingLine, headerFindings, reportOn } from "../../src/hosts/file/findings.js";
import { LeftOut } from "../../src/hosts/file/left-out.js";
import type { OpenTable } from "../../src/hosts/file/read-table.js";
import { AsideNotices } from "../../src/roster/asides.js";
import { CharacterReader } from "../../src/roster/character-reader.js";
import { Converter } from "../../src/roster/converter.js";
import { rosterFormat } from "../io/formats.js";
import { openRules, openTable, type ReadOptions } from "../io/open.js";
import { withProgress } from "../io/progress.js";
import { protectSources } from "../io/protect-sources.js";
import { isPartial, mayBeChosen, mayHaveSlipped } from "../io/shown-rows.js";
import { say, TERMINAL } from "../io/terminal.js";
import { writeRoster } from "../io/write-roster.js";
import {
  SOME_GAME,
  examples,
  type ExportOptions,
  gameArgument,
  keepTypedOption,
  withExportOptions,
  withReadOptions,
} from "./options.js";

interface Options extends ReadOptions, ExportOptions {
  readonly keepTyped?: boolean;
}

async function* converted(
  table: OpenTable,
  converter: Converter,
  options: Options,
  leftOut: LeftOut,
): AsyncGenerator<Cell[][]> {
  const keepsTyped = options.keepTyped ?? false;
  const keepsOthers = keepsOtherRows(rosterFormat(options));
  const reader = new CharacterReader(table.layout);
  const setAside = new AsideNotices(reader);
  for await (const { firstRow, rows } of withProgress(table.batches, "Converting", table.progress)) {
    const batch: Cell[][] = [];
    rows.forEach((stored, i) => {
      const cells = leftOut.typedIn(stored, firstRow + i);
      const character = reader.read(cells);
      const kept = character && keepsTyped ? reader.derived.keepingTyped(character) : character;
      const isWithheld = character && mayHaveSlipped(character, table.layout, options);
      if (character ? !isWithheld : keepsOthers && !cells.every(isBlank))
        batch.push(converter.convert(cells, kept));
      if (!character || !kept) return setAside.watch(firstRow + i, cells);
      if (!mayBeChosen(character, options)) return;
      const replaced = keepsTyped ? [] : reader.derived.findDisagreements(character);
      reportOn(
        TERMINAL,
        table,
        firstRow + i,
        character,
        replaced,
        keepsTyped ? reader.derived.findLeftBehind(character) : [],
      );
      if (isWithheld)
        say(
          `${table.file}: That row is left out, since a secret may have slipped into a column that is shown.`,
        );
    });
    yield batch;
  }
  for (const sentence of setAside.sentences) say(`${table.file}: ${sentence}`);
}

async function convert(game: string, path: string, options: Options): Promise<void> {
  const format = rosterFormat(options);
  const table = await openTable(path, await openRules(gameById(game), options), options, "roster");
  const { layout, head, hasTitles, campaign, tab } = table;
  const comesBackWhole =
    !tab.stored && !hasTitles && !isPartial(options) && (format === "csv" || format === "tsv");
  protectSources(options.output, [options.rules, comesBackWhole ? undefined : path]);

  for (const finding of headerFindings(table)) say(findingLine(finding));
  const converter = new Converter(layout, head, options.keepTyped ?? false);
  const leftOut = await LeftOut.of(table);
  const batches = converted(table, converter, options, leftOut);
  await writeRoster({ layout: converter.layout, seed: campaign.fact(SEED_LABEL), batches }, options);
  for (const notice of leftOut.notices()) say(notice);
}

export function convertCommand(): Command {
  return withExportOptions(withReadOptions(new Command("convert")))
    .description("work out a roster's derived columns, and write it in any format")
    .addArgument(gameArgument())
    .argument("<roster>", "a CSV, TSV or xlsx file; - is standard input")
    .addOption(keepTypedOption())
    .addHelpText(
      "after",
      examples(
        `convert ${SOME_GAME} party.csv -o party.xlsx`,
        `convert ${SOME_GAME} party.xlsx -o cards.html`,
        `convert ${SOME_GAME} party.xlsx --view player --layout sheet -o sheets.html`,
        `convert ${SOME_GAME} npcs.csv --format obsidian -o vault/NPCs`,
      ),
    )
    .action(convert);
}
