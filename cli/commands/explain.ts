import { Command } from "commander";
import { gameById } from "../../src/games/index.js";
import { TableReader } from "../../src/hosts/file/table-reader.js";
import type { Character } from "../../src/roster/character.js";
import {
  bestNamed,
  columnCalled,
  explainCharacter,
  isCalled,
  noSuchCharacter,
} from "../../src/roster/explain.js";
import { openRules, openTable, type ReadOptions } from "../io/open.js";
import { print } from "../io/output.js";
import { withProgress } from "../io/progress.js";
import { examples, gameArgument, SOME_GAME, withReadOptions } from "./options.js";

interface Options extends ReadOptions {
  readonly name: string;
  readonly stat?: string;
}

const MOST_NAMES_TO_SUGGEST = 5_000;
const MOST_NAMESAKES = 100;

async function explain(game: string, path: string, options: Options): Promise<void> {
  const table = await openTable(path, await openRules(gameById(game), options), options, "roster");
  const { layout, batches, progress, file } = table;
  const column = options.stat === undefined ? undefined : columnCalled(options.stat, layout.ruleset);
  const reader = await TableReader.of(table);
  const names: string[] = [];
  const called: { name: string; row: number; character: Character }[] = [];
  for await (const { firstRow, rows } of withProgress(batches, "Searching", progress)) {
    rows.forEach((cells, i) => {
      const character = reader.read(cells, firstRow + i);
      if (character?.name && names.length < MOST_NAMES_TO_SUGGEST) names.push(character.name);
      if (!character || !isCalled(character, options.name)) return;
      const isExact = character.name === options.name.trim();
      if (called.length < MOST_NAMESAKES * (isExact ? 2 : 1))
        called.push({ name: character.name, row: firstRow + i, character });
    });
  }
  const found = bestNamed(called, options.name).slice(0, MOST_NAMESAKES);
  if (found.length === 0) throw noSuchCharacter(options.name, names);
  await print(
    found.flatMap(({ name, row, character }) => {
      const lines = explainCharacter(layout, character, column).map(({ working }) => working);
      return found.length > 1 ? [`${file} ${layout.address(row, 0)} ${name}`, ...lines, ""] : lines;
    }),
  );
}

export function explainCommand(): Command {
  return withReadOptions(new Command("explain"))
    .description("show how a character's numbers came about")
    .addArgument(gameArgument())
    .argument("<roster>", "a CSV, TSV or xlsx file; - is standard input")
    .requiredOption("--name <name>", "the character")
    .option("--stat <key>", "one column, in place of all")
    .addHelpText("after", examples(`explain ${SOME_GAME} party.csv --name "Mira Okada"`))
    .action(explain);
}
