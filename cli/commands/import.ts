import { Command } from "commander";
import { counted } from "../../src/engine/basics/words.js";
import { notes } from "../../src/engine/declare/common-fields.js";
import type { Ruleset } from "../../src/engine/run/ruleset.js";
import { gameById } from "../../src/games/index.js";
import type { ReadBlock, Imported } from "../../src/import/index.js";
import { convertedRoster } from "../../src/roster/converter.js";
import { Layout } from "../../src/roster/layout.js";
import { readCount } from "../../src/roster/request.js";
import { destinationOf, type ExportOptions } from "../io/formats.js";
import { addToFile, intoOption, type IntoOptions } from "../io/into.js";
import { choiceOf, openRules } from "../io/open.js";
import { protectSources } from "../io/protect-sources.js";
import { openSource } from "../io/source.js";
import { say } from "../io/terminal.js";
import { writeRoster } from "../io/write-roster.js";
import { examples, gameArgument, SOME_GAME, withExportOptions, withReadOptions } from "./options.js";

interface Options extends IntoOptions, ExportOptions {
  readonly count?: string;
}

async function writeImported(ruleset: Ruleset, imported: Imported, options: Options): Promise<void> {
  const { importedRows } = await import("../../src/import/index.js");
  const rows = importedRows(imported);
  const layout = new Layout(ruleset, rows[0] ?? []);
  const destination = destinationOf(options);
  // Without formulas, a derived column would go out of date at the first edit.
  const roster =
    destination === "plain" ? { layout, rows: rows.slice(1) } : convertedRoster(layout, rows, destination);
  await writeRoster({ layout: roster.layout, batches: [roster.rows] }, options);
}

/** `taken` names are kept from numbered copies. */
async function readFiles(
  paths: readonly string[],
  ruleset: Ruleset,
  options: Options,
  taken?: readonly string[],
): Promise<Imported> {
  // No other command has to load these.
  const { importedFrom, withCopies } = await import("../../src/import/index.js");
  const { readBlocks } = await import("../../src/hosts/file/read-blocks.js");
  let blocks: ReadBlock[] = [];
  for (const path of paths)
    blocks = blocks.concat(await readBlocks(await openSource(path), choiceOf(ruleset, options), say));
  const imported = importedFrom(ruleset, blocks);
  const hasNotes = imported.records.some((record) => notes.key in record);
  say(
    `Read ${counted(blocks.length, "character")}.${hasNotes ? ` What no column takes is under ${notes.label}.` : ""}`,
  );
  return options.count === undefined ? imported : withCopies(imported, readCount(options.count), taken);
}

async function importFiles(game: string, paths: readonly string[], options: Options): Promise<void> {
  protectSources(options.output, [...paths, options.rules]);
  const ruleset = await openRules(gameById(game), options);
  if (options.into === undefined)
    return writeImported(ruleset, await readFiles(paths, ruleset, options), options);
  // The blocks are read by the rules of the file that they join, and --sheet names a tab of that file.
  await addToFile(options.into, ruleset, options, (rules, taken) =>
    readFiles(paths, rules, { ...options, sheet: undefined }, taken),
  );
}

export function importCommand(): Command {
  return withExportOptions(withReadOptions(new Command("import")))
    .description("turn stat blocks in text, or characters laid out as forms, into a roster")
    .addArgument(gameArgument())
    .argument("<file...>", "text, Markdown or HTML, or a spreadsheet of forms; - is standard input")
    .option("--count <n>", "make this many numbered copies of each")
    .addOption(intoOption())
    .addHelpText(
      "after",
      examples(
        `import ${SOME_GAME} villains.txt -o villains.xlsx`,
        `import ${SOME_GAME} dog.txt --count 4 --into campaign.xlsx --sheet Kennel`,
        `import ${SOME_GAME} forms.xlsx -o party.csv`,
      ),
    )
    .action(importFiles);
}
