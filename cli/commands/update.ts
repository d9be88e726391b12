import { Command } from "commander";
import { gameById } from "../../src/games/index.js";
import { openRosters, openRules, type ReadOptions } from "../io/open.js";
import { updateFile, versionOf } from "../update/update-file.js";
import { SOME_GAME, examples, gameArgument, keepTypedOption, withReadOptions } from "./options.js";

interface Options extends ReadOptions {
  readonly keepTyped?: boolean;
}

async function update(game: string, path: string, options: Options): Promise<void> {
  const version = await versionOf(path);
  const tables = await openRosters(path, await openRules(gameById(game), options), options);
  const jobs = tables.map((table) => ({ table, keepsTyped: options.keepTyped ?? false }));
  await updateFile(path, version, jobs, options);
}

export function updateCommand(): Command {
  return withReadOptions(new Command("update"))
    .description("refresh a roster's derived columns in its own file, and keep all else")
    .addArgument(gameArgument())
    .argument("<file>", "a CSV, TSV or xlsx file; the old one is kept as NAME.bak.EXT")
    .addOption(keepTypedOption())
    .addHelpText("after", examples(`update ${SOME_GAME} party.xlsx`))
    .action(update);
}
