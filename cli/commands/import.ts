import { Command } from "commander";
import { counted } from "../../src/engine/basics/words.js";
import { notes } from "../../src/engine/declare/common-fields.js";
import type { Ruleset } from "../../src/engine/run/ruleset.js";
import type { SourceFile } from "../../src/files/source.js";
import { gameById } from "../../src/games/index.js";
import type { NewCharacters } from "../../src/hosts/file/add-characters.js";
import type { CharacterList } from "../../src/hosts/file/read-lists.js";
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

/** With `onTable`, a spreadsheet that has no forms is handed to it, and not refused. */
async function readFiles(
  paths: readonly string[],
  ruleset: Ruleset,
  options: Options,
  onTable?: (source: SourceFile) => Promise<void>,
): Promise<Imported> {
  // No other command has to load these.
  const { importedFrom } = await import("../../src/import/index.js");
  const { readBlocks } = await import("../../src/hosts/file/read-blocks.js");
  let blocks: ReadBlock[] = [];
  for (const path of paths) {
    const read = await readBlocks(await openSource(path), choiceOf(ruleset, options), say, !!onTable);
    if (read.length === 0) await onTable?.(await openSource(path));
    blocks = blocks.concat(read);
  }
  const imported = importedFrom(ruleset, blocks);
  const hasNotes = imported.records.some((record) => notes.key in record);
  if (blocks.length > 0)
    say(
      `Read ${counted(blocks.length, "character")}.${hasNotes ? ` What no column takes is under ${notes.label}.` : ""}`,
    );
  return imported;
}

/** `taken` names are kept from numbered copies. */
async function copied(imported: Imported, { count }: Options, taken?: readonly string[]): Promise<Imported> {
  const { withCopies } = await import("../../src/import/index.js");
  return count === undefined ? imported : withCopies(imported, readCount(count), taken);
}

async function charactersToAdd(
  paths: readonly string[],
  ruleset: Ruleset,
  options: Options,
  taken: readonly string[],
): Promise<NewCharacters> {
  const { readLists } = await import("../../src/hosts/file/read-lists.js");
  const lists: CharacterList[] = [];
  // The files are read by the rules of the one that they join, and --sheet names a tab of that one.
  const { columns, records } = await readFiles(
    paths,
    ruleset,
    { ...options, sheet: undefined },
    async (source) => {
      lists.push(
        ...(await readLists(source, { ruleset, hasGivenRules: true, encoding: options.encoding }, say)),
      );
    },
  );
  const all = { columns, records: [...records, ...lists.flatMap((list) => list.records)] };
  const isOneTable = lists.length === 1 && records.length === 0 && options.count === undefined;
  return {
    records: (await copied(all, options, taken)).records,
    headers: new Map(lists.flatMap(({ headers }) => [...headers])),
    table: isOneTable ? lists[0]?.table : undefined,
  };
}

async function importFiles(game: string, paths: readonly string[], options: Options): Promise<void> {
  protectSources(options.output, [...paths, options.rules]);
  const ruleset = await openRules(gameById(game), options);
  if (options.into === undefined)
    return writeImported(ruleset, await copied(await readFiles(paths, ruleset, options), options), options);
  await addToFile(options.into, ruleset, options, (rules, taken) =>
    charactersToAdd(paths, rules, options, taken),
  );
}

export function importCommand(): Command {
  return withExportOptions(withReadOptions(new Command("import")))
    .description("turn stat blocks in text, or characters laid out as forms, into a roster")
    .addArgument(gameArgument())
    .argument(
      "<file...>",
      "text, Markdown or HTML, a spreadsheet of forms or, with --into, a table; - is standard input",
    )
    .option("--count <n>", "make this many numbered copies of each")
    .addOption(intoOption())
    .addHelpText(
      "after",
      examples(
        `import ${SOME_GAME} villains.txt -o villains.xlsx`,
        `import ${SOME_GAME} dog.txt --count 4 --into campaign.xlsx --sheet Kennel`,
        `import ${SOME_GAME} monsters.csv --into campaign.xlsx --sheet Bestiary`,
        `import ${SOME_GAME} forms.xlsx -o party.csv`,
      ),
    )
    .action(importFiles);
}
