import { Command, Option } from "commander";
import { Refusal } from "../../src/engine/basics/errors.js";
import { fold, quoted, suggestion } from "../../src/engine/basics/words.js";
import type { ExampleGame, Game } from "../../src/engine/declare/game.js";
import { readHouseRules } from "../../src/engine/house-rules/read.js";
import { houseRulesTemplate } from "../../src/engine/house-rules/template.js";
import { type Cell, cellText } from "../../src/engine/reading/cell.js";
import type { Ruleset } from "../../src/engine/run/ruleset.js";
import { gameById } from "../../src/games/index.js";
import { Converter } from "../../src/roster/converter.js";
import type { Rows } from "../../src/roster/layout.js";
import { readRoster } from "../../src/roster/roster.js";
import { sampleRows } from "../../src/roster/sample.js";
import { rosterFormat } from "../io/formats.js";
import { openRules, openTabs, type RulesOptions } from "../io/open.js";
import { writeDelimited, writeOutput } from "../io/output.js";
import { packageFile } from "../io/package-files.js";
import { protectSources } from "../io/protect-sources.js";
import { say } from "../io/terminal.js";
import { writeRoster } from "../io/write-roster.js";
import {
  SOME_GAME,
  examples,
  gameArgument,
  withRulesOptions,
  withWriteOptions,
  type WriteOptions,
} from "./options.js";

interface Options extends RulesOptions, WriteOptions {
  readonly request?: boolean;
  readonly houseRules?: boolean;
  readonly example?: string;
}

const SPARE_ROWS = 50;

async function sampleRequest({ id }: Game): Promise<Rows> {
  const [tab] = await openTabs(packageFile("templates", id, "request.csv"), undefined);
  return tab?.rows ?? [];
}

function exampleOf({ title, examples = {} }: Game, name: string): ExampleGame {
  const names = Object.keys(examples);
  const example = names.includes(fold(name)) ? examples[fold(name)] : undefined;
  if (example) return example;
  if (names.length === 0)
    throw new Refusal(`${title} has no examples, since it has rules of its own. Leave out --example.`);
  throw new Refusal(`There is no example called ${quoted(name)}. ${suggestion(name, names)}`);
}

async function writePlainTable([header = [], ...rows]: Rows, options: Options): Promise<void> {
  const format = rosterFormat(options);
  if (format !== "csv" && format !== "tsv")
    throw new Refusal("This template is written as CSV or TSV. Name a .csv file.");
  await writeOutput({ path: options.output, force: options.force ?? false }, (stream) =>
    writeDelimited(stream, format === "csv" ? "," : "\t", header.map(cellText), [
      rows.map((row) => header.map((_, i) => row[i] ?? null)),
    ]),
  );
}

/** The columns of play stand last, so that the others are where they are in any roster of ours. */
function withPlayColumns(ruleset: Ruleset): Rows {
  const [header = [], ...rows] = sampleRows(ruleset);
  const { fields, standardFields, standardRules, game } = ruleset;
  const later = fields.filter((field) => game.play.fields.includes(field) && !standardFields.includes(field));
  return [[...header, ...[...standardRules, ...later].map(({ label }) => label)], ...rows];
}

async function template(id: string, options: Options): Promise<void> {
  const game = gameById(id);
  protectSources(options.output, [options.rules]);
  const example = options.example === undefined ? undefined : exampleOf(game, options.example);
  if (options.request) return writePlainTable(example?.request() ?? (await sampleRequest(game)), options);
  if (options.houseRules) return writePlainTable(example?.rules() ?? houseRulesTemplate(game), options);

  const ruleset = example ? readHouseRules(game, example.rules()) : await openRules(game, options);
  const format = rosterFormat(options);
  const rows = format === "xlsx" ? withPlayColumns(ruleset) : sampleRows(ruleset);
  if (["csv", "tsv"].includes(format)) {
    if (example)
      say(
        "A text file holds only the party. Add --house-rules to write its rules, or name an .xlsx file for both.",
      );
    // Derived values in a text file would go stale at the first edit.
    return writePlainTable(rows, options);
  }
  const { layout, characters } = readRoster(rows, ruleset);
  const converter = new Converter(layout, rows, false);
  const sample = characters.flatMap((character): Cell[][] =>
    character ? [converter.convert(character.cells, character)] : [],
  );
  return writeRoster({ layout: converter.layout, batches: [sample], spareRows: SPARE_ROWS }, options);
}

export function templateCommand(): Command {
  return withWriteOptions(withRulesOptions(new Command("template")))
    .description("write a party to start from, with a sample character")
    .addArgument(gameArgument())
    .addOption(new Option("--request", "write a sample NPC request instead").conflicts("houseRules"))
    .option("--house-rules", "write a table of likely house rules instead")
    .addOption(
      new Option(
        "--example <name>",
        "start a game of your own from an example, such as d20 or cairn",
      ).conflicts("rules"),
    )
    .addHelpText(
      "after",
      examples(
        `template ${SOME_GAME} -o party.xlsx`,
        `template ${SOME_GAME} --house-rules -o house-rules.csv`,
      ),
    )
    .action(template);
}
