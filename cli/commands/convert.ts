import { Command } from "commander";
import { gameById } from "../../src/games/index.js";
import { findingLine, headerFindings } from "../../src/hosts/file/findings.js";
import { type ConvertOptions, convertTable } from "../io/convert-table.js";
import { rosterFormat } from "../io/formats.js";
import { openRules, openTable, type ReadOptions } from "../io/open.js";
import { protectSources } from "../io/protect-sources.js";
import { isPartial } from "../io/shown-rows.js";
import { say } from "../io/terminal.js";
import { examples, gameArgument, SOME_GAME, withExportOptions, withReadOptions } from "./options.js";

interface Options extends ReadOptions, ConvertOptions {}

async function convert(game: string, path: string, options: Options): Promise<void> {
  const format = rosterFormat(options);
  const table = await openTable(path, await openRules(gameById(game), options), options, "roster");
  const { hasTitles, tab } = table;
  const comesBackWhole =
    !tab.stored && !hasTitles && !isPartial(options) && (format === "csv" || format === "tsv");
  protectSources(options.output, [options.rules, comesBackWhole ? undefined : path]);

  for (const finding of headerFindings(table)) say(findingLine(finding));
  await convertTable(table, options);
}

export function convertCommand(): Command {
  return withExportOptions(withReadOptions(new Command("convert")))
    .description("work out a roster's derived columns, and write it in any format")
    .addArgument(gameArgument())
    .argument("<roster>", "a CSV, TSV or xlsx file; - is standard input")
    .option("--keep-typed", "keep derived values that were typed in, even where the rules disagree")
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
