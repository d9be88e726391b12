import { Command, Option } from "commander";
import { Refusal } from "../../src/engine/basics/errors.js";
import { fold, joinWords, quoted, suggestion } from "../../src/engine/basics/words.js";
import type { ExampleGame, Game } from "../../src/engine/declare/game.js";
import { readHouseRules } from "../../src/engine/house-rules/read.js";
import { houseRulesTemplate } from "../../src/engine/house-rules/template.js";
import { cellText } from "../../src/engine/reading/cell.js";
import { gameById } from "../../src/games/index.js";
import type { Rows } from "../../src/roster/layout.js";
import { sampleRows } from "../../src/roster/sample.js";
import { startingRoster, withPlayColumns } from "../../src/roster/starting-roster.js";
import { destinationOf, rosterFormat, type WriteOptions } from "../io/formats.js";
import { openRules, openTabs, type RulesOptions } from "../io/open.js";
import { writeDelimited, writeOutput } from "../io/output.js";
import { packageFile } from "../io/package-files.js";
import { protectSources } from "../io/protect-sources.js";
import { say } from "../io/terminal.js";
import { writeRoster } from "../io/write-roster.js";
import { examples, gameArgument, SOME_GAME, withRulesOptions, withWriteOptions } from "./options.js";

interface Options extends RulesOptions, WriteOptions {
  readonly request?: boolean;
  readonly houseRules?: boolean;
  readonly monsters?: boolean;
  readonly example?: string;
}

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

function monstersOf({ id, examples = {} }: Game, example: ExampleGame | undefined): Rows {
  if (example?.monsters) return example.monsters();
  const names = Object.entries(examples).flatMap(([name, { monsters }]) => (monsters ? name : []));
  throw new Refusal(
    names.length > 0
      ? `Only some examples come with monsters. Give --example ${joinWords(names, "or")}.`
      : `No monsters come with ${id}. Add your own with partysheet import, or leave out --monsters.`,
  );
}

async function template(id: string, options: Options): Promise<void> {
  const game = gameById(id);
  protectSources(options.output, [options.rules]);
  const example = options.example === undefined ? undefined : exampleOf(game, options.example);
  if (options.request) return writePlainTable(example?.request() ?? (await sampleRequest(game)), options);
  if (options.houseRules) return writePlainTable(example?.rules() ?? houseRulesTemplate(game), options);

  const ruleset = example ? readHouseRules(game, example.rules()) : await openRules(game, options);
  const format = rosterFormat(options);
  const characters = options.monsters
    ? monstersOf(game, example)
    : sampleRows(ruleset, undefined, example?.party());
  const rows = format === "xlsx" && !options.monsters ? withPlayColumns(ruleset, characters) : characters;
  if (["csv", "tsv"].includes(format)) {
    if (example)
      say(
        `A text file holds only the ${options.monsters ? "monsters" : "party"}. Give --house-rules to write the rules, or name an .xlsx file for both.`,
      );
    // Derived values in a text file would go stale at the first edit.
    return writePlainTable(rows, options);
  }
  return writeRoster(startingRoster(ruleset, rows, destinationOf(options)), options);
}

export function templateCommand(): Command {
  return withWriteOptions(withRulesOptions(new Command("template")))
    .description("write a party to start from, with a sample character")
    .addArgument(gameArgument())
    .addOption(new Option("--request", "write a sample NPC request instead").conflicts("houseRules"))
    .option("--house-rules", "write a table of likely house rules instead")
    .addOption(
      new Option("--monsters", "write an example's common foes instead").conflicts(["request", "houseRules"]),
    )
    .addOption(
      new Option(
        "--example <name>",
        "start a game of your own from an example, such as d20, cairn or fate",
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
